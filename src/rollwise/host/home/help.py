"""A game's help: its rules put into words, and the prose in guides/ where there is any."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rollwise.host.home.rules_in_words import HOW_TO_PLAY, extras_in_words, row_in_words, summary
from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import example_of
from rollwise.language.figures import sentences
from rollwise.language.messages import say
from rollwise.rules.dice import faces_in
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.rulesets.catalog import house_rules_for, is_built_in, named
from rollwise.rules.rulesets.other_names import other_names
from rollwise.rules.rulesets.ruleset import Category, Ruleset


@dataclass(frozen=True)
class Note:
    title: str
    text: str
    dice: list[int]
    held: list[int]


@dataclass(frozen=True)
class Help:
    name: str
    summary: str
    about: list[str]
    turn: list[Note]
    categories: list[Note]
    extras: list[str]  # rules besides the rows, such as a bonus
    tips: list[Note]
    questions: list[Note]
    background: list[str]
    is_solo: bool


def tagline(rules: Ruleset) -> str:
    english = _guide_to(rules).get("tagline")
    return say(english) if english else summary(rules)


def rules_help(host: Host, who: Visitor, game: str) -> Help:
    return help_for(named(game))


def game_help(host: Host, who: Visitor, id: str) -> Help:
    """By the rules that the game began with."""
    return help_for(host.table(who, id).setup.rules)


def help_for(rules: Ruleset) -> Help:
    guide = _guide_to(rules)
    about = list(map(say, guide.get("about", [])))
    return Help(
        name=rules.short_title,
        summary=summary(rules),
        about=[*_house_rules_in_words(rules), *(about or [str(HOW_TO_PLAY)])],
        turn=_notes(guide, "turn"),
        categories=[_example(category, rules) for category in rules.categories],
        extras=extras_in_words(rules),
        tips=_notes(guide, "tips"),
        questions=_notes(guide, "questions"),
        background=[*map(say, guide.get("background", [])), *_other_names_of(rules)],
        is_solo=rules.max_players == 1,
    )


def _other_names_of(rules: Ruleset) -> list[str]:
    return [str(each) for each in other_names() if each.key == rules.key and is_built_in(rules)]


def _house_rules_in_words(rules: Ruleset) -> list[str]:
    on = [rule for rule in house_rules_for(rules.key) if rule.key in rules.switches]
    told = [(rule.title, say(rule.about)) for rule in on] or [
        (own, "") for own in rules.house_rules
    ]
    return [sentences(say("House rule: {name}.", name=name), about) for name, about in told]


def _guide_to(rules: Ruleset) -> dict[str, Any]:
    """A note holds `unless` one of the house rules that it names is in force."""
    guide = _guide(rules.key) if is_built_in(rules) else {}

    def holds(note: Any) -> bool:
        return isinstance(note, str) or not set(note.get("unless", ())) & set(rules.switches)

    lists = {part: list(filter(holds, guide[part])) for part in guide.keys() - {"tagline"}}
    for part in lists.keys() & {"about", "background"}:
        lists[part] = [each if isinstance(each, str) else each["text"] for each in lists[part]]
    return lists if rules.switches else guide | lists


@cache
def _guide(key: str) -> dict[str, Any]:
    path = Path(__file__).with_name("guides") / f"{key}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def _notes(guide: dict[str, Any], part: str) -> list[Note]:
    notes = []
    for note in guide.get(part, []):
        dice = faces_in(note.get("dice", ""))
        held = places_of(faces_in(note.get("hold", "")), Turn(0, 0, dice))
        notes.append(Note(say(note["title"]), say(note["text"]), list(dice), list(held)))
    return notes


def _example(category: Category, rules: Ruleset) -> Note:
    dice = example_of(category, rules)
    return Note(category.title, row_in_words(category, category.points(tuple(dice))), dice, [])
