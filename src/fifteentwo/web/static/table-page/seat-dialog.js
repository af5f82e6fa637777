// All that can be done to one seat, by its player or by the host. Whatever takes a seat from
// someone asks first.

import { find, h, refill } from "../parts/dom.js";
import { ROOT } from "../parts/hosting.js";
import { confirmThen, popup } from "../parts/popup.js";
import { isBot, seatName } from "../parts/seat.js";
import { say, seats } from "../parts/sentences.js";
import { capitalize } from "../parts/text.js";
import { changeAddress } from "./house-rules.js";
import { face } from "./players.js";

/** @import {State} from "../protocol.d.ts" */
/** @import {Send} from "./connection.js" */

const { levels = "[]", maxName } = find("#page-data").dataset;
/** @type {[level: string, names: string[], about: string][]} */
const LEVELS = JSON.parse(levels);

/** Returns the page where one of this device's players can add a device. @param {State} state @param {number} seat */
export const devicesAddress = ({ you }, seat) =>
  `${ROOT}/people?person=${you.people[you.seats.indexOf(seat)]}`;

/** @param {string} label @param {string} about @param {string | (() => void)} does an address, or a function @param {Element} [picture] */
export function option(label, about, does, picture) {
  const words = h("span", {}, h("b", {}, label), " ", h("span", { class: "soft" }, about));
  return typeof does === "string"
    ? h("a", { class: "button option", href: does }, picture, words)
    : h("button", { class: "option", click: does }, picture, words);
}

export class SeatDialog {
  /** Whether the player has asked to leave, and so expects to lose their seat. */
  leaving = false;
  /** @type {{seat: number, name: string, dialog: HTMLDialogElement, body: Element} | undefined} */
  #shown;
  /** How many ticks the server has yet to accept or refuse. */
  #unanswered = 0;
  #state;
  #send;

  /** @param {Send} send @param {() => State} state returns the latest state */
  constructor(send, state) {
    this.#send = send;
    this.#state = state;
  }

  /** @param {number} seat */
  open(seat) {
    const held = this.#state().table.seats[seat];
    const body = h("div", { class: "stack" });
    this.#shown = { seat, name: held.name, dialog: popup(seatName(held), body), body };
    this.draw();
  }

