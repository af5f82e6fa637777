// Making a person's private link, and showing it.

import { fill, find, h } from "../parts/dom.js";
import { confirmThen, popup } from "../parts/popup.js";
import { shareControls } from "../parts/send-buttons.js";
import { post } from "./post.js";

/** @import {PersonLink} from "../protocol.d.ts" */

/** @param {string} name @param {PersonLink} link */
function showLink(name, { url, qr }) {
  popup(
    name ? `${name}’s private link` : "Your private link",
    h("p", {}, "Point the other device’s camera at this square, or send the link to yourself."),
    h("img", { class: "qr", src: qr, alt: "QR code of the link" }),
    ...shareControls(url, `My private link to Fifteen Two: ${url}`),
    h("p", { class: "soft" }, `Keep it safe. Whoever opens it can play as ${name || "you"}.`),
  );
}

for (const button of document.querySelectorAll("[data-makes-link]")) {
  const section = /** @type {HTMLElement} */ (button.closest("[data-person]"));
  const [revoke, problem] = [find("[data-has-link]", section), find(":scope > .problem", section)];
  let waiting = false;

  const make = async () => {
    waiting = true;
    fill(problem);
    try {
      const link = /** @type {PersonLink} */ (await post(`${section.dataset.person}/link`));
      revoke.hidden = false;
      showLink(section.dataset.name ?? "", link);
    } catch (error) {
      fill(problem, /** @type {Error} */ (error).message);
    }
    waiting = false;
  };

  button.addEventListener("click", () => {
    // A second link would replace the one that is about to be shown.
    if (waiting) return;
    if (revoke.hidden) return make();
    confirmThen(
      "Make a new link?",
      "The old link will stop working. Devices that have already used it keep the games.",
      "Make a new link",
      make,
    );
  });
}
