// The people at the table: each side's score, and the other players' cards and calls.

import { pegIcon } from "../parts/board.js";
import { h } from "../parts/dom.js";
import { seatName } from "../parts/seat.js";
import { capitalize, joinNames } from "../parts/text.js";
import { coveredSeat } from "./wording.js";

/** @import {View} from "./types.d.ts" */
/** @import {SeatState} from "../protocol.d.ts" */

const LAST_STREET_HOLES = 30;

/** @param {View} view @param {number | null} dealer */
export function scores({ game, table }, dealer) {
  return game.sides.map(({ name, score }, side) => {
    const needs = table.rules.target - score;
    const late = needs <= LAST_STREET_HOLES && !game.result;
    const hasCrib = !game.result && dealer !== null && table.seats[dealer].side === side;
    const seats = table.seats.filter((seat) => seat.side === side);
    return h(
      "div",
      { class: seats.length > 1 ? "score partners" : "score", "data-side": side },
      h(
        "div",
        {},
        // A final score stays with those who made it, whoever has their seats now.
        h("span", { class: "name" }, game.result ? name : joinNames(seats.map(seatName))),
        pegIcon(side),
        h("b", { class: "points" }, score),
        h(
          "span",
          { class: "notes" },
          hasCrib && h("span", { class: "badge" }, "Crib"),
          late &&
            needs > 0 &&
            h("span", { class: "needs" }, table.rules.lowball ? `${needs} left` : `needs ${needs}`),
        ),
      ),
    );
  });
}

/** Returns the seat at the bottom of the screen. @param {View} view */
export function nearSeat(view) {
  return coveredSeat(view) ?? view.you.seat ?? view.you.seats[0] ?? null;
}

/** Returns the other players, from left to right as they sit. @param {View} view */
export function otherPlayers(view) {
  const { seats, rules } = view.table;
  const near = nearSeat(view);
  const order = seats
    .map((_, n) => (n + (near ?? 0)) % seats.length)
    .filter((seat) => seat !== near);
  return (rules.direction === "right" ? order.reverse() : order).map((seat) =>
    otherPlayer(view, seat),
  );
}

/** @param {View} view @param {number} seat */
function otherPlayer({ game, table }, seat) {
  const held = game.cards_left[seat];
  return h(
    "div",
    {
      class: game.to_move.includes(seat) ? "other to-move" : "other",
      "data-side": table.seats[seat].side,
      "data-seat": seat,
    },
    who(table.seats[seat]),
    h("span", { class: "backs", role: "img", "aria-label": `holds ${held}` }, ...backs(held)),
    h("span", { class: "call" }, capitalize(game.calls[seat] ?? "")),
  );
}

/** Returns a player's peg and name, with a bot's face and level. @param {SeatState} seat */
function who(seat) {
  const { side, bot, connected, open } = seat;
  const mark = bot ? `${capitalize(bot)} bot` : !connected && !open && !seat.own_bot && "away";
  return h(
    "span",
    { class: "who" },
    bot ? h("span", { class: "face", "data-level": bot }, pegIcon(side)) : pegIcon(side),
    h(
      "span",
      { class: "titles" },
      h("span", { class: "name" }, seatName(seat)),
      mark && h("span", { class: "mark" }, mark),
    ),
  );
}

/** @param {number} count */
export const backs = (count) => Array.from({ length: count }, () => h("playing-card"));

/** Returns a covered hand, for a player on a shared device who has yet to look at it. @param {number} count */
export function faceDownHand(count) {
  return h("div", { class: "cover fan" }, ...backs(count).map((card) => h("span", {}, card)));
}
