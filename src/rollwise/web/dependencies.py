"""What routes depend on to know who is calling."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Annotated

from fastapi import Depends, Request

from rollwise.host import operations as ops
from rollwise.host.errors import LimitError
from rollwise.host.tables.visitor import STRANGER, Visitor
from rollwise.language.messages import say
from rollwise.web.guard import Caller

_QUEUE_SECONDS = 5


async def _caller(request: Request) -> Caller:
    caller: Caller = request.scope["caller"]
    return caller


async def _visitor(request: Request) -> Visitor:
    return (await _caller(request)).who


def _newcomer(request: Request) -> Visitor:
    """A stranger becomes a guest with the first thing that is kept for them."""
    caller: Caller = request.scope["caller"]
    if caller.who == STRANGER:
        if not request.app.state.limits.newcomers.take(caller.address):
            raise LimitError(say("Too many new guests have come from your address. Wait a moment."))
        caller.who, caller.token = ops.admit_guest(request.app.state.host)
    return caller.who


async def _thinker(request: Request) -> AsyncIterator[Visitor]:
    """For work that takes the server's time. Guests take turns, and each has an allowance."""
    caller, state = await _caller(request), request.app.state
    if caller.who.is_owner:
        yield caller.who
        return
    if not state.limits.thinking.take(caller.key, 0):
        raise LimitError(
            say("You have had your share of the coach for now. Try again in a minute.")
        )
    own_turn = state.own_turns.setdefault(caller.key, asyncio.Lock())
    async with AsyncExitStack() as held:
        try:
            async with asyncio.timeout(_QUEUE_SECONDS):
                await held.enter_async_context(own_turn)  # so that one guest takes one place
                await held.enter_async_context(state.thinkers)
        except TimeoutError:
            raise LimitError(say("The coach is busy. Try again in a moment.")) from None
        began = time.monotonic()
        try:
            yield caller.who
        finally:
            state.limits.thinking.charge(caller.key, time.monotonic() - began)


Calling = Annotated[Caller, Depends(_caller)]
Who = Annotated[Visitor, Depends(_visitor)]
Newcomer = Annotated[Visitor, Depends(_newcomer)]
Thinker = Annotated[Visitor, Depends(_thinker, scope="function")]
