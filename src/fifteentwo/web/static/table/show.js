// The show: a row for each hand and the crib, each of which opens its reasons.

import { cardName } from "../parts/card.js";
import { h } from "../parts/dom.js";
import { popup } from "../parts/popup.js";
import { ShowRow } from "../parts/show-row.js";
import { capital } from "../parts/text.js";
import { whose } from "./words.js";

/** @import {Row, View} from "./types.js" */

/** @param {View} view */
export function show(view) {
  const { rows = [], starter = "" } = view.game.show ?? {};
  // A hand that I am counting is on the counter, and places are kept for those still to come.
  const counting = view.game.ask?.kind === "claim" && !view.busy;
  const laid = rows.filter((row) => !(counting && row.status === "counting"));
  const toCome = counting ? 0 : view.table.seats.length + 1 - rows.length;
  return h(
    "div",
    { class: "show", role: "group", "aria-label": "The show" },
    ...laid.map((row) => rowOf(view, row, starter)),
    ...Array.from({ length: toCome }, () => h("div", { class: "shown" })),
  );
}

/** @param {Row} row */
function combinations({ phrases }) {
  return phrases.map((phrase, n) => ({
    ...phrase,
    points: phrase.total - (phrases[n - 1]?.total ?? 0),
  }));
}

/** @param {Row} row */
const miscounted = (row) =>
  row.status === "counted" && row.claimed !== null && row.claimed !== row.points;

/** @param {Row} row */
function summary(row) {
  if (row.status === "not_counted") return "Not counted";
  if (row.status === "counting")
    return row.claimed === null ? "Counting…" : `Claims ${row.claimed}`;
  return miscounted(row) ? `Claimed ${row.claimed}: ${row.words}` : row.words;
}

/** @param {View} view @param {Row} row @param {string} starter */
function rowOf(view, row, starter) {
  const label = `${capital(whose(view, row.seat))} ${row.kind}`;
  const drawn = new ShowRow().draw({
    label,
    side: view.table.seats[row.seat].side,
    cards: row.cards,
    starter,
    points: row.status === "counting" ? row.claimed : row.points,
    items: combinations(row),
    words: summary(row),
  });
  drawn.classList.toggle("flagged", row.status !== "counted" || miscounted(row));
  if (miscounted(row)) drawn.lift(missed(row).flatMap((phrase) => phrase.cards));
  const why = () => popup(label, ...reasons(row, starter));
  const button = h("button", { class: "why", "aria-label": `Reasons for ${label}`, click: why });
  return h("div", { class: `shown ${row.status}` }, drawn, row.points !== null && button);
}

/** The part of the count that a short claim did not reach. @param {Row} row */
function missed({ phrases, claimed }) {
  return phrases.filter(({ total }) => claimed !== null && total > claimed);
}

/** @param {Row} row @param {string} starter */
function reasons(row, starter) {
  const cards = (/** @type {string[]} */ scoring) =>
    h(
      "div",
      { class: "cards", role: "img", "aria-label": scoring.map(cardName).join(", ") },
      ...[...row.cards, starter].map((card) =>
        h("playing-card", {
          card,
          class: `${card === starter ? "starter" : ""} ${scoring.includes(card) ? "" : "aside"}`,
        }),
      ),
    );
  const items = row.phrases.map((phrase) =>
    h("li", {}, cards(phrase.cards), h("span", {}, capital(phrase.words))),
  );
  const notes = [
    !items.length && "Nothing here scores",
    miscounted(row) && `${row.claimed} claimed, and the true count is ${row.points}`,
    row.status === "not_counted" && "The game was over before this could be counted",
    ...row.notes,
  ];
  return [
    items.length ? h("ol", { class: "reasons ruled" }, ...items) : cards([...row.cards, starter]),
    ...notes.map((note) => note && h("p", {}, `${capital(note)}.`)),
  ];
}
