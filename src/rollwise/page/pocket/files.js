// Python's folder of games: laid out from pieces, and cut into them again as it changes.

/** @import { Folder } from "./pieces.js" */

import { HOME, PIECE, pieceOf } from "./pieces.js";

/** @typedef {Map<string, {node: object, size: number}>} Listing */

export class Files {
  /** As they were when last laid out or cut. @type {Listing} */
  #known = new Map();
  /** @type {Folder} */
  #folder = new Map();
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

  /** In place of all that is there. @param {Folder} folder */
  layOut(folder) {
    const { FS } = this;
    for (const path of this.#list(HOME).keys()) FS.unlink(path);
    for (const [path, pieces] of folder) {
      const content = new Uint8Array(
        (pieces.length - 1) * PIECE + (pieces.at(-1)?.bytes.length ?? 0),
      );
      for (const [number, { bytes }] of pieces.entries()) content.set(bytes, number * PIECE);
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content, { canOwn: true });
    }
    this.#settle(this.#list(HOME), folder);
  }

  /** The whole folder, or nothing if it is as it was. */
  changed() {
    const now = this.#list(HOME);
    let isChanged = now.size !== this.#known.size;
    /** @type {Folder} */
    const folder = new Map();
    for (const [path, { node, size }] of now) {
      const old = this.#known.get(path);
      const kept = old?.node === node ? Math.min(old.size, size) : 0;
      const resized = old?.node === node && old.size === size ? [] : span(kept, size);
      const stale = new Set([...(this.#written.get(node) ?? []), ...resized]);
      isChanged ||= stale.size > 0 || old?.size !== size;
      const pieces = span(0, size).map(
        (number) =>
          (!stale.has(number) && this.#folder.get(path)?.[number]) || this.#cut(path, number, size),
      );
      folder.set(path, pieces);
    }
    this.#settle(now, folder);
    return isChanged ? folder : undefined;
  }

  /** @param {string} path @param {number} number @param {number} size */
  #cut(path, number, size) {
    const bytes = new Uint8Array(Math.min(PIECE, size - number * PIECE));
    const stream = this.FS.open(path, "r");
    this.FS.read(stream, bytes, 0, bytes.length, number * PIECE);
    this.FS.close(stream);
    return pieceOf(bytes);
  }

  /** @param {Listing} files @param {Folder} folder */
  #settle(files, folder) {
    this.#known = files;
    this.#folder = folder;
    this.#written = new Map([...files.values()].map(({ node }) => [node, new Set()]));
  }

  /** Without empty files, which have no pieces. @param {string} folder @param {Listing} found */
  #list(folder, found = new Map()) {
    const { FS } = this;
    for (const name of FS.readdir(folder)) {
      // A migration's copy of the database is not worth its room, as storing is all or nothing.
      if (name === "." || name === ".." || name.endsWith(".backup")) continue;
      const path = `${folder}/${name}`;
      const { mode, size } = FS.stat(path);
      if (FS.isDir(mode)) this.#list(path, found);
      else if (size) found.set(path, { node: FS.lookupPath(path).node, size });
    }
    return found;
  }
}

/** The pieces that hold these bytes. @param {number} from @param {number} to */
function span(from, to) {
  const first = Math.floor(from / PIECE);
  return Array.from({ length: Math.ceil(to / PIECE) - first }, (_, step) => first + step);
}
