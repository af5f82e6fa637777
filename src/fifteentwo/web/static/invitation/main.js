// Puts the secret from an invitation's link into its form.

import { find, set } from "../parts/dom.js";

const form = find("form#invitation");
if (location.hash.length > 1) {
  form.link.value = location.hash;
  for (const part of form.querySelectorAll("[data-with-link], [data-without-link]"))
    set(part, { hidden: part.hasAttribute("data-without-link") });
}
addEventListener("hashchange", () => location.reload());
