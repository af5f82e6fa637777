// <crib-board target="121" scores="34 28" previous="28 28" skunks="90 60" names='["Ann","Bob"]'>
// A lane for each score. When a score changes, the rear peg jumps the front one.

import { fill, set, svg } from "./dom.js";
import { duration } from "./settings.js";
import { Track } from "./track.js";

/** Pegs differ in shape as well as colour: round, diamond, triangle, square. */
const PEGS = [
  "M0-5.5a5.5 5.5 0 1 0 .01 0z",
  "M0-7 6.5 0 0 7-6.5 0z",
  "M0-6.5 6.5 5h-13z",
  "M-4.8-4.8h9.6v9.6h-9.6z",
];

/** @param {number} side */
function peg(side) {
  const head = svg("path", { d: PEGS[side] });
  return svg(
    "g",
    { class: "peg", "data-side": side },
    head,
    svg("circle", { cx: -1.2, cy: -1.2, r: 1.4 }),
  );
}

/** A side's peg, to stand beside its name. @param {number} side */
export function pegIcon(side) {
  return svg("svg", { class: "peg-icon", viewBox: "-8 -8 16 16", "aria-hidden": true }, peg(side));
}

/** @param {number[]} point */
const moved = ([x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;
/** @param {Element} label */
const holeOf = (label) => Number(label.getAttribute("data-hole"));
/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from }, (_, n) => from + n);

/** Written along the street, just short of its line. @param {Track} track @param {number} hole @param {string} name */
function skunkLabel(track, hole, name) {
  const reach = Math.round(name.length / 4);
  const middle = Math.max(hole - reach, 1);
  const transform = `translate(${track.beside(middle)}) rotate(${track.upright ? 90 : 0})`;
  return svg("text", { transform, "data-hole": middle, "data-reach": reach }, `${name} ${hole}`);
}

/** The board without its pegs. @param {Track} track @param {number[]} skunks */
function drilled(track, skunks) {
  const lanes = range(0, track.lanes);
  const holes = lanes.flatMap((lane) =>
    range(-1, track.target).map((n) => `M${track.hole(n, lane)}h.01`),
  );
  const [x, y] = track.hole(track.target, 0);
  const tens = range(1, track.target).filter(
    (n) => n % 10 === 0 && !skunks.some((line) => n <= line + 1 && n > line - 7),
  );
  return [
    ...lanes.map((lane) =>
      svg("path", {
        class: "lane",
        "data-side": lane,
        d: track.path(1, track.target, lane),
      }),
    ),
    svg("path", { class: "hole-rims", d: holes.join("") }),
    svg("path", { class: "holes", d: holes.join("") }),
    svg("circle", { class: "game-hole", cx: x, cy: y, r: 5 }),
    ...tens.map((n) =>
      svg("text", { transform: `translate(${track.beside(n)})`, "data-hole": n }, n),
    ),
    ...skunks.flatMap((n, index) => [
      svg("path", { class: "skunk", d: `M${track.past(n).join("L")}` }),
      skunkLabel(track, n, index ? "double skunk" : "skunk"),
    ]),
  ];
}

class CribBoard extends HTMLElement {
  static observedAttributes = ["target", "scores", "previous", "skunks", "names", "upright"];

  #shape = "";
  #track = new Track(121, 2, false);
  #gaps = svg("g");
  #gains = svg("g");
  /** Each side's two pegs. @type {{node: SVGElement, hole: number}[][]} */
  #pegs = [];
  #due = false;

