"""The computer players' levels, apart from their play so that naming one loads no NumPy."""

from rollwise.language.messages import phrase, say_as
from rollwise.rules.words import look_up, quote

LEVELS = ("beginner", "regular", "student", "expert", "champion")
BEGINNER, REGULAR, STUDENT, EXPERT, CHAMPION = LEVELS
SOLVED_LEVELS = EXPERT, CHAMPION  # those that need the coach's tables


def read_level(text: str) -> str:
    refusal = phrase("{text} is not a computer's level.", text=quote(text))
    return look_up(text, {level: level for level in LEVELS}, LEVELS, refusal)


def level_title(level: str) -> str:
    titles = (
        # Translators: these five are the levels of computer players, and their names at a table.
        say_as("level", "Beginner"),
        say_as("level", "Regular"),
        say_as("level", "Student"),
        say_as("level", "Expert"),
        say_as("level", "Champion"),
    )
    return titles[LEVELS.index(level)]
