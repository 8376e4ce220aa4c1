// Where a link leads: who challenges you, at what, and the button that takes it up.

/** @import { Opened } from "../net/types.js" */
/** @import { Head } from "../pocket/link-head.js" */

import { IS_POCKET, ROOT } from "../lib/address.js";
import { today } from "../lib/days.js";
import { copyFrom } from "../lib/dialog.js";
import { drawDie } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { dialogIn } from "../lib/lazy.js";
import { say, sayWith } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { go, mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { isIPhoneOrIPad } from "../pocket/apple.js";
import { headOf } from "../pocket/link-head.js";
import { buildStandings, drawStandings } from "../table/standings.js";

const showHelp = dialogIn("help", () => import("../help/help.js"));

/** @param {AbortSignal} signal */
export async function show(signal) {
  const text = location.hash;
  const opening = call("open_link", { text });
  const screen = find(template("challenge"), ".challenge");
  const standings = buildStandings();
  find(screen, ".standings-place").replaceWith(standings);
  let handle = "";

  /** @param {Head & Partial<Opened>} challenge */
  function draw({ game, sender: name, total, day, is_rematch, placings = [], is_full, kept_out }) {
    handle = game.handle;
    const title = is_rematch
      ? say("{name} wants a rematch", { name })
      : say("{name} challenges you", { name });
    const heading = write(screen, "h1", title);
    write(screen, ".game", [game.title, day && dayInWords(day)].filter(Boolean).join(" · "));
    find(screen, ".showpiece").replaceChildren(...game.showpiece.map((face) => drawDie(face)));
    const score = make("b", {}, String(total));
    find(screen, ".to-beat").replaceChildren(...sayWith("{score} to beat", { score }));
    find(screen, ".to-beat").hidden = total === null || placings.length > 1;
    drawStandings(standings, placings.length > 1 ? placings : []);
    write(screen, ".error", kept_out ?? "");
    if (is_full) write(screen, ".terms", say("This match is full, so you can only look."));
    write(screen, ".play", say("Play these dice")).hidden = Boolean(is_full);
    if (screen.isConnected) return;
    mount(screen, `${title} · Rollwise`);
    heading.focus();
  }

  async function play() {
    const { match } = await opening;
    const { id } = await call("play_match", { match, day: today() });
    if (!signal.aborted) await go(`/games/${id}`, { replace: true });
  }

  find(screen, ".play").addEventListener(
    "click",
    once(() => play().catch((error) => screen.isConnected && report(error))),
  );
  find(screen, ".how").addEventListener("click", () => showHelp(handle));
  offerToCarryOver(find(screen, ".in-safari"), ROOT.href + text);

  // On the site, Python may be some seconds away.
  const head = await Promise.race([opening.then(() => null), IS_POCKET ? headOf(text) : null]);
  if (head && !signal.aborted) draw(head);
  const opened = await opening;
  if (signal.aborted) return;
  if (opened.id) await goToOwnGame(opened, true);
  else draw(opened);
}

/** @param {Opened} opened @param {boolean} replace the link's place in the browser's history */
export async function goToOwnGame({ id, news, kept_out }, replace) {
  await go(`/games/${id}`, { replace });
  notify(kept_out ?? news, { lasting: Boolean(kept_out) });
}

/** @param {string} day */
function dayInWords(day) {
  return day === today() ? say("Today’s dice") : say("Dice of {day}", { day });
}

/** An iPhone never opens a link in an installed app. @param {HTMLElement} note @param {string} url */
function offerToCarryOver(note, url) {
  const isApp = matchMedia("(display-mode: standalone)").matches;
  note.hidden = !IS_POCKET || !isIPhoneOrIPad() || isApp;
  const field = /** @type {HTMLInputElement} */ (find(note, "input"));
  field.value = url;
  copyFrom(field, find(note, ".copy"));
}
