// The dialog that says who plays and who starts.

/** @import { RulesView as Rules, SentEntrant as Entrant, Sitter, Switch, View } from "../net/types.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { dialogIn } from "../lib/lazy.js";
import { levelFor, levelLabels, levelOptions } from "../lib/levels.js";
import { say, sayAs } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { call } from "../net/transport.js";
import { openHouseRules } from "./house-rules.js";

const showInvite = dialogIn("sharing", () => import("../sharing/invite.js"));

/** `was` is who sat there when the dialog opened.
 * @typedef {{name: string, bot: string | null, was?: Sitter}} Seat */
/** @typedef {{rules: Rules, switches: Switch[], seats: Seat[], starter: Seat | "draw",
 *   real: boolean, isSolo: boolean}} State */

/** @param {Rules} rules @param {Sitter[]} seated
 * @param {{untouched?: View, real?: boolean, houseRules?: {switches: Switch[], changed: () => void}}} more
 *   `untouched` is a table not yet rolled on, which the new one replaces */
export function open(rules, seated, { untouched, real = false, houseRules } = {}) {
  /** @type {Seat[]} */
  const seats = seated.map((was) => ({ name: was.name, bot: was.bot, was }));
  if (!seats.length) seats.push({ name: "", bot: null });
  /** @type {State} */
  const state = {
    rules,
    switches: houseRules?.switches ?? [],
    seats,
    starter: seats[untouched?.starter ?? 0],
    real,
    isSolo: Boolean(untouched?.challenge),
  };
  const form = find(template("seating"), "form");
  const starter = /** @type {HTMLSelectElement} */ (find(form, ".starter select"));
  const redraw = () => draw(form, state);

  /** A seat keeps its row, so that drawing never disturbs the typing. @param {Seat} seat */
  function addRow(seat) {
    const row = find(template("seat"), "li");
    const name = /** @type {HTMLInputElement} */ (find(row, "input"));
    const level = /** @type {HTMLSelectElement} */ (find(row, "select"));
    name.value = seat.name;
    (seat.bot ? name : level).hidden = true;
    row.addEventListener("input", () => {
      Object.assign(seat, seat.bot ? { bot: level.value } : { name: name.value.trim() });
      redraw();
    });
    find(row, ".remove").addEventListener("click", () => {
      state.seats = state.seats.filter((each) => each !== seat);
      if (state.starter === seat) state.starter = state.seats[0];
      row.remove();
      redraw();
      find(form, ".add").focus();
    });
    find(form, "ol").append(row);
    return seat.bot ? level : name;
  }

  /** @param {Seat} seat */
  function addSeat(seat) {
    state.seats.push(seat);
    addRow(seat).focus();
    redraw();
  }

  onSubmit(form, () => start(state, untouched));
  starter.addEventListener("change", () => {
    state.starter = state.seats[starter.selectedIndex] ?? "draw";
  });
  find(form, ".add").addEventListener("click", () => addSeat({ name: "", bot: null }));
  find(form, ".add-computer").addEventListener("click", () =>
    addSeat({ name: "", bot: levelFor(state.rules) }),
  );
  find(form, ".invite").addEventListener("click", () => {
    dialog.close();
    const own = state.seats.find(({ bot }) => !bot);
    const typed = own?.name !== own?.was?.name && own?.name;
    showInvite(state.rules, state.seats.map(entrantOf), typed || undefined, untouched?.id);
  });
  find(form, ".house").hidden = !houseRules;
  find(form, ".house button").addEventListener("click", () =>
    openHouseRules(state.rules, state.switches, ({ rules, switches }) => {
      Object.assign(state, { rules, switches });
      if (state.seats.some(({ bot }) => bot === "student") && !rules.levels.includes("student"))
        notify(say("These rules have no lessons, so a regular takes the student’s seat."));
      for (const seat of state.seats) seat.bot &&= levelFor(rules, seat.bot);
      redraw();
      houseRules?.changed();
    }),
  );

  const [first] = state.seats.map(addRow);
  redraw();
  const dialog = openDialog(say("Who is playing {game}?", { game: rules.name }), form);
  first.focus();
  if (first instanceof HTMLInputElement) first.select();
  call("home", {}).then(
    (home) =>
      find(form, "datalist").append(...home.names.map((value) => make("option", { value }))),
    () => {}, // the names are only suggestions
  );
}

/** @param {HTMLElement} form @param {State} state */
function draw(form, { rules, seats, starter, real, isSolo }) {
  const most = isSolo ? 1 : rules.max_players;
  const options = seats.map(({ name, bot }, place) => {
    const row = find(form, "ol").children[place];
    const number = place + 1;
    const blank = say("Player {number}", { number });
    find(row, "input").setAttribute("placeholder", blank);
    find(row, "input").setAttribute("aria-label", say("Player {number} name", { number }));
    const level = /** @type {HTMLSelectElement} */ (find(row, "select"));
    if (level.length !== rules.levels.length)
      level.replaceChildren(...levelOptions(rules, bot ?? undefined));
    // Translators: how strong the computer in that seat is.
    level.setAttribute("aria-label", say("Player {number} level", { number }));
    find(row, ".remove").setAttribute("aria-label", say("Remove player {number}", { number }));
    find(row, ".remove").hidden = seats.length === 1;
    const label = bot ? levelLabels()[bot] : name || blank;
    return new Option(label, String(place), false, seats[place] === starter);
  });
  // Translators: let chance decide who starts.
  const byChance = new Option(say("Draw for it"), "draw", false, starter === "draw");
  find(form, ".starter select").replaceChildren(...options, byChance);
  find(form, ".starter").hidden = seats.length === 1;
  find(form, ".add").hidden = seats.length >= most;
  find(form, ".add-computer").hidden = seats.length >= most || real;
  find(form, ".friends").hidden = most === 1 || real;
  // Translators: a Best is a player's highest score.
  const alone = say("Each name has a Best of its own.");
  write(form, ".about", most === 1 ? alone : say("Turns follow this order."));
  write(form, ".house span", rules.house_rules.join(" · ") || sayAs("house rules", "None"));
  write(form, ".error", "");
}

/** The host names a computer, and anyone who typed no name.
 * @param {Seat} seat @returns {Entrant} */
function entrantOf({ name, bot, was }) {
  if (bot) return { bot };
  if (name === was?.name) return was.entrant;
  return name ? { name } : { unnamed: true };
}

/** @param {State} state @param {View} [untouched] */
async function start({ rules, seats, starter, real }, untouched) {
  const view = await call("start_game", {
    game: rules.handle,
    players: seats.map(entrantOf),
    starter: starter === "draw" ? starter : seats.indexOf(starter),
    replaces: untouched?.id,
    real,
  });
  await go(`/games/${view.id}`, { replace: Boolean(untouched) });
  if (starter !== "draw" || view.players.length === 1) return;
  const { name, is_you } = view.players[view.starter];
  // Translators: chance decided who starts.
  notify(is_you ? say("You won the draw.") : say("{name} won the draw.", { name }));
}
