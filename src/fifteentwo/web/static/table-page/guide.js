// Which of the guided game's notes is on the table. A note about an event pauses the table before
// that event. A note about a move stays while the move is chosen. Playing on counts as reading it.

import { readStored, store } from "../parts/storage.js";

/** @import {LessonNote} from "../protocol.d.ts" */
/** @import {StateWithGame} from "./animator.js" */

const READ_KEY = "fifteentwo.lessons";

export class Guide {
  /** The lessons read, as "GAME:KEY". @type {string[]} */
  #read = readStored(READ_KEY) ?? [];
  #game = "";
  /** The notes for the moment on the table. @type {LessonNote[]} */
  #due = [];
  /** Ends the pause, if there is one. @type {(() => void) | undefined} */
  #resume;
  #left = false;
  #skipping = false;
  #onChange;

  /** @param {() => void} onChange called when `note` may have changed */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The note to show, if any. */
  get note() {
    return this.#due.find(({ key }) => !this.#left && !this.#read.includes(`${this.#game}:${key}`));
  }

  get paused() {
    return !!this.#resume;
  }

  /**
   * Shows each unread note that comes before an event, and waits until it has been read.
   * @param {StateWithGame} state
   * @param {number} index of the event
   * @param {(note: LessonNote) => void} draw draws the paused table
   */
  async pauseBefore(state, index, draw) {
    // The other player's throw does not end the note about this player's.
    if (this.#skipping || !state.game.lessons.some(({ before }) => before === index)) return;
    this.#setDue(state, index);
    for (let note = this.note; note; note = this.note) {
      const read = new Promise((done) => {
        this.#resume = () => done(undefined);
      });
      draw(note);
      this.#onChange();
      await read;
    }
  }

  /** Takes up the notes about the position that a state ends in. @param {StateWithGame} state */
  caughtUp(state) {
    this.#skipping = false;
    this.#setDue(state, state.events.length);
  }

  /** Goes on to the next note, or with the game. */
  markRead() {
    if (this.note) {
      const kept = this.#read.filter((entry) => entry.startsWith(`${this.#game}:`));
      this.#read = [...kept, `${this.#game}:${this.note.key}`];
      store(READ_KEY, this.#read);
    }
    const resume = this.#resume;
    this.#resume = undefined;
    this.#onChange();
    resume?.();
  }

  /** Clears the notes about a move that has been made. Those not yet shown will come again. */
  moveMade() {
    this.#due = this.note ? [this.note] : [];
    this.markRead();
  }

  /** Lets the table catch up with the game. The notes that it passes will come again. */
  skipPauses() {
    this.#skipping = true;
    this.#due = [];
    this.markRead();
  }

  /** Stops the notes, including those in states that are waiting to be animated. */
  leave() {
    this.#left = true;
    this.markRead();
  }

  /** @param {StateWithGame} state @param {number} index */
  #setDue({ game }, index) {
    this.#game = game.id;
    this.#due = game.lessons.filter(({ before }) => before === index);
  }
}
