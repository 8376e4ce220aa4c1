"""The host's scheduler in a browser: its event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable

Work = Callable[[], None]


class LoopScheduler:
    def __init__(self, run: Callable[[Work], Awaitable[None]]) -> None:
        self._run, self._stopped = run, False
        self._tasks: set[asyncio.Future[None]] = set()  # the loop alone would let go of them

    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, work: Work) -> None:
        async def in_time() -> None:
            await asyncio.sleep(seconds)
            if not self._stopped:  # and again once it is its turn
                await self._run(lambda: None if self._stopped else work())

        self._tasks.add(task := asyncio.ensure_future(in_time()))
        task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        self._stopped = True
