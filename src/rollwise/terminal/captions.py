"""What the table's screen says: beneath the dice, and in the line of keys."""

from rich.text import Text

from rollwise.host.coaching.hints import Hint
from rollwise.host.views.view import View
from rollwise.rules.words import listed
from rollwise.terminal import words

_OTHERS_LISTED = 3


def prompt(view: View, can_roll: bool) -> str:
    if view.turn.thought:
        return view.turn.thought.problem or ("Thinking…" if view.turn.thought.warming else "")
    if view.sharing == "lobby":
        return words.NOT_STARTED
    if view.finished or view.seat not in view.own_seats:
        return ""
    if view.real:
        return "Pick a row to score." if view.dice else "Pick a row, or type the final dice."
    if not view.dice:
        return "Press R to roll."
    if not view.rolls_left:
        return "Pick a row to score."
    if can_roll:
        return "Hold dice and roll, or pick a row."
    return "All held. Pick a row, or release a die."


def advice(hint: Hint, view: View, held: set[int]) -> Text:
    best, *others = hint.options[: _OTHERS_LISTED + 1]
    is_hold = hint.hold is not None and not view.real
    wanted = set(hint.hold or ()) if is_hold else held
    keys = ", ".join(str(place + 1) for place in sorted(wanted ^ held))
    dropped = listed([str(view.dice[place]) for place in sorted(held - wanted)])
    why = "\n".join(filter(None, [dropped and f"Release the {dropped}.", hint.reason, hint.note]))
    costs = (f"{each.cost:.1f} worse" if each.cost else "as good" for each in others)
    rest = "\n".join(f"{each.label}: {cost}" for each, cost in zip(others, costs, strict=True))
    title = Text.assemble((best.label, "bold"), f" (press {keys})" * bool(keys))
    return Text.assemble(title, f"\n{why}\n\n", (rest, "dim"))


def keys(view: View) -> Text:
    if view.finished:
        shown = {"N": "play again", "V": "review"} | ({"U": "undo"} if view.viewer.undo else {})
    else:
        shown = {"1-6": "dice"} if view.real else {"R": "roll", f"1-{view.rules.dice}": "hold"}
        shown |= {"↑↓ Enter": "score", "U": "undo"}
        shown |= {"S": "skip"} if view.turn.computer else {"H": "hint"}
        shown |= {"P": "players"} if len(view.players) > 1 and not view.sharing else {}
    shown |= {"?": "help", "Esc": "back"} | ({} if "P" in shown else {"Q": "quit"})  # to fit 80
    return Text("  ").join(Text.assemble((key, "bold"), f" {does}") for key, does in shown.items())
