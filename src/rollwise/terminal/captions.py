"""What the table's screen says: in its bar, beneath the dice, and in the line of keys."""

from rich.text import Text

from rollwise.host.coaching.hints import Hint, Option
from rollwise.host.views.view import View
from rollwise.language.figures import figure, in_a_row, listed
from rollwise.language.messages import plural, say, say_as
from rollwise.terminal import words

_OTHERS_LISTED = 3


def best(view: View) -> str:
    if view.best is None:
        return ""
    return say("New Best {score}", score=view.best) if view.new_best else words.best(view.best)


def prompt(view: View, can_roll: bool) -> str:
    if view.turn.thought:
        return view.turn.thought.problem or (say("Thinking…") if view.turn.thought.warming else "")
    if view.sharing == "lobby":
        return words.not_started()
    if view.finished or view.seat not in view.own_seats:
        return ""
    if not view.dice and view.real:
        return say("Pick a row, or type the final dice.")
    if not view.dice:
        return say("Press {key} to roll.", key="R")
    if view.real or not view.rolls_left:
        return say("Pick a row to score.")
    if can_roll:
        return say("Hold dice and roll, or pick a row.")
    return say("All held. Pick a row, or release a die.")


def advice(hint: Hint, view: View, held: set[int]) -> Text:
    first, *others = hint.options[: _OTHERS_LISTED + 1]
    is_hold = hint.hold is not None and not view.real
    wanted = set(hint.hold or ()) if is_hold else held
    title = Text.assemble((first.label, "bold"))
    if keys := [place + 1 for place in sorted(wanted ^ held)]:
        # Translators: follows the advised move. {keys} is like "1, 2".
        title.append(" " + say("(press {keys})", keys=in_a_row(keys)))
    dropped = [view.dice[place] for place in sorted(held - wanted)]
    # Translators: stop holding these dice. {dice} is like "5" or "2 and 5".
    release = dropped and plural(
        "Release the {dice}.", "Release the {dice}.", len(dropped), dice=listed(dropped)
    )
    why = "\n".join(filter(None, [release or None, hint.reason, hint.note]))
    return Text.assemble(title, f"\n{why}\n\n", ("\n".join(map(_runner_up, others)), "dim"))


def _runner_up(option: Option) -> str:
    if option.cost:
        # Translators: a move beside the best one. {cost} is in points, like "1.4".
        return say("{move}: {cost} worse", move=option.label, cost=figure(option.cost, 1))
    # Translators: a move that is as good as the best one.
    return say("{move}: as good", move=option.label)


def menu_keys(width: int) -> Text:
    # Translators: "does" is what a key does, in the terminal's bottom line. Keep each short.
    return _in_lines({_arrows(): say_as("does", "choose"), "Q": say_as("does", "quit")}, width)


def keys(view: View, width: int) -> Text:
    if view.finished:
        shown = {"N": say_as("does", "play again"), "V": say_as("does", "review")}
        shown |= {"U": say_as("does", "undo")} if view.viewer.undo else {}
    else:
        rolled = {"R": say_as("does", "roll"), f"1-{view.rules.dice}": say_as("does", "hold")}
        # Translators: the digit keys enter the faces of real dice.
        shown = {"1-6": say_as("does", "dice")} if view.real else rolled
        shown |= {_arrows(): say_as("does", "score"), "U": say_as("does", "undo")}
        if view.turn.computer:
            # Translators: hurries a computer through its turn.
            shown["S"] = say_as("does", "skip")
        else:
            shown["H"] = say_as("does", "hint")
        if len(view.players) > 1 and not view.sharing:
            shown["P"] = say_as("does", "players")
    # Translators: as it is printed on a keyboard.
    shown |= {"?": say_as("does", "help"), say_as("key", "Esc"): say_as("does", "back")}
    if "P" not in shown:  # to fit 80 columns
        shown["Q"] = say_as("does", "quit")
    return _in_lines(shown, width)


def _arrows() -> str:
    # Translators: as it is printed on a keyboard.
    return "↑↓ " + say_as("key", "Enter")


def _in_lines(shown: dict[str, str], width: int) -> Text:
    """No line breaks between a key and what it does."""
    lines: list[Text] = []
    for pair in (Text.assemble((key, "bold"), f" {does}") for key, does in shown.items()):
        if lines and lines[-1].cell_len + 2 + pair.cell_len <= width:
            lines[-1].append("  ").append(pair)
        else:
            lines.append(pair)
    return Text("\n").join(lines)
