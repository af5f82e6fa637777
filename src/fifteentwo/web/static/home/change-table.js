// The host's form for changing a table. After each change the server says what it would do. If the
// form is sent before that has come, the server asks about anything that was not agreed to.

import { fill, find, h, set } from "../parts/dom.js";
import { update } from "../parts/refresh.js";
import { responseText } from "../parts/requests.js";
import { form, whenChanged } from "./rules-form.js";
import "./seats-form.js";

/** @returns {string} */
function query() {
  const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  fields.delete("agreed");
  return `?${fields}`;
}

let shown = query();

async function showOutcome() {
  const asked = query();
  if (asked !== shown) {
    shown = form.agreed.value = "";
    set(find("#outcome button"), { "data-confirm": false });
    find("#outcome ul").classList.add("out-of-date");
  }
  const page = await fetch(form.action + asked)
    .then(responseText)
    .catch(() => null);
  if (asked !== query()) return;
  if (page) {
    update(page);
    shown = asked;
  } else if (!shown) {
    const list = fill(find("#outcome ul"), h("li", {}, "This cannot be checked just now."));
    list.classList.remove("out-of-date");
  }
}

whenChanged(showOutcome);
form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "text") showOutcome();
});
