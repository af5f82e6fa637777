// Home's links to the form for a new table take along the opponent and the player chosen here.
// The button for today's deal says how it stands on the player's own date.

import { find } from "../parts/dom.js";
import { playersDate } from "../parts/today.js";

const form = find("form#play");

function updateLinks() {
  for (const link of find(".start-a-game").querySelectorAll("a")) {
    const url = new URL(link.href);
    if (!url.pathname.endsWith("/new")) continue;
    for (const [name, value] of new FormData(form)) url.searchParams.set(name, `${value}`);
    link.href = url.href;
  }
}

form.addEventListener("change", updateLinks);
// After Back, a browser restores the choices without a change event.
addEventListener("pageshow", updateLinks);
updateLinks();

function showTodaysStanding() {
  for (const note of document.querySelectorAll("[data-day]"))
    note.toggleAttribute("hidden", note.getAttribute("data-day") !== playersDate());
}

// A phone may have slept through midnight.
document.addEventListener("visibilitychange", showTodaysStanding);
showTodaysStanding();
