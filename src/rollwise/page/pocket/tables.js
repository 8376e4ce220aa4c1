// The coach's tables on this device. Each is zipped, and unzipping it checks it.

import { download } from "./downloads.js";
import { unzipped } from "./engine.js";
import { keepSpare, SITE, takeSpare } from "./shelves.js";

/** One that is missing or damaged here is downloaded. `kept` rejects if it cannot be stored.
 * @param {string} name */
export async function getTable(name) {
  const stored = await takeSpare(name);
  const content = stored && (await unzipped(new Blob([stored])).catch(() => null));
  if (content) return { content, kept: Promise.resolve() };
  // Past the browser's own cache, which may have kept a hotel's sign-in page in its place.
  const packed = await download(new URL(`tables/${name}.bin`, SITE), { cache: "no-store" });
  const fresh = await unzipped(packed);
  const kept = packed.arrayBuffer().then((bytes) => keepSpare(name, bytes));
  kept.catch(() => {});
  return { content: fresh, kept };
}
