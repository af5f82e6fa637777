// What the main button does while the player has no move to make.

import { ROOT } from "../parts/hosting.js";
import { say, seats } from "../parts/sentences.js";
import { nextGame } from "./match.js";
import { coveredSeat } from "./wording.js";

/** @import {Action} from "./action-button.js" */
/** @import {TableRequest, View} from "./types.d.ts" */

/**
 * Returns the button's action while the player has no move to make.
 * @param {View} view
 * @param {(request: TableRequest) => void} request
 * @returns {Action}
 */
export function idleAction(view, request) {
  const { game, table, you } = view;
  if (!you.seats.length) return { label: "You are watching" };
  if (game.origin && (game.result || game.stopped)) {
    const marks = game.unmarked ? "See your first try" : "See your marks";
    const [label, page] =
      game.origin === "daily" ? [marks, "marks"] : ["Compare the games", "compare"];
    return { label, run: () => location.assign(`${ROOT}/games/${game.id}/${page}`) };
  }
  if (game.result) {
    if (table.awaited.some((seat) => you.seats.includes(seat)))
      return { label: nextGame(table).label, run: () => request({ type: "rematch" }) };
    const [only, ...more] = table.awaited;
    if (only === undefined) return { label: "Waiting…" };
    return {
      label: more.length ? "Waiting for the others" : say`Waiting for ${seats(view, only)}`,
    };
  }
  const seat = coveredSeat(view);
  if (seat === undefined) return { label: "Waiting…" };
  return { label: `I am ${table.seats[seat].name}`, run: () => request({ type: "look", seat }) };
}
