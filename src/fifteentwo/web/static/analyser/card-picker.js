// <card-picker>: a text field of cards, which can also be filled by tapping a deck. The text is
// what the form sends. The server reads it, and says how many cards the rules call for.

import { cardName } from "../parts/card.js";
import { fill, find, h, set } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { popup } from "../parts/popup.js";
import { CardDeck, cardSlots } from "./deck.js";

/** @import {ParsedCards} from "../protocol.d.ts" */

/** @typedef {"show" | "dealt" | "kept" | "thrown" | "starter" | "played"} FieldKind the values that the templates give to `size` */

class CardPicker extends HTMLElement {
  /** @type {import("./deck.js").CardSelection} */
  #selection = { cards: [], size: 0 };
  #reading = Promise.resolve();
  #drawnText = "";

  get #input() {
    return /** @type {HTMLInputElement} */ (find("input", this));
  }

  get #form() {
    return /** @type {HTMLFormElement} */ (this.#input.form);
  }

  /** The play has no set length, and holds cards that are also in the hand. */
  get #openEnded() {
    return this.getAttribute("size") === "played";
  }

  connectedCallback() {
    const read = () => {
      this.#reading = this.#reading.then(() => this.#read()).catch(() => {});
    };
    this.#input.addEventListener("input", read);
    this.#form.addEventListener("change", read);
    addEventListener("pageshow", read);
    find(".slots", this).addEventListener("click", () => this.#open());
    read();
  }

  async #read() {
    const [text, { rules, kind }] = [this.#input.value, this.#form];
    if (text !== this.#drawnText) find(".slots", this).classList.add("out-of-date");
    const size = /** @type {FieldKind} */ (this.getAttribute("size"));
    const asked = { text, field: size, rules: rules.value, kind: kind?.value ?? "" };
    const query = new URLSearchParams(asked);
    /** @type {ParsedCards} */
    const { cards, sizes } = await (await fetch(`${ROOT}/analyse/cards.json?${query}`)).json();
    if (text !== this.#input.value) return;
    this.#selection = { cards, size: sizes[size], starter: size === "show" };
    this.#draw();
  }

  #draw() {
    const { cards, size } = this.#selection;
    const shown = {
      ...this.#selection,
      size: this.#openEnded ? Math.min(cards.length + 1, size) : size,
    };
    const slots = fill(
      find(".slots", this),
      ...cardSlots(shown, (card) => h("playing-card", { card })),
    );
    this.#drawnText = this.#input.value;
    slots.classList.remove("out-of-date");
    slots.append(h("span", { class: "button" }, cards.length ? "Change" : "Pick"));
    const named = cards.map(cardName).join(", ");
    set(slots, { "aria-label": cards.length ? `Change ${named}` : "Pick from the deck" });
  }

  /** Returns the cards in the form's other fields, which cannot be in this one too. */
  #taken() {
    const others = [...this.#form.querySelectorAll("card-picker")].filter(
      (other) => other !== this,
    );
    const mayShare = (/** @type {Element} */ other) =>
      [this, other].every((each) => each.matches("[size=kept], [size=played]"));
    return others.flatMap((other) =>
      other instanceof CardPicker && !mayShare(other) ? other.#selection.cards : [],
    );
  }

  async #open() {
    // The other fields say which cards are taken.
    const pickers = [...this.#form.querySelectorAll("card-picker")];
    await Promise.all(pickers.map((picker) => picker instanceof CardPicker && picker.#reading));
    const deck = new CardDeck().draw({ ...this.#selection, taken: this.#taken() });
    const clear = () => {
      deck.draw({ cards: [] });
      this.#write([]);
    };
    const buttons = h(
      "form",
      { method: "dialog", class: "pair" },
      h("button", { type: "button", click: clear }, "Start again"),
      h("button", { class: "primary" }, "Done"),
    );
    const tip = h("p", { class: "soft tip" }, "To change a card, tap it to put it back.");
    const dialog = popup(this.ariaLabel ?? "", deck, tip, buttons);
    dialog.classList.add("picking");
    deck.addEventListener("pick", () => {
      this.#write(deck.cards);
      if (deck.full) dialog.close();
    });
  }

  /** @param {string[]} cards */
  #write(cards) {
    this.#selection.cards = cards;
    this.#input.value = cards.join(" ").replaceAll("T", "10");
    this.#draw();
  }
}

customElements.define("card-picker", CardPicker);
