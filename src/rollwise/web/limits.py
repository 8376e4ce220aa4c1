"""How much a guest may ask for. docs/hosting.md states these."""

import time
from collections import OrderedDict
from collections.abc import Hashable

MAX_STREAMS = 4000
MAX_STREAMS_A_GUEST = 8
THINKERS_AT_ONCE = 2  # guests whose requests the coach is working on

_MOST_REMEMBERED = 50_000


class Allowance:
    """Everyone starts with `burst`, and gains `rate` a second up to that."""

    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst = rate, burst
        self._left: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def take(self, who: Hashable, amount: float = 1) -> bool:
        """False, and nothing is taken, if they have less than 1 left."""
        if self._balance(who) < 1:
            return False
        self.charge(who, amount)
        return True

    def charge(self, who: Hashable, amount: float) -> None:
        self._left[who] = self._balance(who) - amount, time.monotonic()
        self._left.move_to_end(who)
        if len(self._left) > _MOST_REMEMBERED:
            self._left.popitem(last=False)

    def _balance(self, who: Hashable) -> float:
        now = time.monotonic()
        left, then = self._left.get(who, (self.burst, now))
        return min(self.burst, left + (now - then) * self.rate)


class Limits:
    def __init__(self) -> None:
        self.guests = Allowance(rate=20, burst=200)  # requests, by device
        self.strangers = Allowance(rate=50, burst=1000)  # requests, by address
        self.newcomers = Allowance(rate=0.2, burst=300)  # new guests, by address
        self.thinking = Allowance(rate=0.2, burst=60)  # seconds, by device or address
