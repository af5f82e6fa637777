// Redraws the map of winning chances as the form is edited. A tap on the map fills in the form.

import { fill, find, h } from "../parts/dom.js";
import { update } from "../parts/refresh.js";
import { UNREACHABLE } from "../parts/requests.js";

const LAST_HOLE = 120;
const form = find("form#score");
let drawing = Promise.resolve();
let drawn = "";

/** Fetches the map, one request at a time and only for the latest score. */
function redraw() {
  drawing = drawing.then(async () => {
    const { mine, theirs, crib } = form;
    const query = `?${new URLSearchParams({ mine: mine.value, theirs: theirs.value, crib: crib.value })}`;
    if (query === drawn) return;
    try {
      update(await (await fetch(query)).text());
      history.replaceState(null, "", query);
      drawn = query;
    } catch {
      fill(find("#chance"), h("p", { class: "problem" }, UNREACHABLE));
    }
  });
}

form.addEventListener("input", redraw);
// The fields may have been filled in before this script came, or restored by Back.
addEventListener("pageshow", () => {
  const edited = (/** @type {HTMLInputElement} */ field) =>
    field.value !== field.defaultValue || field.checked !== field.defaultChecked;
  if ([...form.querySelectorAll("input")].some(edited)) redraw();
});
find("#map").addEventListener("click", ({ target, clientX, clientY }) => {
  const map = /** @type {Element} */ (target).closest("svg.map");
  if (!(map instanceof SVGSVGElement)) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
  const holes = [x, -y].map((along) => Math.min(Math.max(Math.floor(along), 0), LAST_HOLE));
  [form.mine.value, form.theirs.value] = holes;
  redraw();
});
