// The board for real cards: each player's buttons, and the dialogs that they open.

import { CardDeck } from "../analyser/deck.js";
import { pegIcon } from "../parts/board.js";
import { fill, find, h } from "../parts/dom.js";
import { confirmThen, popup } from "../parts/popup.js";
import { responseText, UNREACHABLE } from "../parts/requests.js";
import { readStored, store } from "../parts/storage.js";
import { refresh, save } from "./saving.js";

const FACING_KEY = "fifteentwo.facing";

const table = find("#scoreboard");
const facing = /** @type {HTMLInputElement} */ (find("#facing"));

customElements.define(
  "side-peg",
  class extends HTMLElement {
    static observedAttributes = ["side"];

    attributeChangedCallback() {
      fill(this, pegIcon(Number(this.getAttribute("side"))));
    }
  },
);

/** Opens a dialog that is rotated the same way as a player's buttons. @param {HTMLElement} pad @param {string} title @param {Node[]} children */
function popupAt(pad, title, ...children) {
  const dialog = popup(`${title} for ${pad.ariaLabel}`, ...children);
  dialog.style.setProperty("--turn", getComputedStyle(pad).getPropertyValue("--turn"));
  dialog.classList.add("facing");
  dialog.classList.toggle("sideways", getComputedStyle(pad).writingMode !== "horizontal-tb");
  dialog.addEventListener("click", ({ target }) => {
    const points = /** @type {Element} */ (target).closest("[data-points]");
    if (!points || !dialog.open) return;
    dialog.close();
    peg(pad, points);
  });
  return dialog;
}

/** @param {HTMLElement} pad @param {Element} button */
function peg(pad, button) {
  const points = Number(button.getAttribute("data-points"));
  save(
    { does: "peg", player: Number(pad.dataset.player), points },
    `${points} for ${pad.ariaLabel}`,
  );
}

/** @param {string} id */
const copyOf = (id) =>
  /** @type {DocumentFragment} */ (
    /** @type {HTMLTemplateElement} */ (find(id)).content.cloneNode(true)
  );

/** @param {HTMLElement} pad */
function countHand(pad) {
  const form = h("form", { hidden: !pad.hasAttribute("data-crib") }, copyOf("#hand-or-crib"));
  const deck = new CardDeck();
  const answer = h("div", { class: "stack", role: "status" });
  let latestRequest = 0;
  const count = async () => {
    const [requestNumber, kind] = [++latestRequest, form.kind.value];
    const size = Number(table.dataset[kind]) + 1;
    fill(answer);
    if (!deck.draw({ size, starter: true, cards: deck.cards.slice(0, size) }).full) return;
    try {
      const query = new URLSearchParams({ kind, cards: deck.cards.join(" ") });
      const counted = await responseText(await fetch(`${location.pathname}/count?${query}`));
      if (requestNumber !== latestRequest) return;
      answer.innerHTML = counted;
      answer.querySelector("button")?.focus();
    } catch {
      fill(answer, h("p", { class: "problem" }, UNREACHABLE));
    }
  };
  form.addEventListener("change", count);
  deck.addEventListener("pick", count);
  count();
  popupAt(pad, "Count a hand", form, deck, answer).classList.add("picking", "counting");
}

/** @param {HTMLElement} button @param {"undo" | "pass_crib" | "next_game"} does */
function changeBoard(button, does) {
  const words = button.textContent ?? "";
  const { confirm } = button.dataset;
  const change = () => save({ does }, `“${words}”`);
  if (confirm) confirmThen("Start a new match?", confirm, words, change);
  else change();
}

table.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button || button.ariaDisabled === "true") return;
  const { does } = button.dataset;
  const pad = /** @type {HTMLElement} */ (button.closest(".pad"));
  if (does === "peg") peg(pad, button);
  else if (does === "more") popupAt(pad, "Points", copyOf("#more-points"));
  else if (does === "count") countHand(pad);
  else if (does === "undo" || does === "pass_crib" || does === "next_game")
    changeBoard(button, does);
});

const applyFacing = () => document.body.classList.toggle("round-the-table", facing.checked);
facing.checked = readStored(FACING_KEY) ?? matchMedia("(pointer: coarse)").matches;
facing.addEventListener("change", () => store(FACING_KEY, applyFacing()));
applyFacing();

// Browsers allow this only over HTTPS or on this computer, and drop it when the page is hidden.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  stayAwake();
  refresh();
});
stayAwake();
