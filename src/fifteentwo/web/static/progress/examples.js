// Colours the cards that are named in the examples of a habit.

import { markUpCards } from "../parts/card-names.js";
import { fill } from "../parts/dom.js";

for (const words of document.querySelectorAll(".names-cards")) {
  fill(words, ...markUpCards(words.textContent ?? ""));
}
