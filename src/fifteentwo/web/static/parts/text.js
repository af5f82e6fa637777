// Putting words together.

/** "Ann, Bob and Cy". @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
