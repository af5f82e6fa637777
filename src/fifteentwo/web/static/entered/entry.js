// Sends the taps that enter a game, one at a time, and shows the page that each is answered with.

import { fill, find } from "../parts/dom.js";
import { update } from "../parts/refresh.js";
import { responseText, UNREACHABLE } from "../parts/requests.js";

const TIMEOUT_MS = 10_000;
/** Taps that mean something more when they are repeated. Any other would be a double tap. */
const REPEATABLE = /^(rank:|play:[^g]|undo)/;

const entry = find("#entry");
const unsaved = find("#unsaved");
const address = location.pathname.replace(/\/setup$/, "");
/** Oldest first. The first is being sent. @type {string[]} */
const waiting = [];

entry.addEventListener("click", ({ target }) => {
  const tap = target instanceof Element && target.closest("[data-tap]")?.getAttribute("data-tap");
  if (!tap || (tap === waiting.at(-1) && !REPEATABLE.test(tap))) return;
  if (waiting.push(tap) === 1) sendAll();
});

async function sendAll() {
  entry.ariaBusy = "true";
  for (; waiting.length; waiting.shift()) {
    // The page may have moved on since a tap that had to wait.
    const [tap] = waiting;
    if (!entry.querySelector(`[data-tap="${tap}"]:not([aria-disabled="true"])`)) continue;
    try {
      const body = new URLSearchParams({ tap, number: entry.dataset.number ?? "" });
      await load(`${address}/taps`, { method: "POST", body });
      fill(unsaved);
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      fill(unsaved, name === "Error" ? message : `${UNREACHABLE} Tap again when it is back.`);
      await refresh();
      waiting.length = 0;
    }
  }
  entry.ariaBusy = null;
  showState();
}

/** @param {string} url @param {RequestInit} [request] */
async function load(url, request) {
  const question = find("#question");
  const [asked, focused] = [question.textContent, entry.contains(document.activeElement)];
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
  update(await responseText(response));
  if (question.textContent === asked) return;
  if (focused && !entry.contains(document.activeElement)) question.focus({ preventScroll: true });
  if (entry.getBoundingClientRect().top < 0 && find(".slots").getBoundingClientRect().bottom < 0)
    entry.scrollIntoView();
  showLikelyNumber();
}

/** Fetches the page again, since another window may have changed the game. */
const refresh = () => load(address).catch(() => {});

/** A box that has been tapped no longer follows its attribute. */
function showState() {
  const box = find("input", entry);
  box.checked = box.defaultChecked;
}

function showLikelyNumber() {
  const [list, likely] = [".numbers", ".likely"].map((each) => entry.querySelector(each));
  if (!list) return;
  const top = likely instanceof HTMLElement ? likely.offsetTop + likely.offsetHeight / 2 : 0;
  list.scrollTop = top - list.clientHeight / 2;
}

showLikelyNumber();
// The browser's Back can show a copy of the page from before the taps.
addEventListener("pageshow", ({ persisted }) => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (persisted || arrival?.type === "back_forward") refresh().then(showState);
});
