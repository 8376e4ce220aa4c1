// Help opens over whatever is on the screen.

/** @import { Note } from "../net/types.js" */
/** @import { Game } from "../table/game.js" */

import { openSettings } from "../coach/settings.js";
import { openDialog } from "../lib/dialog.js";
import { picture } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { call } from "../net/transport.js";

/** @param {Game | string} about a game in play, or the handle of some rules */
export async function open(about) {
  const game = typeof about === "string" ? undefined : about;
  const help = await (game
    ? call("game_help", { id: game.view.id })
    : call("rules_help", { game: String(about) }));
  if (document.querySelector("dialog[open]")) return;
  const content = template("help");
  find(content, ".about").append(...help.about.map((text) => make("p", {}, text)));
  find(content, ".background").append(...help.background.map((text) => make("p", {}, text)));
  find(content, ".steps").append(...help.turn.map(drawNote));
  find(content, ".rows").append(...help.categories.map(drawNote));
  find(content, ".rows").after(...help.extras.map((text) => make("p", {}, text)));
  find(content, ".tips").append(...help.tips.map(drawNote));
  find(content, ".questions").prepend(...help.questions.map(drawNote));
  find(content, ".hurry").hidden = help.is_solo;
  write(content, ".facts", help.summary);
  const dialog = openDialog(say("How to play {game}", { game: help.name }), content, "help");
  find(dialog, ".settings").addEventListener("click", openSettings);
  find(dialog, ".reveal").addEventListener("click", async () => {
    await game?.seal();
    drawProof(dialog, game?.view);
    find(dialog, ".seed code").focus();
  });
  drawProof(dialog, game?.view);
  addTopics(dialog);
}

/** @param {Note} note */
function drawNote({ title, text, dice, held }) {
  const words = make("div", {}, make("b", {}, title), make("p", {}, text));
  return make("li", {}, words, ...(dice.length ? [picture(dice, held)] : []));
}

/** @param {HTMLDialogElement} dialog @param {Game["view"]} [view] */
function drawProof(dialog, view) {
  write(dialog, ".hash code", view?.seed_hash ?? "");
  write(dialog, ".seed code", view?.seed ?? "");
  find(dialog, ".hash").hidden = !view?.seed_hash;
  find(dialog, ".seed").hidden = !view?.seed;
  find(dialog, ".reveal").hidden = !view?.finished || view.sealed || !view.seed_hash;
}

/** @param {HTMLDialogElement} dialog */
function addTopics(dialog) {
  const guide = find(dialog, ".guide");
  for (const part of guide.querySelectorAll("section, .steps")) {
    // A game with no guide of its own has no tips, worked turn or background.
    if (part.querySelector("p")) continue;
    if (part.matches(".steps")) part.previousElementSibling?.remove();
    part.remove();
  }
  const headings = [...guide.querySelectorAll("h3")];
  const topics = headings.map((heading) => {
    const topic = make("button", { type: "button" }, heading.textContent ?? "");
    topic.addEventListener("click", () => {
      guide.scrollTop = heading.offsetTop;
      heading.focus({ preventScroll: true });
    });
    return topic;
  });
  function markTopic() {
    const reached = headings.findLastIndex((heading) => heading.offsetTop <= guide.scrollTop + 60);
    for (const [place, topic] of topics.entries()) {
      topic.setAttribute("aria-current", String(place === reached));
    }
  }
  find(dialog, "nav").append(...topics);
  guide.addEventListener("scroll", markTopic);
  markTopic();
  guide.tabIndex = 0; // so that the arrow keys scroll it
  guide.focus();
}
