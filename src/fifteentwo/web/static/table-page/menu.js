// The table's menu, and the dialogs that it leads to.

import { find, h, set } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { confirmThen, popup } from "../parts/popup.js";
import { isBot } from "../parts/seat.js";
import { counted, say, seats, side } from "../parts/sentences.js";
import { showCheck } from "./check-dialog.js";
import { changeAddress, houseRules } from "./house-rules.js";
import { face, hasFriends } from "./players.js";
import { devicesAddress, option } from "./seat-dialog.js";
import { nudge } from "./share.js";

/** @import {State} from "../protocol.d.ts" */
/** @import {Send, SendNumbered} from "./connection.js" */

export class Menu {
  /** @type {State | undefined} */
  #state;
  #items = [...document.querySelectorAll("[data-does]")];
  #challenge = find("#challenge");

  /** @param {Send} send @param {SendNumbered} sendNumbered */
  constructor(send, sendNumbered) {
    /** @type {Record<string, (state: State) => unknown>} */
    const handlers = {
      take_back: (state) => askToTakeBack(state, send),
      resign: (state) =>
        confirmThen("Resign this game?", ifResigned(state), "Resign", () =>
          sendNumbered({ type: "resign" }),
        ),
      nudge: (state) => nudge(seats(state, ...awaited(state)).name, !!state.game?.result),
      cover: () => send({ type: "look", seat: null }),
      invite: () => send({ type: "link", to: "invite" }),
      watch: () => send({ type: "link", to: "watch" }),
      move: moveToAnotherDevice,
      rules: ({ table }) => popup("House rules", ...houseRules(table)),
      check: ({ game, ...state }) => game && showCheck({ ...state, game }),
    };
    for (const item of this.#items) {
      item.addEventListener("click", () => {
        item.closest("dialog")?.close();
        if (this.#state) handlers[item.getAttribute("data-does") ?? ""](this.#state);
      });
    }
  }

  /** @param {State} state */
  draw(state) {
    this.#state = state;
    const { you, table, game } = state;
    const player = you.role === "player";
    const dealt = game && game.phase !== "lobby";
    /** @type {Record<string, unknown>} */
    const visible = {
      take_back: game?.can_take_back && !game.take_back,
      resign: dealt && you.seat !== null && !game.result && !game.stopped,
      nudge: player && !game?.ask && awaited(state).length,
      cover: dealt && !game.result && you.seats.length > 1 && you.seat !== null,
      invite: player && table.seats.some((seat) => seat.open),
      watch: player,
      move: player,
      rules: true,
      check: dealt,
    };
    for (const item of this.#items)
      set(item, { hidden: !visible[item.getAttribute("data-does") ?? ""] });
    set(find("#record"), { href: `${ROOT}/games/${game?.id}.crib`, hidden: !player || !dealt });
    const challenge = `${ROOT}/games/${game?.id}/challenge`;
    set(this.#challenge, { href: challenge, hidden: !game?.can_challenge || !!game.origin });
    const withOthers = player && hasFriends(state);
    for (const item of document.querySelectorAll("#notify")) set(item, { hidden: !withOthers });
    set(find("#change-table"), { href: changeAddress(state), hidden: !changeAddress(state) });
  }
}

/** Returns the seats of the people on other devices whom this one is waiting for. @param {State} state */
function awaited({ you, table, game }) {
  const asked = you.seats.some((seat) => table.rematch.includes(seat));
  const waiting = game?.result && asked ? table.awaited : (game?.to_move ?? []);
  return waiting.filter(
    (n) => !isBot(table.seats[n]) && !table.seats[n].open && !you.seats.includes(n),
  );
}

/** @param {State} state @param {Send} send */
function askToTakeBack(state, send) {
  const { you, table, game } = state;
  if (!game?.last_move) return;
  const { seat, number, what } = game.last_move;
  const others = table.seats.flatMap(({ bot, open }, n) =>
    bot || open || you.seats.includes(n) ? [] : [n],
  );
  const consequence = [
    `This takes back ${what}.`,
    others.length && say`${seats(state, ...others)} must agree.`,
    !game.practice && "It becomes a practice game, which Progress leaves out.",
  ];
  confirmThen(
    say`Take back ${seats(state, seat)}'s move?`,
    consequence.filter(Boolean).join(" "),
    "Take back",
    () => send({ type: "take_back", game: game.id, number }),
  );
}

/** Returns what resigning now would mean. @param {State} state */
function ifResigned(state) {
  const { you, table, game } = state;
  if (game?.origin === "daily")
    return "Only your first try at a daily deal is marked. If you resign that on its own day, it ends your streak.";
  const mine = table.seats[you.seat ?? 0].side;
  const score = game?.sides[mine].score ?? 0;
  const lines = table.rules.skunk_lines.filter((line) => score <= line);
  const others = game && game.sides.length > 2 ? " The game ends, and the leader wins." : "";
  const loss = say`${side(state, mine)} will lose, with ${counted(score, "point")}.` + others;
  if (!lines.length) return loss;
  const skunk = lines.length > 1 ? "a double skunk" : "a skunk";
  return `${loss} That counts as ${skunk}, as any loss does with ${Math.min(...lines)} points or fewer.`;
}

/** Opens the page of whoever is looking. While the cards are covered, it asks who that is. @param {State} state */
function moveToAnotherDevice(state) {
  const { you, table } = state;
  if (you.seat !== null) return location.assign(devicesAddress(state, you.seat));
  const people = you.seats.map((n) =>
    option(table.seats[n].name, "", devicesAddress(state, n), face(table.seats[n])),
  );
  popup("Who is moving?", h("div", { class: "options" }, ...people));
}
