"""The computer players' levels, apart from their play so that naming one loads no NumPy."""

from rollwise.rules.words import look_up

LEVELS = ("beginner", "regular", "expert", "champion")
SOLVED_LEVELS = LEVELS[2:]  # those that need the coach's tables


def read_level(text: str) -> str:
    return look_up(text, {level: level for level in LEVELS}, LEVELS, "a computer's level")
