// Who sits where: as cards in the lobby, and as a list with the tallies in the Players dialog.

import { matchStanding, tally } from "../crib-table/match.js";
import { pegIcon } from "../parts/board.js";
import { find, h, refill } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { isBot, seatName } from "../parts/seat.js";
import { counted, seats } from "../parts/sentences.js";
import { capitalize } from "../parts/text.js";

/** @import {SeatState, State} from "../protocol.d.ts" */

/** @typedef {(seat: number) => void} OpenSeatDialog */

/** Returns a bot's face, a person's initial, or the mark of an open seat. @param {Partial<SeatState>} seat */
export function face({ name = "", bot, side }) {
  if (bot) return h("img", { class: "face", src: `${ROOT}/static/img/bots/${bot}.svg`, alt: "" });
  const [initial = "?"] = name.toUpperCase();
  return h(
    "span",
    { class: name ? "face" : "face empty", "data-side": side, "aria-hidden": true },
    initial,
  );
}

/** Checks whether any seat is for a person on another device. @param {Pick<State, "you" | "table">} state */
export const hasFriends = ({ you, table }) =>
  table.seats.some((seat, n) => !isBot(seat) && !you.seats.includes(n));

/** @param {State} state @param {number} n @param {OpenSeatDialog} open */
function changeButton({ you, table }, n, open) {
  const { name } = table.seats[n];
  const whose = name ? `${seats({ you, table }, n).possessive} seat` : "the open seat";
  return (
    (you.host || you.seats.includes(n)) &&
    h("button", { "aria-label": `Change ${whose}`, click: () => open(n) }, "Change")
  );
}

/** Returns the lobby's card for each seat. @param {State} state @param {OpenSeatDialog} open */
export function placeCards(state, open) {
  return state.table.seats.map((seat, n) =>
    h(
      "li",
      { class: seat.open && "empty", "data-side": seat.side },
      pegIcon(seat.side),
      face(seat),
      h("b", {}, seatName(seat)),
      h("span", {}, capitalize([...standing(state, n), ...partnerOf(state, n)].join(" · "))),
      changeButton(state, n, open),
    ),
  );
}

/** @param {State} state @param {OpenSeatDialog} open */
export function drawPlayers(state, open) {
  const { table } = state;
  const rows = table.seats.map((seat, n) =>
    h(
      "li",
      { "data-side": seat.side },
      face(seat),
      pegIcon(seat.side),
      h("b", {}, seatName(seat)),
      h("span", { class: "soft" }, description(state, n)),
      changeButton(state, n, open),
    ),
  );
  const former = table.former.map(({ name, tally: { wins, skunks } }) =>
    h(
      "li",
      {},
      h("b", {}, name),
      ` won ${counted(wins, "game")}`,
      skunks ? `, with ${counted(skunks, "skunk")}.` : ".",
    ),
  );
  const played = former.length > 0 || table.seats.some((seat) => seat.tally.wins > 0);
  refill(
    find("#players-list"),
    h("ul", { class: "people ruled" }, ...rows),
    table.match.games > 0 && h("p", {}, matchStanding(state)),
    played && h("h3", {}, "All the games at this table"),
    played && tally(table),
    former.length > 0 && h("h3", {}, "Used to play here"),
    former.length > 0 && h("ul", { class: "ruled former" }, ...former),
  );
}

/** Returns what the seat is to the reader, such as "you" and "host". @param {State} state @param {number} n */
function standing({ you, table }, n) {
  const { bot, own_bot, open, connected, host } = table.seats[n];
  if (open) return [];
  if (bot) return [`${bot} bot`];
  if (own_bot) return ["plays in the terminal"];
  const here = you.seats.length > 1 ? "on this device" : "you";
  const where = you.seats.includes(n) ? here : connected ? "here now" : "away";
  return host ? [where, "host"] : [where];
}

/** Returns "Ann's partner", if the seat has one. @param {State} state @param {number} n */
function partnerOf(state, n) {
  return state.table.seats.flatMap(({ side, open }, other, all) =>
    other !== n && side === all[n].side && !open ? `${seats(state, other).possessive} partner` : [],
  );
}

/** @param {State} state @param {number} n */
function description(state, n) {
  const { table } = state;
  const seat = table.seats[n];
  const facts = [
    ...standing(state, n),
    seat.open && "waiting for a player",
    ...partnerOf(state, n),
    !seat.bot && seat.hints && "has hints",
    !seat.bot && seat.excused && table.rules.counting !== "auto" && "counted automatically",
  ];
  return capitalize(facts.filter(Boolean).join(" · "));
}
