// The worker that has NumPy and the coach's tables.

import { BUILD } from "./build.js";
import { addModules, download, startPython, unzipped } from "./engine.js";
import { linkToPage } from "./messages.js";
import { keepSpare, takeSpare } from "./shelves.js";

const HOME = "/coach";

/** @type {any} */
let python;
/** @type {any} */
let coach;

linkToPage({ start, answer });

async function start() {
  python = await startPython(HOME);
  await addModules(python, BUILD.coach);
  python.FS.mkdirTree(`${HOME}/cache`);
  coach = python.pyimport("rollwise.pocket.coach").Coach({
    has: (/** @type {string} */ name) => BUILD.tables.includes(name),
    fetch: fetchTable,
  });
}

/** A copy that is kept, but does not unzip, is downloaded again. @param {string} name */
async function fetchTable(name) {
  const kept = await takeSpare(name);
  let content = kept && (await unzipped(new Blob([kept])).catch(() => null));
  try {
    if (!content) {
      const packed = await download(`tables/${name}.bin`);
      content = await unzipped(packed);
      keepSpare(name, await packed.arrayBuffer());
    }
  } catch {
    return false;
  }
  python.FS.writeFile(`${HOME}/cache/${name}`, content, { canOwn: true });
  return true;
}

/** @param {Uint8Array} question */
async function answer(question) {
  const asked = python.toPy(question);
  const answered = await coach.answer(asked).finally(() => asked.destroy());
  const content = answered.toJs();
  answered.destroy();
  return content;
}
