"""Routes that deal in cookies, addresses and QR codes, which only HTTP has."""

from dataclasses import dataclass

from fastapi import APIRouter, FastAPI, Response
from fastapi.responses import RedirectResponse
from pydantic import StrictBool
from starlette.concurrency import run_in_threadpool

from rollwise.host import operations as ops
from rollwise.host.errors import NoSuchLinkError
from rollwise.host.host import Host
from rollwise.web.dependencies import Calling, Who
from rollwise.web.live import Live
from rollwise.web.network import Network
from rollwise.web.routes.carrying import Body


class Opening(Body):
    lan: StrictBool


@dataclass(frozen=True)
class Code:
    url: str
    rows: list[str]  # the QR code, with 1 for a dark square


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


def add_devices(app: FastAPI, api: APIRouter, host: Host, live: Live, network: Network) -> None:
    @app.get("/owner/{token}", status_code=303, response_class=RedirectResponse)
    def sign_in(token: str, caller: Calling) -> Response:
        try:
            caller.token = ops.follow_link(host, "owner", token, caller.token)
        except NoSuchLinkError:
            return RedirectResponse("/" if caller.who.is_owner else "/old-link", 303)
        return RedirectResponse("/", 303)

    @api.post("/games/{id}/invite")
    def invite(id: str, caller: Calling) -> Link:
        return _link(network, f"/join/{ops.invite(host, caller.who, id, caller.token)}")

    @api.get("/network")
    def reach(who: Who) -> Reach:
        if not who.is_owner:
            return Reach(network.is_open, False, False, [], 0)
        addresses, devices = network.addresses(), ops.owners_devices(host, who)
        return Reach(network.is_open, True, network.lan, addresses, devices)

    @api.post("/network", status_code=204)
    async def open_network(body: Opening, caller: Calling) -> None:
        signed_in = await run_in_threadpool(ops.keep_as_owner, host, caller.who, caller.token)
        caller.who, caller.token = signed_in
        if network.listen and body.lan != network.lan:
            await network.listen(body.lan)
            live.hang_up()

    @api.post("/pair")
    def new_pairing(who: Who) -> Link:
        return _link(network, f"/pair/{ops.new_pairing(host, who)}")

    @api.post("/pair/{token}", status_code=204)
    def pair(token: str, caller: Calling) -> None:
        caller.token = ops.follow_link(host, "pair", token, caller.token)

    @api.delete("/devices", status_code=204)
    async def sign_out_others(who: Who) -> None:
        await run_in_threadpool(ops.sign_out_others, host, who)
        live.hang_up()


def _link(network: Network, path: str) -> Link:
    import segno

    codes = []
    for address in network.addresses():
        matrix = segno.make_qr(address + path, error="m").matrix
        codes.append(Code(address + path, ["".join(map(str, row)) for row in matrix]))
    return Link(path, codes)
