"""One score sheet's figures, as a front end draws them."""

from dataclasses import dataclass

from rollwise.host.views.status import par_in_words
from rollwise.rules.sheet import Sheet


@dataclass(frozen=True)
class SheetView:
    total: int
    scores: dict[str, int]
    upper: int
    bonus: int
    extra: int
    par: str  # how the bonus stands, in words
    bonus_in_reach: bool


def figures_of(sheet: Sheet) -> tuple[int, dict[str, int], int, int, int, str, bool]:
    """The fields of a `SheetView`, in order."""
    sums = sheet.upper, sheet.bonus, sum(sheet.extras)
    return sheet.total, sheet.scores, *sums, par_in_words(sheet), sheet.bonus_in_reach
