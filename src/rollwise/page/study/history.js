// One player's past games and statistics, and records in and out.

/** @import { Habit, History, PastGame, Point } from "../net/types.js" */

import { WARMING_POLL_MS } from "../coach/advice.js";
import { here, linkTo } from "../lib/address.js";
import { Chart } from "../lib/chart.js";
import { choose, confirmed } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { clearNotice, notify } from "../lib/notices.js";
import { mount } from "../lib/router.js";
import { counted, signed, tally } from "../lib/words.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { offerBackup } from "./backup.js";
import { editPlayers } from "./edit-players.js";
import { download, drawChoice, drawTiles } from "./study.js";

const REFUSALS_SHOWN = 3;
const TRENDS = { better: "improving", worse: "getting worse", steady: "no change yet" };

/** @param {AbortSignal} signal */
export async function show(signal) {
  const asked = Object.fromEntries(here().query);
  const screen = find(template("history"), ".history");
  const charts = [".scores", ".losses"].map((part) => new Chart(find(screen, `${part} .chart`)));
  /** @type {Record<string, string>} */
  const drawn = {};
  /** @type {History} */
  let history;
  let page = 1;
  let timer = 0;

  /** Parts that hold the focus are left alone while the figures fill in.
   * @param {string} part @param {unknown} content */
  function changed(part, content) {
    const was = drawn[part];
    drawn[part] = JSON.stringify(content);
    return was !== drawn[part];
  }

  async function load() {
    history = await call("history", { ...asked, page });
    if (signal.aborted) return;
    const { choice, games, pages, played, ungraded } = history;
    if (page > Math.max(1, pages)) return turnTo(pages);
    if (changed("choice", choice)) drawChoice(find(screen, ".whose"), choice);
    if (changed("games", [games, history.top])) {
      find(screen, ".latest").replaceChildren(
        ...games.map((game) => drawGame(game, choice.player, reload)),
      );
      find(screen, ".top").replaceChildren(
        ...history.top.map((game) => drawGame(game, choice.player)),
      );
    }
    find(screen, ".habits").hidden = !history.habits.length;
    if (changed("habits", history.habits))
      find(screen, ".habits ol").replaceChildren(
        ...history.habits.map((habit) => drawHabit(habit, choice)),
      );
    find(screen, ".newer").hidden = page <= 1;
    find(screen, ".older").hidden = page >= pages;
    find(screen, ".import").hidden = !history.owner;
    find(screen, ".backup").hidden = !history.owner;
    find(screen, ".empty").hidden = played > 0;
    for (const part of screen.querySelectorAll(".stats")) part.toggleAttribute("hidden", !played);
    find(screen, ".stats:has(.latest)").hidden = !games.length; // which may all be uncounted copies
    for (const part of [".scores", ".losses", ".by-row"])
      find(screen, part).hidden = !history.points.length;
    find(screen, ".stats:has(.top)").hidden = !history.top.length;
    find(screen, ".losses").hidden ||=
      ungraded === 0 && history.points.every(({ lost }) => lost === null);
    drawFigures(screen, history, charts);
    clearTimeout(timer);
    if (played && ungraded !== 0) timer = setTimeout(reload, WARMING_POLL_MS);
  }

  /** @returns {Promise<void>} */
  async function reload() {
    if (!signal.aborted) await load().catch(report);
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = Math.max(1, wanted);
    reload();
  }

  await load();
  if (signal.aborted) return;
  /** @param {string} selector @param {() => unknown} action */
  const on = (selector, action) => find(screen, selector).addEventListener("click", action);
  const picker = /** @type {HTMLInputElement} */ (find(screen, ".records input"));
  on(".newer", () => turnTo(page - 1));
  on(".older", () => turnTo(page + 1));
  on(".players", () => editPlayers(history.choice));
  on(".import", () => picker.click());
  on(".export-games", () => download(call("export_games", {}), "rollwise-games.txt"));
  on(".export-results", () => download(call("export_results", {}), "rollwise-results.csv"));
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await importFile(picker.files[0]);
    picker.value = "";
    reload();
  });
  offerBackup(find(screen, ".backup"), reload);
  mount(screen, "History · Rollwise");
  find(screen, "h1").focus();
  if (asked.part === "backup") find(screen, ".back-up").focus();
  onReturn(reload, signal);
}

/** @param {File} file */
async function importFile(file) {
  notify("Importing…", { lasting: true });
  const done = await call("import_games", { content: file }).catch((error) => {
    clearNotice();
    report(error);
  });
  if (!done) return;
  clearNotice();
  const { added, known, refused } = done;
  const sentences = [
    known && (known === 1 ? "1 was here already." : `${known} were here already.`),
    refused.length && `${counted(refused.length, "game")} could not be read.`,
    ...refused.slice(0, REFUSALS_SHOWN),
  ];
  const text =
    sentences.filter(Boolean).join(" ") ||
    "Look in each player’s history. Imported solo games have a Best of their own.";
  choose(
    added.length ? `Added ${counted(added.length, "game")}` : "Nothing was added",
    text,
    { done: "Done" },
    "done",
  );
}

