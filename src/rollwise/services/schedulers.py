"""The host's scheduler on a computer: a thread, or for a command that soon ends, nothing."""

import heapq
import threading
import time
import traceback
from collections.abc import Callable
from itertools import count


class NoScheduler:
    """It tells the time and runs nothing, so computers move only when they are skipped."""

    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        pass

    def stop(self) -> None:
        pass


class ThreadScheduler(NoScheduler):
    def __init__(self) -> None:
        self._planned: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._changed = threading.Condition()
        self._stopped = False
        threading.Thread(target=self._run, daemon=True).start()

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        with self._changed:
            heapq.heappush(self._planned, (time.monotonic() + seconds, next(self._order), work))
            self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify()

    def _run(self) -> None:
        while work := self._next_due():
            try:
                work()
            except Exception:  # one game's trouble must not stop the others' computers
                traceback.print_exc()

    def _next_due(self) -> Callable[[], None] | None:
        with self._changed:
            while not self._stopped:
                wait = self._planned[0][0] - time.monotonic() if self._planned else None
                if wait is not None and wait <= 0:
                    return heapq.heappop(self._planned)[2]
                self._changed.wait(wait)
            return None
