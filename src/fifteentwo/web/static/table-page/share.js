// The dialogs for sending one of the table's links, or a reminder.

import { h } from "../parts/dom.js";
import { confirmThen, popup } from "../parts/popup.js";
import { shareControls } from "../parts/send-buttons.js";

/** @import {LinkReply} from "../protocol.d.ts" */

const ENDS = {
  invite: "The invite that you have sent will stop working. Everyone who has sat down stays.",
  watch: "The link that you have sent will stop working, and anyone who is watching is shut out.",
};

/** @param {LinkReply} link @param {import("./connection.js").Send | false} send for the host, who may replace the link */
export function showLink({ to, name, url, qr }, send) {
  const [title, explanation, message] = {
    invite: ["Invite players", "Send this link to whoever is to play.", "Come and play cribbage:"],
    watch: [
      "Invite watchers",
      "Whoever has this link can watch. They see nobody's hand until the show.",
      "Come and watch our cribbage:",
    ],
    seat: [
      `${name}'s new link`,
      `Send this to ${name} alone. It works once, and whoever opens it plays as ${name}.`,
      `${name}, this takes you back to our cribbage:`,
    ],
  }[to];
  document.querySelector("dialog.sharing")?.remove();
  if (!url) return popup(title, ...localOnlyMessage()).classList.add("sharing");
  const replace =
    send &&
    to !== "seat" &&
    (() =>
      confirmThen("Replace this link?", ENDS[to], "Replace it", () =>
        send({ type: "link", to, replace: true }),
      ));
  popup(
    title,
    h("p", {}, explanation),
    ...shareControls(url, `${message} ${url}`),
    h(
      "figure",
      {},
      h("img", { class: "qr", src: qr, alt: "QR code of the link" }),
      h(
        "figcaption",
        { class: "soft" },
        "In the same room? They can point their phone's camera at this.",
      ),
    ),
    replace &&
      h("button", { class: "minor", click: replace }, "Stop this link, and make a new one"),
  ).classList.add("sharing");
}

/** Offers a reminder to send. Its link needs no pass, since the player's device has the seat. @param {string} names @param {boolean} over whether the game is over */
export function nudge(names, over) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const words = over ? "another game of cribbage?" : "it's your turn at cribbage.";
  const text = `${names}, ${words} ${local ? "" : location.origin + location.pathname}`.trim();
  popup(
    `Nudge ${names}`,
    h("p", {}, "Send a reminder from your own messages or email."),
    ...shareControls(text, text),
  ).classList.add("sharing");
}

function localOnlyMessage() {
  return [
    h(
      "p",
      {},
      "This table can only be reached from this computer, so a link would not work on anyone else's.",
    ),
    h(
      "p",
      {},
      "To play with others on your network, stop Fifteen Two and start it again with ",
      h("code", {}, "fifteentwo --lan"),
      ". The table will be waiting.",
    ),
  ];
}
