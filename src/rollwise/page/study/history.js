// One player's past games and statistics, and records in and out.

/** @import { History } from "../net/types.js" */

import { addressOf, here } from "../lib/address.js";
import { find, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";
import { mount } from "../lib/router.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { answers, latest, SOON_MS } from "../net/working.js";
import { offerBackup } from "./backup.js";
import { offerChoice } from "./choice.js";
import { editPlayers } from "./edit-players.js";
import { drawHabit } from "./habits.js";
import { drawPastGame } from "./past-game.js";
import { offerRecords } from "./records.js";
import { Statistics } from "./statistics.js";

/** @param {History} figures */
const isGrading = ({ played, ungraded }) => played > 0 && ungraded !== 0;

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { part, player = "", game = "" } = Object.fromEntries(here().query);
  const asked = { player, game, page: 1 };
  const state = { asked, figures: await call("history", asked) };
  if (signal.aborted) return;
  const screen = find(template("history"), ".history");
  const statistics = new Statistics(screen);
  const drawChoice = offerChoice(find(screen, ".whose"), choose);
  const fresh = latest(signal);

  function draw() {
    const { choice, games, top, habits, played, pages, owner } = state.figures;
    drawChoice(choice);
    statistics.draw(state.figures);
    const { player } = choice;
    refill(find(screen, ".habits ol"), habits, (habit) => drawHabit(habit, choice), choice);
    refill(find(screen, ".top"), top, (game) => drawPastGame(game, player), player);
    refill(find(screen, ".latest"), games, (game) => drawPastGame(game, player, load), player);
    const shown = {
      ".empty": !played,
      ".habits": habits.length,
      ".card:has(.top)": top.length,
      ".card:has(.latest)": games.length,
      ".newer": state.asked.page > 1,
      ".older": state.asked.page < pages,
      ".import": owner,
      ".backup": owner,
    };
    for (const [selector, isShown] of Object.entries(shown))
      find(screen, selector).hidden = !isShown;
  }

  /** @returns {Promise<void>} */
  async function load() {
    const ask = () => call("history", state.asked);
    try {
      for await (const figures of answers(ask, fresh(), (last) =>
        isGrading(last) ? SOON_MS : 0,
      )) {
        if (state.asked.page > Math.max(1, figures.pages)) return turnTo(figures.pages);
        state.figures = figures;
        draw();
      }
    } catch (error) {
      report(error);
    }
  }

  /** @param {number} page */
  function turnTo(page) {
    state.asked.page = Math.max(1, page);
    return load();
  }

  /** @param {{player?: string, game?: string}} change */
  function choose(change) {
    if (signal.aborted) return; // an edit may be answered after Back
    const { asked, figures } = state;
    const player = change.player ?? (asked.player || figures.choice.player);
    const game = change.game ?? (asked.game || figures.choice.game);
    const address = addressOf(`/history?${new URLSearchParams({ player, game })}`);
    history.replaceState(history.state, "", address);
    Object.assign(asked, { player, game });
    turnTo(1);
  }

  find(screen, ".newer").addEventListener("click", () => turnTo(state.asked.page - 1));
  find(screen, ".older").addEventListener("click", () => turnTo(state.asked.page + 1));
  find(screen, ".players").addEventListener("click", () =>
    editPlayers(state.figures.choice, (player) => choose({ player })),
  );
  offerRecords(find(screen, ".records"), load);
  offerBackup(find(screen, ".backup"), load);
  draw();
  mount(screen, say("History · Rollwise"));
  find(screen, part === "backup" && state.figures.owner ? ".back-up" : "h1").focus();
  if (isGrading(state.figures)) load();
  onReturn(load, signal);
}
