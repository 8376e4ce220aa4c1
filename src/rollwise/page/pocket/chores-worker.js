// The worker that gets the next launch ready, and then ends: a snapshot, and the main games' tables.

import { BUILD } from "./build.js";
import { startPython } from "./engine.js";
import { linkToPage } from "./messages.js";
import { isFull, tidySpare } from "./shelves.js";
import { keepSnapshot, SNAPSHOT, SNAPSHOT_SUM } from "./snapshot.js";
import { getTable } from "./tables.js";

const page = linkToPage({ keepTables, makeSnapshot });

const kept = tidySpare((key) => [SNAPSHOT, SNAPSHOT_SUM, ...BUILD.tables].includes(key));

/** @returns {Promise<"" | "full" | "download">} what went wrong */
async function keepTables() {
  try {
    for (const [done, name] of BUILD.mainTables.entries()) {
      await (await getTable(name)).kept;
      page.ask("progress", (done + 1) / BUILD.mainTables.length);
    }
    return "";
  } catch (error) {
    return isFull(error) ? "full" : "download";
  }
}

/** This Python has seen no game, so its memory holds no name, seed or id of the player's. */
async function makeSnapshot() {
  if ((await kept).includes(SNAPSHOT)) return;
  const python = await startPython("/rehearsal", page, { forSnapshot: true });
  python.runPython("from rollwise.pocket.start import rehearse; rehearse()");
  await keepSnapshot(python.makeMemorySnapshot());
}
