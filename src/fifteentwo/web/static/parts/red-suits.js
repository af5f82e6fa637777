// Colours the cards that are named in the words of each `.names-cards`.

import { markUpCards } from "./card-names.js";

for (const sentence of document.querySelectorAll(".names-cards, .names-cards > b")) {
  for (const part of [...sentence.childNodes])
    if (part instanceof Text) part.replaceWith(...markUpCards(part.data));
}
