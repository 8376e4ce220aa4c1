"""Work that takes the coach's time. Guests take turns at it, and each has an allowance."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from rollwise.host.errors import LimitError
from rollwise.language.messages import say
from rollwise.web.guard import Caller
from rollwise.web.limits import THINKERS_AT_ONCE, Limits

_QUEUE_SECONDS = 5


class Thinking:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._places = asyncio.Semaphore(THINKERS_AT_ONCE)
        self._own_turns = WeakValueDictionary[object, asyncio.Lock]()

    @asynccontextmanager
    async def turn_of(self, guest: Caller) -> AsyncIterator[None]:
        if not self._limits.thinking.take(guest.key, 0):
            raise LimitError(
                say("You have had your share of the coach for now. Try again in a minute.")
            )
        own_turn = self._own_turns.setdefault(guest.key, asyncio.Lock())
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(_QUEUE_SECONDS):
                    await held.enter_async_context(own_turn)  # so that one guest takes one place
                    await held.enter_async_context(self._places)
            except TimeoutError:
                raise LimitError(say("The coach is busy. Try again in a moment.")) from None
            began = time.monotonic()
            try:
                yield
            finally:
                self._limits.thinking.charge(guest.key, time.monotonic() - began)
