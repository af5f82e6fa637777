// This device's settings. Each is mirrored on <html data-…> for the stylesheets.

import { readStored, store } from "./storage.js";

const KEY = "fifteentwo.settings";
const DEFAULTS = {
  speed: "normal",
  sound: "off",
  text: "normal",
  theme: "auto",
  deck: "two",
  cut: "auto",
  forced: "ask",
  show: "learner",
};
/** @type {Record<string, number>} */
const TIME_SCALE = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...readStored(KEY) };

/** Changes settings, and fires "settings" on the document. @param {Partial<typeof DEFAULTS>} changes */
export function change(changes) {
  store(KEY, Object.assign(settings, changes));
  Object.assign(document.documentElement.dataset, settings);
  document.dispatchEvent(new Event("settings"));
}

/** Returns how many milliseconds to wait, at the chosen speed. @param {number} milliseconds at normal speed */
export function pause(milliseconds) {
  return milliseconds * (TIME_SCALE[settings.speed] ?? 1);
}

/** Returns an animation's length in milliseconds: 0 if the device prefers reduced motion. @param {number} milliseconds */
export function duration(milliseconds) {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : pause(milliseconds);
}

Object.assign(document.documentElement.dataset, settings);
