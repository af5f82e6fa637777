// What the table and the review's page both show: the sentence, the graph, the costliest decisions.

import { h } from "../parts/dom.js";
import { capitalize } from "../parts/text.js";
import { costlyDecision } from "./grades.js";
import { graph } from "./graph.js";
import { scaleOf } from "./scale.js";

/** @import {GameReview} from "../protocol.d.ts" */

/** @param {GameReview} review @param {string} page where its moments open */
export function graphWithNotes(review, page) {
  if (review.estimated)
    return [
      ...notes(review),
      h("p", { class: "soft" }, "There is no graph, because a score had to be estimated."),
    ];
  const what = capitalize(scaleOf(review).name);
  return [
    ...notes(review),
    graph(review, (place) => location.assign(`${page}#moment=${place}`)),
    h(
      "p",
      { class: "soft" },
      `${what}, deal by deal. Each red dot is an error: the bigger, the worse. Tap the graph to see that moment.`,
    ),
  ];
}

/** @param {GameReview} review */
function notes(review) {
  const all = review.notes.map((note) => h("p", { class: "caveat" }, note));
  if (all.length <= 2) return all;
  // A game from memory has so many notes that they would push the decisions out of sight.
  const summary = h("summary", {}, "What the coach assumed");
  return [h("details", {}, summary, h("div", { class: "stack" }, ...all))];
}

/** @param {GameReview} review @param {string} page */
export function costliest({ costliest, moments }, page) {
  if (!costliest.length) {
    const graded = moments.some(({ decision }) => decision);
    return h(
      "p",
      {},
      graded ? "None. Every decision was the best, or close to it." : "No decision was graded.",
    );
  }
  const items = costliest.map((place) =>
    costlyDecision(moments[place], (mode) => `${page}#${mode}=${place}`),
  );
  return h("ol", { class: "costliest ruled" }, ...items);
}
