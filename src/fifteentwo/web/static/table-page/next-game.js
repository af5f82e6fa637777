// Tells the players what the host has changed, before they agree to the next game.

import { find, h, refill } from "../parts/dom.js";
import { popup } from "../parts/popup.js";
import { readStored, store } from "../parts/storage.js";
import { changeAddress, sentenceList } from "./house-rules.js";

/** @import {State} from "../protocol.d.ts" */

const KEY = `fifteentwo.changes${location.pathname}`;

export class NextGame {
  #underResult = find("#next-game");
  /** The number of the last notice of a change that was read here. @type {number | null} */
  #read = readStored(KEY);
  /** @type {{dialog: HTMLDialogElement, body: Element} | undefined} */
  #shown;

  /** @param {State} state */
  draw(state) {
    const { you, table } = state;
    const address = changeAddress(state);
    refill(
      this.#underResult,
      table.changes.length > 0 &&
        h("div", { class: "aside" }, h("h3", {}, "In the next game"), sentenceList(table.changes)),
      address && h("a", { class: "button", href: address }, "Change the next game"),
    );
    if (you.role !== "player") return;
    const notices = table.chat.filter(({ change }) => change);
    const latest = notices.at(-1)?.number ?? 0;
    // The host made the change, and a newcomer need not hear of those that came before them.
    if (you.host || (this.#read === null && !table.changes.length)) return this.#markRead(latest);
    const unread = notices.filter(({ number }) => number > (this.#read ?? 0));
    if (!unread.length) return;
    const lines = table.changes.length ? table.changes : unread.map(({ text }) => text);
    this.#show(table.seats.find((seat) => seat.host)?.name, lines);
    if (this.#shown) this.#shown.dialog.onclose = () => this.#markRead(latest);
  }

  /** @param {string | undefined} host @param {string[]} lines */
  #show(host, lines) {
    if (!this.#shown?.dialog.open) {
      const body = h("div");
      const ok = h(
        "form",
        { method: "dialog", class: "stack" },
        h("button", { class: "primary" }, "OK"),
      );
      this.#shown = { dialog: popup(`${host} has changed the game`, body, ok), body };
      this.#shown.dialog.classList.add("must-read");
    }
    refill(this.#shown.body, sentenceList(lines));
  }

  /** @param {number} number */
  #markRead(number) {
    if (number !== this.#read) store(KEY, number);
    this.#read = number;
  }
}
