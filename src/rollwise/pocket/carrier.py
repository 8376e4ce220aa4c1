"""Carries the page's calls to the host. Nothing is answered or shown until storage has it."""

import asyncio
import json
from collections.abc import Callable
from typing import Protocol, TypeVar

from rollwise.folders import database_path
from rollwise.host import operations as ops
from rollwise.host.errors import DiskFullError, StorageError, status_of
from rollwise.host.host import Host
from rollwise.host.sharing.visitor import LOCAL
from rollwise.host.views.view import Scene
from rollwise.pocket.arguments import arguments_for, as_json
from rollwise.pocket.coach_link import CoachLink, Heard, NotYet
from rollwise.pocket.scheduler import LoopScheduler, Work
from rollwise.rules.errors import RollwiseError
from rollwise.store.database import Database
from rollwise.store.errors import DamagedError, NewerError

T = TypeVar("T")

_LOOK_SECONDS = 30  # no other process plays here, so looking is only for what a relaunch left


class Browser(Protocol):
    async def load(self) -> str:
        """Put the files back as storage has them. Like `save`, it gives why not, or else ""."""

    async def save(self) -> str:
        """Store what has changed in the files, all or nothing."""

    async def load_the_rest(self) -> str:
        """The modules that play does not need, such as those that read a typed file."""

    async def ask_coach(self, question: bytes) -> bytes | None: ...

    def tell(self, game_id: str, news: str) -> None: ...

    def warn(self, sentence: str) -> None: ...


class Carrier:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._coach = browser, CoachLink(browser.ask_coach)
        self._host: Host | None = None
        self._turn = asyncio.Lock()  # so that nothing reads what is not stored yet
        self._news: list[tuple[str, Scene | None]] = []

    async def call(self, name: str, given: str, content: bytes | None) -> tuple[int, str | bytes]:
        """A status as in HTTP, and JSON or a file."""
        operation = getattr(ops, name)
        try:
            arguments = arguments_for(operation, json.loads(given))
            if content is not None:
                _check(await self._browser.load_the_rest())
                arguments["content"] = bytes(content)
            answer = await self._run(lambda host: operation(host, LOCAL, **arguments))
        except RollwiseError as error:
            return status_of(error), json.dumps({"error": str(error)})
        if isinstance(answer, str | bytes):
            return 200, answer.encode() if isinstance(answer, str) else answer
        return 200, as_json(answer.seen_by(LOCAL) if isinstance(answer, Scene) else answer)

    async def _run(self, work: Callable[[Host], T]) -> T:
        heard: Heard = []
        has_the_rest = False
        while True:
            try:
                return await self._try(work, heard)
            except NotYet as waiting:
                heard.append((waiting.about, await waiting.outcome()))
            except ModuleNotFoundError:
                if has_the_rest:
                    raise
                _check(await self._browser.load_the_rest())
                has_the_rest = True

    async def _try(self, work: Callable[[Host], T], heard: Heard) -> T:
        async with self._turn:
            self._host = host = self._host or await self._open()
            self._coach.heard = heard
            try:
                return work(host)
            finally:
                await self._save(host)

    async def _open(self) -> Host:
        _check(await self._browser.load())
        try:
            database = Database(database_path())
        except NewerError:
            raise StorageError(
                "Your games were saved by a newer Rollwise, and were left as they are. Go online, "
                "and open Rollwise again to update it."
            ) from None
        except DamagedError:
            raise StorageError(
                "The games on this device are damaged, and were left as they are. To start afresh, "
                "clear this site’s data in the browser’s settings, and then restore a backup."
            ) from None
        host = Host(database, LoopScheduler(self._in_the_background), self._coach)
        ops.listen(host, lambda game_id, scene: self._news.append((game_id, scene)))
        ops.look_after_games(host, _LOOK_SECONDS)
        return host

    async def _save(self, host: Host) -> None:
        news, self._news = self._news, []
        if trouble := await self._browser.save():
            host.close()  # it knows of a move that storage lacks, so the next call starts again
            self._host = None
            raise DiskFullError(trouble)
        for game_id, scene in news:
            told = {"view": scene.seen_by(LOCAL)} if scene else {"gone": True}
            self._browser.tell(game_id, as_json(told))

    async def _in_the_background(self, work: Work) -> None:
        try:
            await self._run(lambda _: work())
        except StorageError as error:
            self._browser.warn(str(error))


def _check(trouble: str) -> None:
    if trouble:
        raise StorageError(trouble)