/** @param {HTMLElement} screen @param {History} history @param {Chart[]} charts */
function drawFigures(screen, history, [scores, losses]) {
  const { mean, best_mean, points, ungraded, wins, contests } = history;
  drawTiles(find(screen, ".tiles"), [
    ["Games", history.played],
    ["Best, solo", history.best],
    ["Best, no hints", history.best_unaided],
    ["Best, imported", history.best_imported],
    ["Best, real dice", history.best_real],
    ["Best, Today’s dice", history.best_daily],
    ["Average", mean?.toFixed(1) ?? null],
    ["Wins", contests ? `${tally(wins)} of ${contests}` : null],
  ]);
  const waiting =
    ungraded === null
      ? "The coach is warming up."
      : ungraded && `Reviewing ${counted(ungraded, "more game")}…`;
  write(screen, ".waiting", history.problem ?? (waiting || ""));

  const each = points[0]?.last ?? 1;
  const grouped = each > 1 ? `Each point is the average of ${each} games.` : "Game by game.";
  write(
    screen,
    ".scores .aside",
    `${grouped}${best_mean ? ` The dashed line is best play’s average, ${best_mean.toFixed(1)}.` : ""}`,
  );
  write(screen, ".losses .aside", `${grouped} Lower is better, and luck plays no part.`);
  scores.draw(lineOf("Scores", points, ({ score }) => score, best_mean));
  losses.draw(lineOf("Points lost", points, ({ lost }) => lost, 0));
  const rows = history.rows.map(({ name, own, best }) => {
    const figures = [
      own.toFixed(1),
      best?.toFixed(1) ?? "",
      best === null ? "" : signed(own - best),
    ];
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      ...figures.map((text) => make("td", {}, text)),
    );
  });
  find(screen, ".means tbody").replaceChildren(...rows);
}

/** @param {Habit} habit @param {History["choice"]} choice */
function drawHabit({ id, name, tip, points, trend }, { player, game }) {
  const drill = make("a", { class: "plain", "aria-label": `Drill: ${name}` }, "Drill");
  const cost = [`${points.toFixed(1)} points a game`, trend && TRENDS[trend]]
    .filter(Boolean)
    .join(" · ");
  return make(
    "li",
    {},
    make(
      "div",
      {},
      make("b", {}, name),
      make("p", { class: "cost" }, cost),
      make("p", { class: "aside" }, tip),
    ),
    linkTo(drill, `/practice?${new URLSearchParams({ player, game, habit: id })}`),
  );
}

/** @param {string} name @param {Point[]} points @param {(point: Point) => number | null} read
 * @param {number | null} mark */
function lineOf(name, points, read, mark) {
  const every = Math.ceil(points.length / 6);
  const figures = points.map((point) => read(point)?.toFixed(0) ?? "not known");
  return {
    label: `${name}, from the earliest game: ${figures.join(", ")}`,
    mark,
    points: points.map((point, place) => ({
      value: read(point),
      dot: points.length <= 30,
      tick: place % every ? "" : String(point.first),
    })),
  };
}

/** @param {PastGame} game @param {string} player @param {() => void} [reload] if it can be deleted here */
function drawGame({ id, finished_at, total, place, seats, lost, marks }, player, reload) {
  const date = new Date(finished_at * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const placed = seats > 1 && (place ? `place ${place} of ${seats}` : "left");
  const facts = [date, placed, lost !== null && `decisions\u00a0${signed(-lost)}`, ...marks].filter(
    Boolean,
  );
  const path = `/games/${id}/review?${new URLSearchParams({ player })}`;
  const sheet = make(
    "a",
    { title: "Score sheet" },
    make(
      "span",
      { class: "score" },
      make("b", {}, String(total)),
      " ",
      make("span", { class: "aside" }, facts.join(" · ")),
    ),
    make("span", { class: "go" }, "Sheet"),
  );
  const item = make("li", {}, linkTo(sheet, `/games/${id}`));
  if (!reload) return item;
  const remove = /** @type {HTMLElement} */ (find(template("unfinished-game"), ".discard"));
  remove.title = "Delete";
  remove.setAttribute("aria-label", `Delete the game of ${total} on ${date}`);
  remove.addEventListener("click", async () => {
    const text = `This game (${total} points, ${date}) will be gone for good, for everyone who played in it.`;
    if (await confirmed({ title: "Delete this game?", text, yes: "Delete", no: "Keep it" })) {
      await call("delete_game", { id }).catch(report);
      reload();
    }
  });
  item.append(linkTo(make("a", { class: "go" }, "Review"), path), remove);
  return item;
}
