// The home page's line for a match that is open.

/** @import { OpenMatch } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { confirmed } from "../lib/dialog.js";
import { find, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {OpenMatch} open @param {() => void} reload */
export function drawOpenMatch(
  { match, game, friends, is_rematch, standing, next, path, id },
  reload,
) {
  const item = template("unfinished-game");
  linkTo(find(item, ".resume"), path);
  write(item, "b", game);
  // Translators: the friends in a match, after the name of its game.
  const company = friends && say("with {friends}", { friends });
  const kind = is_rematch ? say("Rematch") : !friends && say("Match");
  write(item, ".when", [kind, company].filter(Boolean).join(" · "));
  write(item, ".standing", standing);
  // Translators: what a match on the home page needs: to be played, sent to friends or looked at.
  write(item, ".go", { play: say("Play"), send: say("Send"), wait: say("Look") }[next]);
  const close = find(item, ".discard");
  close.title = say("Put away");
  close.ariaLabel = say("Put away this match of {game}", { game });
  close.addEventListener("click", async () => {
    const isUnfinished = id && next === "play";
    if (isUnfinished && !(await agreesToLeave())) return;
    if (isUnfinished) await call("discard_game", { id }).catch(report);
    await call("put_match_away", { match }).catch(report);
    reload();
  });
  return item;
}

function agreesToLeave() {
  return confirmed({
    title: say("Discard this game?"),
    text: say(
      "Your game in this match will be gone for good. Once you have rolled, another try at these dice takes no place in the standings.",
    ),
    yes: say("Discard"),
    no: say("Keep it"),
  });
}
