// The rules in a form. It says what "as usual" is in the chosen game, and tells the player early
// when rules cannot go together.

import { find, h } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { popup } from "../parts/popup.js";
import { UNREACHABLE } from "../parts/requests.js";

/** @import {Problem, RulesInWords} from "../protocol.d.ts" */

export const form = /** @type {HTMLFormElement} */ (find("form.table-form"));
const section = find("#rules");
/** Each preset's options. @type {Record<string, Record<string, string>>} */
const PRESETS = JSON.parse(section.dataset.presets ?? "");
const OPTIONS = Object.keys(PRESETS.standard);
let latestCheck = 0;

/** Calls `show` now, after each change, and once Back has restored the fields. @param {() => void} show */
export function whenChanged(show) {
  form.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

/** Returns an option's value: the house rule, or else the chosen game's. @param {string} name @returns {string} */
export const ruleValue = (name) => form[name].value || PRESETS[form.preset.value][name];

function showChosenGame() {
  for (const about of section.querySelectorAll("[data-preset]"))
    about.toggleAttribute("hidden", about.getAttribute("data-preset") !== form.preset.value);
  for (const [name, usual] of Object.entries(PRESETS[form.preset.value])) {
    const field = form[name];
    if (field instanceof HTMLInputElement) field.placeholder = usual;
    if (!(field instanceof HTMLSelectElement)) continue;
    const [blank, ...choices] = field.options;
    for (const choice of choices) {
      choice.hidden = choice.value === usual && !choice.selected;
      if (choice.value === usual) blank.text = `${choice.text} (usual)`;
    }
  }
}

/** @returns {Promise<RulesInWords | Problem | null>} null if the server cannot be reached */
function fetchRules() {
  const query = new URLSearchParams(["preset", ...OPTIONS].map((name) => [name, form[name].value]));
  return fetch(`${ROOT}/rules.json?${query}`)
    .then((response) => response.json())
    .catch(() => null);
}

/** Says what is wrong with the rules, just below the field that was changed. @param {Element} field */
async function check(field) {
  const number = ++latestCheck;
  const answer = await fetchRules();
  if (number !== latestCheck || !answer) return;
  for (const old of form.querySelectorAll(".rules-problem")) old.remove();
  if (!answer.problem) return;
  const problem = h("p", { class: "problem rules-problem", role: "alert" }, answer.problem);
  field.closest(".question, .tile, fieldset")?.after(problem);
  problem.scrollIntoView({ block: "nearest" });
}

/** A captain needs two opponents. Adding a seat loses nothing, so that is done for the player. */
function seatThirdPlayer() {
  const adds = ruleValue("captain") === "true" && form.players.value === "2";
  if (adds) find('[name="players"][value="3"]').click();
  find("#third-seat").hidden = !adds;
}

async function readRules() {
  const answer = await fetchRules();
  if (answer?.problem !== null)
    return [h("p", { class: "problem" }, answer?.problem ?? UNREACHABLE)];
  /** @param {string} line */
  const item = (line) => h("li", {}, answer.house.includes(line) ? h("mark", {}, line) : line);
  return Object.entries(answer.words).flatMap(([heading, lines]) => [
    h("h3", {}, heading),
    h("ul", { class: "sentences" }, ...lines.map(item)),
  ]);
}

whenChanged(showChosenGame);
form.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.name === "preset") seatThirdPlayer();
  if (field.name === "preset" || OPTIONS.includes(field.name)) check(field);
});

const read = find("#read-rules");
read.hidden = false;
read.addEventListener("click", async () => {
  const waiting = h("p", {}, "One moment…");
  popup("These rules", waiting);
  waiting.replaceWith(...(await readRules()));
});
