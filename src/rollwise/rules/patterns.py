"""What a category can ask of the dice."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from rollwise.rules.dice import FACES, Dice, contains
from rollwise.rules.words import listed, number


@dataclass(frozen=True)
class Pattern:
    """Conditions that must all hold. The empty pattern fits any dice."""

    total: int | None = None
    alike: tuple[int, ...] = ()  # smallest sizes of groups of different faces, largest first
    run: int | None = None
    faces: Dice = ()
    different: int | None = None

    def fits(self, dice: Dice) -> bool:
        return (
            (self.total is None or sum(dice) == self.total)
            and (not self.alike or _has_groups(dice, self.alike))
            and (self.run is None or _has_run(dice, self.run))
            and (not self.faces or contains(dice, self.faces))
            and (self.different is None or len(set(dice)) >= self.different)
        )

    def matched(self, dice: Dice) -> int:
        """The most that dice which make its groups add up to."""
        counts = Counter(dice)
        return max(
            (
                sum(face * size for face, size in zip(faces, self.alike, strict=True))
                for faces in permutations(counts, len(self.alike))
                if all(counts[face] >= size for face, size in zip(faces, self.alike, strict=True))
            ),
            default=0,
        )

    def in_words(self) -> str:
        groups = ["a pair" if size == 2 else f"{number(size)} alike" for size in self.alike]
        if len(groups) > 1 and set(self.alike) == {2}:
            groups = [f"{number(len(groups))} different pairs"]
        parts = [
            f"a total of {self.total}" if self.total else "",
            listed(groups),
            f"a run of {number(self.run)}" if self.run else "",
            "-".join(map(str, self.faces)),
            f"{number(self.different)} different faces" if self.different else "",
        ]
        return " with ".join(filter(None, parts)) or "any dice"

    def in_brief(self) -> str:
        """Short enough for a phone's sheet."""
        words = self.in_words().replace(
            "a total of ", "" if self.alike or self.different else "total "
        )
        words = words.replace(" different pairs", " pairs").replace(" different faces", " faces")
        return words.replace("a run", "run").replace("three alike and a pair", "triple + pair")


@dataclass(frozen=True)
class AnyOf:
    patterns: tuple[Pattern, ...]

    def fits(self, dice: Dice) -> bool:
        return any(pattern.fits(dice) for pattern in self.patterns)

    def matched(self, dice: Dice) -> int:
        return max(pattern.matched(dice) for pattern in self.patterns if pattern.fits(dice))

    def in_words(self) -> str:
        return ", or ".join(pattern.in_words() for pattern in self.patterns)

    def in_brief(self) -> str:
        words = " or ".join(pattern.in_brief() for pattern in self.patterns)
        return words.replace("triple + pair or five alike", "3 + 2, or 5")


def _has_groups(dice: Dice, sizes: tuple[int, ...]) -> bool:
    groups = sorted(Counter(dice).values(), reverse=True)
    return len(groups) >= len(sizes) and all(
        group >= size for group, size in zip(groups, sizes, strict=False)
    )


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)
