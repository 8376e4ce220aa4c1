"""Moves as people write them, such as `kept 3-3-6` or `scored Full House for 25 points`."""

import re
from functools import lru_cache

from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import Hold, Leave, Move, Roll, Score, Thrown, Undo
from rollwise.rules.notation.categories import find_category, read_category
from rollwise.rules.notation.dice import read_dice, read_roll
from rollwise.rules.notation.synonyms import folded
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import bare, quote

VERBS = {
    **dict.fromkeys(("roll", "rolls", "rolled", "throw", "throws", "threw"), "roll"),
    **dict.fromkeys(("reroll", "rerolls", "rerolled", "re-roll", "re-rolls", "re-rolled"), "roll"),
    **dict.fromkeys(("hold", "holds", "held", "keep", "keeps", "kept"), "hold"),
    **dict.fromkeys(("score", "scores", "scored"), "score"),
    **{"final": "final", "undo": "undo", "leave": "leave"},
}

# What is held or scored may follow with no space, as in `scorecrag`.
_VERB = re.compile(
    rf"(?:(?<![a-z])|(?<=none))(?:(?:{'|'.join(sorted(VERBS, reverse=True))})(?![a-z])|score|hold)"
)
_PUNCTUATION = " \t\r\n,;.:!>|→-–"
_NOTHING = "none", "nothing", "no", "0"
_UNIT = r"(?:\s*+(?:points?|pts?|p)\b)?"
_POINTS_LAST = re.compile(rf"(.*?[^\W_])[\s,:=(\[+–-]*+(?:for\s++)?(?<!\d)(\d{{1,4}}){_UNIT}[)\]]?")
_POINTS_FIRST = re.compile(rf"(\d{{1,4}}){_UNIT}\s++(?:(?:in|on|for|as)\s)?(.+)")
_WITH_EXTRA = re.compile(r"(.*\d)\s*+\+\s*+(\d{1,4})")
_LONGEST_SCORE = 200


def loose_move(text: str, rules: Ruleset) -> Move:
    """It takes other spellings, and never guesses at a slip."""
    verb, rest = verb_and_rest(text)
    match verb, rest:
        case "roll", "":
            return Roll()
        case "roll" | "final", _ if rest:
            return Thrown(read_roll(rest, rules), Roll() if verb == "roll" else None)
        case "hold", _ if rest:
            return _read_hold(rest, rules)
        case "score", _ if rest:
            return _read_score(rest, rules)
        case "undo", "":
            return Undo()
        case "leave", "":
            return Leave()
    raise UnreadableError(
        # Translators: leave roll, hold, none, score, undo and leave as they are typed.
        say(
            "{text} is not a move. Write roll, hold with dice or none (hold 66), score with "
            "a category (score {key}), undo or leave.",
            text=quote(text),
            key=rules.keys[0],
        )
    )


def phrases_in(line: str, rules: Ruleset) -> list[str]:
    """A line cut before each move. A hold stays with the roll that it led to."""
    text = _shield_rows(folded(line), rules)
    starts, before = [0], ""
    for found in _VERB.finditer(text):
        if (before, before := VERBS[found[0]]) != ("hold", "roll"):
            starts.append(found.start())
    phrases = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return list(filter(None, map(_trimmed, phrases)))


def starts_with_verb(text: str) -> bool:
    return bool(_VERB.match(folded(text)))


def verb_and_rest(text: str) -> tuple[str, str]:
    """The verb is in its usual form, or empty if the text starts with none."""
    text = folded(text).strip()
    found = _VERB.match(text)
    return (VERBS[found[0]], text[found.end() :].strip(_PUNCTUATION)) if found else ("", text)


def split_points(text: str) -> list[tuple[str, int | None]]:
    """Each way to take what follows `score` as a category and its points, the plainest first."""
    ways: list[tuple[str, int | None]] = [(text, None)]
    if len(text) <= _LONGEST_SCORE:
        if last := _POINTS_LAST.fullmatch(text):
            ways.append((last[1], int(last[2])))
        if first := _POINTS_FIRST.fullmatch(text):
            ways.append((first[2], int(first[1])))
    return ways


def _read_hold(text: str, rules: Ruleset) -> Hold | Thrown:
    roll = next((found for found in _VERB.finditer(text) if VERBS[found[0]] == "roll"), None)
    held = _trimmed(text[: roll.start()]) if roll else text
    hold = Hold(() if held in _NOTHING else tuple(sorted(read_dice(held))))
    dice = text[roll.end() :].strip(_PUNCTUATION) if roll else ""
    if not (hold.faces or dice or held in _NOTHING):
        raise UnreadableError(
            # Translators: leave what is in quotes as it is typed.
            say('Say which dice to hold, as in "hold 66" or "hold none".')
        )
    return Thrown(read_roll(dice, rules), hold) if dice else hold


def _read_score(text: str, rules: Ruleset) -> Score:
    if text in rules.keys:
        return Score(text)
    with_extra = (
        _WITH_EXTRA.fullmatch(text)
        if len(text) <= _LONGEST_SCORE and not find_category(text, rules)
        else None
    )
    text, extra = (with_extra[1], int(with_extra[2])) if with_extra else (text, 0)
    ways = split_points(text)
    for name, points in ways:
        if row := find_category(name, rules) or find_category(
            re.sub(r"^(in|as) ", "", name), rules
        ):
            return (
                Score(row.key, extra) if extra and points is None else Score(row.key, points, extra)
            )
    return Score(read_category(text, rules).key)


def _trimmed(phrase: str) -> str:
    """Without what joins it to the next, as in `roll 125, and then`."""
    phrase = phrase.strip(_PUNCTUATION)
    for join in (" then", " and"):
        phrase = phrase.removesuffix(join).strip(_PUNCTUATION)
    return phrase


def _shield_rows(text: str, rules: Ruleset) -> str:
    """Spaces out a row's name after `score`, so that one like High score is not split at a verb."""
    names = _names_with_verbs(rules)
    return (
        re.sub(names, lambda found: f"{found[1]} {'_'.join(bare(found[2]))}", text)
        if names
        else text
    )


@lru_cache(maxsize=32)
def _names_with_verbs(rules: Ruleset) -> str:
    texts = [folded(text) for row in rules.categories for text in (row.key, row.name)]
    risky = {
        bare(text)
        for text in texts
        if any(verb in bare(text) for verb in VERBS) or text.endswith(("and", "then"))
    }
    spelt = (r"\W*+".join(map(re.escape, each)) for each in sorted(risky, key=len, reverse=True))
    return rf"(score(?:[ds]\b)?)\W*+({'|'.join(spelt)})(?!\w)" * bool(risky)
