"""Tells open pages, by server-sent events, when their game has a new version."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from rollwise.host.errors import NoSuchGameError
from rollwise.host.host import Host
from rollwise.store.errors import StorageError

# Another process's moves ring no bell here, so a quiet stream looks for itself this often.
_LOOK_SECONDS = 2


class Live:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._bells: dict[str, set[asyncio.Event]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False
        host.listeners.append(self._changed)

    def close(self) -> None:
        """End every stream, which would otherwise keep the server from stopping."""
        self._closing = True
        for game_id in self._bells:
            self._ring(game_id)

    async def versions(self, game_id: str) -> AsyncIterator[str]:
        """The version, now and at every change or look. It is `gone` for a discarded game."""
        self._loop = asyncio.get_running_loop()
        bell = asyncio.Event()
        self._bells.setdefault(game_id, set()).add(bell)
        try:
            while not self._closing:
                bell.clear()
                version, thinking = await run_in_threadpool(self._host.stamp, game_id)
                yield f"data: {version}{' thinking' * thinking}\n\n"
                with suppress(TimeoutError):
                    await asyncio.wait_for(bell.wait(), _LOOK_SECONDS)
        except NoSuchGameError:
            yield "data: gone\n\n"
        except StorageError:
            return  # the page's next request is told the reason
        finally:
            self._bells[game_id].remove(bell)
            if not self._bells[game_id]:
                del self._bells[game_id]

    def _changed(self, game_id: str) -> None:
        if self._loop and game_id in self._bells:
            self._loop.call_soon_threadsafe(self._ring, game_id)

    def _ring(self, game_id: str) -> None:
        for bell in self._bells.get(game_id, ()):
            bell.set()
