// Fetching a review. The server grades a few deals for each request, so the page repeats it.

import { fill, h, set } from "../parts/dom.js";
import { fetchJson } from "../parts/requests.js";

/** @import {GameReview, ReviewUnfinished} from "../protocol.d.ts" */

/**
 * Returns the review, with a progress bar in `container` meanwhile. Null if the bar is removed.
 * @param {Element} container
 * @param {string} url
 * @param {RequestInit} [request]
 * @returns {Promise<GameReview | null>}
 */
export async function loadReview(container, url, request) {
  const [bar, soFar] = [h("progress"), h("p", { class: "so-far" })];
  fill(
    container,
    h("label", { class: "field waiting" }, "The coach is going through the game…", bar),
    soFar,
  );
  while (bar.isConnected) {
    const answer = /** @type {GameReview | ReviewUnfinished} */ (await fetchJson(url, request));
    if ("moments" in answer) return bar.isConnected ? answer : null;
    set(bar, { value: answer.done, max: answer.of });
    fill(soFar, answer.so_far);
  }
  return null;
}

/** @param {unknown} error @param {() => void} retry */
export function errorWithRetry(error, retry) {
  return [
    h(
      "p",
      { class: "problem", role: "alert" },
      error instanceof Error ? error.message : `${error}`,
    ),
    h("div", { class: "row" }, h("button", { click: retry }, "Ask again")),
  ];
}
