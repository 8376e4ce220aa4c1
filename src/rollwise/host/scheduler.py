"""Time, as the host is given it. The host starts no thread, and never sleeps."""

from collections.abc import Callable
from typing import Protocol


class Scheduler(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        """Pieces of work run one at a time, and never inside this call."""

    def stop(self) -> None:
        """Drop whatever has not begun."""
