// Tells the player that it is their turn, by the tab's title and a chime.

import { sound } from "../parts/sound.js";
import { hasFriends } from "./players.js";

/** @import {View} from "../crib-table/types.d.ts" */

const TITLE = document.title;

/** @param {View} view */
export function alertIfMyTurn(view) {
  const { you, game } = view;
  const mine = game.to_move.some((seat) => you.seats.includes(seat));
  const title = mine ? `Your turn · ${TITLE}` : TITLE;
  if (mine && hasFriends(view) && title !== document.title) sound("turn");
  document.title = title;
}
