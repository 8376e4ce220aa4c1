"""With `--tiny`, a benchmark runs just enough to show that it still works."""

import sys
from typing import TypeVar

T = TypeVar("T")


def sized(full: T, tiny: T) -> T:
    return tiny if "--tiny" in sys.argv else full
