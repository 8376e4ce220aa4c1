// What the server sends to the screens that follow a game: host/reviews.py, history.py, practice.py.

/** @import { Hint, Rules } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {number} round
 * @property {number[]} dice
 * @property {number[]} held
 * @property {number} rolls_left
 * @property {Record<string, number>} scores
 * @property {Record<string, number>} previews
 * @property {number} expected
 * @property {number} change
 * @property {string} label
 * @property {string | null} move
 * @property {string | null} grade
 * @property {number} cost
 * @property {string | null} better
 * @property {string | null} reason
 * @property {string | null} gamble
 *
 * @typedef {{name: string, score: number, lost: number, luck: number, mean: number, left: boolean,
 *   headline: string, standing: string, costliest: number[], moments: Moment[]}} PlayerReview
 * @typedef {{prize: string, turning: number, by_seat: string[],
 *   turns: {round: number, chances: number[], exact: boolean}[]}} Swings
 * @typedef {{rules: Rules, thresholds: Record<string, number>, players: PlayerReview[],
 *   swings: Swings | null}} Review
 *
 * @typedef {{player: string, players: string[], game: string, games: Record<string, string>}} Choice
 * @typedef {{id: string, finished_at: number, total: number, place: number | null, seats: number,
 *   lost: number | null, marks: string[]}} PastGame
 * @typedef {{first: number, last: number, score: number, lost: number | null}} Point
 *
 * @typedef {object} History
 * @property {Choice} choice
 * @property {number} played
 * @property {number | null} best
 * @property {number | null} best_unaided
 * @property {number | null} best_imported
 * @property {number | null} best_real
 * @property {boolean} owner
 * @property {number | null} mean
 * @property {number | null} best_mean
 * @property {number} wins
 * @property {number} contests
 * @property {Point[]} points
 * @property {{name: string, own: number, best: number | null}[]} rows
 * @property {Record<string, number>} losses
 * @property {number | null} ungraded
 * @property {PastGame[]} games
 * @property {number} pages
 *
 * @typedef {{dice: number[], rolls_left: number, open: string[], upper: number, extra_bonus: boolean,
 *   source: object | null}} Puzzle
 * @typedef {{choice: Choice, rules: Rules, puzzle: Puzzle | null, previews: Record<string, number>,
 *   played: string | null, learning: number, mastered: number}} Practice
 * @typedef {{right: boolean, words: string, hint: Hint | null}} Verdict
 */

export {};
