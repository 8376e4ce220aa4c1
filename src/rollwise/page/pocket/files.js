// Keeps Python's folder of games in IndexedDB, in pieces, so that a move stores only what it changed.
// Pyodide's IDBFS would write the whole database each time, and does not wait for the disk.

import { result, transact } from "./shelves.js";

export const HOME = "/games";

const PIECE = 32 * 1024;
const PIECES = IDBKeyRange.lowerBound([]); // their keys are [path, number], and sort after text
const owner = Math.random();

/** Another tab has taken the games over. */
export class Displaced extends Error {}

/** @typedef {{keys: [string, number][], pieces: Uint8Array[]}} Stored */

/** From now on, only this worker can store. A tab that has not noticed is refused. */
export function takeOver() {
  return transact("games", "readwrite", (items) => items.put(owner, "owner"), "relaxed");
}

/** @returns {Promise<Stored>} */
export function read() {
  return transact("games", "readonly", async (items) => {
    const asked = [result(items.getAllKeys(PIECES)), result(items.getAll(PIECES))];
    const [keys, pieces] = /** @type {any[][]} */ (await Promise.all(asked));
    return { keys, pieces };
  });
}

export class Files {
  /** @type {Map<string, {node: object, size: number}>} */
  #stored = new Map();
  /** The pieces written since then. @type {Map<object, Set<number>>} */
  #written = new Map();

  /** @param {any} FS Emscripten's file system */
  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    const { write } = FS;
    /** @param {any} stream @param {any[]} given */
    FS.write = (stream, ...given) => {
      const from = given[3] ?? stream.position;
      const length = write(stream, ...given);
      const pieces = this.#written.get(stream.node);
      for (const number of pieces ? span(from, from + length) : []) pieces?.add(number);
      return length;
    };
  }

  /** @param {Stored} stored */
  replace({ keys, pieces }) {
    const { FS } = this;
    for (const path of this.#list(HOME).keys()) FS.unlink(path);
    for (const path of new Set(keys.map(([path]) => path))) {
      const own = pieces.filter((_, place) => keys[place][0] === path);
      const content = new Uint8Array(own.reduce((sum, piece) => sum + piece.length, 0));
      for (const [number, piece] of own.entries()) content.set(piece, number * PIECE);
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content, { canOwn: true });
    }
    this.#settle(this.#list(HOME));
  }

  async save() {
    const now = this.#list(HOME);
    /** @type {((items: IDBObjectStore) => unknown)[]} */
    const changes = [];
    for (const path of new Set([...this.#stored.keys(), ...now.keys()])) {
      const [old, { node, size = 0 } = {}] = [this.#stored.get(path), now.get(path)];
      const numbers = new Set(node && this.#written.get(node));
      if (old?.node !== node || old?.size !== size) {
        const same = old && old.node === node ? Math.min(old.size, size) : 0;
        for (const number of span(same, size)) numbers.add(number);
        const beyond = IDBKeyRange.bound([path, Math.ceil(size / PIECE)], [path, Infinity]);
        changes.push((items) => items.delete(beyond));
      }
      for (const number of [...numbers].filter((each) => each * PIECE < size))
        changes.push((items) => items.put(this.#piece(path, number, size), [path, number]));
    }
    if (!changes.length) return;
    await transact("games", "readwrite", async (items) => {
      if ((await result(items.get("owner"))) !== owner) throw new Displaced();
      for (const change of changes) change(items);
    });
    this.#settle(now);
  }

  /** @param {string} path @param {number} number @param {number} size */
  #piece(path, number, size) {
    const piece = new Uint8Array(Math.min(PIECE, size - number * PIECE));
    const stream = this.FS.open(path, "r");
    this.FS.read(stream, piece, 0, piece.length, number * PIECE);
    this.FS.close(stream);
    return piece;
  }

  /** @param {Map<string, {node: object, size: number}>} files */
  #settle(files) {
    this.#stored = files;
    this.#written = new Map([...files.values()].map(({ node }) => [node, new Set()]));
  }

  /** @param {string} folder @param {Map<string, {node: object, size: number}>} found */
  #list(folder, found = new Map()) {
    const { FS } = this;
    for (const name of FS.readdir(folder)) {
      // A migration's copy of the database is not worth its room, as storing is all or nothing.
      if (name === "." || name === ".." || name.endsWith(".backup")) continue;
      const path = `${folder}/${name}`;
      const { mode, size } = FS.stat(path);
      if (FS.isDir(mode)) this.#list(path, found);
      else found.set(path, { node: FS.lookupPath(path).node, size });
    }
    return found;
  }
}

/** The pieces that hold these bytes. @param {number} from @param {number} to */
function span(from, to) {
  const first = Math.floor(from / PIECE);
  return Array.from({ length: Math.ceil(to / PIECE) - first }, (_, step) => first + step);
}
