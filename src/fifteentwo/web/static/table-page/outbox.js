// The requests that the server has yet to answer, oldest first. They outlast a reload. Each has an
// id, by which the server carries it out only once, however often it is sent.

import { readForTab, storeForTab } from "../parts/storage.js";
import { randomHex } from "./random.js";

/** @import {PageRequest} from "../protocol.d.ts" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {PageRequest} request
 * @property {number} time when the player asked
 * @property {((done: boolean) => void)[]} [listeners]
 */

const KEY = `fifteentwo.outbox${location.pathname}`;

export class Outbox {
  /** @type {Entry[]} */
  #entries = readForTab(KEY) ?? [];

  /** @returns {readonly Entry[]} */
  get entries() {
    return this.#entries;
  }

  /** Resolves with whether the request was carried out. @param {PageRequest} request @returns {Promise<boolean>} */
  add(request) {
    const last = this.#entries.at(-1);
    // A player who sees no answer taps again.
    const repeat =
      request.type !== "chat" && JSON.stringify(last?.request) === JSON.stringify(request);
    const entry = repeat && last ? last : { id: randomHex(), request, time: Date.now() };
    if (entry !== last) this.#entries.push(entry);
    this.#save();
    return new Promise((resolve) => {
      entry.listeners = [...(entry.listeners ?? []), resolve];
    });
  }

  /** Removes the oldest request, which has been answered. @param {boolean} done */
  settle(done) {
    for (const listener of this.#entries.shift()?.listeners ?? []) listener(done);
    this.#save();
  }

  #save() {
    const saved = this.#entries.map(({ id, request, time }) => ({ id, request, time }));
    storeForTab(KEY, saved);
  }
}
