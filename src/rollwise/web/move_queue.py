"""Moves that arrive together are committed together, so a crowd costs fewer waits for the disk."""

import asyncio
from collections.abc import Sequence

from starlette.concurrency import run_in_threadpool

from rollwise.host.errors import BusyError
from rollwise.host.host import Host
from rollwise.host.play.moves import SentMove, make_moves
from rollwise.host.views.view import View
from rollwise.rules.errors import RollwiseError


class MoveQueue:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[tuple[SentMove, asyncio.Future[View]]] = []
        self._working: asyncio.Task[None] | None = None

    async def make(self, move: SentMove) -> View:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((move, answer))
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        view: View = await answer
        return view

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            moves = [move for move, _ in batch]
            results: Sequence[View | Exception]
            try:
                results = await self._commit(moves)
            except Exception as error:  # nothing was saved, and each of them must hear of it
                results = [error] * len(batch)
            for (_, answer), result in zip(batch, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)

    async def _commit(self, moves: list[SentMove]) -> list[View | RollwiseError]:
        """A trip to a thread and back costs more than a move, so it is taken only to wait."""
        try:
            return make_moves(self._host, moves, wait=False)
        except BusyError:
            return await run_in_threadpool(make_moves, self._host, moves, wait=True)
