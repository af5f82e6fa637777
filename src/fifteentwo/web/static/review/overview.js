// The overview of a review: the summary, the decisions, and the table of luck and errors.

import { markUpCards } from "../parts/card-names.js";
import { h } from "../parts/dom.js";
import { capitalize } from "../parts/text.js";
import { gradeBadge } from "./grades.js";
import { costliest, graphWithNotes } from "./summary.js";

/** @import {GameReview} from "../protocol.d.ts" */

/** @param {GameReview} review @param {(name: string, value: string) => void} choose another seat or game */
export function overview(review, choose) {
  const games = review.games?.map((players, n) => `${n + 1}. ${players}`) ?? [];
  const game = Number(new URLSearchParams(location.search).get("game"));
  const players = review.table.seats.map(({ name, bot }) =>
    bot ? `${name} (${capitalize(bot)} bot)` : name,
  );
  return [
    sheet(
      h("p", { class: "soft" }, review.score),
      h("h2", { class: "sentence", tabindex: -1 }, review.sentence),
      ...graphWithNotes(review, ""),
      h(
        "div",
        { class: "row spread" },
        h("a", { class: "button primary", href: "#moment=0" }, "Step through the game"),
        picker("Whose play", players, review.seat, (seat) => choose("seat", seat)),
        games.length > 1 && picker("Game", games, game, (game) => choose("game", game)),
      ),
    ),
    sheet(h("h2", {}, "The costliest decisions"), costliest(review, ""), everyDecision(review)),
    sheet(h("h2", {}, "Luck and errors"), ...ledger(review)),
  ];
}

/** @param {import("../parts/dom.js").Child[]} children */
const sheet = (...children) => h("section", { class: "sheet" }, ...children);

/** @param {string} label @param {string[]} choices @param {number} chosen @param {(value: string) => void} changed */
function picker(label, choices, chosen, changed) {
  const options = choices.map((words, value) =>
    h("option", { value, selected: value === chosen }, words),
  );
  const select = h("select", { change: ({ target }) => changed(target.value) }, ...options);
  return h("label", { class: "row" }, label, select);
}

/** @param {GameReview} review */
function ledger({ findings, ledger, ledger_unit: unit }) {
  const rows = ledger.map(({ label, figure, inset }) =>
    h("tr", { class: inset && "inset" }, h("th", { scope: "row" }, label), h("td", {}, figure)),
  );
  return [
    h("ul", { class: "sentences" }, ...findings.map((words) => h("li", {}, words))),
    h(
      "details",
      {},
      h("summary", {}, "Show the arithmetic"),
      h(
        "div",
        { class: "stack" },
        h("p", {}, unit),
        h("table", { class: "ledger" }, h("tbody", {}, ...rows)),
        h(
          "p",
          { class: "soft" },
          "An error is judged only on the cards that the player could see.",
          " Luck is all the rest, including errors that went unpunished.",
        ),
      ),
    ),
  ];
}

/** @param {GameReview} review */
function everyDecision({ moments }) {
  const items = moments.flatMap(({ decision }, place) => {
    if (!decision) return [];
    const words = h(
      "span",
      {},
      h("span", { class: "soft" }, decision.setting),
      h("span", {}, ...markUpCards(decision.did)),
    );
    return h("li", {}, h("a", { href: `#moment=${place}` }, words, gradeBadge(decision.made)));
  });
  const list = h("ol", { class: "all-decisions ruled" }, ...items);
  return (
    items.length > 0 && h("details", {}, h("summary", {}, `Every decision (${items.length})`), list)
  );
}
