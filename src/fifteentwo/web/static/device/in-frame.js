// In the offline site, each page is in a frame of an outer page that runs Python. This gives the
// page what a server and a window of its own would: a socket, downloads, an address and a title.

import { h } from "../parts/dom.js";
import { saveFile } from "../parts/download.js";
import { popup } from "../parts/popup.js";

/** @import {FromPage} from "../../../offline/static/worker/messages.d.ts" */

/** @param {FromPage} message @param {MessagePort[]} ports */
const tell = (message, ports = []) => parent.postMessage(message, location.origin, ports);
/** @param {"opened" | "changed"} type */
const report = (type) => tell({ type, url: location.href, title: document.title });

/** As much of a WebSocket as the table uses. Either end closes it by sending "". */
class WorkerSocket {
  static OPEN = 1;
  readyState = 1;
  /** @type {(() => void) | undefined} */ onopen;
  /** @type {(() => void) | undefined} */ onclose;
  /** @type {((event: MessageEvent) => void) | undefined} */ onmessage;
  #port;

  /** @param {string} url */
  constructor(url) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = (event) => (event.data ? this.onmessage?.(event) : this.onclose?.());
    tell({ type: "socket", url }, [port2]);
    queueMicrotask(() => this.onopen?.());
    addEventListener("pagehide", () => this.close());
  }

  /** @param {string} text */
  send(text) {
    this.#port.postMessage(text);
  }

  close() {
    this.send("");
  }
}
Object.assign(window, { WebSocket: WorkerSocket });

// Browsers do not all send a download through the service worker, so it is fetched here.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const response = await fetch(link.href);
  if (!response.ok) return popup("That did not work", h("p", {}, (await response.json()).problem));
  const [, name] = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  saveFile(await response.blob(), name);
  link.dispatchEvent(new Event("saved"));
});

// No event says that a script has changed the address.
const replaceState = history.replaceState.bind(history);
history.replaceState = (...parameters) => {
  replaceState(...parameters);
  report("changed");
};
addEventListener("hashchange", () => report("changed"));
new MutationObserver(() => report("changed")).observe(document.head, {
  childList: true,
  subtree: true,
});
addEventListener("pageshow", () => report("opened"));

// A browser may erase an ordinary site's games when it is short of room. Firefox asks the player,
// so this waits until there is a game to keep.
if (/\/(t|board|entered)\/[\w-]+$/.test(location.pathname)) navigator.storage?.persist?.();
