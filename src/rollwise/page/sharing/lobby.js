// A shared table before it starts. Its creator arranges it, and the rest see that happen.

/** @import { Game } from "../table/game.js" */
/** @import { SentPlace as Place, View } from "../net/types.js" */

import { find, template, write } from "../lib/dom.js";
import { inARow, sentences } from "../lib/figures.js";
import { levelOptions } from "../lib/levels.js";
import { say } from "../lib/messages.js";
import { announce } from "../lib/notices.js";
import { mount } from "../lib/router.js";
import { Refusal, report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { drawSeats, seatOf } from "./lobby-seats.js";
import { changeName, depart } from "./member.js";
import { drawLink } from "./qr-code.js";

/** @typedef {{change?: (places: Place[]) => unknown, toStart?: string | null, more?: object}} Change */

/** @param {Game} game @returns {() => void} call it after each new view */
export function showLobby(game) {
  const screen = find(template("lobby"), ".lobby");
  const [device, starter, level] = /** @type {HTMLSelectElement[]} */ (
    [".device", ".first", ".level"].map((part) => find(screen, part))
  );
  const [newName, hints] = /** @type {HTMLInputElement[]} */ (
    [".new-name", ".allow"].map((part) => find(screen, part))
  );
  let sending = Promise.resolve(true);
  let byDraw = false;
  let announced = "";

  /** Changes go one at a time, each made to the table as it then stands. @param {Change} change */
  function arrange(change) {
    sending = sending.then(() => send(game, change));
    return sending;
  }

  function update() {
    const seats = drawSeats(game, byDraw, (change) => arrange({ change }));
    replaceKeepingFocus(find(screen, ".seats"), seats, find(screen, ".start"));
    draw(screen, game.view, byDraw);
    const names = inARow(game.view.players.map(({ name }) => name));
    if (names !== announced) announce(say("At the table: {names}.", { names }));
    announced = names;
  }

  level.append(...levelOptions(game.view.rules));
  find(screen, ".change-name").addEventListener("click", () => changeName(game));
  find(screen, ".depart").addEventListener("click", () => depart(game));
  find(screen, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const place = { name: newName.value.trim(), device: Number(device.value) };
    if (await arrange({ change: (places) => places.push(place) })) newName.value = "";
  });
  find(screen, ".add-computer").addEventListener("click", () => {
    const place = { bot: level.value };
    arrange({ change: (places) => places.push(place) });
  });
  starter.addEventListener("change", () => {
    byDraw = starter.value === "draw";
    arrange({ toStart: game.view.players[Number(starter.value)]?.entrant.name });
  });
  hints.addEventListener("change", () => arrange({ more: { hints: hints.checked } }));
  find(screen, ".start").addEventListener("click", () =>
    arrange({ more: { start: true, ...(byDraw && { starter: "draw" }) } }),
  );
  if (game.view.viewer.creator) {
    call("invite", { id: game.view.id }).then(
      (link) => find(screen, ".link-place").replaceChildren(drawLink(link)),
      (error) => write(screen, ".link-place", error.message),
    );
  }
  update();
  mount(screen, say("{game} with friends · Rollwise", { game: game.view.rules.name }));
  find(screen, "h1").focus();
  return update;
}

/** @param {Game} game @param {Change} wanted @returns {Promise<boolean>} whether it was made */
async function send(game, wanted, mayRetry = true) {
  const { id, version, players, hints } = game.view;
  const starts = wanted.toStart ? seatOf(game.view, wanted.toStart) : game.view.starter;
  /** @type {Place[]} */
  const seats = players.map((_, seat) => ({ seat }));
  wanted.change?.(seats);
  const starter = Math.max(
    0,
    seats.findIndex(({ seat }) => seat === starts),
  );
  try {
    game.accept(
      await call("arrange_seats", { id, version, seats, starter, hints, ...wanted.more }),
    );
    return true;
  } catch (error) {
    await game.refresh();
    // Someone came or went just then. A change goes by names, so it still fits.
    if (mayRetry && error instanceof Refusal && error.status === 409)
      return send(game, wanted, false);
    report(error);
    return false;
  }
}

/** @param {HTMLElement} screen @param {View} view @param {boolean} byDraw */
function draw(screen, { rules, players, company, viewer, starter, hints }, byDraw) {
  write(screen, "h1", say("{game} with friends", { game: rules.name }));
  for (const part of screen.querySelectorAll(".creator"))
    part.toggleAttribute("hidden", !viewer.creator);
  find(screen, ".depart").hidden = viewer.creator;
  find(screen, ".member").hidden = !company.some(({ id }) => id === viewer.device);
  /** @type {HTMLInputElement} */ (find(screen, ".allow")).checked = hints;

  find(screen, ".first").replaceChildren(
    ...players.map(({ name }, seat) => new Option(name, String(seat), false, seat === starter)),
    new Option(say("Draw for it"), "draw", false, byDraw),
  );
  const device = /** @type {HTMLSelectElement} */ (find(screen, ".device"));
  const chosen = company.find(({ id }) => String(id) === device.value)?.id ?? viewer.device;
  device.replaceChildren(
    ...company.map(({ id, name }) => {
      const where = id === viewer.device ? say("on this device") : say("with {name}", { name });
      return new Option(where, String(id), false, id === chosen);
    }),
  );

  const name = company.find((member) => member.creator)?.name;
  const waiting = name
    ? say("Waiting for {name} to start.", { name })
    : say("Waiting for the host to start.");
  const rule = hints ? say("Hints are on.") : say("Hints are off.");
  write(screen, ".waiting", sentences(waiting, rule)).hidden = viewer.creator;
}

/** @param {HTMLElement} list @param {HTMLElement[]} items @param {HTMLElement} otherwise */
function replaceKeepingFocus(list, items, otherwise) {
  const tools = () => [...list.querySelectorAll("button")];
  const key = tools().find((tool) => tool === document.activeElement)?.dataset.key;
  list.replaceChildren(...items);
  if (key)
    (tools().find((tool) => tool.dataset.key === key && !tool.disabled) ?? otherwise).focus();
}
