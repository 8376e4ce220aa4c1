// The worker that has NumPy and the coach's tables.

/** @import { How } from "./engine.js" */

import { BUILD } from "./build.js";
import { NotDownloaded } from "./downloads.js";
import { addModules, startPython } from "./engine.js";
import { linkToPage } from "./messages.js";
import { getTable } from "./tables.js";

const HOME = "/coach";

/** @type {any} */
let python;
/** @type {any} */
let coach;

const page = linkToPage({ start, answer });

/** @param {How} how @returns {Promise<"" | "download">} what went wrong */
async function start(how) {
  try {
    python = await startPython(HOME, page, how);
    await addModules(python, BUILD.coach);
  } catch (error) {
    if (error instanceof NotDownloaded) return "download";
    throw error;
  }
  python.FS.mkdirTree(`${HOME}/cache`);
  coach = python.pyimport("rollwise.pocket.coach").Coach({
    has: (/** @type {string} */ name) => BUILD.tables.includes(name),
    fetch: fetchTable,
  });
  return "";
}

/** @param {string} name */
async function fetchTable(name) {
  const table = await getTable(name).catch(() => undefined);
  if (table) python.FS.writeFile(`${HOME}/cache/${name}`, table.content, { canOwn: true });
  return Boolean(table);
}

/** @param {Uint8Array} question */
async function answer(question) {
  const asked = python.toPy(question);
  const answered = await coach.answer(asked).finally(() => asked.destroy());
  const content = answered.toJs();
  answered.destroy();
  return content;
}
