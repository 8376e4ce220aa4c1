"""Sends open pages their game, by server-sent events, whenever it changes."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from rollwise.host.errors import LimitError, StorageError
from rollwise.host.host import Host
from rollwise.host.play.watching import changed_elsewhere, listen, watch_game
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import Scene
from rollwise.host.views.view import View
from rollwise.language.messages import language, plural, speaking
from rollwise.web import limits
from rollwise.web.routes.carrying import encoder

_LOOK_SECONDS = 2  # another process's moves ring no bell here, so they are looked for this often
_BEAT_SECONDS = 14  # a quiet stream says something, so that a page and a proxy know that it lives


@dataclass(eq=False)
class _Channel:
    """One game's watchers. A slow one skips to the latest scene, so nothing piles up."""

    scene: Scene | None = None
    texts: dict[str, bytes] = field(default_factory=dict)  # the scene's public view, by language
    gone: bool = False
    bells: set[asyncio.Event] = field(default_factory=set)
    rung: float = 0

    def is_gone_for(self, who: Visitor) -> bool:
        """Discarded, or they are no longer at the table."""
        return self.gone or not (self.scene is None or who.may_see(self.scene.table.setup))

    def message(self, scene: Scene, who: Visitor, code: str) -> bytes:
        """Of the latest scene. What all may see is encoded once for each language at the table."""
        with speaking(code):
            if code not in self.texts:
                self.texts[code] = encoder(View)(scene.public)
            own = to_json(scene.own_part(who))
        return b'data: {"view":%b,"own":%b}\n\n' % (self.texts[code], own)

    def ring(self) -> None:
        self.rung = time.monotonic()
        for bell in self.bells:
            bell.set()


class Live:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._channels: dict[str, _Channel] = {}
        self._streams = Counter[int | None]()  # by guest's device, and in all under None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._looking: asyncio.Task[None] | None = None
        self._era = 0
        listen(host, self._changed)

    def hang_up(self) -> None:
        """End every stream. A page that may come back does so by itself."""
        self._era += 1
        for channel in self._channels.values():
            channel.ring()

    async def open(self, game_id: str, who: Visitor) -> AsyncIterator[bytes]:
        """In the language that is spoken now. A refusal comes before the stream's first byte."""
        stream = self._stream(game_id, who, language())
        first = await anext(stream)

        async def whole() -> AsyncIterator[bytes]:
            try:
                yield first
                async for message in stream:
                    yield message
            finally:
                await stream.aclose()

        return whole()

    async def _stream(self, game_id: str, who: Visitor, code: str) -> AsyncGenerator[bytes, None]:
        counted = [None] if who.is_owner else [None, who.device or 0]
        self._check_room(who)
        self._loop, bell, era = asyncio.get_running_loop(), asyncio.Event(), self._era
        channel = self._channels.setdefault(game_id, _Channel())
        channel.bells.add(bell)
        self._streams.update(counted)
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look_out())
        try:
            self._show(game_id, await run_in_threadpool(watch_game, self._host, who, game_id))
            sent = None
            while not channel.is_gone_for(who) and (era == self._era or sent is None):
                bell.clear()
                if channel.scene and channel.scene is not sent:
                    sent = channel.scene
                    yield channel.message(sent, who, code)
                else:
                    yield b"data: {}\n\n"
                await bell.wait()
            if channel.is_gone_for(who):
                yield b'data: {"gone":true}\n\n'
        finally:
            self._streams.subtract(counted)
            channel.bells.remove(bell)
            if not channel.bells:
                del self._channels[game_id]

    def _check_room(self, who: Visitor) -> None:
        if who.is_owner:
            return
        if self._streams[None] >= limits.MAX_STREAMS:
            raise LimitError(
                plural(
                    "This Rollwise has its limit of {count} screen open.",
                    "This Rollwise has its limit of {count} screens open.",
                    limits.MAX_STREAMS,
                )
            )
        if self._streams[who.device or 0] >= limits.MAX_STREAMS_A_GUEST:
            raise LimitError(
                plural(
                    "A guest may have {count} table open at once.",
                    "A guest may have {count} tables open at once.",
                    limits.MAX_STREAMS_A_GUEST,
                )
            )

    def _changed(self, game_id: str, scene: Scene | None) -> None:
        if self._loop and game_id in self._channels:
            self._loop.call_soon_threadsafe(self._show, game_id, scene)

    def _show(self, game_id: str, scene: Scene | None) -> None:
        channel = self._channels.get(game_id)
        if channel is None:
            return
        if scene is None:
            channel.gone = True
        elif not channel.scene or scene.table.version >= channel.scene.table.version:
            channel.scene, channel.texts = scene, {}
        else:
            return  # overtaken on its way here
        channel.ring()

    async def _look_out(self) -> None:
        while self._channels:
            await asyncio.sleep(_LOOK_SECONDS)
            shown = [channel.scene for channel in self._channels.values() if channel.scene]
            with suppress(StorageError):  # the page's next request is told the reason
                changed = await run_in_threadpool(changed_elsewhere, self._host, shown)
                for game_id, scene in changed.items():
                    self._show(game_id, scene)
            for channel in self._channels.values():
                if time.monotonic() > channel.rung + _BEAT_SECONDS:
                    channel.ring()
