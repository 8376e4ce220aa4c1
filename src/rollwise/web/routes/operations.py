"""Carries the host's operations, and holds guests to what each one costs."""

from contextlib import nullcontext
from typing import Any

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool

from rollwise.host.calling import Operation
from rollwise.host.errors import LimitError
from rollwise.host.host import Host
from rollwise.host.operations import OPERATIONS
from rollwise.host.play.moves import SentMove, make_move
from rollwise.host.sharing.sign_in import admit_guest
from rollwise.host.tables.visitor import STRANGER
from rollwise.language.messages import language, say
from rollwise.web.guard import Caller
from rollwise.web.limits import Limits
from rollwise.web.move_queue import MoveQueue
from rollwise.web.routes.carrying import add_route
from rollwise.web.thinking import Thinking


def add_operations(app: FastAPI, host: Host, limits: Limits) -> None:
    queue, thinking = MoveQueue(host), Thinking(limits)

    async def admit(stranger: Caller) -> None:
        if not limits.newcomers.take(stranger.address):
            raise LimitError(say("Too many new guests have come from your address. Wait a moment."))
        stranger.who, stranger.token = await run_in_threadpool(admit_guest, host)

    async def carry(operation: Operation, caller: Caller, arguments: dict[str, Any]) -> object:
        if operation.run is make_move:
            view = await queue.make(SentMove(caller.who, **arguments, language=language()))
            limits.right_of_way.note_move()
            return view
        if operation.admits and caller.who == STRANGER:
            await admit(caller)
        is_rationed = operation.thinks and not caller.who.is_owner
        async with thinking.turn_of(caller) if is_rationed else nullcontext():
            return await run_in_threadpool(operation.run, host, caller.who, **arguments)

    for operation in OPERATIONS.values():
        add_route(app, operation, carry)
