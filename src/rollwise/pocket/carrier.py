"""Carries the page's calls to the host. Nothing is answered or shown until storage has it."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from typing import Any, Literal, Protocol, TypeVar

from rollwise.folders import database_path
from rollwise.host.calling import Operation
from rollwise.host.errors import DiskFullError, StorageError, status_of
from rollwise.host.host import Host
from rollwise.host.operations import OPERATIONS
from rollwise.host.play.watching import listen, look_after_games
from rollwise.host.tables.visitor import LOCAL
from rollwise.host.views.scene import Scene
from rollwise.language.messages import say, speaking
from rollwise.pocket.answers import as_json
from rollwise.pocket.coach_link import CoachLink, Heard, NotYet
from rollwise.pocket.scheduler import LoopScheduler, Work
from rollwise.rules.errors import RollwiseError
from rollwise.services.schedulers import NoScheduler
from rollwise.store.database import Database, Snapshot
from rollwise.store.errors import NewerError

T = TypeVar("T")
Trouble = Literal["", "full", "lost"]  # with storing

LOOK_SECONDS = 30  # no other process plays here, so looking is only for what a relaunch left
MOST_RUNS = 50  # of one operation, with no move made. One that works needs a handful

_RETRY_SECONDS = 5


class _NotDownloadedError(StorageError):
    pass


class Browser(Protocol):
    def load(self) -> None:
        """Put the files back as they were last stored."""

    async def save(self) -> Trouble:
        """Store what has changed in the files, all or nothing."""

    async def load_the_rest(self) -> bool:
        """The modules that play does not need, such as those that read a typed file."""

    async def ask_coach(self, question: bytes) -> bytes | None: ...

    def tell(self, game_id: str, news: str) -> None: ...

    def warn(self, sentence: str) -> None: ...


class Carrier:
    def __init__(self, browser: Browser, language: str) -> None:
        """All that it answers and tells is in that language."""
        self._language = language
        self._browser, self._coach = browser, CoachLink(browser.ask_coach)
        self._host: Host | None = None
        self._turn = asyncio.Lock()  # so that nothing reads what is not stored yet
        self._news: list[tuple[str, Scene | None]] = []

    async def open(self) -> Literal["", "damaged", "newer", "download"]:
        """What keeps the games from being played, in the words of page/pocket/rescue.js."""
        try:
            await self._run(lambda _: None)
        except NewerError:
            return "newer"
        except _NotDownloadedError:
            return "download"
        except DiskFullError:
            pass  # each call says so
        except StorageError:
            return "damaged"
        return ""

    async def call(self, name: str, given: str, content: bytes | None) -> tuple[int, str | bytes]:
        """A status as in HTTP, and JSON or a file."""
        with speaking(self._language):
            if not (operation := OPERATIONS.get(name)):
                return 404, json.dumps({"error": f"There is no operation called {name}."})
            try:
                arguments = _arguments(operation, json.loads(given), content)
                if operation.upload:
                    await self._load_the_rest()
                answer = await self._run(lambda host: operation.run(host, LOCAL, **arguments))
            except RollwiseError as error:
                return status_of(error), json.dumps({"error": str(error)})
        if isinstance(answer, str | bytes):
            return 200, answer.encode() if isinstance(answer, str) else answer
        return 200, as_json(answer)

    async def _run(self, work: Callable[[Host], T]) -> T:
        """Again and again, until it has all that it stops for."""
        heard: Heard = []
        has_the_rest = False
        runs, versions = 0, set[tuple[str, int]]()
        while True:
            known = len(versions)
            try:
                return await self._try(work, heard, versions, is_last=runs + 1 >= MOST_RUNS)
            except NotYet as waiting:
                # Skipping computers stops at each of their moves, of which a game has only so many.
                runs = 1 if len(versions) > known else runs + 1
                heard.append((waiting.about, await waiting.outcome()))
            except ModuleNotFoundError:
                if has_the_rest:
                    raise
                await self._load_the_rest()
                has_the_rest = True

    async def _try(
        self,
        work: Callable[[Host], T],
        heard: Heard,
        versions: set[tuple[str, int]],
        *,
        is_last: bool,
    ) -> T:
        """It adds to `versions` those that it brings games to."""
        async with self._turn:
            self._host = host = self._host or self._open()
            self._coach.heard, self._coach.is_last_run = heard, is_last
            try:
                answer = work(host)
            finally:
                versions |= {(game, scene.table.version) for game, scene in self._news if scene}
                trouble = await self._save(host)
            return self._without_storing(work, trouble) if trouble else answer

    def _open(self) -> Host:
        self._browser.load()
        host = Host(Database(database_path()), LoopScheduler(self._in_the_background), self._coach)
        listen(host, lambda game_id, scene: self._news.append((game_id, scene)))
        look_after_games(host, LOOK_SECONDS)
        return host

    async def _save(self, host: Host) -> Trouble:
        news, self._news = self._news, []
        if trouble := await self._browser.save():
            host.close()  # it knows of a move that storage lacks, so the next call starts again
            self._host = None
            return trouble
        for game_id, scene in news:
            told = {"view": scene.seen_by(LOCAL)} if scene else {"gone": True}
            self._browser.tell(game_id, as_json(told))
        return ""

    def _without_storing(self, work: Callable[[Host], T], trouble: Trouble) -> T:
        """What can do without a change, such as an export, is still answered."""
        self._browser.load()
        database = Snapshot(database_path(), DiskFullError(_why_unsaved(trouble)))
        with closing(Host(database, NoScheduler(), self._coach)) as host:
            return work(host)

    async def _load_the_rest(self) -> None:
        if not await self._browser.load_the_rest():
            raise _NotDownloadedError(
                say("Part of Rollwise has not been downloaded yet. Go online once, and try again.")
            )

    async def _in_the_background(self, work: Work) -> None:
        def change(host: Host) -> None:
            if isinstance(host.database, Snapshot):
                host.database.writing()  # which refuses, and says why
            work()

        with speaking(self._language):
            try:
                await self._run(change)
            except StorageError as error:
                self._browser.warn(str(error))
                await asyncio.sleep(_RETRY_SECONDS)  # on a computer's turn, no tap would try again
                await self.open()


def _arguments(operation: Operation, given: dict[str, Any], file: bytes | None) -> dict[str, Any]:
    """As they would have come to a server, whose addresses have only text."""
    body = {name: each for name, each in given.items() if name not in operation.in_address}
    address = {
        name: each if isinstance(each, str) else json.dumps(each)
        for name, each in given.items()
        if name not in body
    }
    return operation.arguments(address, body if file is None else {**body, "content": bytes(file)})


def _why_unsaved(trouble: Trouble) -> str:
    if trouble == "full":
        return say(
            "That was not saved, as this device’s storage is full. Earlier moves are safe. Free "
            "some space and try again."
        )
    return say("That was not saved. Earlier moves are safe.")
