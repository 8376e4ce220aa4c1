"""What a category can ask of the dice."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from rollwise.rules.dice import FACES, Dice, contains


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


@dataclass(frozen=True)
class AnyOf:
    patterns: tuple[Pattern, ...]

    def fits(self, dice: Dice) -> bool:
        return any(pattern.fits(dice) for pattern in self.patterns)

    def matched(self, dice: Dice) -> int:
        return max(pattern.matched(dice) for pattern in self.patterns if pattern.fits(dice))


def _has_groups(dice: Dice, sizes: tuple[int, ...]) -> bool:
    groups = sorted(Counter(dice).values(), reverse=True)
    return len(groups) >= len(sizes) and all(
        group >= size for group, size in zip(groups, sizes, strict=False)
    )


def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in FACES)
