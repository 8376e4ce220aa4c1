"""A ruleset put into sentences, for the help and for `rollwise rules`."""

from rollwise.language.figures import in_a_row, sentences
from rollwise.language.messages import phrase, plural, say
from rollwise.rules.rulesets.in_words import needs_in_words
from rollwise.rules.rulesets.ruleset import Category, Ruleset

HOW_TO_PLAY = phrase(
    "Roll all the dice. While rolls remain, you may hold any and roll the rest. End each turn by "
    "filling one open row, with 0 if need be. The highest total wins."
)
_JOKERS = {
    "forced": phrase(
        "A joker must go in its own number row if that is open. Otherwise it goes in any other "
        "pattern's row and pays in full, and failing that it is a 0 in a number row."
    ),
    "free": phrase(
        "A joker may go in any open row, and pays in full for any pattern if its own number row is "
        "filled."
    ),
}


def summary(rules: Ruleset) -> str:
    most = rules.max_players
    facts = [
        plural("{count} die", "{count} dice", rules.dice),
        plural("{count} roll a turn", "{count} rolls a turn", rules.rolls),
        plural("{count} round", "{count} rounds", len(rules.categories)),
        # Translators: said of a game for one player.
        say("solo") if most == 1 else plural("1 to {count} player", "1 to {count} players", most),
    ]
    # Translators: {facts} is a list, as in "5 dice, 3 rolls a turn, 13 rounds, solo".
    return say(
        "{facts}. The highest score is {score}.", facts=in_a_row(facts), score=rules.highest_score
    )


def row_in_words(row: Category, points: int) -> str:
    """`points` are those of the example that is pictured beside it."""
    # Translators: "these" are the dice in a picture, and {count} is their points.
    example = plural("These pay {count}.", "These pay {count}.", points)
    if row.face:
        # Translators: {face} is a number from 1 to 6.
        return sentences(say("Add up the dice that show {face}.", face=row.face), example)
    # Translators: what a row needs. {dice} is a label, such as "three alike" or "a run of four".
    said = [say("Needs: {dice}.", dice=needs_in_words(row.needs))]
    if isinstance(row.pays, int):
        # Translators: "it" is a row of the score sheet, and {count} is its points.
        said.append(plural("It pays {count}.", "It pays {count}.", points))
    else:
        adding = (
            say("Add up all the dice.") if row.pays == "sum" else say("Add up just those dice.")
        )
        said += [adding, example]
        if row.plus:
            # Translators: part of a row's points is a fixed reward for having the right dice.
            said.append(say("That includes {points} for making it.", points=row.plus))
    if more := row.first_roll_plus:
        said.append(say("On a turn’s first roll it pays {points} more.", points=more))
    return sentences(*said)


def extras_in_words(rules: Ruleset) -> list[str]:
    bonus, repeat, extras = rules.bonus, rules.repeat, []
    if rules.in_order:
        extras.append(say("The rows must be filled in order, from the top, with 0 if need be."))
    if bonus:
        extras.append(
            say(
                "Make {mark} or more in the number rows for a bonus of {points}.",
                mark=bonus.at,
                points=bonus.pays,
            )
        )
    if repeat:
        row = rules.category(repeat.category).title
        if repeat.bonus:
            extras.append(
                say(
                    "Once {row} holds more than 0, every turn that ends with all the dice alike "
                    "earns an extra {points}.",
                    row=row,
                    points=repeat.bonus,
                )
            )
        if repeat.joker:
            when = say(
                "Once {row} is filled, even with 0, dice that are all alike are a joker.", row=row
            )
            extras.append(sentences(when, _JOKERS[repeat.joker]))
    return extras
