// Says whether a game's deals were fair, and how much of that this device can tell.

import { fill, h } from "../parts/dom.js";
import { OFFLINE, ROOT } from "../parts/hosting.js";
import { popup } from "../parts/popup.js";
import { findMismatch } from "./check-deals.js";
import { receiptsFor } from "./receipt.js";

/** @import {View} from "../crib-table/types.d.ts" */
/** @import {Receipt} from "./receipt.js" */

/** @param {View} view */
export async function showCheck(view) {
  const outcome = h("div", { class: "stack", role: "status" });
  const details = h("details");
  popup("Check the deals", outcome, details);
  const receipts = await receiptsFor(view.game.id);
  const [kind, heading, ...sentences] = verdict(view, receipts);
  fill(
    outcome,
    h("p", { class: `verdict ${kind}` }, heading),
    ...sentences.map((sentence) => h("p", {}, sentence)),
  );
  fill(details, h("summary", {}, "How it works"), howItWorks(view, receipts[0]));
}

/** Returns a class, a heading and the sentences under it. @param {View} view @param {Receipt[]} receipts */
function verdict({ game: { id, seal, proof, origin }, table }, receipts) {
  if (origin === "daily")
    return [
      "",
      "This deal was chosen.",
      "A daily deal is not shuffled for you. It was picked for its choices, and everyone gets the same cards.",
    ];
  const borrowed = origin && [
    "",
    "These cards came from a challenge.",
    "They were shuffled for someone else's game, and the link fixed every deal before you began. This device did not help to shuffle, and whoever made the link could have chosen the cards.",
  ];
  if (borrowed && !proof) return borrowed;
  if (!proof)
    return [
      "",
      "The deals are sealed.",
      "Every deal of this game was fixed before the first cut, so the cards cannot depend on the score. When the game ends, you can check them all here.",
    ];
  const mismatch = (receipts.length ? receipts : [{ game: id, seal, seen: {} }])
    .map((receipt) => findMismatch(receipt, proof, table.rules.text))
    .find(Boolean);
  if (mismatch) return ["failed", "The check failed.", `What is wrong: ${mismatch}.`];
  if (borrowed) return [...borrowed, "Every deal follows from the link's shuffle."];
  if (receipts.some(({ nonce }) => nonce))
    return [
      "passed",
      "A fair deal.",
      "Every deal was fixed before play began. This device helped to shuffle. It has now dealt the whole game again, and got the same cards that you saw.",
    ];
  if (receipts.length)
    return [
      "passed",
      "The deals match.",
      "No deal was changed after this device first showed the game, and the cards that you saw here are right.",
      "It did not help to shuffle, so it cannot speak for the time before that.",
    ];
  return [
    "",
    "Only part of the check can be made here.",
    "This much is right: every deal follows from the game's one sealed shuffle.",
    "But this device has no notes from the game, so it cannot tell that the shuffle was sealed before play. For that, open this game on a device that it was played on.",
  ];
}

/** @param {View} view @param {Receipt | undefined} receipt */
function howItWorks({ you, game }, receipt) {
  const text = [receipt?.seal, receipt?.nonce].filter(Boolean).join(":");
  const record = h(
    "a",
    { href: `${ROOT}/games/${game.id}.crib`, download: true },
    "download the record",
  );
  const command = `fifteentwo verify FILE${text && ` --receipt ${text}`}`;
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      "Before a game, each player's device is given a seal of the shuffle, and adds a random number of its own. Afterwards the seal is opened, and the device deals every hand again.",
      !OFFLINE && " This cannot show that whoever runs Fifteen Two did not look at the cards.",
    ),
    text && h("p", {}, h("b", {}, "Your receipt"), h("code", { class: "receipt" }, text)),
    game.proof &&
      you.role === "player" &&
      h(
        "p",
        {},
        "To check it on a computer, ",
        record,
        " and run this, with its name for FILE:",
        h("code", { class: "receipt" }, command),
      ),
  );
}
