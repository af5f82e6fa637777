// Updates a server-rendered page in place, by copying what differs from a newer copy of it. The
// focus is kept, pegs animate, and screen readers announce only what changed.

import { set } from "./dom.js";

/** Brings each `data-live` part of this page up to date with another copy of it. @param {string} html */
export function update(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (next) copy(next, part);
  }
}

/** @param {Node} from @param {ChildNode} to */
function copy(from, to) {
  if (from.nodeName !== to.nodeName) return to.replaceWith(from);
  if (!(from instanceof Element && to instanceof Element)) {
    if (to.nodeValue !== from.nodeValue) to.nodeValue = from.nodeValue;
    return;
  }
  const drawsItself = to.localName.includes("-");
  for (const name of drawsItself ? [] : to.getAttributeNames()) {
    if (!from.hasAttribute(name)) to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) set(to, { [name]: value });
  }
  if (drawsItself) return;
  const [wanted, present] = [[...from.childNodes], [...to.childNodes]];
  for (const [n, child] of wanted.entries()) {
    if (present[n]) copy(child, present[n]);
    else to.append(child);
  }
  for (const spare of present.slice(wanted.length)) spare.remove();
}
