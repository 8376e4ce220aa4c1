// Starts Python in a worker: from a snapshot of its memory if this device has made one.

import { BUILD } from "./build.js";
import { keepSpare, SITE, takeSpare } from "./shelves.js";

export const SNAPSHOT = `snapshot ${BUILD.name}`;

const LATER = "/later"; // as in pocket/start.py
/** @type {any} */
let emscripten;
const realFetch = fetch.bind(globalThis);

/** @param {string} path */
const at = (path) => new URL(path, SITE).href;

/** @param {Blob} packed */
export async function unzipped(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} path from the site's root */
export async function download(path) {
  const response = await fetch(at(path));
  if (!response.ok) throw new Error(`${path} could not be downloaded (${response.status}).`);
  return response.blob();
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
  unpack(python.FS, await unzipped(await download(pack)), LATER);
}

/** Pyodide only logs a download that fails, and then waits for ever. So we watch them.
 * @param {((share: number) => void) | undefined} onProgress @param {boolean} isCached
 * @returns {Promise<never>} */
function watchDownloads(onProgress, isCached) {
  let received = 0;
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      onProgress?.(Math.min(1, received / BUILD.bytes));
    }
  }
  return new Promise((_, fail) => {
    globalThis.fetch = async (address, options) => {
      const coming = realFetch(address, options);
      coming.catch(fail);
      const response = await coming;
      if (!response.ok) fail(new Error(`${response.url} is missing.`));
      if (onProgress) count(response.clone()).catch(fail);
      const type = "application/wasm"; // which not every host knows
      const isMislabelled =
        response.url.endsWith(".wasm") && response.headers.get("content-type") !== type;
      return isMislabelled
        ? new Response(response.body, { headers: { "content-type": type } })
        : response;
    };
    // Left to itself, Pyodide would compile only after the snapshot has been read.
    const early =
      isCached && WebAssembly.compileStreaming(fetch(at(`${BUILD.pyodide}/pyodide.asm.wasm`)));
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
 * @param {Promise<Uint8Array | undefined>} saved a snapshot @param {boolean} forSnapshot */
async function boot(home, saved, forSnapshot) {
  const [{ loadPyodide }, { default: create }, snapshot] = await Promise.all([
    import(at(`${BUILD.pyodide}/pyodide.js`)),
    import(at(`${BUILD.pyodide}/pyodide.asm.js`)),
    saved,
  ]);
  const [python, rollwise] = await Promise.all([
    loadPyodide({
      indexURL: at(BUILD.pyodide),
      stdLibURL: at(BUILD.library),
      lockFileContents: BUILD.lock,
      env: { PYTHONPATH: "/app", PYTHONOPTIMIZE: "2" },
      _makeSnapshot: forSnapshot,
      _loadSnapshot: snapshot,
      /** Pyodide does not make room for a snapshot itself. @param {object} settings */
      async createPyodideModule(settings) {
        const module = await create(settings);
        emscripten = module;
        if (snapshot?.length && snapshot.length > module.HEAP8.length)
          module.growMemory(snapshot.length);
        return module;
      },
    }),
    download(BUILD.rollwise).then(unzipped),
  ]);
  unpack(python.FS, rollwise, "/app");
  if (!snapshot) {
    python.runPython(`import importlib; importlib.invalidate_caches()
from rollwise.pocket.start import start; start()`);
  }
  python.runPython(`import os, random; random.seed(); os.environ["ROLLWISE_HOME"] = "${home}"`);
  return python;
}

/** @param {string} home
 * @param {{onProgress?: (share: number) => void, isCached?: boolean, forSnapshot?: boolean}} how */
export async function startPython(
  home,
  { onProgress, isCached = false, forSnapshot = false } = {},
) {
  const failed = watchDownloads(isCached ? undefined : onProgress, isCached);
  const none = Promise.resolve(undefined);
  const saved = forSnapshot ? none : takeSpare(SNAPSHOT);
  const started = boot(home, saved, forSnapshot).catch(async (error) => {
    if (!(await saved)) throw error;
    await keepSpare(SNAPSHOT, undefined); // snapshots are experimental, so this one is given up
    return boot(home, none, false);
  });
  return Promise.race([started, failed]).finally(() => {
    globalThis.fetch = realFetch;
  });
}

/** In bytes, for benchmarks/pocket.py. */
export const heapSize = () => emscripten.HEAP8.length;
