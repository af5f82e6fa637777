// The log, the chat and the coach: in a rail beside the table where there is room, else in dialogs.

import { fill, find, h } from "../parts/dom.js";

const WIDE = matchMedia("(min-width: 62em) and (min-height: 521px)");

export class Rail {
  #panels = [...document.querySelectorAll("[data-panel]")];
  #review = find("#review");
  #opener = find("#open-coach");

  constructor() {
    WIDE.addEventListener("change", () => this.#place());
    this.#place();
    this.#opener.addEventListener("click", () => this.open("coach"));
    find("#open-chat").addEventListener("click", () => this.open("chat"));
  }

  /** @param {string} name */
  open(name) {
    find("dialog#menu").close();
    if (WIDE.matches) find(`[data-panel="${name}"] :is(input, [tabindex])`).focus();
    else find(`dialog#${name}`).showModal();
    if (name === "coach") this.#loadReview();
  }

  /** @param {import("../table/types.js").View} view */
  draw({ game, you }) {
    const reviewed = game.result && you.role === "player" ? game.id : "";
    find('[data-panel="coach"]').hidden = this.#opener.hidden = !reviewed;
    if (reviewed === (this.#review.dataset.game ?? "")) return;
    fill(this.#review).dataset.game = reviewed;
    if (reviewed && WIDE.matches) this.#loadReview();
  }

  async #loadReview() {
    await import("../review/game-review.js");
    const { game } = this.#review.dataset;
    if (game && !this.#review.firstChild) fill(this.#review, h("game-review", { game }));
  }

  #place() {
    for (const panel of this.#panels) {
      find(WIDE.matches ? "#rail" : `#${panel.getAttribute("data-panel")} > .stack`).append(panel);
    }
  }
}
