// The start of a match's link, for greeting a newcomer before Python is up. See docs/formats.md.

/** @import { Opened } from "../net/types.js" */

import { published } from "./published.js";

/** @typedef {Pick<Opened, "game" | "sender" | "total" | "day" | "is_rematch">} Head */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const UNFINISHED = 0xffff;

/** Null for a link that is not whole. The host says why. @param {string} text
 * @returns {Promise<Head | null>} */
export async function headOf(text) {
  const [, length, digits] = /\/match\/1-([^\W_]{2})([^\W_]+)/.exec(text) ?? [];
  if (!digits) return null;
  const bytes = bytesOf(numberOf(digits.slice(0, Number(numberOf(length)))));
  const numbers = new DataView(bytes.buffer);
  const end = bytes.length - 4;
  if (end < 9 || numbers.getUint32(end) !== crc32(bytes.subarray(0, end))) return null;
  const [game, days, total] = [0, 3, 5].map((place) => numbers.getUint16(place));
  const games = await published("match-games");
  if (!games?.[game]) return null;
  return {
    game: games[game],
    sender: new TextDecoder().decode(bytes.subarray(9, 9 + bytes[8])),
    total: total === UNFINISHED ? null : total,
    is_rematch: Boolean(bytes[2] & 2),
    day: days ? new Date(Date.UTC(2000, 0, days)).toISOString().slice(0, 10) : null,
  };
}

/** @param {string} digits */
function numberOf(digits) {
  return [...digits].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}

/** @param {bigint} number */
function bytesOf(number) {
  const bytes = [];
  for (let rest = number; rest; rest >>= 8n) bytes.push(Number(rest & 255n));
  return Uint8Array.from(bytes.reverse());
}

/** Browsers have none of their own. @param {Uint8Array} bytes */
function crc32(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
