// This device's evidence that the deals were fixed before play: the seal, its own nonce, and the
// cards that it was shown.

import { readStored, store } from "../parts/storage.js";
import { randomHex } from "./random.js";
import { archive, archived } from "./receipt-archive.js";

/** @import {View} from "../crib-table/types.d.ts" */
/** @import {GameState, State} from "../protocol.d.ts" */

/**
 * @typedef {object} Receipt
 * @property {string} game
 * @property {string} seal
 * @property {string} [nonce]
 * @property {string[]} [cut]
 * @property {Record<string, string[]>} seen cards by "DEAL:SEAT", "DEAL:crib" or "DEAL:starter"
 */

const KEY = "fifteentwo.receipts";
/** These many are in local storage, which can be written before a nonce is sent. */
const LATEST_KEPT = 30;

/** A copy in memory, for a browser that refuses local storage. @type {Receipt[]} */
let receipts = [];
let archiving = false;

/** @returns {Receipt[]} */
const readReceipts = () => readStored(KEY) ?? receipts;

/** @param {GameState} game @returns {Receipt} */
function receiptFor({ id, seal }) {
  receipts = readReceipts();
  return receipts.find(({ game }) => game === id) ?? { game: id, seal, seen: {} };
}

/** Adds the cards that a state shows to the receipt, and returns this device's nonce. @param {View & Pick<State, "events">} state */
export function updateReceipt({ you, game, events }) {
  // A seal or cards that first arrive together with the secret prove nothing.
  if (game.proof && !receiptFor(game).nonce) return;
  const receipt = receiptFor(game);
  if (game.wants_nonce) receipt.nonce ??= randomHex();
  receipt.cut ??= events.find((event) => event.type === "cut_made")?.cards;
  /** @param {number} deal @param {number | string} place @param {string[]} cards */
  const addSeen = (deal, place, cards) => {
    const key = `${deal}:${place}`;
    if (cards.length) receipt.seen[key] = [...new Set([...(receipt.seen[key] ?? []), ...cards])];
  };
  if (game.practice) forgetTakenBack(receipt, game.deal);
  if (you.seat !== null)
    addSeen(game.deal, you.seat, [...game.hand.map(({ card }) => card), ...game.thrown]);
  for (const { seat, card } of game.plays) addSeen(game.deal, seat, [card]);
  if (game.starter) addSeen(game.deal, "starter", [game.starter]);
  const { deal = 0, rows = [] } = game.show ?? {};
  for (const { kind, seat, cards } of rows) addSeen(deal, kind === "crib" ? kind : seat, cards);
  receipts = [...receipts.filter((other) => other !== receipt), receipt];
  store(KEY, receipts);
  archiveOldest().catch(() => {});
  return receipt.nonce;
}

/** Removes what a take-back may have undone: later deals, and this deal's starter. @param {Receipt} receipt @param {number} deal */
function forgetTakenBack({ seen }, deal) {
  for (const key of Object.keys(seen)) {
    if (Number.parseInt(key, 10) > deal || key === `${deal}:starter`) delete seen[key];
  }
}

/** Moves all but the latest receipts to the archive. If that cannot be done, they stay. */
async function archiveOldest() {
  if (archiving) return;
  archiving = true;
  while (receipts.length > LATEST_KEPT) {
    const [receipt] = receipts;
    await archive(receipt);
    receipts = readReceipts().filter(({ game }) => game !== receipt.game);
    store(KEY, receipts);
  }
  archiving = false;
}

/** Returns all that this device noted of a game, the oldest first. @param {string} id */
export async function receiptsFor(id) {
  const old = await archived(id).catch(() => []);
  return [...old, ...readReceipts().filter(({ game }) => game === id)];
}
