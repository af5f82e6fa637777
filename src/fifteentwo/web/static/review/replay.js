// Steps through a reviewed game on <crib-table>, with the coach's note and a way to try each
// decision again.

import { toldApart } from "../parts/card.js";
import { markUpCards } from "../parts/card-names.js";
import { fill, find, h, set } from "../parts/dom.js";
import "../crib-table/crib-table.js";
import { answer, cost, gradeBadge, isError } from "./grades.js";
import { graph } from "./graph.js";
import { scaleOf } from "./scale.js";

/** @import {GameReview, GradedDecision, GradedMove} from "../protocol.d.ts" */
/** @import {CribTable} from "../crib-table/crib-table.js" */

/** Returns how a deal changed what the graph measures, for its last moment. @param {GameReview} review @param {number} index */
function dealSummary(review, index) {
  const { game, line } = review.moments[index];
  const before = review.moments.findLastIndex((moment) => moment.game.deal < game.deal);
  if (before < 0) return "Press Next to go through the game, one turn at a time.";
  const { name, levels, inWords } = scaleOf(review);
  return `${line} This deal took ${name} from ${inWords(levels[before])} to ${inWords(levels[index])}.`;
}

export class Replay {
  element = find("#replay");
  #table = /** @type {CribTable} */ (find("crib-table"));
  #note = find("#note");
  /** @type {GameReview | undefined} */
  #review;
  #index = 0;
  /** Used as the move number, so that the table starts each try with no card chosen. */
  #tries = 0;

  constructor() {
    find("#back").addEventListener("click", () => this.#goTo(this.#index - 1));
    find("#next").addEventListener("click", () => this.#goTo(this.#index + 1));
    find("#try-again").addEventListener("click", () => this.#startTry());
    this.#table.addEventListener(
      "request",
      ({ detail }) => detail.type === "move" && detail.cards && this.#gradeTry(detail.cards),
    );
    document.addEventListener("keydown", ({ key, altKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && !altKey && !this.element.hidden) this.#goTo(this.#index + step);
    });
  }

  /** @param {GameReview} review @param {number} index @param {boolean} trying */
  open(review, index, trying) {
    this.#review = review;
    this.#index = index;
    const { moments } = review;
    const { decision, line, game } = moments[index];
    const { heading, levels } = scaleOf(review);
    fill(find("#place"), heading(levels[index]), review.estimated && " (estimate)");
    fill(
      find("#replay-graph"),
      !review.estimated && graph(review, (index) => this.#goTo(index), index),
    );
    set(find("#back"), { "aria-disabled": index === 0 });
    set(find("#next"), { "aria-disabled": index === moments.length - 1 });
    if (trying && decision?.options.length) this.#startTry();
    else if (decision) this.#showGrade(decision, decision.made, decision.did);
    else {
      this.#draw(false);
      const words = game.ask ? `${line} There was no choice to make.` : dealSummary(review, index);
      fill(this.#note, h("p", {}, ...markUpCards(words)));
    }
  }

  /** Opens a moment. It replaces the history entry, so that the browser's Back returns to the overview. @param {number} index */
  #goTo(index) {
    if (!this.#review?.moments[index]) return;
    this.open(this.#review, index, false);
    history.replaceState(null, "", `#moment=${index}`);
  }

  get #decision() {
    return this.#review?.moments[this.#index].decision;
  }

  #startTry() {
    this.#draw(true);
    const isPlay = this.element.dataset.asking === "play";
    const ask = isPlay ? "Tap the card that you would play." : "What would you throw now?";
    fill(this.#note, h("p", {}, h("b", {}, "Try again. "), ask));
    find(".hand button:not([aria-disabled])", this.#table).focus({ preventScroll: true });
  }

  /** @param {string[]} cards */
  #gradeTry(cards) {
    const decision = this.#decision;
    const inOrder = (/** @type {string[]} */ codes) => [...codes].sort().join().replaceAll("'", "");
    const graded = decision?.options.find((option) => inOrder(option.cards) === inOrder(cards));
    if (!decision || !graded) return;
    this.#showGrade(
      decision,
      graded,
      graded === decision.options[0] ? "That is the best choice." : "This time:",
    );
    find("#try-again").focus({ preventScroll: true });
  }

  /** @param {GradedDecision} decision @param {GradedMove} graded @param {string} opening */
  #showGrade(decision, graded, opening) {
    this.#draw(false);
    const isBest = graded.grade === "best";
    this.#mark("data-chosen", graded.cards, isError(graded) ? "wrong" : "sound");
    /** @param {boolean} shown */
    const markBest = (shown) =>
      this.#mark("data-best", shown ? (isBest ? graded : decision.options[0]).cards : [], "");
    markBest(isBest);
    const heading = h(
      "p",
      { class: "row spread" },
      h("span", {}, ...markUpCards(opening)),
      gradeBadge(graded),
    );
    fill(this.#note, heading, cost(graded), answer(decision, graded, markBest));
  }

  /** @param {boolean} asking */
  #draw(asking) {
    if (!this.#review) return;
    const { seat, table, moments } = this.#review;
    const { game: asPlayed, decision, line } = moments[this.#index];
    const codes = toldApart(asPlayed.hand.map(({ card }) => card));
    const game = {
      ...asPlayed,
      hand: asPlayed.hand.map((held, n) => ({ ...held, card: codes[n] })),
    };
    this.element.dataset.asking = asking ? game.ask?.kind : "";
    find("#try-again").hidden = asking || !decision?.options.length;
    this.#table.draw({
      you: {
        role: "player",
        seats: [seat],
        people: [],
        seat,
        host: false,
        offered: null,
        play_forced: false,
        cut_by_hand: false,
      },
      table,
      game: asking ? { ...game, number: ++this.#tries } : { ...game, ask: null, to_move: [] },
      line: asking ? undefined : (decision?.setting ?? (game.ask ? `Deal ${game.deal}` : line)),
    });
    this.#mark("data-chosen", [], "");
    this.#mark("data-best", [], "");
  }

  /** Gives an attribute to these cards in the hand, and takes it from the rest. @param {string} name @param {string[]} cards @param {string} value */
  #mark(name, cards, value) {
    for (const face of this.#table.querySelectorAll(".hand playing-card")) {
      const marked = toldApart(cards).includes(face.getAttribute("card") ?? "");
      set(face.parentElement ?? face, { [name]: marked && value });
    }
  }
}
