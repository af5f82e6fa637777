// The table's WebSocket. It reconnects after a network failure, a sleep or a server's restart, and
// sends each request until the server has answered it. Meanwhile #connection says what is happening.

import { fill, find } from "../parts/dom.js";
import { Outbox } from "./outbox.js";

/** @import {UnnumberedMove} from "../crib-table/types.d.ts" */
/** @import {Hello, PageRequest, Resign, ServerMessage, TakeBack, Ticket} from "../protocol.d.ts" */

/** @typedef {(request: PageRequest) => Promise<boolean>} Send */
/** @typedef {(request: UnnumberedMove | Pick<Resign | TakeBack, "type">) => void} SendNumbered */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A socket that has not answered in this time is treated as closed. */
const TIMEOUT_MS = 8000;
/** The page says that it is waiting for an answer after this time. */
const SLOW_MS = 2000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #outbox = new Outbox();
  /** Whether the server has answered `hello` on this socket. */
  #ready = false;
  /** The id of the request that is on its way. Only one is at a time, so they keep their order. */
  #sent = "";
  #retryDelay = FIRST_RETRY_MS;
  #timeout = TIMEOUT_MS;
  #timer = 0;
  #slowTimer = 0;
  /** @type {"lost" | "slow" | undefined} */
  #trouble;
  #stopped = false;
  #received;

  /** @param {(message: ServerMessage) => void} received is given every state, reply and refusal */
  constructor(received) {
    this.#received = received;
    let hiddenAt = 0;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > TIMEOUT_MS) this.reopen();
      if (this.#ready) this.#sayIfVisible();
    });
    addEventListener("online", () => this.reopen());
    this.reopen();
  }

  /**
   * Sends a request now or, if it cannot, as soon as it can. Resolves with true once it has been
   * carried out, after its state or reply; or with false, after its refusal.
   * @param {PageRequest} request
   */
  send(request) {
    if (this.#stopped) return Promise.resolve(false);
    const answered = this.#outbox.add(request);
    this.#sendNext();
    this.#drawStatus();
    return answered;
  }

  /** The requests that have yet to be answered, oldest first. */
  get waiting() {
    return this.#outbox.entries.map(({ request }) => request);
  }

  reopen() {
    this.#close();
    if (this.#stopped) return;
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${location.pathname}/socket`,
    );
    this.#socket = socket;
    socket.onopen = () => this.#write({ type: "hello", pass: location.hash.slice(1) || null });
    socket.onclose = () => this.#reconnectLater();
    socket.onmessage = ({ data }) => this.#onMessage(JSON.parse(data));
    this.#setTimer(TIMEOUT_MS, () => this.#reconnectLater());
  }

  /** Closes the socket, and does not reconnect. */
  stop() {
    this.#stopped = true;
    this.#close();
    while (this.#outbox.entries.length) this.#outbox.settle(false);
    this.#drawStatus();
  }

  /** @param {ServerMessage} message */
  #onMessage(message) {
    // Only a state resets the delay, so that we back off from a server that only sends errors.
    if (message.type === "state" && !this.#ready) {
      clearTimeout(this.#timer);
      [this.#ready, this.#trouble, this.#retryDelay] = [true, undefined, FIRST_RETRY_MS];
      if (document.hidden) this.#sayIfVisible();
    } else if ((message.type === "done" || message.type === "error") && message.id === this.#sent) {
      clearTimeout(this.#timer);
      clearTimeout(this.#slowTimer);
      [this.#sent, this.#trouble, this.#timeout] = ["", undefined, TIMEOUT_MS];
      this.#outbox.settle(message.type === "done");
    }
    this.#received(message);
    this.#sendNext();
    this.#drawStatus();
  }

  /** The server sends a notification only to someone who cannot see the table. */
  #sayIfVisible() {
    this.#write({ type: "visible", visible: !document.hidden });
  }

  #sendNext() {
    const [next] = this.#outbox.entries;
    if (!next || !this.#ready || this.#sent) return;
    this.#sent = next.id;
    this.#write({ ...next.request, id: next.id, age: (Date.now() - next.time) / 1000 });
    this.#slowTimer = setTimeout(() => {
      this.#trouble = "slow";
      this.#drawStatus();
    }, SLOW_MS);
    this.#setTimer(this.#timeout, () => {
      // The server may only be busy, as it can be with a hint.
      this.#timeout *= 2;
      this.#reconnectLater();
    });
  }

  /** @param {Hello | (PageRequest & Partial<Ticket>)} message */
  #write(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  #drawStatus() {
    const [next] = this.waiting;
    const lost = next
      ? "Not sent yet. It will go when the connection is back."
      : "The connection was lost. Reconnecting… Your game is safe.";
    const slow = next?.type === "hint" ? "Working out a hint…" : "Sending…";
    const words = this.#trouble && !this.#stopped ? { lost, slow }[this.#trouble] : "";
    const status = find("#connection");
    if (status.textContent !== words) fill(status, words || null);
    // An open dialog covers the banner, and so repeats it.
    document.body.style.setProperty("--connection", words && JSON.stringify(words));
  }

  #reconnectLater() {
    this.#close();
    this.#trouble = "lost";
    this.#drawStatus();
    // The jitter keeps all pages from reconnecting to a restarted server at once.
    this.#setTimer(this.#retryDelay * (0.5 + Math.random() / 2), () => this.reopen());
    this.#retryDelay = Math.min(this.#retryDelay * 2, LONGEST_RETRY_MS);
  }

  #close() {
    clearTimeout(this.#timer);
    clearTimeout(this.#slowTimer);
    [this.#ready, this.#sent] = [false, ""];
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} milliseconds @param {() => void} callback */
  #setTimer(milliseconds, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, milliseconds);
  }
}
