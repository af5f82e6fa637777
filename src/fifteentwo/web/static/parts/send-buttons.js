// Buttons that copy a link or a message, or send it through the device's own apps.

import { fill, h } from "./dom.js";

/** @param {string} copied @param {string} text */
export function shareControls(copied, text) {
  const field = h("input", { readonly: true, value: copied, "aria-label": "To copy" });
  return [field, sendButtons(field, text)];
}

/** Returns buttons that send the text, or copy the field. @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} text */
export function sendButtons(field, text) {
  // Plain HTTP has neither navigator.clipboard nor navigator.share.
  const copy = h("button", { "aria-live": "polite" }, "Copy");
  copy.onclick = () => {
    field.select();
    fill(copy, document.execCommand("copy") ? "Copied" : "Now copy it");
  };
  const main = "plain" in field.dataset ? "" : "primary";
  const body = encodeURIComponent(text);
  const apps =
    "share" in navigator
      ? [
          h(
            "button",
            { class: main, click: () => navigator.share({ text }).catch(() => {}) },
            "Send it",
          ),
        ]
      : [
          h("a", { class: `button ${main}`, href: `sms:?&body=${body}` }, "Text"),
          h("a", { class: "button", href: `mailto:?subject=Cribbage&body=${body}` }, "Email"),
        ];
  return h("div", { class: "row" }, ...apps, copy);
}
