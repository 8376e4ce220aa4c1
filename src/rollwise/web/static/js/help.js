// Help opens over whatever is on the screen.

/** @import { Note } from "./types.js" */
/** @import { Game } from "./game.js" */

import { getHelp, report } from "./api.js";
import { openCoachSettings } from "./coach-settings.js";
import { openDialog } from "./dialog.js";
import { picture } from "./dice.js";
import { find, make, template, write } from "./dom.js";

/** @param {string} owner `games/ID` or `rules/KEY` @param {Game} [game] */
export async function openHelp(owner, game) {
  const help = await getHelp(owner).catch(report);
  if (!help || document.querySelector("dialog[open]")) return;
  const content = template("help");
  find(content, ".about").append(...help.about.map((text) => make("p", {}, text)));
  find(content, ".background").append(...help.background.map((text) => make("p", {}, text)));
  find(content, ".steps").append(...help.turn.map(drawNote));
  find(content, ".rows").append(...help.categories.map(drawNote));
  find(content, ".rows").after(...help.extras.map((text) => make("p", {}, text)));
  find(content, ".tips").append(...help.tips.map(drawNote));
  find(content, ".questions").prepend(...help.questions.map(drawNote));
  write(content, ".facts", help.summary);
  const dialog = openDialog(`How to play ${help.name}`, content, "help");
  find(dialog, ".settings").addEventListener("click", openCoachSettings);
  showProof(dialog, game);
  addTopics(dialog);
}

/** @param {Note} note */
function drawNote({ title, text, dice, held }) {
  const words = make("div", {}, make("b", {}, title), make("p", {}, text));
  return make("li", {}, words, ...(dice.length ? [picture(dice, held)] : []));
}

/** @param {HTMLDialogElement} dialog @param {Game} [game] */
function showProof(dialog, game) {
  const view = game?.view;
  write(dialog, ".hash code", view?.seed_hash ?? "");
  write(dialog, ".seed code", view?.seed ?? "");
  find(dialog, ".hash").hidden = !view?.seed_hash;
  find(dialog, ".seed").hidden = !view?.seed;
  const reveal = find(dialog, ".reveal");
  reveal.hidden = !view?.finished || view.sealed || !view.seed_hash;
  reveal.onclick = async () => {
    await game?.seal();
    showProof(dialog, game);
    find(dialog, ".seed code").focus();
  };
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
