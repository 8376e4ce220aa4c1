"""What each habit is called, and its cure. It needs no NumPy, unlike finding a habit."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rollwise.language.messages import Phrase


class Words(NamedTuple):
    name: Phrase
    tip: Phrase


@cache
def habit_words() -> dict[str, Words]:
    habits = tomllib.loads(Path(__file__).with_name("habits.toml").read_text("utf-8"))
    return {id: Words(Phrase(each["name"]), Phrase(each["tip"])) for id, each in habits.items()}
