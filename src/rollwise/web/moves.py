"""Moves that arrive together are committed together, so a crowd costs fewer waits for the disk."""

import asyncio

from starlette.concurrency import run_in_threadpool

from rollwise.host.play.moves import Command
from rollwise.host.host import Host
from rollwise.host.views.view import View
from rollwise.store.errors import BusyError


class MoveQueue:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[tuple[Command, asyncio.Future[View]]] = []
        self._working: asyncio.Task[None] | None = None

    async def make(self, command: Command) -> View:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        view: View = await answer
        return view

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            commands = [command for command, _ in batch]
            results: list[View | Exception]
            try:
                results = await self._commit(commands)
            except Exception as error:  # nothing was saved, and each of them must hear of it
                results = [error] * len(batch)
            for (_, answer), result in zip(batch, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)

    async def _commit(self, commands: list[Command]) -> list[View | Exception]:
        """A trip to a thread and back costs more than a move, so it is taken only to wait."""
        try:
            return self._host.commit_together(commands, wait=False)
        except BusyError:
            return await run_in_threadpool(self._host.commit_together, commands)
