// The one rule for taps: a tap does what the player saw when they decided to tap.
//
// A control that has appeared under the finger since the last tap, or has changed its meaning,
// ignores a double tap's second half. One that has not changed counts every tap. Enter and Space
// follow the same rule. A control's meaning is its words and its state; where those can stay the
// same while it does something new, give it or its parent a new `data-purpose`.
//
// This is not a module, since a page can be drawn and tapped before its modules have run.

(() => {
  /** Older hands take up to 500 ms between a double tap's halves. */
  const DOUBLE_TAP_MS = 550;
  /** How far from the first half the second may land, in pixels. */
  const REACH = 36;
  /** The distance between the points at which the page under a finger is noted. */
  const STEP = 12;
  const CONTROLS = "a, button, input, select, textarea, label, summary, [role=button]";
  const KEY = "fifteentwo.tap";

  /**
   * @typedef {object} Tap
   * @property {string} key "" for a finger or a mouse
   * @property {number} x
   * @property {number} y
   * @property {number} time
   * @property {{x: number, y: number, meaning: string}[]} saw what was under and around it
   */

  /** The last tap that counted. @type {Tap | undefined} */
  let last;
  /** The tap that has begun, and has not ended. @type {Tap | undefined} */
  let current;
  let ignoring = false;

  /** @param {EventTarget | null} target */
  function meaningOf(target) {
    if (!(target instanceof Element)) return "";
    const found = target.closest(CONTROLS);
    const control = found instanceof HTMLLabelElement ? found.control : found;
    const dialog = target.closest("dialog");
    const attributes = ["aria-label", "aria-pressed", "aria-disabled", "disabled", "href", "name"];
    return JSON.stringify([
      dialog && [dialog.id, dialog.getAttribute("aria-label"), dialog === target],
      target.closest("[data-purpose]")?.getAttribute("data-purpose"),
      control && [
        control.textContent,
        attributes.map((name) => control.getAttribute(name)),
        control.matches(":checked, [open] > summary"),
      ],
    ]);
  }

  /** Returns when an event happened, which on a busy page is before it is handled. @param {Event} event */
  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

  /** @param {{x: number, y: number}} a @param {{x: number, y: number}} b @param {number} distance */
  const within = (a, b, distance) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= distance;

  /** A phone misplaces a touch on a page that it has only begun to draw, so there any place may be the same one. */
  const lastWasOnAnotherPage = () => last?.saw.length === 0;

  /** Whether this is a double tap's second half, on something that the first half did not see there. @param {Tap} tap @param {string} meaning */
  function isStraySecondHalf(tap, meaning) {
    if (last?.key !== tap.key) return false;
    if (!lastWasOnAnotherPage() && !within(last, tap, REACH)) return false;
    if (Math.abs(tap.time - last.time) > DOUBLE_TAP_MS) return false;
    return !last.saw.some((point) => point.meaning === meaning && within(point, tap, STEP));
  }

  /** Keeps the last tap for the next page too, where everything is new. @param {Tap | undefined} tap */
  function remember(tap) {
    if (tap === last) return;
    last = tap;
    try {
      sessionStorage.setItem(KEY, JSON.stringify(tap ? { ...tap, saw: [] } : null));
    } catch {
      // Without storage, the rule holds within each page.
    }
  }

  function recall() {
    try {
      last = JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
    } catch {
      last = undefined;
    }
  }

  /** @param {Event} event */
  function ignore(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const { clientX: x, clientY: y } = event;
    const saw = [{ x, y, meaning: meaningOf(event.target) }];
    for (let left = x - REACH; left <= x + REACH; left += STEP)
      for (let top = y - REACH; top <= y + REACH; top += STEP)
        saw.push({ x: left, y: top, meaning: meaningOf(document.elementFromPoint(left, top)) });
    current = { key: "", x, y, time: timeOf(event), saw };
    ignoring = false;
  }

  /** A touch also ends in mouse events, whose target is the one that the click will have. @param {MouseEvent} event */
  function onMouseDown(event) {
    ignoring = !!current && isStraySecondHalf(current, meaningOf(event.target));
    if (ignoring) ignore(event);
  }

  /** @param {MouseEvent} event */
  function onMouseUp(event) {
    if (!current) return;
    const meaning = meaningOf(event.target);
    // It may also have changed while the finger was on it.
    ignoring ||= !current.saw.some((point) => point.meaning === meaning);
    if (!ignoring) remember({ ...current, time: timeOf(event) });
    current = undefined;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!ignoring || !event.isTrusted) return;
    ignoring = false;
    ignore(event);
  }

  /** A pointer that has moved away is not making a double tap. @param {PointerEvent} event */
  function onPointerMove({ clientX: x, clientY: y, pointerType }) {
    if (pointerType === "touch" && lastWasOnAnotherPage()) return;
    if (last && !within(last, { x, y }, REACH)) remember(undefined);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, target } = event;
    const pressedBy = { Enter: ":not(textarea)", " ": "button, summary, [type=checkbox]" }[key];
    ignoring = false;
    if (!pressedBy || !(target instanceof Element && target.matches(pressedBy)))
      return remember(undefined);
    const meaning = meaningOf(target);
    const tap = { key, x: 0, y: 0, time: timeOf(event), saw: [{ x: 0, y: 0, meaning }] };
    if (!event.repeat && !isStraySecondHalf(tap, meaning)) return remember(tap);
    // Space clicks when it is let go, and holding it down should still do that once.
    ignoring = key === " " && !event.repeat;
    ignore(event);
  }

  recall();
  addEventListener("pageshow", ({ persisted }) => persisted && recall());
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointermove", onPointerMove, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("mouseup", onMouseUp, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
})();
