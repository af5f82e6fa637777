// <crib-table> draws a game in any state: table.draw({ you, table, game }). It uses no socket, so
// the table's page and the review share it. The attribute `live` marks a game that is being played.
//
// It fires these events:
//   "request"  the player asks for something, such as a move; the detail is a TableRequest
//   "status"   the status line has changed; the detail is its text
//   "dismiss"  the player has dismissed the show
//   "resume"   the player wants to go on from a pause for a lesson
//   "openlog"  the player has tapped the status line
//
// Children of class "tool" go beside the main button, those of class "after" go under the result,
// and the rest go in the table's grid.

import { boardAttributes } from "../parts/board.js";
import { fill, h, set } from "../parts/dom.js";
import { popup } from "../parts/popup.js";
import { sound } from "../parts/sound.js";
import { capitalize } from "../parts/text.js";
import { ActionButton } from "./action-button.js";
import { redrawWithMotion } from "./card-motion.js";
import { cutForDeal } from "./cut.js";
import { fitText, keepTextFitted } from "./fit-text.js";
import { Hand } from "./hand.js";
import { idleAction } from "./idle-action.js";
import { placeInMatch } from "./match.js";
import { play } from "./play.js";
import { result } from "./result.js";
import { faceDownHand, otherPlayers, scores } from "./seats.js";
import { show } from "./show.js";
import { Turn } from "./turn.js";
import { asPlayed, coveredSeat, statusLine } from "./wording.js";

/** @import {TableRequest, View} from "./types.d.ts" */
/** @import {HintReply} from "../protocol.d.ts" */

export class CribTable extends HTMLElement {
  /** The show that was last dismissed, as "GAME:DEAL". */
  dismissedShow = "";
  /** @type {View | undefined} */
  #view;
  /** @type {Turn | undefined} */
  #turn;
  #turnKey = "";
  #stageKey = "";
  /** The combinations that the player tapped while counting this deal by hand. @type {Set<string>} */
  #foundCombos = new Set();

