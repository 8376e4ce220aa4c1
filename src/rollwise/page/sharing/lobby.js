// A shared table before it starts. Its creator arranges it, and the rest see that happen.

/** @import { Game } from "../table/game.js" */
/** @import { PlayerView as Player, SentPlace as Place } from "../net/types.js" */

import { find, template, write } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { mount } from "../lib/router.js";
import { Refusal, report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { changeName, depart, sendAway, watchers } from "./member.js";
import { drawLink } from "./qr-code.js";

/** @param {Game} game @returns {() => void} draws it again */
export function showLobby(game) {
  const screen = find(template("lobby"), ".lobby");
  const list = find(screen, ".seats");
  const [device, starter] = /** @type {HTMLSelectElement[]} */ (
    [".device", ".first"].map((part) => find(screen, part))
  );
  const [newName, hints] = /** @type {HTMLInputElement[]} */ (
    [".new-name", ".allow"].map((part) => find(screen, part))
  );
  const { id, rules } = game.view;
  const { creator } = game.view.viewer;
  let sending = Promise.resolve(true);
  let byDraw = false;
  let seated = "";

  /** @param {string} name */
  const seatOf = (name) => game.view.players.findIndex((player) => player.name === name);

  /** Changes go one at a time, each made to the table as it then stands.
   * @param {(places: Place[]) => unknown} change @param {object} more
   * @param {string} [toStart] the name of a new starter */
  function arrange(change = () => {}, more = {}, toStart = undefined) {
    /** @param {boolean} mayRetry @returns {Promise<boolean>} */
    async function send(mayRetry) {
      const { version, players, starter, hints } = game.view;
      const starts = toStart === undefined ? starter : seatOf(toStart);
      /** @type {Place[]} */
      const seats = players.map((_, seat) => ({ seat }));
      change(seats);
      const first = Math.max(
        0,
        seats.findIndex(({ seat }) => seat === starts),
      );
      try {
        game.accept(
          await call("arrange_seats", { id, version, seats, starter: first, hints, ...more }),
        );
        return true;
      } catch (error) {
        await game.refresh();
        // Someone came or went just then. A change goes by names, so it still fits.
        if (mayRetry && error instanceof Refusal && error.status === 409) return send(false);
        report(error);
        return false;
      }
    }
    sending = sending.then(() => send(true));
    return sending;
  }

  /** @param {Player} player @param {number} seat */
  function drawSeat({ name, bot, device }, seat) {
    const { company, players, starter } = game.view;
    const { device: own_device } = game.view.viewer;
    const item = find(template("lobby-seat"), "li");
    const holder = company.find((member) => member.id === device);
    const where =
      device === own_device
        ? "this device"
        : holder?.name === name
          ? "own device"
          : `with ${holder?.name}`;
    const facts = [bot ? "computer" : where, seat === starter && !byDraw && "starts"];
    write(item, "b", name);
    write(item, ".aside", facts.filter(Boolean).join(" · "));
    /** @param {number | null} step null to take the seat away @returns {(places: Place[]) => void} */
    const shift = (step) => (places) => {
      const from = seatOf(name);
      const taken = from < 0 ? [] : places.splice(from, 1);
      if (step) places.splice(Math.max(0, from + step), 0, ...taken);
    };
    /** @type {[string, string, boolean, (places: Place[]) => unknown][]} */
    const tools = [
      ["up", `Move ${name} up`, seat > 0, shift(-1)],
      ["down", `Move ${name} down`, seat < players.length - 1, shift(1)],
      ["remove", `Remove ${name}`, players.length > 1, shift(null)],
    ];
    for (const [kind, label, possible, change] of tools) {
      const tool = find(item, `.${kind}`);
      tool.hidden = !creator;
      tool.toggleAttribute("disabled", !possible);
      tool.setAttribute("aria-label", label);
      tool.addEventListener("click", () => arrange(change));
    }
    return item;
  }

  /** @param {{id: number, name: string, creator: boolean}} member */
  function drawWatcher(member) {
    const { id, name } = member;
    const item = find(template("lobby-watcher"), "li");
    const [seat, remove] = [find(item, ".plain"), find(item, ".remove")];
    write(item, "b", name);
    seat.hidden = remove.hidden = !creator;
    remove.toggleAttribute("disabled", member.creator);
    seat.ariaLabel = `Seat ${name}`;
    remove.ariaLabel = `Send away: ${name}`;
    seat.addEventListener("click", () => arrange((places) => places.push({ name, device: id })));
    remove.addEventListener("click", () => sendAway(game, member));
    return item;
  }

  function draw() {
    const { players, company } = game.view;
    const { device: own_device } = game.view.viewer;
    const focused = list.contains(document.activeElement) && document.activeElement?.ariaLabel;
    list.replaceChildren(...players.map(drawSeat), ...watchers(game).map(drawWatcher));
    const tools = [...list.querySelectorAll("button")];
    if (focused)
      (
        tools.find((tool) => tool.ariaLabel === focused && !tool.disabled) ?? find(screen, ".start")
      ).focus();

    const names = players.map(({ name }) => name);
    starter.replaceChildren(
      ...names.map((name, seat) => new Option(name, String(seat))),
      new Option("Draw for it", "draw"),
    );
    starter.value = byDraw ? "draw" : String(game.view.starter);
    const chosen = company.some(({ id }) => String(id) === device.value)
      ? device.value
      : String(own_device);
    device.replaceChildren(
      ...company.map(
        ({ id, name }) =>
          new Option(id === own_device ? "on this device" : `with ${name}`, String(id)),
      ),
    );
    device.value = chosen;
    hints.checked = game.view.hints;
    const host = company.find((member) => member.creator)?.name ?? "the host";
    write(
      screen,
      ".waiting",
      `Waiting for ${host} to start. ${hints.checked ? "Hints are on." : "Hints are off."}`,
    );
    if (seated !== names.join(", ")) announce(`At the table: ${names.join(", ")}.`);
    seated = names.join(", ");
  }

  for (const part of screen.querySelectorAll(".creator")) part.toggleAttribute("hidden", !creator);
  find(screen, ".waiting").hidden = creator;
  find(screen, ".depart").hidden = creator;
  find(screen, ".member").hidden = !game.view.company.some(
    (member) => member.id === game.view.viewer.device,
  );
  find(screen, ".change-name").addEventListener("click", () => changeName(game));
  find(screen, ".depart").addEventListener("click", () => depart(game));
  find(screen, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const place = { name: newName.value.trim(), device: Number(device.value) };
    if (await arrange((places) => places.push(place))) newName.value = "";
  });
  find(screen, ".add-computer").addEventListener("click", () => {
    const bot = /** @type {HTMLSelectElement} */ (find(screen, ".level")).value;
    arrange((places) => places.push({ bot }));
  });
  find(screen, ".level").append(template("levels"));
  /** @type {HTMLSelectElement} */ (find(screen, ".level")).value = "regular";
  starter.addEventListener("change", () => {
    byDraw = starter.value === "draw";
    arrange(undefined, {}, game.view.players[Number(starter.value)]?.name);
  });
  hints.addEventListener("change", () => arrange(undefined, { hints: hints.checked }));
  find(screen, ".start").addEventListener("click", () =>
    arrange(undefined, { start: true, ...(byDraw && { starter: "draw" }) }),
  );
  if (creator) {
    call("invite", { id }).then(
      (link) => find(screen, ".link-place").replaceChildren(drawLink(link)),
      (error) => write(screen, ".link-place", error.message),
    );
  }
  write(screen, "h1", `${rules.name} with friends`);
  draw();
  mount(screen, `${rules.name} with friends · Rollwise`);
  find(screen, "h1").focus();
  return draw;
}
