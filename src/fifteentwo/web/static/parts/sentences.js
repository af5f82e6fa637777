// Builds sentences about players, for whoever is reading. `engine/text/sentences.py` does the same
// for the sentences that the application words.
//
//   say`${seats(view, 1)} {has|have} asked.`     "You have asked.", "Mum has asked."
//   say`${side(view, 0)} {wins|win}.`            "You and Mum win.", "Ann and Cy win."
//   say`Throw to ${seats(view, 1)}'s crib`       "Throw to your crib", "Throw to Mum's crib"

import { capitalize, joinNames } from "./text.js";

/**
 * All that is needed to name the players. A state from the server is one, and so is a `View`.
 * @typedef {object} Reading
 * @property {{seats: readonly number[]}} you
 * @property {{seats: {name: string, side: number}[]}} table
 */

/** One or more players, as the reader would speak of them. */
class Subject {
  /** @param {string[]} names @param {number} reader the reader's place among them, or -1 */
  constructor(names, reader = -1) {
    const others = names.filter((_, place) => place !== reader);
    /** Whether the reader is among them. */
    this.isReader = reader >= 0;
    /** Whether it takes "wins", and not "win". */
    this.isSingular = !this.isReader && names.length === 1;
    /** "you", "Mum" or "you and Mum". */
    this.name = joinNames(this.isReader ? ["you", ...others] : others);
    /** "your", "Mum's" or "Ann and Cy's". */
    this.possessive = this.isReader ? "your" : `${this.name}'s`;
  }
}

/**
 * Returns the players in these seats. On a shared device "you" could mean anyone, so all are named.
 * @param {Reading} reading
 * @param {number[]} numbers
 */
export function seats({ you, table }, ...numbers) {
  const names = numbers.map((seat) => table.seats[seat].name || "the open seat");
  // Someone who plays bots without giving a name is called "You", even to a watcher.
  const calledYou = names.findIndex((name) => /^you$/i.test(name));
  return new Subject(names, you.seats.length === 1 ? numbers.indexOf(you.seats[0]) : calledYou);
}

/** Returns the player or the partners on a side. @param {Reading} reading @param {number} number */
export function side(reading, number) {
  const numbers = reading.table.seats.flatMap((seat, n) => (seat.side === number ? [n] : []));
  return seats(reading, ...numbers);
}

/**
 * A template tag that returns a sentence, with a capital first letter. `{wins|win}` agrees with the
 * last subject before it, and `'s` after a subject makes it possessive. Other values go in as text.
 * @param {TemplateStringsArray} parts
 * @param {(Subject | string | number)[]} values
 */
export function say(parts, ...values) {
  let words = parts[0];
  let singular = true;
  for (const [n, value] of values.entries()) {
    let after = parts[n + 1];
    if (value instanceof Subject) {
      const owns = after.startsWith("'s");
      words += owns ? value.possessive : value.name;
      after = owns ? after.slice(2) : after;
      singular = value.isSingular;
    } else words += value;
    words += after.replace(/\{([^{|]*)\|([^|}]*)\}/g, singular ? "$1" : "$2");
  }
  return capitalize(words);
}

/** Returns a number with its unit: "1 point", "6 points". @param {number} number @param {string} unit */
export const counted = (number, unit) => `${number} ${unit}${number === 1 ? "" : "s"}`;
