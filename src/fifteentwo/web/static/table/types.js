// What the server sends. docs/protocol.md describes each field.

/** @typedef {{you: You, table: Table, game: Game | null, events: GameEvent[], log: string[] | null}} State */

/**
 * All that the table needs to draw itself. The optional parts belong to a moment of animation.
 * @typedef {object} View
 * @property {You} you
 * @property {Table} table
 * @property {Game} game
 * @property {string} [line] said in place of the usual line
 * @property {boolean} [busy] nothing can be done yet
 * @property {string[]} [cut] the cards cut for deal
 * @property {string[]} [scoring] the cards in the play that have just scored
 */

/**
 * @typedef {object} You
 * @property {"player" | "watcher" | "invited" | "claimant"} role
 * @property {number[]} seats
 * @property {number | null} seat
 * @property {boolean} host
 * @property {string | null} offered
 * @property {boolean} play_forced
 * @property {boolean} cut_by_hand
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {Seat[]} seats
 * @property {{text: string, house: string[], target: number, direction: string, skunk_lines: number[], discards: number, kept: number, counting: string, lowball: boolean}} rules
 * @property {{games: number, scoring: string, stake: number, played: number, winners: number[]}} match
 * @property {{number: number, name: string | null, text: string}[]} chat
 * @property {number[]} rematch
 * @property {boolean} guided
 * @property {boolean} shared
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} side
 * @property {string | null} bot
 * @property {boolean} open
 * @property {boolean} connected
 * @property {boolean} host
 * @property {boolean} hints
 * @property {boolean} excused
 * @property {Tally} tally
 * @property {Tally | null} standing
 */

/** @typedef {{wins: number, skunks: number, game_points: number, spread: number, stake: number}} Tally */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} number
 * @property {boolean} practice
 * @property {string} phase
 * @property {string} seal
 * @property {boolean} wants_nonce
 * @property {number} deal
 * @property {number | null} dealer
 * @property {number[]} to_move
 * @property {number[]} cards_left
 * @property {number} crib_cards
 * @property {{name: string, score: number, previous: number}[]} sides
 * @property {{card: string, why_not: string | null}[]} hand
 * @property {string[]} thrown
 * @property {string | null} starter
 * @property {number} count
 * @property {number} round
 * @property {{seat: number, card: string, count: number, round: number}[]} plays
 * @property {(string | null)[]} calls
 * @property {Ask | null} ask
 * @property {{seat: number, kind: string, cards: string[], claimed: number | null, among: string[]} | null} claim
 * @property {{deal: number, dealer: number, starter: string, rows: Row[]} | null} show
 * @property {boolean} can_take_back
 * @property {{seat: number, waiting: number[]} | null} take_back
 * @property {{key: string, title: string, text: string}[]} lessons
 * @property {Result | null} result
 * @property {Proof | null} proof
 */

/** @typedef {{kind: "discard", cards: number} | {kind: "play"} | {kind: "cut", least: number, most: number} | {kind: "claim", most: number} | {kind: "muggins"}} Ask */

/**
 * @typedef {object} Row
 * @property {number} seat
 * @property {string} kind
 * @property {string[]} cards
 * @property {"counted" | "counting" | "not_counted"} status
 * @property {number | null} points
 * @property {number | null} claimed
 * @property {string} words
 * @property {{words: string, cards: string[], total: number}[]} phrases
 * @property {string[]} notes
 */

/** @typedef {{winner: number, resigned: number | null, skunks: number[], points: {pegging: number, hands: number, cribs: number}[]}} Result */

/**
 * @typedef {object} Proof
 * @property {string} secret
 * @property {(string | null)[]} nonces
 * @property {string} sealed
 * @property {string[] | null} cut
 * @property {{dealer: number, hands: string[][], crib: string[], starter: string | null, depth: number | null}[]} deals
 */

/** @typedef {{type: string, text: string} & Record<string, any>} GameEvent */

/** @typedef {(type: string, fields?: object) => void} Send */

export {};
