// The games' files as a browser stores them: in pieces, so that a move stores only what it changed.
// Pyodide's IDBFS would write the whole database each time, and does not wait for the disk.
// docs/formats.md has the format.

/** @import { Shelf } from "./shelves.js" */

import { within } from "../lib/patience.js";
import { checksum } from "./checksum.js";
import { result, transact } from "./shelves.js";

export const HOME = "/games";
export const PIECE = 32 * 1024;

const PIECES = () => IDBKeyRange.lowerBound([]); // their keys are [path, number], and sort after text
const COPY_SECONDS = 20;

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, sum: string}} Piece */
/** @typedef {Map<string, Piece[]>} Folder each file's pieces, by its path */

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {Piece} */
export const pieceOf = (bytes) => ({ bytes, sum: checksum(bytes) });

/** @param {Folder} folder */
function keyed(folder) {
  return [...folder].flatMap(([path, pieces]) =>
    pieces.map((piece, number) => ({ key: [path, number], ...piece })),
  );
}

/** A piece that is missing is read as zeros, so that the others keep their places.
 * @param {Shelf} shelf */
export async function read(shelf) {
  const [keys, values, sums, owner] = await transact(shelf, "readonly", (items) => {
    const asked = [items.getAllKeys(PIECES()), items.getAll(PIECES())];
    return Promise.all([...asked, items.get("sums"), items.get("owner")].map(result));
  });
  /** @type {Folder} */
  const folder = new Map();
  for (const [place, [path, number]] of keys.entries()) {
    const pieces = folder.get(path) ?? [];
    while (pieces.length < number) pieces.push(pieceOf(new Uint8Array(PIECE)));
    const isBytes = values[place] instanceof Uint8Array;
    pieces.push(pieceOf(isBytes ? values[place] : new Uint8Array(PIECE)));
    folder.set(path, pieces);
  }
  const found = keyed(folder);
  // Storage of format 1 has no sums, and is left to SQLite's own check.
  const isWhole =
    sums === undefined ||
    (Object.keys(sums ?? {}).length === found.length &&
      found.every(({ key, sum }) => sums[String(key)] === sum));
  return { folder, isWhole, owner };
}

/** The games themselves, unless their copy is in a better state. It rejects if the copy is needed
 * and cannot be read, as starting without it would write over it.
 * @param {Awaited<ReturnType<typeof read>>} [games] */
export async function soundest(games) {
  if (games?.isWhole && games.folder.size) return games.folder;
  const copy = await within(COPY_SECONDS, read("copy"));
  return copy.folder.size && (copy.isWhole || !games?.folder.size) ? copy.folder : games?.folder;
}

/** Makes the shelf hold this folder, whatever it held, and writes only what differs.
 * @param {IDBObjectStore} items @param {Folder} folder @param {boolean} isSound whether the shelf's
 *   sums can be trusted */
export async function write(items, folder, isSound) {
  const asked = [items.getAllKeys(PIECES()), items.get("sums")];
  const [keys, sums] = await Promise.all(asked.map(result));
  const [wanted, stored] = [keyed(folder), new Set(keys.map(String))];
  const next = Object.fromEntries(wanted.map(({ key, sum }) => [String(key), sum]));
  const gone = keys.filter((/** @type {IDBValidKey} */ key) => !(String(key) in next));
  const changed = wanted.filter(
    ({ key, sum }) => !(isSound && stored.has(String(key)) && sums?.[String(key)] === sum),
  );
  for (const key of gone) items.delete(key);
  for (const { key, bytes } of changed) items.put(bytes, key);
  if (gone.length || changed.length) items.put(next, "sums");
}

/** @param {Shelf} shelf */
export function empty(shelf) {
  return transact(shelf, "readwrite", (items) => items.clear());
}
