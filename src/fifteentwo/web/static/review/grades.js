// A decision's grade and its reason.

import { toldApart } from "../parts/card.js";
import { markUpCards } from "../parts/card-names.js";
import { h } from "../parts/dom.js";

/** @import {GradedDecision, GradedMove, ReviewStep} from "../protocol.d.ts" */

/** @param {GradedMove} graded */
export const isError = ({ grade }) => grade !== "best" && grade !== "close";

/** @param {GradedMove} graded */
export function gradeBadge(graded) {
  return h("b", { class: "grade", "data-grade": graded.grade }, graded.grade_label);
}

/** Returns what an error cost. It does not give the best move away. @param {GradedMove} graded */
export const cost = (graded) => isError(graded) && h("p", { class: "soft" }, graded.cost_in_words);

/**
 * Returns the best move and the reason. Where the player can try again, they are one tap away.
 * @param {GradedDecision} decision
 * @param {GradedMove} graded
 * @param {(shown: boolean) => void} [onToggle]
 */
export function answer({ instead, skunk, options }, { grade, why }, onToggle) {
  if (grade === "best") return h("p", {}, ...markUpCards(why));
  const words = h(
    "div",
    { class: "answer" },
    h("p", {}, h("b", {}, ...markUpCards(`${instead} `)), ...markUpCards(why)),
    skunk && h("p", { class: "soft" }, skunk),
  );
  if (!options.length) return words;
  return h(
    "details",
    {
      toggle: ({ target }) => {
        onToggle?.(target.open);
        if (target.open) target.scrollIntoView({ block: "nearest" });
      },
    },
    h("summary", {}, "Show the best move"),
    words,
  );
}

/** Returns a list item for a costly decision, with the cards as they were. @param {ReviewStep} moment @param {(mode: string) => string} link */
export function costlyDecision({ game, decision }, link) {
  if (!decision) return null;
  const { made, options } = decision;
  const pile = game.plays.filter(({ round }) => round === game.round).map(({ card }) => card);
  const held = options.length ? game.hand.map(({ card }) => card) : (game.claim?.among ?? []);
  return h(
    "li",
    { class: "stack" },
    h(
      "div",
      { class: "row spread" },
      h("span", { class: "soft" }, decision.setting),
      gradeBadge(made),
    ),
    h(
      "div",
      { class: "laid" },
      options.length > 0 && pile.length > 0 && cards("Played", pile, []),
      cards(options.length ? "In hand" : "To count", held, made.cards),
    ),
    h("p", {}, ...markUpCards(decision.did)),
    cost(made),
    h(
      "div",
      { class: "row" },
      options.length > 0 && h("a", { class: "button", href: link("try") }, "Try again"),
      h("a", { href: link("moment") }, "See it on the table"),
    ),
    answer(decision, made),
  );
}

/** @param {string} caption @param {string[]} row @param {string[]} wrong */
function cards(caption, row, wrong) {
  const faces = toldApart(row).map((card) =>
    h("playing-card", { card, class: toldApart(wrong).includes(card) && "wrong" }),
  );
  return h(
    "figure",
    {},
    h("div", { class: "cards" }, ...faces),
    h("figcaption", { class: "soft" }, caption),
  );
}
