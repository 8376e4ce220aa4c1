// What the server sends. The Python side is the dataclasses in host/.

/**
 * @typedef {{key: string, name: string, face: number | null, note: string}} Row
 *
 * @typedef {object} Rules
 * @property {string} key
 * @property {string} name
 * @property {number} dice
 * @property {number} rolls
 * @property {number} max_players
 * @property {Row[]} categories
 * @property {{at: number, pays: number} | null} bonus
 * @property {{category: string, bonus: number} | null} repeat
 * @property {string} handle
 * @property {string[]} house_rules
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {number} total
 * @property {Record<string, number>} scores
 * @property {number} upper
 * @property {number} bonus
 * @property {number} extra
 * @property {string} par
 * @property {boolean} bonus_in_reach
 * @property {number | null} place
 * @property {number} wins
 * @property {boolean} left
 * @property {boolean} may_leave
 * @property {string | null} bot
 * @property {boolean} hinted
 * @property {number | null} device
 * @property {boolean} stand_in
 * @property {{rolls: number[][], category: string | null}[] | null} entries
 *
 * @typedef {{name: string | null, bot: string | null}} Entrant
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {Rules} rules
 * @property {Player[]} players
 * @property {boolean} finished
 * @property {boolean} sealed
 * @property {number} round
 * @property {number | null} seat
 * @property {number} step
 * @property {boolean} computer
 * @property {{holding: number[], warming: boolean, problem: string | null} | null} thought
 * @property {number} starter
 * @property {number[]} dice
 * @property {number[]} held
 * @property {number} rolls_left
 * @property {Record<string, number>} previews
 * @property {string[]} moves
 * @property {boolean} undo
 * @property {{seat: number, category: string} | null} scored
 * @property {string | null} last
 * @property {string} status
 * @property {string} news
 * @property {number | null} best
 * @property {boolean} new_best
 * @property {number | null} target
 * @property {boolean} own_target
 * @property {string[]} marks
 * @property {string | null} challenge
 * @property {string | null} share
 * @property {string | null} code
 * @property {string | null} seed_hash
 * @property {string | null} seed
 * @property {number} started_at
 * @property {boolean} real
 * @property {string | null} sharing
 * @property {boolean} hints
 * @property {{id: number, name: string, creator: boolean}[]} company
 * @property {string | null} rematch
 * @property {number[] | null} selected
 * @property {number[]} own_seats
 * @property {number | null} own_device
 * @property {boolean} creator
 *
 * @typedef {{seat?: number, name?: string, bot?: string, device?: number}} Place
 * @typedef {{codes: {url: string, rows: string[]}[]}} Link
 * @typedef {{open: boolean, owner: boolean, lan: boolean, addresses: string[], devices: number}} Reach
 *
 * @typedef {object} Offer
 * @property {Rules} rules
 * @property {string} tagline
 * @property {number[]} showpiece
 * @property {{key: string, name: string, about: string, on: boolean}[]} switches
 * @property {Entrant[]} players
 * @property {number | null} best
 *
 * @typedef {object} Unfinished
 * @property {string} id
 * @property {boolean} shared
 * @property {number} version
 * @property {string} game
 * @property {string} name
 * @property {number} round
 * @property {number} rounds
 * @property {Entrant[]} players
 * @property {number[]} totals
 * @property {number} played_at
 * @property {string | null} kind
 * @property {boolean} creator
 *
 * @typedef {object} Home
 * @property {Offer[]} games
 * @property {Offer[]} more
 * @property {string[]} unloadable
 * @property {Unfinished[]} unfinished
 * @property {number} older
 * @property {string[]} names
 * @property {Record<string, string>} damaged
 * @property {boolean} owner
 *
 * @typedef {{move: string, label: string, value: number, cost: number, points: number,
 *   chance: string | null}} Option
 * @typedef {{options: Option[], reason: string, hold: number[] | null, category: string | null,
 *   goal: string, prize: string | null, note: string | null, progress: number | null}} Hint
 * @typedef {{view: View, hint: Hint | null, warming: boolean, warning: string | null}} Coaching
 * @typedef {{words: string, chances: number[] | null, progress: number | null}} Meter
 *
 * @typedef {object} Advisor
 * @property {Record<string, string>} games
 * @property {Rules} rules
 * @property {number[]} uppers
 * @property {string[]} filled
 * @property {string[]} opponent_filled
 * @property {string | null} problem
 * @property {boolean} warming
 * @property {Hint | null} hint
 *
 * @typedef {{title: string, text: string, dice: number[], held: number[]}} Note
 *
 * @typedef {object} Help
 * @property {string} name
 * @property {string} summary
 * @property {string[]} about
 * @property {Note[]} turn
 * @property {Note[]} categories
 * @property {string[]} extras
 * @property {Note[]} tips
 * @property {Note[]} questions
 * @property {string[]} background
 */

export {};
