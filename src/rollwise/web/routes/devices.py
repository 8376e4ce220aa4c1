"""Operations that deal in cookies, addresses and QR codes, which only a server has."""

from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from starlette.concurrency import run_in_threadpool

from rollwise.host.calling import Operation
from rollwise.host.errors import NoSuchLinkError
from rollwise.host.host import Host
from rollwise.host.matches.qr_code import Code, code_for
from rollwise.host.sharing import invitations, sign_in
from rollwise.web.guard import Caller
from rollwise.web.live import Live
from rollwise.web.network import Network
from rollwise.web.routes.carrying import add_route


@dataclass(frozen=True)
class Link:
    path: str
    codes: list[Code]  # one for each of this computer's addresses


@dataclass(frozen=True)
class Reach:
    open: bool
    owner: bool
    lan: bool
    addresses: list[str]
    devices: int  # signed in as the owner


@dataclass(frozen=True)
class _Devices:
    host: Host
    live: Live
    network: Network

    def invite(self, caller: Caller, id: str) -> Link:
        return self._link(f"/join/{invitations.invite(self.host, caller.who, id, caller.token)}")

    def reach(self, caller: Caller) -> Reach:
        network = self.network
        if not caller.who.is_owner:
            return Reach(network.is_open, False, False, [], 0)
        addresses, devices = network.addresses(), sign_in.owners_devices(self.host, caller.who)
        return Reach(network.is_open, True, network.lan, addresses, devices)

    async def open_network(self, caller: Caller, lan: bool) -> None:
        caller.who, caller.token = await run_in_threadpool(
            sign_in.keep_as_owner, self.host, caller.who, caller.token
        )
        if self.network.listen and lan != self.network.lan:
            await self.network.listen(lan)
            self.live.hang_up()

    def new_pairing(self, caller: Caller) -> Link:
        return self._link(f"/pair/{sign_in.new_pairing(self.host, caller.who)}")

    def pair(self, caller: Caller, token: str) -> None:
        caller.token = sign_in.follow_link(self.host, "pair", token, caller.token)

    async def sign_out_others(self, caller: Caller) -> None:
        await run_in_threadpool(sign_in.sign_out_others, self.host, caller.who)
        self.live.hang_up()

    def _link(self, path: str) -> Link:
        return Link(path, [code_for(address + path) for address in self.network.addresses()])


FOR_DEVICES = [
    Operation("POST /games/{id}/invite", _Devices.invite),
    Operation("GET /network", _Devices.reach),
    Operation("POST /network", _Devices.open_network),
    Operation("POST /pair", _Devices.new_pairing),
    Operation("POST /pair/{token}", _Devices.pair),
    Operation("DELETE /devices", _Devices.sign_out_others),
]


def add_devices(app: FastAPI, host: Host, live: Live, network: Network) -> None:
    devices = _Devices(host, live, network)

    async def carry(operation: Operation, caller: Caller, arguments: dict[str, Any]) -> object:
        if iscoroutinefunction(operation.run):
            return await operation.run(devices, caller, **arguments)
        return await run_in_threadpool(operation.run, devices, caller, **arguments)

    for operation in FOR_DEVICES:
        add_route(app, operation, carry)

    @app.get("/owner/{token}", name="sign_in", status_code=303, response_class=RedirectResponse)
    def follow_owners_link(token: str, request: Request) -> Response:
        caller: Caller = request.scope["caller"]
        try:
            caller.token = sign_in.follow_link(host, "owner", token, caller.token)
        except NoSuchLinkError:
            return RedirectResponse("/" if caller.who.is_owner else "/old-link", 303)
        return RedirectResponse("/", 303)
