// The notice on the table. It shows one thing at a time: a request to take back, a hint or an
// error, whoever is missing, or the guided game's next lesson. It stays until it is answered or the
// game moves on.

import { markUpCards } from "../parts/card-names.js";
import { fill, find, h } from "../parts/dom.js";
import { confirmThen, popup } from "../parts/popup.js";
import { say, seats } from "../parts/sentences.js";

/** @import {View} from "../crib-table/types.d.ts" */
/** @import {Send} from "./connection.js" */

/** The lessons that point at the board. The others point at the cards. */
const ABOUT_THE_BOARD = ["aim", "pegs", "skunk", "finish"];

export class Notices {
  #element = find("#notice");
  /** @type {View | undefined} */
  #view;
  /** @type {[title: string, text: string] | undefined} */
  #pendingMessage;
  #send;
  #table;
  #seatDialog;
  #guide;

  /**
   * @param {Send} send
   * @param {import("../crib-table/crib-table.js").CribTable} table
   * @param {import("./seat-dialog.js").SeatDialog} seatDialog
   * @param {import("./guide.js").Guide} guide
   */
  constructor(send, table, seatDialog, guide) {
    this.#guide = guide;
    this.#seatDialog = seatDialog;
    this.#table = table;
    this.#send = send;
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    this.redraw();
  }

  /** @param {string} title @param {string} text */
  show(title, text) {
    this.#pendingMessage = [title, text];
    this.redraw();
  }

  clear() {
    this.#pendingMessage = undefined;
    this.redraw();
  }

  /** Shows an error in a dialog, for when the table is hidden. @param {string} text */
  alert(text) {
    if (document.querySelector("dialog [role=alert]")) return;
    const ok = h("button", { class: "primary" }, "OK");
    popup(
      "That did not work",
      h("p", { role: "alert" }, text),
      h("form", { method: "dialog" }, ok),
    );
  }

  redraw() {
    const urgent =
      this.#takeBackNotice() ??
      this.#messageNotice() ??
      this.#openSeatNotice() ??
      this.#ownBotNotice() ??
      this.#awaitedNotice();
    const [title, text, ...buttons] = urgent ?? this.#lessonNotice() ?? [];
    const lesson = !urgent && this.#guide.note?.key;
    const about = lesson && (ABOUT_THE_BOARD.includes(lesson) ? "board" : "cards");
    const notice =
      title &&
      h(
        "div",
        { class: urgent ? "notice sheet" : "notice sheet lesson", "data-about": about },
        h("p", {}, h("b", {}, title, ". "), ...markUpCards(`${text}`)),
        h("div", { class: "row" }, ...buttons),
      );
    // Two requests to take back can have the same words, and two lessons have the same buttons.
    const purpose = this.#view?.game.take_back?.key ?? (lesson || "");
    const changed = (notice ? notice.textContent : "") !== this.#element.textContent;
    if (changed || purpose !== this.#element.dataset.purpose) fill(this.#element, notice);
    this.#element.dataset.purpose = purpose;
  }

  #takeBackNotice() {
    const view = this.#view;
    if (!view?.game.take_back) return;
    const { seat, waiting, what, key } = view.game.take_back;
    /** @param {string} label @param {boolean} agree */
    const answer = (label, agree) =>
      button(label, () => this.#send({ type: "consent", agree, key }));
    const asks = say`${seats(view, seat)} {asks|ask} to take back ${what}.`;
    if (waiting.some((each) => view.you.seats.includes(each)))
      return [
        "Take back",
        view.game.practice ? asks : `${asks} It would be a practice game, left out of Progress.`,
        answer("Allow", true),
        answer("Refuse", false),
      ];
    return [
      "Take back",
      `${asks} ${say`${seats(view, ...waiting)} must agree.`}`,
      view.you.seats.includes(seat) && answer("Never mind", false),
    ];
  }

  #openSeatNotice() {
    if (!this.#view || this.#view.game.result || this.#table.showing) return;
    const { you, table } = this.#view;
    if (!table.seats.some(({ open }) => open)) return;
    // The notice outlasts the first of several open seats.
    const firstOpen = () => this.#view?.table.seats.findIndex(({ open }) => open) ?? 0;
    const invite = () => this.#send({ type: "link", to: "invite" });
    return [
      "A seat is open",
      "The game goes on when someone takes it.",
      you.role === "player" && button("Invite someone", invite),
      you.host && button("Seat a bot", () => this.#seatDialog.chooseBot(firstOpen(), "")),
    ];
  }

  /** No page ever starts a user's own bot, so this says how to go on when its turn comes. */
  #ownBotNotice() {
    if (!this.#view || this.#table.showing) return;
    const { you, table, game } = this.#view;
    const waitedFor = game.result ? (table.rematch.length ? table.awaited : []) : game.to_move;
    const seat = waitedFor.find((each) => table.seats[each].own_bot);
    if (seat === undefined) return;
    const { name } = table.seats[seat];
    return [
      `${name} plays only in the terminal`,
      `To go on there, run: fifteentwo play ${game.result ? "" : "--resume "}--against BOT`,
      you.host && button("Choose another bot", () => this.#seatDialog.chooseBot(seat, name)),
    ];
  }

  /** Gives a host who is ready for the next game a way on, if someone has gone. */
  #awaitedNotice() {
    const view = this.#view;
    if (!view?.you.host || !view.game.result) return;
    const { awaited, rematch, seats: all } = view.table;
    if (!awaited.length || !view.you.seats.some((seat) => rematch.includes(seat))) return;
    const seat = awaited.find((each) => !all[each].connected);
    if (seat === undefined) return;
    const who = seats(view, seat);
    return [
      say`${who} {is|are} away`,
      "You can wait, or play the next game with someone else.",
      button(say`Go on without ${who}`, () => this.#seatDialog.goOnWithout(seat)),
    ];
  }

  #messageNotice() {
    return this.#pendingMessage && [...this.#pendingMessage, button("OK", () => this.clear())];
  }

  #lessonNotice() {
    const { note, paused } = this.#guide;
    // The next deal's notes arrive with the show, so hold them until its cards are on screen.
    if (!note || (this.#table.showing && !paused)) return;
    const consequence =
      "The game goes on without the notes. You cannot bring them back in this game.";
    const leave = () =>
      confirmThen("Leave the guide?", consequence, "Stop the notes", () => {
        this.#send({ type: "leave_guide" });
        this.#guide.leave();
      });
    return [
      note.title,
      note.text,
      // At a pause, the main button is the one way on.
      !paused && button("Got it", () => this.#guide.markRead()),
      h("button", { class: "minor", click: leave }, "Leave the guide"),
    ];
  }
}

/** @param {string} label @param {() => void} click */
const button = (label, click) => h("button", { click }, label);
