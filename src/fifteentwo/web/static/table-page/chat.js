// Short messages between the people at the table, and the table's own notices.

import { fill, find, h, refill } from "../parts/dom.js";
import { readStored, store } from "../parts/storage.js";
import { hasFriends } from "./players.js";

/** @import {ChatLine, State} from "../protocol.d.ts" */
/** @import {Send} from "./connection.js" */

const READ_KEY = `fifteentwo.chat${location.pathname}`;

export class ChatPanel {
  #lines = find("#chat-lines");
  #toast = find("#chat-toast");
  #from = find("select", find("#chat-form"));
  /** @type {State | undefined} */
  #state;
  /** The number of the last line that was read on this device. @type {number} */
  #read = readStored(READ_KEY) ?? 0;
  #log;

  /** @param {Send} send @param {import("./log.js").Log} log @param {() => void} open shows the chat */
  constructor(send, log, open) {
    this.#log = log;
    const input = find("input", find("#chat-form"));
    find("#chat-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = input.value.trim();
      input.value = "";
      if (text && !(await send({ type: "chat", text, seat: Number(this.#from.value) })))
        input.value ||= text;
    });
    find("#open-chat").addEventListener("click", open);
    this.#toast.addEventListener("click", () => {
      fill(this.#toast);
      if (this.#state?.table.chat.at(-1)?.name) open();
    });
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".hand, #action, #open-chat"))
        fill(this.#toast);
    });
    // The lines come into view when their dialog opens, and when the window gets wider.
    new ResizeObserver(() => this.#markUnread()).observe(this.#lines);
  }

  /** @param {State} state */
  draw(state) {
    const { table, you } = state;
    const before = this.#state;
    this.#state = state;
    const hasOthers = table.chat.length > 0 || you.role === "watcher" || hasFriends(state);
    const seated = you.role === "player";
    find('[data-panel="chat"]').hidden = find("#open-chat").hidden =
      !hasOthers || !(seated || you.role === "watcher");
    find("#chat-form").hidden = !seated;
    find("#chat-form label").hidden = you.seats.length < 2;
    refill(this.#from, ...you.seats.map((n) => h("option", { value: n }, table.seats[n].name)));
    if (you.seat !== null && you.seat !== before?.you.seat) this.#from.value = `${you.seat}`;
    refill(
      this.#lines,
      ...table.chat.map((line) =>
        h(
          "li",
          { class: !line.name ? "soft" : this.#isMine(line) ? "said mine" : "said" },
          ...chatLine(line),
        ),
      ),
    );
    // The table's notices are out of date once a game ends or begins.
    if (!state.game?.result !== !before?.game?.result && !table.chat.at(-1)?.name)
      fill(this.#toast);
    const newest = table.chat.at(-1);
    const isNew = before && newest && newest.number !== before.table.chat.at(-1)?.number;
    if (isNew && !this.#isMine(newest)) {
      this.#log.announce(newest.name ? `${newest.name} says: ${newest.text}` : newest.text);
      // A change to the next game has a dialog of its own.
      if (!this.#lines.offsetParent && !newest.change)
        fill(this.#toast, h("span", {}, ...chatLine(newest)));
    }
    this.#markUnread();
  }

  /** @param {ChatLine} line */
  #isMine({ name }) {
    return this.#state?.you.seats.some((seat) => this.#state?.table.seats[seat].name === name);
  }

  #markUnread() {
    const lines = this.#state?.table.chat ?? [];
    const newest = lines.at(-1)?.number ?? 0;
    if (this.#lines.offsetParent && newest > this.#read) {
      this.#read = newest;
      store(READ_KEY, newest);
    }
    const { length } = lines.filter(
      (line) => line.name && line.number > this.#read && !this.#isMine(line),
    );
    for (const mark of document.querySelectorAll(".unread"))
      refill(mark, length > 0 && length, length > 0 && h("span", { class: "unseen" }, " unread"));
  }
}

/** @param {ChatLine} line */
const chatLine = ({ name, text }) => [name && h("b", {}, `${name}: `), text];
