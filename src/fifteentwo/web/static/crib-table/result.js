// The end of a game: who won, how the match stands, and where the points came from.

import { pegIcon } from "../parts/board.js";
import { SUITS } from "../parts/card-art.js";
import { h, svg } from "../parts/dom.js";
import { say, seats, side } from "../parts/sentences.js";
import { capitalize } from "../parts/text.js";
import { matchStanding, placeInMatch, stakes } from "./match.js";

/** @import {View} from "./types.d.ts" */
/** @import {GameResult, SidePoints} from "../protocol.d.ts" */

const LETTERS_PER_LINE = 28;

/** The lines of the scorecard, and whether each is shown when nobody scored that way. @type {[keyof SidePoints, string, boolean][]} */
const SOURCES = [
  ["head_start", "Head start", false],
  ["pegging", "Pegging", true],
  ["hands", "Hands", true],
  ["cribs", "Cribs", true],
  ["muggins", "Muggins", false],
  ["penalties", "Penalties", false],
];

/** @param {View} view @param {GameResult} result @param {Element[]} after what the page offers next */
export function result(view, result, after) {
  const { match } = view.table;
  const winners = side(view, result.winner);
  const ending = howItEnded(view, result);
  const place = placeInMatch(view);
  const summary = [
    place && `${place}.`,
    (place || match.played > 1 || match.scoring !== "wins") && matchStanding(view),
    match.stake > 0 && stakes(view),
    view.game.practice && !view.game.origin && "This was a practice game.",
  ]
    .filter(Boolean)
    .join(" ");
  const headline = say`${winners} won${winners.isReader ? "!" : ""}`;
  const card = scorecard(view, result.points);
  // On a small screen, a result with much to say takes some of the board's room.
  const lines = card.rows.length + (headline + ending + summary).length / LETTERS_PER_LINE;
  return h(
    "section",
    {
      class: lines > 9 ? "result sheet crowded" : "result sheet",
      tabindex: 0,
      "aria-label": "Result",
    },
    h(
      "div",
      { class: "outcome" },
      plaque(headline, ending),
      summary ? h("p", { class: "match" }, summary) : null,
      card,
    ),
    ...after,
  );
}

/** @param {string} headline @param {string} ending */
function plaque(headline, ending) {
  return h(
    "header",
    { class: headline.length > 18 ? "long longest" : headline.length > 12 && "long" },
    h("h2", {}, suits("SH"), h("span", {}, headline), suits("DC")),
    ending ? h("p", {}, ending) : null,
  );
}

/** Returns who resigned, and who was skunked. @param {View} view @param {GameResult} result */
function howItEnded(view, { resigned, skunks }) {
  if (resigned !== null) {
    // A daily deal is in no tally, so a skunk would count for nothing.
    const skunk = view.game.origin === "daily" ? 0 : skunks[view.table.seats[resigned].side];
    const counts = skunk ? `, which counts as a ${skunk > 1 ? "double " : ""}skunk` : "";
    return say`${seats(view, resigned)} resigned${counts}.`;
  }
  const sentences = ["skunked", "double skunked"].flatMap((how, n) => {
    const losers = view.table.seats.flatMap(({ side }, seat) =>
      skunks[side] === n + 1 ? [seat] : [],
    );
    return losers.length ? say`${seats(view, ...losers)} {was|were} ${how}.` : [];
  });
  return sentences.join(" ");
}

/** Returns "Club bot" for a side that is one bot. @param {View} view @param {number} number */
function level({ table }, number) {
  const [{ bot }, partner] = table.seats.filter(({ side }) => side === number);
  return bot && !partner ? h("small", {}, `${capitalize(bot)} bot`) : null;
}

/** @param {string} letters */
function suits(letters) {
  const pips = [...letters].map((suit, n) =>
    svg("path", { d: SUITS[suit], transform: `translate(${n * 120})` }),
  );
  return svg("svg", { viewBox: "0 0 220 100", "aria-hidden": true }, ...pips);
}

/** Returns a column of points for each side, which adds up to its score. @param {View} view @param {SidePoints[]} points */
function scorecard(view, points) {
  const { sides, result } = view.game;
  const names = sides.map((_, n) => say`${side(view, n)}`);
  // Where names have no room above the columns, pegs stand for them, and a caption says whose.
  const longestWord = [9, 5, 0][sides.length - 2];
  const named = names.every(
    (name) =>
      name.length <= 2 * longestWord && name.split(" ").every((word) => word.length <= longestWord),
  );
  /** @param {number} n */
  const winner = (n) => n === result?.winner && "winner";
  /** @param {string} title @param {number[]} numbers */
  const line = (title, numbers) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      ...numbers.map((number, n) => h("td", { class: winner(n) }, number)),
    );
  const heads = names.map((name, n) =>
    h(
      "th",
      { scope: "col", class: winner(n) },
      pegIcon(n),
      " ",
      h("span", { class: !named && "unseen" }, name),
      named && level(view, n),
    ),
  );
  const lines = SOURCES.flatMap(([key, title, always]) => {
    const numbers = points.map((each) => each[key]);
    const words = key === "head_start" && view.game.origin === "daily" ? "At the start" : title;
    return always || numbers.some(Boolean) ? line(words, numbers) : [];
  });
  const scores = sides.map(({ score }) => score);
  return h(
    "table",
    { class: "scorecard" },
    !named &&
      h(
        "caption",
        {},
        ...names.map((name, n) => h("span", {}, pegIcon(n), " ", name, " ", level(view, n))),
      ),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Points"), ...heads)),
    h("tbody", {}, ...lines),
    h("tfoot", {}, line("Score", scores)),
  );
}
