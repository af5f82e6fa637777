// Restoring games from a saved file.

import { fill, find, h } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { fetchJson } from "../parts/requests.js";
import { counted } from "../parts/sentences.js";

/** @import {GamesRestored} from "../protocol.d.ts" */

const chooser = find("input#restore-file");
const button = find("button#restore");
const outcome = find("#restored");

/** @param {File} file */
async function restore(file) {
  const most = Number(chooser.dataset.most);
  if (file.size > most)
    throw new Error(`That file is over ${most / 1e6} MB, so it is not one from “Save my games”.`);
  const request = { method: "POST", body: await file.arrayBuffer() };
  const { games, boards, added, left_out, items } = /** @type {GamesRestored} */ (
    await fetchJson(`${ROOT}/device/restore`, request)
  );
  const all = [games && counted(games, "game"), boards && counted(boards, "board")]
    .filter(Boolean)
    .join(" and ");
  const others = "your drills, daily deals and other progress";
  if (!added && !left_out) {
    if (items) return `Restored ${others}. `;
    return `The file has ${all && `${all}, and `}nothing that was not here already. `;
  }
  if (!left_out) return `Restored ${all}${items ? `, with ${others}` : ""}. `;
  return `Restored all but ${left_out} of ${all}. Where the file and this device had been played differently, what was here was kept. `;
}

button.addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const [file] = chooser.files ?? [];
  if (!file) return;
  button.disabled = true;
  fill(outcome, h("label", { class: "field" }, "Checking every game in the file…", h("progress")));
  try {
    const restored = await restore(file);
    fill(outcome, h("p", {}, h("b", {}, restored), h("a", { href: `${ROOT}/` }, "Go to my games")));
  } catch (error) {
    fill(outcome, h("p", { class: "problem" }, error instanceof Error && error.message));
  }
  chooser.value = "";
  button.disabled = false;
  outcome.scrollIntoView({ block: "nearest" });
});
