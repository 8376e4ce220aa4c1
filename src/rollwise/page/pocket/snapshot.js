// The picture of Python's memory that a relaunch starts from. A damaged one would hang it.

import { BUILD } from "./build.js";
import { checksum } from "./checksum.js";
import { keepSpare, takeSpare, tidySpare } from "./shelves.js";

export const SNAPSHOT = `snapshot ${BUILD.name}`;
export const SNAPSHOT_SUM = `sum of ${SNAPSHOT}`;

/** It fits only a worker of the same name. See apple.js. @param {Uint8Array} memory */
const sumOf = (memory) => `${checksum(memory)} ${self.name}`;

/** @returns {Promise<Uint8Array | undefined>} */
export async function takeSnapshot() {
  const [memory, sum] = await Promise.all([SNAPSHOT, SNAPSHOT_SUM].map(takeSpare));
  if (memory instanceof Uint8Array && sumOf(memory) === sum) return memory;
  if (memory) dropSnapshot();
}

/** @param {Uint8Array} memory */
export async function keepSnapshot(memory) {
  await keepSpare(SNAPSHOT_SUM, sumOf(memory));
  await keepSpare(SNAPSHOT, memory);
}

/** The chores then make a new one. */
export function dropSnapshot() {
  tidySpare((key) => key !== SNAPSHOT);
}
