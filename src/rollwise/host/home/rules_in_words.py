"""A ruleset put into sentences, for the help and for `rollwise rules`."""

from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import counted, number

HOW_TO_PLAY = (
    "Roll all the dice. While rolls remain, you may hold any and roll the rest. End each turn by "
    "filling one open row, with 0 if need be. The highest total wins."
)
_JOKERS = {
    "forced": "It must go in its own number row if that is open. Otherwise it goes in any other "
    "pattern's row and pays in full, and failing that it is a 0 in a number row.",
    "free": "It may go in any open row, and pays in full for any pattern if its own number row is "
    "filled.",
}


def summary(rules: Ruleset) -> str:
    players = "solo" if rules.max_players == 1 else f"1 to {rules.max_players} players"
    return (
        f"{counted(rules.dice, 'die', 'dice')}, {counted(rules.rolls, 'roll')} a turn, "
        f"{counted(len(rules.categories), 'round')}, {players}. "
        f"The highest score is {rules.highest_score}."
    )


def extras_in_words(rules: Ruleset) -> list[str]:
    bonus, repeat, extras = rules.bonus, rules.repeat, []
    if rules.in_order:
        extras.append("The rows must be filled in order, from the top, with 0 if need be.")
    if bonus:
        extras.append(f"Make {bonus.at} or more in the number rows for a bonus of {bonus.pays}.")
    if repeat:
        row, alike = rules.category(repeat.category).name, f"{number(rules.dice)} alike"
        if repeat.bonus:
            extras.append(
                f"Once {row} holds more than 0, every {alike} earns an extra {repeat.bonus}."
            )
        if repeat.joker:
            extras.append(
                f"Once {row} is filled, even with 0, {alike} is a joker. {_JOKERS[repeat.joker]}"
            )
    return extras
