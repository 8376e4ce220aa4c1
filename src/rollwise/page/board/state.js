// What a sheet and a tray are drawn from. It is plain data: a screen makes it from a game, a puzzle
// or an address, and hears of taps through the functions that it gave the sheet and the tray.

/** @import { RulesView } from "../net/types.js" */

/**
 * @typedef {object} Column
 * @property {Record<string, number | null>} scores by row; null for points that are not known
 * @property {string} [name] shown only where there are several columns
 * @property {boolean} [is_you] whether it is the default player's
 * @property {string | null} [bot]
 * @property {{hinted: boolean, retry: boolean}} [tags] in a match
 * @property {boolean} [is_behind] a friend whose later rounds have not come yet
 * @property {boolean} [left] the game
 * @property {number} [total] without it, the sheet has no Total
 * @property {number} [upper] the sum of the number rows; without it, the sheet has no Bonus
 * @property {string} [par] how the bonus stands, in words
 * @property {number | null} [bonus] null while it is undecided
 * @property {number} [extra] the extra bonus so far; without it, the sheet has no row for that
 * @property {string[]} [fresh] the rows that were just scored
 */

/**
 * @typedef {"advised" | "played" | "better" | "lit"} RowMark
 *
 * @typedef {object} SheetState
 * @property {Pick<RulesView, "categories" | "bonus" | "repeat">} rules
 * @property {Column[]} columns
 * @property {"play" | "pick" | "fill" | "still"} [mode] An offered row is a button in "play", the
 *   default, and a switch in "pick". In "fill", every row is a switch that is on if it is filled.
 * @property {number | null} [turn] the column to move: 0 unless given, and null after the game
 * @property {number} [shown] the column to show where only one fits; `turn` unless given
 * @property {Record<string, number>} [previews] what each open row would pay
 * @property {string[]} [offered] the rows that can be chosen; those with previews unless given
 * @property {string} [picked] a row, in "pick"
 * @property {Record<string, RowMark>} [marks] by row
 * @property {number} [extraDue] the extra bonus that the dice would earn
 * @property {boolean} [paused] no row can be chosen just now
 */

/**
 * @typedef {"advised" | "release" | "better"} DieMark
 *
 * @typedef {object} TrayState
 * @property {number[]} dice 0 for one that is blank
 * @property {"hold" | "set" | "still"} [mode] A die is a switch that is on if it is held in "hold",
 *   the default, and if it is `next` in "set".
 * @property {number[]} [held] places
 * @property {number} [next] the place that the next face is for, in "set"
 * @property {Record<number, DieMark>} [marks] by place
 * @property {string} [heading]
 * @property {{seat: number, bot: string | null}} [mover] whose mark stands before the heading
 * @property {string} [prompt] a line under the heading
 * @property {number | null} [total] of the dice
 * @property {boolean} [paused] no die can be chosen just now
 * @property {boolean} [throwing] the dice that are not held are on their way
 */

export {};
