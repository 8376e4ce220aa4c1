// Starts Python in a worker: from a snapshot of its memory if this device has made one.

/** @import { Ask } from "./messages.js" */

import { keepOffWasmGc, WITHOUT_GC } from "./apple.js";
import { BUILD } from "./build.js";
import { beginDownload, download, NotDownloaded } from "./downloads.js";
import { SITE } from "./shelves.js";
import { dropSnapshot, takeSnapshot } from "./snapshot.js";

/** `isCached`: the service worker has the files. `isSuspect`: the last start failed, so nothing that
 * was kept is trusted.
 * @typedef {{isCached?: boolean, isSuspect?: boolean, language?: string}} How */

const LATER = "/later"; // as in pocket/start.py
/** @type {any} */
let emscripten;
const realFetch = fetch.bind(globalThis);

if (self.name === WITHOUT_GC) keepOffWasmGc();

/** @param {string} path */
const at = (path) => new URL(path, SITE).href;

/** @param {unknown} cause @returns {never} */
function notDownloaded(cause) {
  throw new NotDownloaded("Part of the engine could not be downloaded.", { cause });
}

/** The service worker answers only with a whole file, and has its own limit on silence.
 * @param {RequestInfo | URL} address */
async function fromDevice(address) {
  const response = await realFetch(address).catch(notDownloaded);
  return response.ok ? response : notDownloaded(response.status);
}

/** @param {Blob} packed */
export async function unzipped(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A pack is a line of JSON with each file's path and size, and then the files.
 * @param {any} FS @param {Uint8Array} pack @param {string} folder */
function unpack(FS, pack, folder) {
  let from = pack.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, from)))) {
    const file = `${folder}/${path}`;
    FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    FS.writeFile(file, pack.subarray(from, from + size), { canOwn: true });
    from += size;
  }
}

/** @param {any} python @param {string} pack */
export async function addModules(python, pack) {
  const content = await download(at(pack))
    .then(unzipped)
    .catch(() => download(at(pack), { cache: "reload" }).then(unzipped));
  unpack(python.FS, content, LATER);
}

/** Pyodide only logs a download that fails, and then waits for ever. So we watch them.
 * @param {How} how @param {(share: number) => void} onProgress
 * @param {Promise<unknown>[]} begun each download is added to it @returns {Promise<never>} */
function watchDownloads({ isCached, isSuspect }, onProgress, begun) {
  let received = 0;
  /** @param {number} count */
  function onBytes(count) {
    received += count;
    onProgress(Math.min(1, received / BUILD.bytes));
  }
  return new Promise((_, fail) => {
    /** @param {RequestInfo | URL} address */
    async function fromHost(address) {
      const cache = isSuspect ? "reload" : "default";
      const { response, content } = await beginDownload(address, { cache, onBytes });
      begun.push(content);
      content.catch(fail);
      return response;
    }
    globalThis.fetch = async (address) => {
      // A failure ends the start. Handed to Pyodide as well, it might never be caught.
      /** @type {Response} */
      const response = await new Promise((give) =>
        (isCached ? fromDevice : fromHost)(address).then(give, fail),
      );
      const type = "application/wasm"; // which not every host knows
      const isMislabelled =
        String(address).endsWith(".wasm") && response.headers.get("content-type") !== type;
      return isMislabelled
        ? new Response(response.body, { headers: { "content-type": type } })
        : response;
    };
    // Left to itself, Pyodide would compile only after the snapshot has been read.
    const early =
      isCached && WebAssembly.compileStreaming(fetch(at(`${BUILD.pyodide}/pyodide.asm.wasm`)));
    if (early) early.catch(fail);
    WebAssembly.instantiateStreaming = (source, imports) => {
      const coming = (early || WebAssembly.compileStreaming(source)).then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      coming.catch(fail);
      return coming;
    };
  });
}

/** @param {string} home where Rollwise keeps its files
 * @param {Promise<Uint8Array | undefined> | undefined} saved a snapshot
 * @param {boolean} forSnapshot @param {() => void} onWaking called before a snapshot is run */
async function boot(home, saved, forSnapshot, onWaking) {
  const rollwise = fetch(at(BUILD.rollwise)).then(async (pack) => unzipped(await pack.blob()));
  rollwise.catch(() => {}); // it is awaited below
  const [{ loadPyodide }, { default: create }, snapshot] = await Promise.all([
    import(at(`${BUILD.pyodide}/pyodide.js`)).catch(notDownloaded),
    import(at(`${BUILD.pyodide}/pyodide.asm.js`)).catch(notDownloaded),
    saved,
  ]);
  const python = await loadPyodide({
    indexURL: at(BUILD.pyodide),
    stdLibURL: at(BUILD.library),
    lockFileContents: BUILD.lock,
    env: { PYTHONPATH: "/app", PYTHONOPTIMIZE: "2" },
    _makeSnapshot: forSnapshot,
    _loadSnapshot: snapshot,
    /** @param {object} settings */
    async createPyodideModule(settings) {
      emscripten = await create(settings);
      if (!snapshot) return emscripten;
      // Pyodide does not make room for a snapshot itself.
      if (snapshot.length > heapSize()) emscripten.growMemory(snapshot.length);
      await rollwise;
      onWaking();
      return emscripten;
    },
  });
  unpack(python.FS, await rollwise, "/app");
  if (!snapshot) {
    python.runPython(`import importlib; importlib.invalidate_caches()
from rollwise.pocket.start import start; start()`);
  }
  python.runPython(`import os, random; random.seed(); os.environ["ROLLWISE_HOME"] = "${home}"`);
  return python;
}

/** It throws `NotDownloaded` if a file is out of reach.
 * @param {string} home @param {{ask: Ask}} page
 * @param {How & {forSnapshot?: boolean, onProgress?: (share: number) => void}} how */
export async function startPython(home, page, { forSnapshot = false, onProgress, ...how }) {
  if (how.isSuspect) dropSnapshot();
  /** @type {Promise<unknown>[]} */
  const downloads = [];
  const failed = watchDownloads(how, (share) => onProgress?.(share), downloads);
  const saved = forSnapshot || how.isSuspect ? undefined : takeSnapshot();
  const started = boot(home, saved, forSnapshot, () => page.ask("wakes", true));
  try {
    return await Promise.race([started, failed]);
  } catch (error) {
    await Promise.all(downloads); // one that was cut off is the cause, whatever noticed first
    throw error;
  } finally {
    globalThis.fetch = realFetch;
    page.ask("wakes", false);
  }
}

/** In bytes, for benchmarks/pocket.py. */
export const heapSize = () => emscripten.HEAP8.length;
