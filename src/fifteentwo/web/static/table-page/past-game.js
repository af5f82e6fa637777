// A finished game's own page: its board and result, its moves, and the check of its deals.

import { result } from "../crib-table/result.js";
import { boardAttributes } from "../parts/board.js";
import { fill, find, h } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { popup } from "../parts/popup.js";
import "../review/game-review.js";
import { showCheck } from "./check-dialog.js";
import { houseRules } from "./house-rules.js";
import { entry } from "./log.js";

/** @import {GameState, State} from "../protocol.d.ts" */

const place = find("#past-result");

/** @param {State & {game: GameState}} state */
function draw(state) {
  const { game, table, log } = state;
  const board = h("crib-board", boardAttributes(table.rules, game.sides));
  fill(place, board, game.result && result(state, game.result, []));
  const moves = () =>
    h("ol", { class: "moves", tabindex: 0, "aria-label": "Moves" }, ...(log ?? []).map(entry));
  const dialogs = {
    check: () => showCheck(state),
    rules: () => popup("House rules", ...houseRules(table)),
    moves: () => popup("Every move", moves()),
  };
  for (const [id, onclick] of Object.entries(dialogs))
    Object.assign(find(`#${id}`), { onclick, disabled: false });
}

async function load() {
  const address = `${ROOT}/games/${find("#past-game").dataset.game}/state.json`;
  const state = await fetch(address)
    .then((response) => response.ok && response.json())
    .catch(() => false);
  if (state) return draw(state);
  fill(
    place,
    h("p", { class: "problem", role: "alert" }, "The game could not be fetched."),
    h("button", { click: load }, "Try again"),
  );
}

load();
