"""The host's solver service in a browser: it asks a second worker, so that no move waits for NumPy.

An operation cannot pause for an answer. So it is stopped, and run again once the answer has come.
"""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, TypeVar

from rollwise.host.errors import CoachError, NoTablesError
from rollwise.host.warmup import Job, P, Warmup
from rollwise.language.messages import say
from rollwise.pocket.coach import load_tables

T = TypeVar("T")
Heard = list[tuple[object, Any]]  # what one operation has waited for, and what came of each


class NotYet(BaseException):
    """No `Exception`, so that nothing takes it for a failure."""

    def __init__(self, about: object, outcome: Callable[[], Awaitable[Any]]) -> None:
        self.about, self.outcome = about, outcome


class CoachLink(Warmup):
    def __init__(self, send: Callable[[bytes], Awaitable[bytes | None]]) -> None:
        """`send` gives None if the other worker could not be reached."""
        super().__init__()
        self._send = send
        self._fetching: dict[int, asyncio.Future[None]] = {}
        self.heard: Heard = []
        self.is_last_run = False

    def ask(
        self, question: Callable[Concatenate[Warmup, P], T], *args: P.args, **more: P.kwargs
    ) -> T:
        asked = question, args, more
        answer: T = self._outcome(asked, lambda: self._put(asked))
        if isinstance(answer, Exception):
            raise answer
        return answer

    def start(self, job: Job) -> None:
        async def fetch() -> None:
            failure = await self._put((load_tables, (job.rules,), {}))
            job.failure, job.done = failure, True
            del self._fetching[id(job)]

        self._fetching[id(job)] = asyncio.ensure_future(fetch())

    def wait(self, job: Job, seconds: float) -> None:
        fetching = self._fetching[id(job)]
        self._outcome(job.rules, lambda: asyncio.wait([fetching], timeout=seconds))

    def _outcome(self, about: object, outcome: Callable[[], Awaitable[Any]]) -> Any:
        for earlier, answer in reversed(self.heard):
            if earlier == about:
                return answer
        if self.is_last_run:  # refused from within, so that a computer's turn is tried again later
            raise CoachError(say("The coach could not finish that. Try again."))
        raise NotYet(about, outcome)

    async def _put(self, asked: object) -> Any:
        if (answer := await self._send(pickle.dumps(asked))) is None:
            # The next worker starts with no tables.
            self._jobs = {
                key: job for key, job in self._jobs.items() if job.failure or not job.done
            }
            return NoTablesError(
                say("The coach could not be loaded. Go online once, and ask again.")
            )
        return pickle.loads(answer)