  /** Shows the seat as the server has it. After a refusal, that puts a checkbox back. */
  draw() {
    if (!this.#shown?.dialog.open) return;
    const { seat, name, dialog, body } = this.#shown;
    const { you, table } = this.#state();
    const held = table.seats[seat];
    const mine = you.seats.includes(seat);
    if (held?.name !== name || !(mine || you.host)) return dialog.close();
    refill(
      body,
      you.host && !isBot(held) && this.#help(seat),
      h(
        "div",
        { class: "options" },
        ...(mine ? this.#ownOptions(seat) : []),
        ...(you.host && !held.host ? this.#hostOptions(seat) : []),
      ),
    );
    if (this.#unanswered) return;
    for (const box of body.querySelectorAll("input"))
      box.checked = box.name === "hints" ? held.hints : held.excused;
  }

  /** Offers the host ways to start the next game without someone who is not coming back. @param {number} seat */
  goOnWithout(seat) {
    const state = this.#state();
    const { name } = state.table.seats[seat];
    const address = changeAddress(state);
    const body = h(
      "div",
      { class: "options" },
      ...this.#replacements(seat),
      address && option("Change the next game", "Choose how many play, and who.", address),
    );
    const why = h("p", {}, `The next game waits for ${name}. If ${name} is not coming back:`);
    const dialog = popup(`Go on without ${name}`, why, body);
    this.#shown = undefined;
    body.addEventListener("click", () => dialog.close());
  }

  /** @param {number} seat */
  #help(seat) {
    /** @param {"hints" | "excused"} name @param {string} label */
    const box = (name, label) => {
      const input = h("input", { type: "checkbox", name });
      input.onchange = async () => {
        this.#unanswered += 1;
        await this.#send({ type: "allow", seat, [name]: input.checked });
        this.#unanswered -= 1;
        this.draw();
      };
      return h("label", { class: "check" }, input, label);
    };
    const byHand = this.#state().table.rules.counting !== "auto";
    return h(
      "div",
      {},
      box("hints", "Allow hints"),
      byHand && box("excused", "Count automatically"),
    );
  }

  /** @param {number} seat */
  #ownOptions(seat) {
    const state = this.#state();
    const { shared, seats: all } = state.table;
    const withOthers = all.some((each, n) => n !== seat && !isBot(each) && !each.open);
    return [
      option("Change my name", "Your games stay yours.", () => this.#rename(seat)),
      shared &&
        option("Move to another device", "Such as a new phone.", devicesAddress(state, seat)),
      shared &&
        withOthers &&
        option("Leave this table", "Give up the seat for good.", () => this.#leave(seat)),
    ];
  }

  /** @param {number} seat */
  #hostOptions(seat) {
    const { you, table } = this.#state();
    const { name, open } = table.seats[seat];
    const person = !isBot(table.seats[seat]) && !open;
    return [
      open &&
        table.shared &&
        option("Invite someone", "Send them a link.", () =>
          this.#send({ type: "link", to: "invite" }),
        ),
      person &&
        table.shared &&
        !you.seats.includes(seat) &&
        option(`Send ${name} a new link`, "If they have lost their seat at this table.", () =>
          this.#reissue(seat, name),
        ),
      person &&
        option(`Make ${name} the host`, "The host changes the rules and seats.", () =>
          this.#makeHost(seat, name),
        ),
      ...this.#replacements(seat),
    ];
  }

  /** @param {number} seat */
  #replacements(seat) {
    const { shared, seats: all } = this.#state().table;
    const { name, open } = all[seat];
    const bot = isBot(all[seat]);
    return [
      !open &&
        shared &&
        option("Give the seat to someone new", "You will get an invite to send.", () =>
          this.#openSeat(seat, name),
        ),
      option(bot ? "Choose another bot" : "Give the seat to a bot", "The computer plays it.", () =>
        this.chooseBot(seat, name),
      ),
    ];
  }

  /** Returns what becomes of a seat's player, and of any game under way, if they go. @param {number} seat @param {string} next who takes over */
  #ifGone(seat, next) {
    const state = this.#state();
    const { game, table } = state;
    const who = seats(state, seat);
    const underWay = game && !game.result && game.phase !== "lobby";
    return [
      !table.seats[seat].open && say`${who} will no longer have a seat here.`,
      !table.seats[seat].open &&
        !isBot(table.seats[seat]) &&
        say`${who} {keeps|keep} every game already finished.`,
      underWay && `${next} will finish this game, with the same cards and score.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {number} seat */
  #rename(seat) {
    const value = this.#state().table.seats[seat].name;
    const input = h("input", { value, required: true, maxlength: maxName, autocomplete: "off" });
    /** @param {Event} event */
    const submit = async (event) => {
      event.preventDefault();
      if (await this.#send({ type: "rename", seat, name: input.value })) dialog.close();
    };
    const dialog = popup(
      "Change my name",
      h(
        "form",
        { class: "stack", submit },
        h("label", { class: "field" }, "Your name", input),
        h("button", { class: "primary" }, "Save"),
      ),
    );
    input.select();
  }

  /** @param {number} seat */
  #leave(seat) {
    const host = this.#state().table.seats[seat].host ? " Another player becomes the host." : "";
    const consequence = this.#ifGone(seat, "Whoever sits down next") + host;
    confirmThen("Leave this table for good?", consequence, "Leave the table", () => {
      this.leaving = this.#state().you.seats.length === 1;
      this.#send({ type: "leave", seat });
    });
  }

  /** @param {number} seat @param {string} shown */
  #reissue(seat, shown) {
    confirmThen(
      `Send ${shown} a new link?`,
      `${shown} will be shut out of this table until they open the new link. Whoever opens it gets ${shown}'s cards, score and games here. Everyone is told.`,
      "Make the link",
      () => this.#send({ type: "reissue", seat, shown }),
    );
  }

  /** @param {number} seat @param {string} shown */
  #makeHost(seat, shown) {
    confirmThen(
      `Make ${shown} the host?`,
      `From now on, only ${shown} can change the rules, the seats and the host.`,
      "Change the host",
      () => {
        this.#shown?.dialog.close();
        this.#send({ type: "make_host", seat, shown });
      },
    );
  }

  /** @param {number} seat @param {string} shown */
  #openSeat(seat, shown) {
    const consequence = this.#ifGone(seat, "Whoever you invite");
    const all = this.#state().table.seats;
    // Whoever had the seat still has the invite. It stays only if someone else may be about to use it.
    const replace = !isBot(all[seat]) && !all.some(({ open }) => open);
    confirmThen(`Give ${shown}'s seat to someone new?`, consequence, "Open the seat", async () => {
      if (await this.#send({ type: "open_seat", seat, shown }))
        this.#send({ type: "link", to: "invite", replace });
    });
  }

  /** @param {number} seat @param {string} shown */
  chooseBot(seat, shown) {
    const all = this.#state().table.seats;
    const taken = all.flatMap(({ name }, n) => (n === seat ? [] : [name.toLowerCase()]));
    const bots = LEVELS.filter(([level]) => level !== all[seat].bot).map(
      ([level, names, about]) => {
        const name = names.find((each) => !taken.includes(each.toLowerCase())) ?? names[0];
        const ask = () =>
          confirmThen(
            `Give ${shown ? `${shown}'s` : "the open"} seat to ${name}?`,
            this.#ifGone(seat, name) ||
              `${name} is a bot. Nobody you invite can then take this seat.`,
            `Seat ${name}`,
            () => {
              dialog.close();
              this.#send({ type: "seat_bot", seat, level, shown });
            },
          );
        return option(`${name} · ${capitalize(level)}`, about, ask, face({ bot: level }));
      },
    );
    const dialog = popup("Choose a bot", h("div", { class: "options" }, ...bots));
  }
}
