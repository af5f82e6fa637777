// The pages for challenges and daily deals: cards in sentences, sending, and waiting for the coach.

import "../parts/red-suits.js";
import { fill, find, h } from "../parts/dom.js";
import { update } from "../parts/refresh.js";
import { responseText, tryFetch } from "../parts/requests.js";
import { sendButtons } from "../parts/send-buttons.js";
import { errorWithRetry } from "../review/load.js";

const message = document.querySelector("textarea.to-send");
if (message instanceof HTMLTextAreaElement) {
  const buttons = h("div", {}, sendButtons(message, message.value));
  message.after(buttons);
  const form = document.querySelector("form#sender");
  if (form instanceof HTMLFormElement) followName(form, message, buttons);
}
if (document.querySelector("#waiting")) waitForTheCoach();

/** The link holds the sender's name, so it is made again as that is typed. @param {HTMLFormElement} form @param {HTMLTextAreaElement} message @param {Element} buttons */
function followName(form, message, buttons) {
  const field = find("input", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    field.blur();
  });
  field.addEventListener("input", async () => {
    const name = field.value;
    try {
      const html = await responseText(await ask(`?${new URLSearchParams({ name })}`));
      if (name !== field.value) return;
      message.value = find("textarea", new DOMParser().parseFromString(html, "text/html")).value;
      fill(buttons, sendButtons(message, message.value));
      fill(find(".problem[role=alert]"));
    } catch (error) {
      fill(find(".problem[role=alert]"), /** @type {Error} */ (error).message);
    }
  });
}

/** Each request grades a few more deals. */
async function waitForTheCoach() {
  try {
    for (;;) {
      const response = await ask(location.search);
      const html = await responseText(response);
      if (response?.status !== 202) return location.reload();
      update(html);
    }
  } catch (error) {
    fill(find("#waiting"), ...errorWithRetry(error, () => location.reload()));
  }
}

/** Fetches this page again. @param {string} query */
function ask(query) {
  return tryFetch(location.pathname + query);
}
