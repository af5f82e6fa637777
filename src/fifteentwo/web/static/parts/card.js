// <playing-card card="5H">. Without a card it lies face down. CSS sets its size by --card.

import { BACK, face } from "./card-art.js";
import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const CARD = /^([A2-9TJQK])([CDHS]?)'*$/;

/** Returns a card's name: "5 of hearts" for "5H". @param {string} card */
export function cardName(card) {
  const [rank, suit] = card;
  return (RANK_NAMES[rank] ?? rank) + (suit in SUIT_NAMES ? ` of ${SUIT_NAMES[suit]}` : "");
}

/** Returns the codes with each one different, since cards without suits can repeat: 5, 5', 5''. @param {string[]} cards */
export function toldApart(cards) {
  return cards.map(
    (card, n) => card + "'".repeat(cards.slice(0, n).filter((each) => each === card).length),
  );
}

/** Each card is parsed once, and then copied. @type {Map<string | undefined, Node>} */
const drawings = new Map();

/** @param {string | undefined} card @param {string} rank @param {string} suit */
function drawing(card, rank, suit) {
  const drawn =
    drawings.get(card) ??
    Object.assign(svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }), {
      innerHTML: card ? face(rank, suit) : BACK,
    });
  drawings.set(card, drawn);
  return drawn;
}

class PlayingCard extends HTMLElement {
  static observedAttributes = ["card"];

  connectedCallback() {
    if (!this.firstChild) this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const [card, rank, suit] = CARD.exec(this.getAttribute("card") ?? "") ?? [];
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", card ? cardName(card) : "face-down card");
    this.replaceChildren(drawing(card, rank, suit).cloneNode(true));
  }
}

customElements.define("playing-card", PlayingCard);
