// The text of the status line.

import { isBot } from "../parts/seat.js";
import { counted, say, seats, side } from "../parts/sentences.js";
import { joinNames } from "../parts/text.js";
import { nextGame } from "./match.js";

/** @import {View} from "./types.d.ts" */
/** @import {GameResult, GameState} from "../protocol.d.ts" */

/** What the table is waiting for a seat to do. @type {Partial<Record<GameState["phase"], string>>} */
const TASKS = { discard: "throw", starter: "cut", claim: "count", muggins: "check the count" };

/** Returns the view with the names of those who played its game. Seats can change hands after it. @param {View} view @returns {View} */
export function asPlayed(view) {
  const { table, game } = view;
  const played = table.seats.map((seat, n) => ({ ...seat, name: game.names[n] }));
  return game.result ? { ...view, table: { ...table, seats: played } } : view;
}

/** Returns the seat on this device whose move it is, if its cards are still covered. @param {Pick<View, "you" | "game">} view */
export function coveredSeat({ you, game }) {
  return game.ask
    ? undefined
    : game.to_move.find((seat) => seat !== you.seat && you.seats.includes(seat));
}

/**
 * @param {View} view
 * @param {boolean} showing whether a finished show is on the table
 * @param {boolean} willPeg whether the player has said that their next card scores
 */
export function statusLine(view, showing, willPeg) {
  const { game, table } = view;
  if (view.line) return view.line;
  if (showing || game.stopped) return "Tap a hand to see how it was counted.";
  if (game.result) return whoIsReady(view) ?? finalScore(asPlayed(view), game.result);
  if (game.ask) return toPlayer(view, instruction(view, willPeg));
  const covered = coveredSeat(view);
  if (covered !== undefined) return say`Pass the cards to ${seats(view, covered)}.`;
  if (!game.to_move.length) return "Shuffling…";
  const awaited = seats(view, ...game.to_move);
  const away = game.to_move.filter((n) => !isBot(table.seats[n]) && !table.seats[n].connected);
  if (away.length) return say`Waiting for ${seats(view, ...away)}, who {is|are} away.`;
  const task = TASKS[game.phase];
  if (task) return say`Waiting for ${awaited} to ${task}.`;
  return game.count
    ? say`${awaited}'s turn. The count is ${game.count}.`
    : say`${awaited}'s turn to lead.`;
}

/** On a shared device, says who is being spoken to. @param {View} view @param {string} words */
function toPlayer({ you, table }, words) {
  return you.seat !== null && you.seats.length > 1
    ? `${table.seats[you.seat].name}: ${words}`
    : words;
}

/** @param {View} view @param {boolean} willPeg */
function instruction(view, willPeg) {
  const { ask, claim, count, dealer } = view.game;
  if (ask?.kind === "discard") {
    const cards = ask.cards === 1 ? "a card" : "two cards";
    // On a shared device, the line already starts with the player's name.
    const owner = dealer === view.you.seat ? "your" : seats(view, dealer ?? 0).possessive;
    return `Choose ${cards} for ${owner} crib.`;
  }
  if (ask?.kind === "cut") return "Cut the deck for the starter.";
  if (claim && ask?.kind === "muggins") {
    const points = claim.claimed ? counted(claim.claimed, "point") : "no points";
    return say`${seats(view, claim.seat)} {claims|claim} ${points}. Was anything missed?`;
  }
  if (claim?.kind === "card") return `The count is ${count}. What does your card score?`;
  if (claim) return `Count your ${claim.kind}.`;
  if (ask?.kind === "play" && ask.claims) {
    return willPeg
      ? `The count is ${count}. Play your card, and then claim.`
      : `Your turn. The count is ${count}. If your card scores, say so first.`;
  }
  return count ? `Your turn. The count is ${count}.` : "Your turn to lead.";
}

/** @param {View} view @param {GameResult} result */
function finalScore(view, { winner, resigned }) {
  const { target, lowball } = view.table.rules;
  const winners = side(view, winner);
  if (resigned !== null) return say`${seats(view, resigned)} resigned, so ${winners} won.`;
  if (lowball) return say`${side(view, 1 - winner)} reached ${target} first, so ${winners} won.`;
  const others = view.game.sides.flatMap(({ score }, n) => (n === winner ? [] : `${score}`));
  const score = `${target} points to ${joinNames(others)}`;
  // The result, just above, has more room for two long names.
  return winners.name.length > 30 ? `The score was ${score}.` : say`${winners} won, ${score}.`;
}

/** Returns who the next game is waiting for, once anyone has asked for it. @param {View} view */
function whoIsReady(view) {
  const { rematch, awaited } = view.table;
  if (!rematch.length || !awaited.length) return undefined;
  const game = nextGame(view.table).name;
  return awaited.some((seat) => view.you.seats.includes(seat))
    ? say`${seats(view, ...rematch)} {is|are} ready for ${game}.`
    : say`${game} starts when ${seats(view, ...awaited)} {is|are} ready.`;
}
