"""What a row needs and pays, as labels. Each stands alone, and never inside a sentence."""

from functools import reduce

from rollwise.language.figures import either, listed
from rollwise.language.messages import phrase, plural, say
from rollwise.rules.dice import Dice
from rollwise.rules.rulesets.patterns import AnyOf, Pattern
from rollwise.rules.rulesets.ruleset import Category

_ALIKE = {
    # Translators: what a row needs: two dice with the same face. The next four go on from it.
    2: phrase("a pair"),
    3: phrase("three alike"),
    4: phrase("four alike"),
    5: phrase("five alike"),
    6: phrase("six alike"),
}
_RUNS = {
    # Translators: what a row needs: faces that follow on, as 3-4. The next four go on from it.
    2: phrase("a run of two"),
    3: phrase("a run of three"),
    4: phrase("a run of four"),
    5: phrase("a run of five"),
    6: phrase("a run of six"),
}
_GROUPS = {(2, 2): phrase("two different pairs"), (2, 2, 2): phrase("three different pairs")}

_BRIEF_RUNS = {
    # Translators: this and the next seven stand under a row's name on a phone. Keep them short.
    2: phrase("run of two"),
    3: phrase("run of three"),
    4: phrase("run of four"),
    5: phrase("run of five"),
    6: phrase("run of six"),
}
_BRIEF_GROUPS = {
    (2, 2): phrase("two pairs"),
    (2, 2, 2): phrase("three pairs"),
    (3, 2): phrase("triple + pair"),
}
_FULL_HOUSE_OR_FIVE = AnyOf((Pattern(alike=(3, 2)), Pattern(alike=(5,))))


def needs_in_words(needs: Pattern | AnyOf) -> str:
    if isinstance(needs, AnyOf):
        return reduce(
            # Translators: two ways to make a row, as in "three alike and a pair, or five alike".
            lambda first, second: say("{first}, or {second}", first=first, second=second),
            map(needs_in_words, needs.patterns),
        )
    total, different = needs.total, needs.different
    if total and needs == Pattern(total, alike=(2,)):
        return say("a total of {total} with a pair", total=total)
    if total and needs == Pattern(total, different=3):
        return say("a total of {total} with three different faces", total=total)
    conditions = [
        total and say("a total of {total}", total=total),
        *([_GROUPS[needs.alike]] if needs.alike in _GROUPS else map(_ALIKE.get, needs.alike)),
        needs.run and _RUNS[needs.run],
        "-".join(map(str, needs.faces)),
        different and plural("{count} different face", "{count} different faces", different),
    ]
    # Translators: what a row needs, when every roll will do.
    return listed(list(filter(None, conditions))) or say("any dice")


def row_in_brief(row: Category, is_drawn: bool = False) -> str:
    """Short enough for a phone's sheet. A number row needs no telling, nor a row that `is_drawn`
    with dice that say all."""
    if row.face:
        return ""
    needs, pays, more = _needs_in_brief(row.needs), _pays_in_brief(row), row.first_roll_plus
    if is_drawn and not more and _is_told_by(row.needs, row.example):
        return pays
    if more:
        # Translators: under a row's name: what it needs, what it pays, and more for a first roll.
        return say("{needs} · {pays}, +{more} first roll", needs=needs, pays=pays, more=more)
    # Translators: under a row's name: what it needs and what it pays, as in "run of four · 30".
    return say("{needs} · {pays}", needs=needs, pays=pays)


def _is_told_by(needs: Pattern | AnyOf, dice: Dice) -> bool:
    return needs in (Pattern(faces=tuple(sorted(dice))), Pattern(alike=(len(dice),))) and bool(dice)


def _needs_in_brief(needs: Pattern | AnyOf) -> str:
    if needs == _FULL_HOUSE_OR_FIVE:
        # Translators: short for "three alike and a pair, or five alike".
        return say("3 + 2, or 5")
    if isinstance(needs, AnyOf):
        return either(list(map(_needs_in_brief, needs.patterns)))
    total, different, alike = needs.total, needs.different, needs.alike
    if total and needs == Pattern(total, alike=(2,)):
        # Translators: short for "a total of 13 with a pair".
        return say("{total} with a pair", total=total)
    if total and needs == Pattern(total, different=3):
        # Translators: short for "a total of 13 with three different faces".
        return say("{total} with three faces", total=total)
    conditions = [
        # Translators: short for "a total of 13".
        total and say("total {total}", total=total),
        *([_BRIEF_GROUPS[alike]] if alike in _BRIEF_GROUPS else map(_ALIKE.get, alike)),
        needs.run and _BRIEF_RUNS[needs.run],
        "-".join(map(str, needs.faces)),
        # Translators: short for "3 different faces".
        different and plural("{count} face", "{count} faces", different),
    ]
    return listed(list(filter(None, conditions))) or say("any dice")


def _pays_in_brief(row: Category) -> str:
    if isinstance(row.pays, int):
        return str(row.pays + row.plus)
    # Translators: what a row pays: "sum" is of all the dice, and "their sum" of those that match.
    pays = say("sum") if row.pays == "sum" else say("their sum")
    return f"{pays} + {row.plus}" if row.plus else pays
