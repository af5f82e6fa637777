// What the server sends for a review. web/moments.py builds it.

/**
 * @typedef {object} Review
 * @property {number} seat
 * @property {string[]} players
 * @property {{name: string, score: number}[]} sides
 * @property {boolean} in_points
 * @property {string} sentence
 * @property {string[]} notes
 * @property {{label: string, figure: string, inset: boolean}[]} ledger
 * @property {number[]} costliest places among the moments
 * @property {import("../table/types.js").Table} table
 * @property {Moment[]} moments
 * @property {string[]} [games] the players of each game in a typed record
 */

/**
 * @typedef {object} Moment
 * @property {string} line
 * @property {number} level the chance of winning, or the lead in points
 * @property {import("../table/types.js").Game} game
 * @property {Decision | null} decision
 */

/**
 * @typedef {object} Decision
 * @property {string} setting
 * @property {string} did
 * @property {string} instead
 * @property {string | null} skunk
 * @property {Verdict} made
 * @property {Verdict[]} options best first; a claim has none
 */

/** @typedef {{cards: string[], grade: string, cost: string, why: string}} Verdict */

export {};
