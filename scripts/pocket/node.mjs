// The parts of the build that need Node: Pyodide, to pack the modules, the icons and the picture for chats.

import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { loadPyodide } from "pyodide";

const [source, out, icon] = process.argv.slice(2);

const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
python.mountNodeFS("/source", source);
python.mountNodeFS("/out", out);
python.runPython(`${readFileSync(new URL("packs.py", import.meta.url), "utf8")}\nmain()`);

// A phone cuts its own shape out of an icon, so the felt must reach the corners.
const drawn = readFileSync(icon, "utf8");
const toTheEdge = drawn
  .replace('viewBox="0 0 64 64"', 'viewBox="-4 -4 72 72"')
  .replace('width="64" height="64" rx="14"', 'x="-4" y="-4" width="72" height="72"');
for (const [name, svg, value] of [
  ["icon-180", toTheEdge, 180],
  ["icon-192", drawn, 192],
  ["icon-512", drawn, 512],
  ["icon-maskable", toTheEdge, 512],
]) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value } });
  writeFileSync(`${out}/${name}.png`, picture.render().asPng());
}

const invitation = new Resvg(readFileSync(new URL("invitation.svg", import.meta.url), "utf8"));
writeFileSync(`${out}/invitation.png`, invitation.render().asPng());
