"""How much a guest may ask for. docs/hosting.md states these."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

MAX_STREAMS = 4000
MAX_STREAMS_A_GUEST = 8
THINKERS_AT_ONCE = 2  # guests whose requests the coach is working on

_MOST_REMEMBERED = 50_000
_PLAY_SECONDS = 5  # after a move, for which the next may be expected
_LONGEST_WAIT = 2  # seconds, as real newcomers may share an address with a flood
# What a stranger's request counts as. One that takes longer is mostly waiting, as for the coach.
_LEAST_SECONDS, _MOST_SECONDS = 0.002, 0.05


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

    def borrow(self, who: Hashable, amount: float) -> float:
        """Takes it whatever is left. Gives the seconds until earlier debts are paid."""
        owed = -self._balance(who)
        self.charge(who, amount)
        return max(0, owed / self.rate)

    def charge(self, who: Hashable, amount: float) -> None:
        self._left[who] = self._balance(who) - amount, time.monotonic()
        self._left.move_to_end(who)
        if len(self._left) > _MOST_REMEMBERED:
            self._left.popitem(last=False)

    def _balance(self, who: Hashable) -> float:
        now = time.monotonic()
        left, then = self._left.get(who, (self.burst, now))
        return min(self.burst, left + (now - then) * self.rate)


class RightOfWay:
    """While people play, a stranger's burst is spread out, or it would hold up their moves."""

    def __init__(self) -> None:
        self.share = Allowance(rate=0.05, burst=0.1)  # seconds, by address
        self._until = 0.0

    def note_move(self) -> None:
        self._until = time.monotonic() + _PLAY_SECONDS

    @asynccontextmanager
    async def give(self, address: str) -> AsyncIterator[None]:
        if time.monotonic() > self._until:
            yield
            return
        await asyncio.sleep(min(self.share.borrow(address, _LEAST_SECONDS), _LONGEST_WAIT))
        began = time.monotonic()
        try:
            yield
        finally:
            taken = min(time.monotonic() - began, _MOST_SECONDS)
            self.share.charge(address, max(0, taken - _LEAST_SECONDS))


class Limits:
    def __init__(self) -> None:
        self.guests = Allowance(rate=20, burst=200)  # requests, by device
        self.strangers = Allowance(rate=50, burst=1000)  # requests, by address
        # New guests, by address: a whole club at once, but too few to use up the devices.
        self.newcomers = Allowance(rate=10, burst=2500)
        self.thinking = Allowance(rate=0.2, burst=60)  # seconds, by device or address
        self.right_of_way = RightOfWay()
