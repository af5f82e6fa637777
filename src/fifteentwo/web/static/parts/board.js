// <crib-board target="121" scores="34 28" previous="28 28" skunks="90 60" names='["Ann","Bob"]'>
// A lane for each score. When a score changes, the rear peg jumps the front one.

import { BoardGeometry } from "./board-geometry.js";
import { fill, set, svg } from "./dom.js";
import { duration } from "./settings.js";

/** @import {RulesState, SideScore} from "../protocol.d.ts" */

/** Pegs differ in shape as well as colour: round, square, triangle, star. None is a suit. */
const PEGS = [
  "M0-5.5a5.5 5.5 0 1 0 .01 0z",
  "M-4.8-4.8h9.6v9.6h-9.6z",
  "M0-6.5 6.5 5h-13z",
  "M0-7 2.4-2.8 7-1.8 3.8 1.7 4.4 6.5 0 4.5-4.4 6.5-3.8 1.7-7-1.8-2.4-2.8z",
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

/** Returns a side's peg as an icon, to go beside its name. @param {number} side */
export function pegIcon(side) {
  return svg("svg", { class: "peg-icon", viewBox: "-8 -8 16 16", "aria-hidden": true }, peg(side));
}

/** Returns the attributes of a game's board. @param {RulesState} rules @param {SideScore[]} sides */
export function boardAttributes(rules, sides) {
  return {
    target: rules.target,
    skunks: rules.skunk_lines.join(" "),
    scores: sides.map((side) => side.score).join(" "),
    previous: sides.map((side) => side.previous).join(" "),
    names: JSON.stringify(sides.map((side) => side.name)),
  };
}

/** @param {number[]} point */
const transformTo = ([x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;
/** @param {Element} label */
const holeOf = (label) => Number(label.getAttribute("data-hole"));
/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from }, (_, n) => from + n);

/** Returns the label of a skunk line, placed beside the street just before the line. @param {BoardGeometry} geometry @param {number} hole @param {string} name */
function skunkLabel(geometry, hole, name) {
  const reach = Math.round(name.length / 4);
  const middle = Math.max(hole - reach, 1);
  const transform = `translate(${geometry.beside(middle)}) rotate(${geometry.upright ? 90 : 0})`;
  return svg("text", { transform, "data-hole": middle, "data-reach": reach }, `${name} ${hole}`);
}

/** Returns the board without its pegs. @param {BoardGeometry} geometry @param {number[]} skunks */
function emptyBoard(geometry, skunks) {
  const lanes = range(0, geometry.lanes);
  const holes = lanes.flatMap((lane) =>
    range(-1, geometry.target).map((n) => `M${geometry.hole(n, lane)}h.01`),
  );
  const [x, y] = geometry.hole(geometry.target, 0);
  const tens = range(1, geometry.target).filter(
    (n) => n % 10 === 0 && !skunks.some((line) => n <= line + 1 && n > line - 7),
  );
  return [
    ...lanes.map((lane) =>
      svg("path", {
        class: "lane",
        "data-side": lane,
        d: geometry.path(1, geometry.target, lane),
      }),
    ),
    svg("path", { class: "hole-rims", d: holes.join("") }),
    svg("path", { class: "holes", d: holes.join("") }),
    svg("circle", { class: "game-hole", cx: x, cy: y, r: 5 }),
    ...tens.map((n) =>
      svg("text", { transform: `translate(${geometry.beside(n)})`, "data-hole": n }, n),
    ),
    ...skunks.flatMap((n, index) => [
      svg("path", { class: "skunk", d: `M${geometry.past(n).join("L")}` }),
      skunkLabel(geometry, n, index ? "double skunk" : "skunk"),
    ]),
  ];
}

class CribBoard extends HTMLElement {
  static observedAttributes = ["target", "scores", "previous", "skunks", "names", "upright"];

  #shape = "";
  #geometry = new BoardGeometry(121, 2, false);
  #gaps = svg("g");
  #gains = svg("g");
  /** Each side's two pegs. @type {{node: SVGElement, hole: number}[][]} */
  #pegs = [];
  #drawQueued = false;

  // Attributes tend to change together, so they are drawn together.
  attributeChangedCallback() {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    queueMicrotask(() => {
      this.#drawQueued = false;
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
    const namedScores = scores.map(
      (score, side) => `${names[side] ?? `Side ${side + 1}`} ${score}`,
    );
    set(this, { role: "img", "aria-label": `Board to ${target}: ${namedScores.join(", ")}` });
    fill(this.#gaps);
    fill(this.#gains);
    scores.forEach((score, side) => {
      const rear = Math.min(previous[side] ?? 0, score);
      this.#placePegs(side, [score, rear === score ? score - 1 : rear], !fresh);
      if (rear < score) this.#markGap(side, rear, score);
    });
    for (const printed of this.querySelectorAll("svg > text")) {
      const reach = Number(printed.getAttribute("data-reach"));
      printed.classList.toggle("covered", this.#hasGainLabelNear(holeOf(printed), reach + 1));
    }
  }

  /** Checks whether a label such as "+4" is within `reach` holes of this one. @param {number} hole @param {number} reach */
  #hasGainLabelNear(hole, reach) {
    return [...this.#gains.children].some((label) => Math.abs(holeOf(label) - hole) <= reach);
  }

  /** Rebuilds the board if its shape has changed, and returns whether it did. @param {number} target @param {number} lanes */
  #build(target, lanes) {
    const skunks = this.#numbers("skunks").filter((n) => n > 0);
    const upright = this.hasAttribute("upright");
    const shape = [target, lanes, upright, skunks].join();
    if (shape === this.#shape) return false;
    this.#shape = shape;
    this.#geometry = new BoardGeometry(target, lanes, upright);
    this.#pegs = range(0, lanes).map((side) => [0, -1].map((hole) => ({ node: peg(side), hole })));
    const [width, height] = this.#geometry.size;
    this.style.setProperty("--shape", `${width / height}`);
    const pegs = this.#pegs.flat().map(({ node }) => node);
    const layers = [...emptyBoard(this.#geometry, skunks), this.#gaps, ...pegs, this.#gains];
    fill(this, svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...layers));
    return true;
  }

  /** Puts a side's pegs in two holes, without moving one that is already in either. @param {number} side @param {number[]} holes @param {boolean} jump */
  #placePegs(side, holes, jump) {
    const pegs = this.#pegs[side];
    if (pegs[0].hole === holes[1] || pegs[1].hole === holes[0]) pegs.reverse();
    pegs.forEach((peg, n) => {
      const [from, to] = [peg.hole, holes[n]].map((hole) => this.#geometry.hole(hole, side));
      const size = (n ? 0.85 : 1.15) * (this.#geometry.lanes > 2 ? 0.9 : 1);
      peg.node.style.transform = transformTo(to, size);
      if (jump && peg.hole !== holes[n]) {
        const top = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 10];
        const transform = [transformTo(from), transformTo(top, 1.9), transformTo(to, size)];
        peg.node.animate({ transform }, { duration: duration(550), easing: "ease-in-out" });
      }
      peg.hole = holes[n];
    });
  }

  /** @param {number} side @param {number} rear @param {number} front */
  #markGap(side, rear, front) {
    const geometry = this.#geometry;
    const d = geometry.path(rear, front, side);
    this.#gaps.append(
      svg("path", { class: "gap", "data-side": side, "stroke-width": geometry.lanePitch - 1.5, d }),
    );
    // Labels go beside the street, and shift along it until they do not overlap.

    const near = [0, -3, 3, -6, 6, -9, 9]
      .map((step) => front + step)
      .filter((n) => n > 0 && n < geometry.target);
    const hole = near.find((n) => !this.#hasGainLabelNear(n, 2)) ?? front;
    this.#gains.append(
      svg(
        "g",
        {
          class: "gain",
          "data-side": side,
          "data-hole": hole,
          transform: `translate(${geometry.beside(hole)})`,
        },
        svg("rect", { x: -12, y: -6, width: 24, height: 12, rx: 6 }),
        svg("text", {}, `+${front - rear}`),
      ),
    );
  }
}

customElements.define("crib-board", CribBoard);
