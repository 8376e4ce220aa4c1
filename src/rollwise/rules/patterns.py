"""What a category can ask of the dice."""

from collections import Counter
from dataclasses import dataclass

from rollwise.rules.dice import FACES, Dice, contains
from rollwise.rules.words import listed, number


@dataclass(frozen=True)
class Pattern:
    """Conditions that must all hold. The empty pattern fits any dice."""

    total: int | None = None
    alike: tuple[int, ...] = ()  # smallest sizes of groups of different faces, largest first
    run: int | None = None
    faces: Dice = ()

    def fits(self, dice: Dice) -> bool:
        return (
            (self.total is None or sum(dice) == self.total)
            and (not self.alike or _has_groups(dice, self.alike))
            and (self.run is None or _has_run(dice, self.run))
            and (not self.faces or contains(dice, self.faces))
        )

    def in_words(self) -> str:
        groups = ["a pair" if size == 2 else f"{number(size)} alike" for size in self.alike]
        parts = [
            f"a total of {self.total}" if self.total else "",
            listed(groups),
            f"a run of {number(self.run)}" if self.run else "",
            "-".join(map(str, self.faces)),
        ]
        return " with ".join(filter(None, parts)) or "any dice"

    def in_brief(self) -> str:
        """Short enough for a phone's sheet."""
        words = self.in_words().replace("a total of ", "" if self.alike else "total ")
        return words.replace("a run", "run").replace("three alike and a pair", "triple + pair")


def _has_groups(dice: Dice, sizes: tuple[int, ...]) -> bool:
    groups = sorted(Counter(dice).values(), reverse=True)
    return len(groups) >= len(sizes) and all(
        group >= size for group, size in zip(groups, sizes, strict=False)
    )


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)
