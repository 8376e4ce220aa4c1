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
        parts = [
            self.total and f"a total of {self.total}",
            self._groups("{count} different pairs"),
            self.run and f"a run of {number(self.run)}",
            "-".join(map(str, self.faces)),
            self.different and f"{number(self.different)} different faces",
        ]
        return " with ".join(str(part) for part in parts if part) or "any dice"

    def in_brief(self) -> str:
        """Short enough for a phone's sheet."""
        total = str(self.total) if self.alike or self.different else f"total {self.total}"
        parts = [
            self.total and total,
            "triple + pair" if self.alike == (3, 2) else self._groups("{count} pairs"),
            self.run and f"run of {number(self.run)}",
            "-".join(map(str, self.faces)),
            self.different and f"{number(self.different)} faces",
        ]
        return " with ".join(str(part) for part in parts if part) or "any dice"

    def _groups(self, pairs: str) -> str:
        if len(self.alike) > 1 and set(self.alike) == {2}:
            return pairs.format(count=number(len(self.alike)))
        return listed(["a pair" if size == 2 else f"{number(size)} alike" for size in self.alike])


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
        if self.patterns == (Pattern(alike=(3, 2)), Pattern(alike=(5,))):
            return "3 + 2, or 5"
        return " or ".join(pattern.in_brief() for pattern in self.patterns)


def _has_groups(dice: Dice, sizes: tuple[int, ...]) -> bool:
    groups = sorted(Counter(dice).values(), reverse=True)
    return len(groups) >= len(sizes) and all(
        group >= size for group, size in zip(groups, sizes, strict=False)
    )


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)
