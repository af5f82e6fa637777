// The entry point of the table's page. It connects the socket to <crib-table>, the lobby, the menu
// and the side panel.

import { find, set } from "../parts/dom.js";
import { settings } from "../parts/settings.js";
import { readStored, store } from "../parts/storage.js";
import "../crib-table/crib-table.js";
import { Animator } from "./animator.js";
import { ChatPanel } from "./chat.js";
import { Connection } from "./connection.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { Lobby } from "./lobby.js";
import { Log } from "./log.js";
import { Menu } from "./menu.js";
import { NextGame } from "./next-game.js";
import { Notices } from "./notices.js";
import { drawPlayers } from "./players.js";
import { offerPrivateLink } from "./private-link.js";
import { updateReceipt } from "./receipt.js";
import { SeatDialog } from "./seat-dialog.js";
import { showLink } from "./share.js";
import { SidePanel } from "./side-panel.js";
import { alertIfMyTurn } from "./turn-alert.js";

/** @import {View} from "../crib-table/types.d.ts" */
/** @import {Prefer, Refusal, State} from "../protocol.d.ts" */
/** @import {Send, SendNumbered} from "./connection.js" */

const DISMISSED_KEY = `fifteentwo.seen${location.pathname}`;
const table = /** @type {import("../crib-table/crib-table.js").CribTable} */ (find("crib-table"));

/** The latest state from the server. The animation may not have reached it yet. @type {State | undefined} */
let state;
/** The last state whose animation has finished. @type {View | undefined} */
let shown;
let hadSeat = false;

/** @type {Send} */
const send = (request) => {
  // Their results would otherwise wait behind the lesson.
  if (guide.paused && ["resign", "take_back"].includes(request.type)) guide.skipPauses();
  return connection.send(request);
};
/** Adds the move number that is on screen, so that the server can refuse a stale request. @type {SendNumbered} */
const sendNumbered = (request) => {
  // A table that is paused for a lesson is behind the game, but its menu is not.
  const { game, you } = (guide.paused ? state : shown) ?? {};
  return (
    game?.number != null &&
    send({ ...request, game: game.id, number: game.number, seat: you?.seat })
  );
};

const log = new Log();
const sidePanel = new SidePanel();
const seatDialog = new SeatDialog(send, () => /** @type {State} */ (state));
/** @param {number} seat */
const openSeatDialog = (seat) => seatDialog.open(seat);
const lobby = new Lobby(send, openSeatDialog);
const nextGame = new NextGame();
const chat = new ChatPanel(send, log, () => sidePanel.open("chat"));
const menu = new Menu(send, sendNumbered);
/** @type {Guide} */
const guide = new Guide(() => notices.redraw());
const notices = new Notices(send, table, seatDialog, guide);
const animator = new Animator(table, log, guide, onCaughtUp);
const connection = new Connection((message) => {
  if (message.type === "state") onState(message);
  else if (message.type === "error") onRefusal(message);
  else if (message.type === "link") showLink(message, !!state?.you.host && send);
  else if (message.type === "combo") table.turn?.claimForm?.addCombo(message);
  else if (message.type === "hint" && message.number === shown?.game.number) {
    table.suggest(message);
    notices.show("Hint", message.text);
  }
});

/** @param {"lobby" | "game" | "stranger"} screen */
function showScreen(screen) {
  if (screen === document.body.dataset.screen) return;
  closeDialogs("dialog:not(.must-read)");
  document.body.dataset.screen = screen;
  sidePanel.placePanels();
  scrollTo(0, 0);
  for (const id of ["lobby", "game", "stranger"]) find(`#${id}`).hidden = id !== screen;
}

/** An open dialog, such as the invite's, would hide the cards. @param {string} selector */
function closeDialogs(selector) {
  for (const dialog of document.querySelectorAll("dialog"))
    if (dialog.matches(selector)) dialog.close();
}

/** Says why this device has no seat, as far as it knows. */
function showStranger() {
  const why = seatDialog.leaving ? "left" : hadSeat ? "removed" : "unknown";
  for (const part of document.querySelectorAll("[data-why]"))
    set(part, { hidden: part.getAttribute("data-why") !== why });
  for (const part of document.querySelectorAll("#old-link")) set(part, { hidden: !location.hash });
  showScreen("stranger");
}

