// Suggests to the host of a table of friends that they keep a private link. Anyone else can be sent
// a new link by the host. It is offered for one game, in its lobby and under its result.

import { find, h, refill, set } from "../parts/dom.js";
import { readStored, store } from "../parts/storage.js";
import { hasFriends } from "./players.js";
import { devicesAddress } from "./seat-dialog.js";

/** @import {State} from "../protocol.d.ts" */

const PLACES = document.querySelectorAll(".private-link");
const LINKED = (find("#page-data").dataset.linked ?? "").split(" ");

/** @param {State} state */
export function offerPrivateLink(state) {
  const { you, table, game } = state;
  const seat = table.seats.findIndex(({ host }) => host);
  const person = you.people[you.seats.indexOf(seat)];
  const key = `fifteentwo.link-offered.${person}`;
  const due = you.host && table.shared && hasFriends(state) && !LINKED.includes(person);
  if (due && game?.result && !readStored(key)) store(key, game.id);
  const decline = () => {
    store(key, "declined");
    hide(true);
  };
  const offered = due && [null, game?.id].includes(readStored(key));
  hide(!offered);
  if (!offered) return;
  for (const place of PLACES)
    refill(
      place,
      h("h3", {}, "Keep a way back in"),
      h(
        "p",
        {},
        "You are the host. If this device is lost or cleared, your private link brings back your table and games.",
      ),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: devicesAddress(state, seat) }, "Get my link"),
        h("button", { click: decline }, "No thanks"),
      ),
    );
}

/** @param {boolean} hidden */
function hide(hidden) {
  for (const place of PLACES) set(place, { hidden });
}
