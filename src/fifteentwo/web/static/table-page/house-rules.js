// A table's rules and match, in words.

import { h } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";

/** @import {TableState} from "../protocol.d.ts" */

/** @param {TableState} table */
export function houseRules({ rules, match }) {
  const [, ...options] = rules.text.split(", ");
  const game = rules.house.length
    ? "The usual game of cribbage, except for this:"
    : "The usual game of cribbage. The first to 121 wins.";
  return [
    h("p", {}, game),
    rules.house.length > 0 && sentenceList(rules.house),
    (match.games > 0 || match.stake > 0 || match.scoring !== "wins") && h("p", {}, match.terms),
    h("a", { href: `${ROOT}/rules?preset=standard&${options.join("&")}` }, "The rules in full"),
  ];
}

/** @param {string[]} lines */
export const sentenceList = (lines) =>
  h("ul", { class: "sentences" }, ...lines.map((line) => h("li", {}, line)));

/** Returns the address of the host's form, if this device may change the next game now. @param {import("../protocol.d.ts").State} state */
export function changeAddress({ you, table, game }) {
  const betweenGames = !game || game.result || game.phase === "lobby";
  return you.host && betweenGames && !game?.origin ? `${ROOT}/t/${table.id}/change` : undefined;
}
