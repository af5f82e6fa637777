// Helping a player to keep their games: installing to the home screen, and saving a copy.

import { IOS, ROOT } from "../parts/hosting.js";
import { fetchJson } from "../parts/requests.js";
import { readStored, store } from "../parts/storage.js";

/** @import {GamesKept} from "../protocol.d.ts" */

const DAY = 24 * 3600_000;
const MONTH = 30 * DAY;
/** Less than the week after which Safari may erase a site's games. */
const PUT_OFF = 5 * DAY;
const GAMES_BETWEEN_REMINDERS = 10;
const LAST_COPY = `fifteentwo.copy${ROOT}`;
const NOT_NOW = `fifteentwo.not-now${ROOT}`;

const installed =
  parent.matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in parent.navigator && !!parent.navigator.standalone);

/** Shows each element whose `data-when` names one of these that is true. @param {Record<string, boolean>} cases */
function showWhen(cases) {
  for (const [name, shown] of Object.entries(cases)) {
    for (const element of document.querySelectorAll(`[data-when="${name}"]`))
      element.toggleAttribute("hidden", !shown);
  }
}

async function countKept() {
  const { games, boards } = /** @type {GamesKept} */ (await fetchJson(`${ROOT}/device/kept.json`));
  return games + boards;
}

async function noteCopy() {
  store(LAST_COPY, { kept: await countKept(), time: Date.now() });
  showWhen({ "copy-due": false });
}

for (const link of document.querySelectorAll("a[data-saves]"))
  link.addEventListener("saved", () => {
    showWhen({ saved: true });
    noteCopy();
  });
for (const button of document.querySelectorAll("[data-puts-off]"))
  button.addEventListener("click", () => {
    const reminder = button.getAttribute("data-puts-off") ?? "";
    showWhen({ [reminder]: false });
    if (reminder === "copy-due") store(LAST_COPY, { kept, time: Date.now() });
    else store(NOT_NOW, Date.now());
  });

// Shown before anything is fetched, so that Play does not move under a finger.
const kept = Number(document.querySelector("[data-kept]")?.getAttribute("data-kept"));
if (!readStored(LAST_COPY)) store(LAST_COPY, { kept: 0, time: Date.now() });
const last = readStored(LAST_COPY) ?? { kept: 0, time: Date.now() };
const since = kept - last.kept;
const copyDue = since >= GAMES_BETWEEN_REMINDERS || (since > 0 && Date.now() - last.time > MONTH);
const mayRemind = IOS && !copyDue && Date.now() - (readStored(NOT_NOW) ?? 0) > PUT_OFF;
showWhen({
  "apple-browser": IOS && !installed,
  "other-browser": !IOS && !installed,
  installed,
  "copy-due": copyDue,
  "install-due": mayRemind && !installed,
  "bring-due": mayRemind && installed && kept === 0,
});
