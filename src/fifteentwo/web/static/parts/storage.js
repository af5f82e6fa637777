// Values that the browser keeps: for this device, or for as long as this tab is open.

/** @typedef {"localStorage" | "sessionStorage"} Area by name, since even touching one may throw */

/** Returns a value, or null if there is none or storage is refused. @param {string} key @param {Area} area */
export function readStored(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @param {Area} area */
export function store(key, value, area = "localStorage") {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // Without storage, a value lasts as long as the page.
  }
}

/** @param {string} key */
export const readForTab = (key) => readStored(key, "sessionStorage");

/** @param {string} key @param {unknown} value */
export const storeForTab = (key, value) => store(key, value, "sessionStorage");
