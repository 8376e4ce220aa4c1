// One player's past games and statistics.

/** @import { History } from "../net/types.js" */

import { addressOf, here } from "../lib/address.js";
import { drawChips } from "../lib/chips.js";
import { find, template } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { drawFigures } from "../lib/figures-table.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";
import { mount } from "../lib/router.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { answers, latest, SOON_MS } from "../net/working.js";
import { offerChoice } from "./choice.js";
import { editPlayers } from "./edit-players.js";
import { drawHabit } from "./habits.js";
import { drawPastGame } from "./past-game.js";
import { Statistics } from "./statistics.js";

const FIRST_GAMES = 5;
const FEW_GAMES = 10; // of which a top ten would only be the same list again

/** @param {History} figures */
const isGrading = ({ played, ungraded }) => played > 0 && ungraded !== 0;

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { player = "", game = "" } = Object.fromEntries(here().query);
  const asked = { player, game, page: 1 };
  const state = { asked, figures: await call("history", asked), order: "latest", isWhole: false };
  if (signal.aborted) return;
  const screen = find(template("history"), ".history");
  const statistics = new Statistics(screen);
  const drawChoice = offerChoice(find(screen, ".whose"), choose);
  const fresh = latest(signal);

  function draw() {
    const { choice, games, top, habits, played, pages, friends } = state.figures;
    drawChoice(choice);
    statistics.draw(state.figures);
    const { player } = choice;
    refill(find(screen, ".habits ol"), habits, (habit) => drawHabit(habit, choice), choice);
    const isLatest = state.order === "latest" || played <= FEW_GAMES;
    const isCut = isLatest && !state.isWhole && games.length > FIRST_GAMES + 1;
    const listed = isLatest ? games.slice(0, isCut ? FIRST_GAMES : undefined) : top;
    refill(find(screen, ".past"), listed, (game) => drawPastGame(game, player, load), player);
    // Translators: two orders for a list of games: by date, and the ten highest scores.
    const orders = Object.entries({ latest: say("Latest"), top: say("Top ten") });
    drawChips(find(screen, ".games .chips"), orders, state.order, (order) => {
      state.order = order;
      draw();
    });
    drawFigures(
      find(screen, ".friends table"),
      // Translators: narrow headings. The figures count the player's matches against that friend.
      [say("Friend"), say("You won"), say("They won"), say("Drawn")],
      friends.map(({ name, won, lost, drawn }) => ({
        name,
        figures: [won, lost, drawn].map((count) => figure(count)),
      })),
    );
    const shown = {
      ".empty": !played,
      ".habits": habits.length,
      ".friends": friends.length,
      ".games": games.length,
      ".games .chips": played > FEW_GAMES,
      ".all": isCut,
      ".newer": isLatest && state.asked.page > 1,
      ".older": isLatest && !isCut && state.asked.page < pages,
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

  find(screen, ".all").addEventListener("click", () => {
    state.isWhole = true;
    draw();
    find(screen, `.past li:nth-child(${FIRST_GAMES + 1}) a`).focus();
  });
  find(screen, ".newer").addEventListener("click", () => turnTo(state.asked.page - 1));
  find(screen, ".older").addEventListener("click", () => turnTo(state.asked.page + 1));
  find(screen, ".players").addEventListener("click", () =>
    editPlayers(state.figures.choice, (player) => choose({ player })),
  );
  draw();
  mount(screen, say("History · Rollwise"));
  find(screen, "h1").focus();
  if (isGrading(state.figures)) load();
  onReturn(load, signal);
}
