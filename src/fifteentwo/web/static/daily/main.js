// Keeps the page on the player's own date, which a server cannot know.

import { find } from "../parts/dom.js";
import { playersDate } from "../parts/today.js";

function showThePlayersDate() {
  const today = playersDate();
  const address = new URL(location.href);
  // The second test stops a loop, where the server will not believe this device's clock.
  if ([find("h1").dataset.today, address.searchParams.get("today")].includes(today)) return;
  address.searchParams.set("today", today);
  location.replace(address);
}

showThePlayersDate();
// A phone may have slept through midnight.
document.addEventListener("visibilitychange", showThePlayersDate);
// Back would otherwise show the page as it was before the deal was played.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const who = document.querySelector("form#who");
if (who instanceof HTMLFormElement) who.addEventListener("change", () => who.submit());