/** @param {State} next */
function onState(next) {
  const { you, game } = next;
  const previousRole = state?.you.role;
  if (state && hasOpenSeat(state) && !hasOpenSeat(next)) closeDialogs(".sharing");
  state = next;
  // The seat was taken away, but this socket still has the invite that it joined with. Reconnect
  // without it.
  if (previousRole === "player" && you.role !== "player") return connection.reopen();
  if (you.role === "player") {
    hadSeat = true;
    // The cookie holds the seat now, and the pass must not be shared or bookmarked by accident.
    if (location.hash) history.replaceState(null, "", location.pathname);
    if (next.log || previousRole !== "player") sendPreferences();
  }
  menu.draw(next);
  drawPlayers(next, openSeatDialog);
  seatDialog.draw();
  offerPrivateLink(next);
  showScreen(game && game.phase !== "lobby" ? "game" : "lobby");
  chat.draw(next);
  nextGame.draw(next);
  const nonce = game && updateReceipt({ ...next, game });
  if (game?.wants_nonce && nonce) send({ type: "nonce", game: game.id, nonce });
  if (game && game.phase !== "lobby") animator.receive({ ...next, game });
  else lobby.draw(next);
}

/** @param {State} state */
const hasOpenSeat = ({ table }) => table.seats.some(({ open }) => open);

/** @param {View} view */
function onCaughtUp(view) {
  if (view.game.number !== shown?.game.number) notices.clear();
  shown = view;
  // A take-back can reopen a deal, whose show will then be a new one.
  if (table.dismissedShow === `${view.game.id}:${view.game.deal}` && view.game.phase === "play")
    setDismissedShow("");
  notices.draw(view);
  sidePanel.draw(view);
  alertIfMyTurn(view);
  find("#hint").hidden =
    view.you.seat === null || !view.table.seats[view.you.seat].hints || !!view.game.result;
}

/** @param {Refusal} refusal */
function onRefusal({ code, message }) {
  if (code === "stranger") {
    connection.stop();
    showStranger();
  } else if (document.body.dataset.screen === "game" && !document.querySelector("dialog[open]")) {
    notices.show("That did not work", message);
  } else if (!lobby.refuse(message)) {
    notices.alert(message);
  }
}

function sendPreferences() {
  if (state?.you.role !== "player") return;
  /** @type {Prefer} */
  const wanted = {
    type: "prefer",
    play_forced: settings.forced === "play",
    cut_by_hand: settings.cut === "hand",
  };
  const { play_forced, cut_by_hand } = state.you;
  if (wanted.play_forced !== play_forced || wanted.cut_by_hand !== cut_by_hand) send(wanted);
}

/** @param {string} dismissedShow */
function setDismissedShow(dismissedShow) {
  table.dismissedShow = dismissedShow;
  store(DISMISSED_KEY, dismissedShow);
}

table.dismissedShow = readStored(DISMISSED_KEY) ?? "";
table.addEventListener("request", ({ detail }) => {
  if (detail.type === "move") {
    sendNumbered(detail);
    guide.moveMade();
  } else if (detail.type !== "rematch") send(detail);
  else send({ ...detail, read: state?.table.chat.at(-1)?.number ?? 0 });
});
table.addEventListener("dismiss", () => {
  setDismissedShow(table.dismissedShow);
  if (shown) notices.draw(shown);
});
table.addEventListener("resume", () => {
  notices.clear();
  guide.markRead();
});
table.addEventListener("openlog", () => sidePanel.open("log"));
table.addEventListener("status", ({ detail }) => animator.busy || log.announce(detail));

const hint = () =>
  table.turn ? send({ type: "hint" }) : notices.show("Hint", "A hint comes when it is your move.");
find("#hint").addEventListener("click", hint);
listenToKeys(table, animator);
document.addEventListener("settings", sendPreferences);
addEventListener("hashchange", () => location.reload());
