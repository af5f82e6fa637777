// The review's page. The address says what is open: the overview, #moment=N or #try=N.
// #step=N opens the decision that is action N of the record.

import { fill, find, h } from "../parts/dom.js";
import { errorWithRetry, loadReview } from "./load.js";
import { overview } from "./overview.js";
import { watchForm } from "./record-form.js";
import { Replay } from "./replay.js";

/** @import {GameReview} from "../protocol.d.ts" */

const container = find("#overview");
const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#typed"));
const replay = new Replay();
/** @type {GameReview | null} */
let review = null;
/** A typed record. @type {Blob | string | undefined} */
let body;
let scrolled = 0;

async function load() {
  const sheet = h("section", { class: "sheet" });
  fill(container, sheet);
  if (form) fill(find(".problem", form));
  try {
    const url = `${location.pathname}.json${location.search}`;
    const loaded = await loadReview(sheet, url, form ? { method: "POST", body } : {});
    if (!loaded) return;
    review = loaded;
    fill(container, ...overview(review, choose));
    showFromAddress();
    if (form) {
      find(".sentence").focus({ preventScroll: true });
      container.scrollIntoView();
    }
  } catch (error) {
    if (!form) fill(sheet, ...errorWithRetry(error, load));
    else {
      sheet.remove();
      fill(find(".problem", form), /** @type {Error} */ (error).message);
    }
  }
}

/** Loads the review of another seat or game. Choosing a game resets the seat. @param {string} name @param {string} value */
function choose(name, value) {
  const query = new URLSearchParams(name === "seat" ? location.search : "");
  query.set(name, value);
  history.replaceState(null, "", `?${query}`);
  load();
}

function showFromAddress() {
  const step = review?.moments.findIndex((each) => location.hash === `#step=${each.step}`) ?? -1;
  if (step >= 0) history.replaceState(null, "", `#moment=${step}`);
  const [, mode, place] = /^#(moment|try)=(\d+)$/.exec(location.hash) ?? [];
  const open = !!review?.moments[Number(place)];
  const changed = open === replay.element.hidden;
  if (changed && open) scrolled = scrollY;
  replay.element.hidden = !open;
  if (changed) {
    scrollTo(0, open ? 0 : scrolled);
    find(open ? "#next" : ".sentence").focus({ preventScroll: true });
  }
  if (review && open) replay.open(review, Number(place), mode === "try");
}

addEventListener("hashchange", showFromAddress);
if (!form) load();
else {
  watchForm(form, (record) => {
    body = record;
    history.replaceState(null, "", location.pathname);
    load();
  });
}
