// The worker that gets the next launch ready, and then ends: a snapshot, and the main games' tables.

import { BUILD } from "./build.js";
import { download, SNAPSHOT, startPython } from "./engine.js";
import { linkToPage } from "./messages.js";
import { keepSpare, tidySpare } from "./shelves.js";

linkToPage({ doChores });

/** @param {string} name */
async function keepTable(name) {
  await keepSpare(name, await (await download(`tables/${name}.bin`)).arrayBuffer());
}

/** This Python has seen no game, so its memory holds no name, seed or id of the player's. */
async function keepSnapshot() {
  const python = await startPython("/rehearsal", { forSnapshot: true });
  python.runPython("from rollwise.pocket.start import rehearse; rehearse()");
  await keepSpare(SNAPSHOT, python.makeMemorySnapshot());
}

async function doChores() {
  const kept = await tidySpare((key) => key === SNAPSHOT || BUILD.tables.includes(key));
  const missing = BUILD.mainTables.filter((name) => !kept.includes(name));
  await Promise.allSettled([...missing.map(keepTable), kept.includes(SNAPSHOT) || keepSnapshot()]);
}
