// Saves the taps on the board for real cards, in order, and shows each once it is saved. Those that
// cannot be sent yet are listed and kept, through a reload too.

import { fill, find } from "../parts/dom.js";
import { update } from "../parts/refresh.js";
import { responseText, UNREACHABLE } from "../parts/requests.js";
import { sound } from "../parts/sound.js";
import { readForTab, storeForTab } from "../parts/storage.js";

/** @import {Mark} from "../protocol.d.ts" */

const TIMEOUT_MS = 5000;
const RETRY_MS = 1500;
/** The taps are listed once the oldest has waited this long. */
const SLOW_MS = 1000;
/** The statuses that a proxy sends when it cannot reach the server. */
const GATEWAY_ERRORS = [502, 504];
const KEY = `fifteentwo.unsaved${location.pathname}`;

const table = find("#scoreboard");
const problem = find("#problem");
/** Oldest first. A mark's number makes it harmless to send twice. @type {{number: number, mark: Mark, words: string}[]} */
const unsaved = readForTab(KEY) ?? [];
/** Why the taps are waiting, once they have waited long enough to say so. */
let delay = "";

/** @param {Mark} mark @param {string} words what to call it while it waits */
export function save(mark, words) {
  const last = unsaved.at(-1);
  // Every score counts. The other buttons have a new meaning only once the board has been redrawn.
  if (mark.does !== "peg" && mark.does === last?.mark.does) return;
  unsaved.push({ number: last ? last.number + 1 : Number(table.dataset.marks), mark, words });
  storeForTab(KEY, unsaved);
  if (last) sayWaiting(delay);
  else sendAll();
}

/** Fetches the board again, since another window may have pegged something. */
export async function refresh() {
  if (unsaved.length) return;
  const marks = table.dataset.marks;
  const page = await fetch(location.pathname)
    .then(responseText)
    .catch(() => "");
  if (marks === table.dataset.marks) update(page);
}

const listed = () => unsaved.map(({ words }) => words).join(", ");

/** @param {string} why */
function sayWaiting(why) {
  delay = why;
  fill(problem, why ? `${why} Waiting to be saved: ${listed()}.` : null);
}

async function sendAll() {
  while (unsaved.length) {
    try {
      update(await responseText(await post(unsaved[0])));
      unsaved.shift();
      sayWaiting(unsaved.length ? delay : "");
      sound(table.hasAttribute("data-over") ? "win" : "peg");
    } catch (refusal) {
      fill(problem, `${/** @type {Error} */ (refusal).message} Not done: ${listed()}.`);
      [unsaved.length, delay] = [0, ""];
      refresh();
    }
    storeForTab(KEY, unsaved);
  }
}

/** Posts a mark until the server answers. @param {{number: number, mark: Mark}} tap */
async function post({ number, mark }) {
  const slow = setTimeout(() => sayWaiting(delay || "The connection is slow."), SLOW_MS);
  for (;;) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const request = { method: "POST", body: JSON.stringify(mark), signal };
    try {
      const answer = await fetch(`${location.pathname}/marks/${number}`, request);
      // An answer that breaks off half-way is no answer.
      await answer.clone().text();
      if (!GATEWAY_ERRORS.includes(answer.status)) {
        clearTimeout(slow);
        return answer;
      }
    } catch {
      // It is sent again below.
    }
    sayWaiting(UNREACHABLE);
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

sendAll();