  // Attributes tend to change together, so they are drawn together.
  attributeChangedCallback() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#draw();
    });
  }

  /** @param {string} name */
  #numbers(name) {
    return (this.getAttribute(name)?.match(/\d+/g) ?? []).map(Number);
  }

  #draw() {
    const [target = 121] = this.#numbers("target");
    const scores = this.#numbers("scores");
    const previous = this.#numbers("previous");
    const names = JSON.parse(this.getAttribute("names") ?? "[]");
    const fresh = this.#build(target, scores.length);
    const standing = scores.map((score, side) => `${names[side] ?? `Side ${side + 1}`} ${score}`);
    set(this, { role: "img", "aria-label": `Board to ${target}: ${standing.join(", ")}` });
    fill(this.#gaps);
    fill(this.#gains);
    scores.forEach((score, side) => {
      const rear = Math.min(previous[side] ?? 0, score);
      this.#peg(side, [score, rear === score ? score - 1 : rear], !fresh);
      if (rear < score) this.#markGap(side, rear, score);
    });
    for (const printed of this.querySelectorAll("svg > text")) {
      const reach = Number(printed.getAttribute("data-reach"));
      printed.classList.toggle("covered", this.#labelled(holeOf(printed), reach + 1));
    }
  }

  /** Whether a gain is labelled within some holes of this one. @param {number} hole @param {number} reach */
  #labelled(hole, reach) {
    return [...this.#gains.children].some((label) => Math.abs(holeOf(label) - hole) <= reach);
  }

  /** Drills a new board if this one no longer fits. @param {number} target @param {number} lanes */
  #build(target, lanes) {
    const skunks = this.#numbers("skunks").filter((n) => n > 0);
    const upright = this.hasAttribute("upright");
    const shape = [target, lanes, upright, skunks].join();
    if (shape === this.#shape) return false;
    this.#shape = shape;
    this.#track = new Track(target, lanes, upright);
    this.#pegs = range(0, lanes).map((side) => [0, -1].map((hole) => ({ node: peg(side), hole })));
    const [width, height] = this.#track.size;
    this.style.setProperty("--shape", `${width / height}`);
    const pegs = this.#pegs.flat().map(({ node }) => node);
    const layers = [...drilled(this.#track, skunks), this.#gaps, ...pegs, this.#gains];
    fill(this, svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...layers));
    return true;
  }

  /** Leaves a peg that is in the right hole where it is. @param {number} side @param {number[]} holes @param {boolean} jump */
  #peg(side, holes, jump) {
    const pegs = this.#pegs[side];
    if (pegs[0].hole === holes[1] || pegs[1].hole === holes[0]) pegs.reverse();
    pegs.forEach((peg, n) => {
      const [from, to] = [peg.hole, holes[n]].map((hole) => this.#track.hole(hole, side));
      const size = (n ? 0.85 : 1.15) * (this.#track.lanes > 2 ? 0.9 : 1);
      peg.node.style.transform = moved(to, size);
      if (jump && peg.hole !== holes[n]) {
        const top = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 10];
        const transform = [moved(from), moved(top, 1.9), moved(to, size)];
        peg.node.animate({ transform }, { duration: duration(550), easing: "ease-in-out" });
      }
      peg.hole = holes[n];
    });
  }

  /** @param {number} side @param {number} rear @param {number} front */
  #markGap(side, rear, front) {
    const track = this.#track;
    const d = track.path(rear, front, side);
    this.#gaps.append(
      svg("path", { class: "gap", "data-side": side, "stroke-width": track.lanePitch - 1.5, d }),
    );
    // Labels stand beside the street, and step back along it until they are clear of each other.

    const near = [0, -3, 3, -6, 6, -9, 9]
      .map((step) => front + step)
      .filter((n) => n > 0 && n < track.target);
    const hole = near.find((n) => !this.#labelled(n, 2)) ?? front;
    this.#gains.append(
      svg(
        "g",
        {
          class: "gain",
          "data-side": side,
          "data-hole": hole,
          transform: `translate(${track.beside(hole)})`,
        },
        svg("rect", { x: -12, y: -6, width: 24, height: 12, rx: 6 }),
        svg("text", {}, `+${front - rear}`),
      ),
    );
  }
}

customElements.define("crib-board", CribBoard);
