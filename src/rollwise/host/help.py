"""A game's help: its rules put into words, and the prose in guides/ where there is any."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rollwise.rules.dice import distinct_rolls, read_dice
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.ruleset import Category, Ruleset
from rollwise.rules.words import counted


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


def tagline(rules: Ruleset) -> str:
    return str(_guide(rules.key).get("tagline", ""))


def summary(rules: Ruleset) -> str:
    players = "solo" if rules.max_players == 1 else f"1 to {rules.max_players} players"
    return (
        f"{counted(rules.dice, 'die', 'dice')}, {counted(rules.rolls, 'roll')} a turn, "
        f"{counted(len(rules.categories), 'round')}, {players}. "
        f"The highest score is {rules.highest_score}."
    )


def extras_in_words(rules: Ruleset) -> list[str]:
    bonus = rules.bonus
    return (
        [f"Make {bonus.at} or more in the number rows for a bonus of {bonus.pays}."]
        if bonus
        else []
    )


def help_for(rules: Ruleset) -> Help:
    guide = _guide(rules.key)
    return Help(
        name=rules.name,
        summary=summary(rules),
        about=guide.get("about", []),
        turn=_notes(guide, "turn"),
        categories=[_example(category, rules) for category in rules.categories],
        extras=extras_in_words(rules),
        tips=_notes(guide, "tips"),
        questions=_notes(guide, "questions"),
        background=guide.get("background", []),
    )


@cache
def _guide(key: str) -> dict[str, Any]:
    path = Path(__file__).with_name("guides") / f"{key}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def _notes(guide: dict[str, Any], part: str) -> list[Note]:
    notes = []
    for note in guide.get(part, []):
        dice = read_dice(note.get("dice", ""))
        held = places_of(read_dice(note.get("hold", "")), Turn(0, 0, dice))
        notes.append(Note(note["title"], note["text"], list(dice), list(held)))
    return notes


def _example(category: Category, rules: Ruleset) -> Note:
    dice = category.example or max(distinct_rolls(rules.dice), key=category.points)
    needs, points = category.needs_in_words(), category.points(dice)
    if category.face:
        text = f"Add up the {category.face}s. These pay {points}."
    elif category.pays == "sum":
        text = f"With {needs}, add up all the dice. These pay {points}."
    else:
        text = f"{needs.capitalize()} pays {points}."
    return Note(category.name, text, list(dice), [])
