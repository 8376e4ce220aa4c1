/** @import { Home, Offer, Unfinished } from "../net/types.js" */

import { openCoachSettings } from "../coach/settings.js";
import { linkTo } from "../lib/address.js";
import { today } from "../lib/days.js";
import { confirmed, onSubmit, openDialog } from "../lib/dialog.js";
import { drawDie } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { dialogIn } from "../lib/lazy.js";
import { go, mount } from "../lib/router.js";
import { counted } from "../lib/words.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { drawTodaysDice } from "./todays-dice.js";

const showHelp = dialogIn("help", () => import("../help/help.js"));
const showSeating = dialogIn("seating", () => import("./seating.js"));

const UNDER_WAY_SECONDS = 24 * 3600;
const GUEST =
  "You are a guest here, and your games are kept for this browser. If this is your Rollwise, open the link that the rollwise command prints.";

/** @param {AbortSignal} signal @param {string} [part] "more" or "learn", for those entries */
export async function showHome(signal, part) {
  if (part === "learn") return showLearn();
  let shown = "";
  async function load() {
    const home = await call("home", { more: Boolean(part), day: today() });
    const fresh = JSON.stringify([today(), home]);
    if (signal.aborted || fresh === shown) return;
    const [isNew, { scrollY }] = [!shown, window];
    shown = fresh;
    if (part) mount(drawMore(home, reload), "More · Rollwise");
    else mount(drawHome(home, reload), "Rollwise");
    find(document, "h1").focus({ preventScroll: !isNew });
    if (!isNew) scrollTo(0, scrollY);
  }
  const reload = () => load().catch(report);
  function awaitMidnight() {
    const wait = new Date().setHours(24, 0, 1) - Date.now();
    const timer = setTimeout(() => reload().then(awaitMidnight), wait);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }
  onReturn(reload, signal);
  awaitMidnight();
  await load();
}

function showLearn() {
  const screen = template("learn");
  find(screen, ".settings").addEventListener("click", openCoachSettings);
  mount(screen, "Learn · Rollwise");
  find(document, "h1").focus();
}

/** @param {Home} home @param {() => void} reload */
function drawMore(home, reload) {
  const screen = template("more");
  find(screen, ".offers").append(...home.more.map((offer) => drawOffer(offer, reload)));
  find(screen, ".footnote").append(...home.unloadable.map((why) => make("p", {}, why)));
  for (const part of [".own", "[data-to='/devices']"]) find(screen, part).hidden = !home.owner;
  find(screen, ".code").addEventListener("click", askForCode);
  return screen;
}

function askForCode() {
  const form = find(template("dice-code"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  onSubmit(form, async () => {
    await go(`/games/${(await call("start_shared_dice", { code: field.value })).id}`);
  });
  openDialog("Enter a dice code", form);
  field.focus();
}

/** @param {Home} home @param {() => void} reload */
function drawHome(home, reload) {
  const screen = template("home");
  find(screen, ".offers").append(...home.games.map((offer) => drawOffer(offer, reload)));
  // The way back to a game comes first, above all where others may be waiting.
  const recent = home.unfinished.filter(
    (game) => Date.now() / 1000 - game.played_at < UNDER_WAY_SECONDS,
  );
  const underWay = recent.find((game) => game.shared) ?? recent.find((game) => game.version);
  find(screen, ".under-way").ariaLabel = underWay?.shared ? "Under way with friends" : "Under way";
  const lists = {
    ".under-way": underWay ? [underWay] : [],
    ".put-aside": home.unfinished.filter((game) => game !== underWay),
  };
  for (const [part, games] of Object.entries(lists)) {
    find(screen, part).hidden = !games.length;
    find(screen, `${part} ul`).append(...games.map((game) => drawUnfinished(game, reload)));
  }
  drawTodaysDice(find(screen, ".daily"), home.daily);
  const footnote = find(screen, ".footnote");
  if (!home.owner) footnote.append(make("p", {}, GUEST));
  if (home.older) footnote.append(make("p", {}, `And ${counted(home.older, "older game")}.`));
  for (const [id, why] of Object.entries(home.damaged)) {
    const discard = make("button", { type: "button", class: "link" }, "Discard it");
    discard.addEventListener("click", () => offerToDiscard({ id }, "This game", reload));
    footnote.append(make("p", {}, `${why} `, discard));
  }
  return screen;
}

/** @param {Offer} offer @param {() => void} reload */
function drawOffer(offer, reload) {
  const { rules, tagline, showpiece, players, best, switches, untouched } = offer;
  const card = template("offer");
  write(card, "h2", rules.name);
  const inForce = rules.house_rules.join(" · ");
  write(card, ".tagline", inForce || tagline).classList.toggle("in-force", Boolean(inForce));
  write(card, ".names", players.map(({ name }) => name).join(", "));
  write(card, ".offer-best b", best ?? "");
  find(card, ".offer-best").hidden = best === null;
  find(card, ".showpiece").append(...showpiece.map((face) => drawDie(face)));

  find(card, ".change").ariaLabel = `Players and rules: ${rules.name}`;
  const houseRules = switches.length ? { switches, changed: reload } : undefined;
  find(card, ".change").addEventListener("click", () =>
    showSeating(rules, players, { houseRules }),
  );
  find(card, ".how").setAttribute("aria-label", `How to play: ${rules.name}`);
  find(card, ".how").addEventListener("click", () => showHelp(rules.handle));

  const start = async () => (await call("start_game", { game: rules.handle, players })).id;
  const play = async () => go(`/games/${untouched ?? (await start())}`);
  write(card, ".play", `Play ${rules.name}`).addEventListener(
    "click",
    once(() => play().catch(report)),
  );
  return card;
}

/** @param {Unfinished} game @param {() => void} reload */
function drawUnfinished(game, reload) {
  const item = template("unfinished-game");
  const { totals } = game;
  const players = game.players.map(({ name }) => name);
  const standing =
    players.length > 1 ? players.join(", ") : `${counted(totals[0], "point")} · ${players[0]}`;
  const progress = `round ${game.round} of ${game.rounds}`;
  linkTo(find(item, ".resume"), `/games/${game.id}`);
  write(item, "b", game.name);
  write(item, ".when", [game.kind, ago(game.played_at)].filter(Boolean).join(" · "));
  write(item, ".standing", `Round ${game.round} of ${game.rounds} · ${standing}`);
  const discard = find(item, ".discard");
  discard.hidden = !game.creator;
  discard.setAttribute("aria-label", `Discard ${game.name}, ${progress}`);
  const what = `This game of ${game.name}, in ${progress},`;
  discard.addEventListener("click", () => offerToDiscard(game, what, reload));
  return item;
}

/** @param {{id: string, version?: number}} game @param {string} what @param {() => void} reload */
async function offerToDiscard({ id, version }, what, reload) {
  const text = `${what} will be gone for good.`;
  if (await confirmed({ title: "Discard this game?", text, yes: "Discard", no: "Keep it" })) {
    await call("discard_game", { id, version }).catch(report);
    reload();
  }
}

/** @param {number} seconds since 1970 */
function ago(seconds) {
  const minutes = Math.floor((Date.now() / 1000 - seconds) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${counted(Math.floor(minutes / 60), "hour")} ago`;
  return `${counted(Math.floor(minutes / (24 * 60)), "day")} ago`;
}
