// Lists whatever on the table scrolls, overlaps or is cut off.
() => {
  const faults = [];
  const name = (element) => element.id || element.getAttribute("class") || element.localName;
  const boxes = new Map();
  const box = (element) =>
    boxes.get(element) ?? boxes.set(element, element.getBoundingClientRect()).get(element);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && box(element).height,
    );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;

  const { scrollWidth, scrollHeight } = document.documentElement;
  const screen = new DOMRect(0, 0, visualViewport.width, visualViewport.height);
  if (scrollWidth > screen.width + 1) faults.push("the page scrolls sideways");
  if (scrollHeight > screen.height + 1) faults.push("the page scrolls down");

  // Only the cards of one fan may lie on each other.
  const things = shown(
    `.felt :is(.score > * > *, crib-board, #notice > *, .who, .backs, .call, .stock, .whose-crib, .tally,
      .fan playing-card, show-row > *, .result, .line, .counter > *, .muggins, #action, .tool),
     #rail > *`,
  );
  for (const [n, a] of things.entries()) {
    if (box(a).bottom > screen.bottom + 1) faults.push(`${name(a)} is below the screen`);
    else if (!inside(box(a), screen)) faults.push(`${name(a)} is off the screen`);
    for (const b of things.slice(n + 1)) {
      if (!overlap(box(a), box(b))) continue;
      const fanned = a.closest(".fan") && a.closest(".fan") === b.closest(".fan");
      if (!fanned) faults.push(`${name(a)} overlaps ${name(b)}`);
    }
  }

  for (const part of shown(".score > * > *, show-row > *")) {
    const holder = part.closest(".score, .shown");
    if (!inside(box(part), box(holder))) faults.push(`${name(part)} spills from ${name(holder)}`);
  }
  // Names may end in an ellipsis. Other words must be whole, give or take a descender.
  for (const words of shown(".felt :is(.line, .call, .words, .label, #action)")) {
    const cut = words.scrollWidth > words.clientWidth + 1 || words.scrollHeight > words.clientHeight + 4;
    if (cut) faults.push(`${name(words)} is cut off: ${words.textContent}`);
  }
  // The coach's review scrolls within the result, below the figures.
  for (const figures of shown(".result > table")) {
    if (!inside(box(figures), box(figures.parentElement))) faults.push("the result is cut off");
  }
  // A card's index takes the first third of its width.
  for (const card of shown(":is(.hand, .pile) > :not(:last-child)")) {
    const seen = box(card.nextElementSibling).left - box(card).left;
    if (seen < 0.33 * box(card.querySelector("playing-card")).width) faults.push("a rank is hidden");
  }
  return [...new Set(faults)];
};