  #felt = h("div", { class: "felt" });
  #scores = h("div", { class: "scores", role: "group", "aria-label": "Scores" });
  #board = h("crib-board");
  #others = h("div", { class: "others" });
  #play = h("div", { class: "play" });
  #stage = h("div", { class: "stage" });
  #prompt = h("div", { class: "prompt" });
  #statusLine = h(this.hasAttribute("live") ? "button" : "p", {
    class: "line",
    click: () => this.dispatchEvent(new Event("openlog")),
  });
  #hand = new Hand((card) => this.#onCardTap(card));
  #action = new ActionButton();
  /** @type {Element[]} */
  #after = [];

  /** @param {View} view @param {string} from a selector for where new cards come from */
  draw(view, from = ".deck") {
    if (!this.#view) this.#build();
    this.#view = view;
    redrawWithMotion(this, () => this.#render(view), from);
  }

  /** Whether a show is on the table, and has not been dismissed. */
  get showing() {
    const game = this.#view?.game;
    return !!game?.show && this.dismissedShow !== `${game.id}:${game.show.deal}`;
  }

  /** The move being chosen, or undefined while the player cannot move. */
  get turn() {
    return this.#view?.busy || this.#awaitsDismissal ? undefined : this.#turn;
  }

  /** Chooses the card at a place in the hand, without playing it. @param {number} place */
  choose(place) {
    const card = this.#view?.game.hand[place]?.card;
    if (card && this.#checkChoice(card)) this.#toggle(card);
  }

  /** Fills in a hint's move, for the player to confirm. @param {HintReply} hint */
  suggest({ cards, claim }) {
    // A hint's card may score, so its points are asked for.
    if (this.turn && cards) Object.assign(this.turn, { chosen: cards, willPeg: true });
    if (claim !== null) this.turn?.claimForm?.setPoints(claim);
    this.#redraw();
  }

  /** Whether a finished show is hiding the next deal or the result. */
  get #awaitsDismissal() {
    const game = this.#view?.game;
    return this.showing && (game?.show?.deal !== game?.deal || !!game?.result);
  }

  #build() {
    const given = [...this.children];
    this.#after = given.filter((child) => child.matches(".after"));
    const tools = given.filter((child) => child.matches(".tool"));
    const added = given.filter((child) => !child.matches(".after, .tool"));
    const enlarge = h("button", {
      "aria-label": "Enlarge the board",
      click: () => this.#enlarge(),
    });
    fill(
      this.#felt,
      this.#scores,
      h("div", { class: "board" }, this.#board, enlarge),
      ...added,
      this.#others,
      this.#play,
      this.#stage,
      this.#statusLine,
      this.#hand.element,
      this.#prompt,
      h("div", { class: "controls" }, this.#action.element, ...tools),
    );
    fill(this, this.#felt);
    keepTextFitted(this.#felt, added);
  }

  #redraw() {
    if (this.#view) this.#render(this.#view);
  }

  /** @param {View} view */
  #render(view) {
    const { game, table } = view;
    const focused = this.contains(document.activeElement);
    this.#beginTurn(view);
    const place = (this.showing || !game.result) && placeInMatch(view);
    fill(
      this.#scores,
      place ? h("p", { class: "place-in-match" }, place) : null,
      ...scores(view, game.show && this.showing ? game.show.dealer : game.dealer),
    );
    set(this.#board, boardAttributes(table.rules, game.sides));
    fill(this.#others, ...otherPlayers(view));
    fill(this.#play, play(view));
    this.#drawStage(view);
    this.#drawHand(view);
    this.#writeStatus(statusLine(view, this.#awaitsDismissal, !!this.turn?.willPeg));
    const action = this.#nextAction(view);
    const purpose = [this.#turnKey, this.#awaitsDismissal, view.busy, view.pausedFor, game.phase];
    this.#action.draw(purpose.join(), action);
    this.#action.element.hidden = !this.hasAttribute("live") && !this.turn;
    const busy = !!view.busy && !view.pausedFor;
    set(this.#felt, { "data-ask": this.turn && game.ask?.kind, "aria-busy": busy });
    fitText(this.#felt);
    // The focused card may have been removed.
    if (focused && !this.contains(document.activeElement))
      this.#action.element.focus({ preventScroll: true });
  }

  /** Starts a new Turn only when the player's own task changes, so that others' moves do not clear a half-made choice. @param {View} view */
  #beginTurn(view) {
    const { id, number, deal, ask, plays } = view.game;
    const key = ask ? [id, view.you.seat, number, deal, plays.length, ask.kind].join() : "";
    if (key === this.#turnKey) return;
    this.#turnKey = key;
    if (ask?.kind === "play") this.#foundCombos.clear();
    for (const combination of this.#turn?.claimForm?.found ?? [])
      this.#foundCombos.add(combination);
    this.#turn = ask
      ? new Turn(
          view,
          ask,
          () => this.#redraw(),
          (request) => this.#request(request),
        )
      : undefined;
  }

  /** @param {View} view */
  #drawStage(view) {
    const { game, cut } = view;
    const stage = cut ? "cut" : this.showing ? "show" : game.result ? "result" : null;
    set(this.#felt, { "data-stage": stage });
    // Redraw only after a change, so that the focus and the lifted cards are kept.
    const stageKey = JSON.stringify([
      stage,
      cut,
      game.show,
      game.result,
      game.names,
      view.table.match,
      this.turn && game.ask,
      view.you.seat,
    ]);
    if (stageKey === this.#stageKey) return;
    this.#stageKey = stageKey;
    if (cut) fill(this.#stage, cutForDeal(view, cut));
    else if (this.showing) fill(this.#stage, show(asPlayed(view), this.#foundCombos));
    else fill(this.#stage, game.result && result(asPlayed(view), game.result, this.#after));
  }

  /** @param {View} view */
  #drawHand(view) {
    const covered = coveredSeat(view);
    const hidden = covered !== undefined || this.#awaitsDismissal;
    this.#hand.draw(
      hidden ? [] : view.game.hand,
      this.#turn?.chosen ?? [],
      !!this.turn?.wantsCards,
    );
    const faceDown = covered !== undefined && !this.showing && !view.cut;
    const prompt = faceDown ? faceDownHand(view.game.cards_left[covered]) : this.turn?.prompt;
    if ((prompt ?? null) !== this.#prompt.firstChild) fill(this.#prompt, prompt);
  }

  /** @param {View} view @returns {import("./action-button.js").Action} */
  #nextAction(view) {
    if (view.pausedFor) return { label: "Continue", run: () => this.#resume() };
    if (view.busy) return { label: this.showing ? "Tap to skip ahead" : "One moment…" };
    const label = view.game.result ? "See the result" : "Next deal";
    if (this.#awaitsDismissal) return { label, run: () => this.#dismissShow(view) };
    return this.turn?.action(view) ?? idleAction(view, (request) => this.#request(request));
  }

  #resume() {
    this.dispatchEvent(new Event("resume"));
  }

  /** @param {View} view */
  #dismissShow(view) {
    this.dismissedShow = `${view.game.id}:${view.game.show?.deal}`;
    this.draw(view);
    this.dispatchEvent(new Event("dismiss"));
  }

  /** One tap plays a card, but a discard waits for the button. @param {string} card */
  #onCardTap(card) {
    if (this.#view?.pausedFor) return this.#resume();
    if (!this.#checkChoice(card)) return;
    if (this.#view?.game.ask?.kind === "play") this.turn?.play(card);
    else this.#toggle(card);
  }

  /** Checks whether a card can be chosen. If it cannot, the status line says why. @param {string} card */
  #checkChoice(card) {
    if (!this.turn?.wantsCards) return false;
    const why = this.#view?.game.hand.find((held) => held.card === card)?.why_not;
    if (!why) return true;
    this.setStatus(why);
    sound("refuse");
    return false;
  }

  /** @param {string} card */
  #toggle(card) {
    this.turn?.toggle(card);
    this.#redraw();
  }

  /** Sets the status line, until the next draw. @param {string} words */
  setStatus(words) {
    this.#writeStatus(words);
    fitText(this.#felt);
  }

  /** @param {string} words */
  #writeStatus(words) {
    if (capitalize(words) === this.#statusLine.textContent) return;
    fill(this.#statusLine, capitalize(words));
    this.dispatchEvent(new CustomEvent("status", { detail: words }));
  }

  #enlarge() {
    const board = /** @type {Element} */ (this.#board.cloneNode());
    set(board, { upright: innerHeight > innerWidth });
    popup("The board", board).classList.add("big-board");
  }

  /** @param {TableRequest} detail */
  #request(detail) {
    this.dispatchEvent(new CustomEvent("request", { detail }));
  }
}

customElements.define("crib-table", CribTable);
