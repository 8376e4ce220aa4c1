"""A situation as someone describes it to the coach. One that no game could reach is refused."""

from collections.abc import Iterable
from numbers import Integral

from rollwise.language.figures import either
from rollwise.language.messages import Phrase, phrase, plural, say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.categories import read_category
from rollwise.rules.notation.dice import read_roll
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Rival, Situation, upper_totals

Categories = str | Iterable[str]

_ROLLS_NOT_WHOLE = phrase("The rolls left must be a whole number.")
_UPPER_NOT_WHOLE = phrase("The upper total must be a whole number.")
# Translators: the lead is how many points a player is ahead.
_LEAD_NOT_WHOLE = phrase("The lead must be a whole number.")


def read_situation(
    rules: Ruleset,
    dice: str | Iterable[int],
    rolls_left: int | None = None,
    open: Categories | None = None,
    filled: Categories | None = None,
    upper: int = 0,
    extra_bonus: bool = False,
) -> Situation:
    roll = read_roll(dice, rules)
    left = rules.rolls - 1 if rolls_left is None else whole(rolls_left, _ROLLS_NOT_WHOLE)
    if not 0 <= left < rules.rolls:
        raise UnreadableError(
            # Translators: {counts} is a list such as "0, 1 or 2".
            say(
                "After a roll, {game} has {counts} rolls left, not {given}.",
                game=rules.short_title,
                counts=either(range(rules.rolls)),
                given=left,
            )
        )
    keys = read_open(rules, open, filled)
    if not keys:
        raise UnreadableError(say("No category is open, so there is no move to make."))
    _check_order(rules, keys)
    total = whole(upper, _UPPER_NOT_WHOLE)
    if total:
        _check_upper(rules, keys, total)
    if extra_bonus:
        _check_extra(rules, keys, extra_bonus)
    return Situation(rules, roll, left, keys, total if rules.bonus else 0, bool(extra_bonus))


def read_rival(situation: Situation, open: Categories, lead: int) -> Rival:
    rules, own = situation.rules, len(situation.open)
    if rules.max_players == 1:
        raise UnreadableError(
            say("{game} is played solo, so there is no opponent.", game=rules.short_title)
        )
    keys = read_open(rules, open, None)
    if len(keys) not in (own, own - 1):
        raise UnreadableError(
            plural(
                "With {count} category open, your opponent has {count} if you started or {fewer} "
                "if they did, not {given}.",
                "With {count} categories open, your opponent has {count} if you started or {fewer} "
                "if they did, not {given}.",
                own,
                fewer=own - 1,
                given=len(keys),
            )
        )
    _check_order(rules, keys)
    return Rival(keys, whole(lead, _LEAD_NOT_WHOLE))


def read_open(
    rules: Ruleset, open: Categories | None, filled: Categories | None
) -> tuple[str, ...]:
    if open is not None and filled is not None:
        raise UnreadableError(say("Name the open categories or the filled ones, but not both."))
    given = filled if open is None else open
    if given is None:
        return rules.keys
    if isinstance(given, str):
        given = filter(str.strip, given.split(","))
    elif isinstance(given, dict) or not isinstance(given, Iterable):
        raise UnreadableError(say("Give categories as a list of names."))
    named = {key if key in rules.keys else read_category(str(key), rules).key for key in given}
    return tuple([key for key in rules.keys if (key in named) == (open is not None)])


def whole(number: object, refusal: Phrase) -> int:
    if type(number) is int or (type(number) is float and number.is_integer()):
        return int(number)
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise UnreadableError(str(refusal))
    return int(number)


def _check_order(rules: Ruleset, open: tuple[str, ...]) -> None:
    if rules.in_order and open != rules.keys[len(rules.keys) - len(open) :]:
        game = rules.short_title
        raise UnreadableError(
            say("{game} is filled in order, so only its last rows can be open.", game=game)
        )


def _check_extra(rules: Ruleset, open: tuple[str, ...], given: object) -> None:
    if given != 1:
        raise UnreadableError(say("Whether the extra bonus is due must be true or false."))
    if not (rules.repeat and rules.extra):
        raise UnreadableError(say("{game} has no extra bonus.", game=rules.short_title))
    if rules.repeat.category in open:
        row = rules.category(rules.repeat.category).title
        raise UnreadableError(say("The extra bonus is not due while {row} is open.", row=row))


def _check_upper(rules: Ruleset, open: tuple[str, ...], total: int) -> None:
    totals = upper_totals(rules, open)
    # The mark itself also stands for anything above it.
    if total in totals or (rules.bonus and total == rules.bonus.at <= max(totals)):
        return
    if totals == {0}:
        why = say("The upper total cannot be {total}: no number row is filled.", total=total)
    elif not 0 <= total <= max(totals):
        why = say(
            "The upper total cannot be {total}: the filled number rows can make 0 to {most}.",
            total=total,
            most=max(totals),
        )
    else:
        why = say(
            "The upper total cannot be {total}: the nearest that the filled number rows can make "
            "are {below} and {above}.",
            total=total,
            below=max(each for each in totals if each < total),
            above=min(each for each in totals if each > total),
        )
    raise UnreadableError(why)
