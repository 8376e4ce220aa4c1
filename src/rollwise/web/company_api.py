"""Routes for tables that several devices share, and for the devices themselves."""

from dataclasses import dataclass

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse
from pydantic import Field, StrictBool, StrictInt
from starlette.concurrency import run_in_threadpool

from rollwise.host import company, lobby
from rollwise.host.sharing.sign_in import Doors
from rollwise.host.errors import NoSuchLinkError
from rollwise.host.host import Host
from rollwise.host.views.view import View
from rollwise.host.sharing.visitor import STRANGER
from rollwise.web.api import Body, Refusal
from rollwise.web.callers import Calling, Newcomer, Who
from rollwise.web.live import Live
from rollwise.web.network import Network


class Name(Body):
    name: str


class NewPlace(Body):
    seat: StrictInt | None = None
    name: str | None = None
    bot: str | None = None
    device: StrictInt | None = None


class Arrangement(Body):
    version: StrictInt
    seats: list[NewPlace] = Field(max_length=100)
    starter: StrictInt | str = 0
    hints: StrictBool = False
    start: StrictBool = False


class Handing(Body):
    seat: StrictInt
    bot: str | None = None
    device: StrictInt | None = None


class Selection(Body):
    version: StrictInt
    positions: list[StrictInt]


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


def company_routes(host: Host, network: Network) -> APIRouter:
    api = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}})

    @api.post("/games/{id}/invite")
    def invite(id: str, caller: Calling) -> Link:
        network.check_open()
        return _link(network, f"/join/{company.invite(host, id, caller.who, caller.token)}")

    @api.get("/join/{token}", include_in_schema=False)
    def invitation(token: str, who: Who) -> company.Invitation:
        return company.invitation(host, token, who)

    @api.post("/join/{token}")
    def join(token: str, body: Name, who: Newcomer) -> View:
        network.check_open()
        return company.join(host, token, body.name, who)

    @api.post("/games/{id}/name", include_in_schema=False)
    def change_name(id: str, body: Name, who: Who) -> View:
        return company.change_name(host, id, body.name, who)

    @api.delete("/games/{id}/company/{device}", status_code=204, include_in_schema=False)
    def part(id: str, device: int, who: Who) -> None:
        company.part(host, id, device, who)

    @api.post("/games/{id}/seats")
    def arrange(id: str, body: Arrangement, who: Who) -> View:
        places = [lobby.Place(**dict(place)) for place in body.seats]
        return lobby.arrange(
            host, id, body.version, places, body.starter, who, hints=body.hints, start=body.start
        )

    @api.post("/games/{id}/hand")
    def hand_over(id: str, body: Handing, who: Who) -> View:
        return lobby.hand_over(host, id, body.seat, who, bot=body.bot, device=body.device)

    @api.post("/games/{id}/selection", status_code=204)
    def select(id: str, body: Selection, who: Who) -> None:
        host.select(id, body.version, body.positions, who)

    return api


def device_routes(doors: Doors, live: Live, network: Network) -> APIRouter:
    api = APIRouter(include_in_schema=False)

    @api.get("/owner/{token}")
    def sign_in(token: str, caller: Calling) -> Response:
        try:
            known = doors.recognise(caller.token) or caller.who
            caller.token = doors.follow_link("owner", token, known)
        except NoSuchLinkError:
            return RedirectResponse("/" if caller.who.is_owner else "/old-link", 303)
        return RedirectResponse("/", 303)

    @api.get("/api/network")
    def reach(who: Who) -> Reach:
        if not who.is_owner:
            return Reach(network.is_open, False, False, [], 0)
        addresses, devices = network.addresses(), doors.owners_devices()
        return Reach(network.is_open, True, network.lan, addresses, devices)

    @api.post("/api/network", status_code=204)
    async def open_or_close(body: Opening, caller: Calling) -> None:
        caller.who.check_owner()
        if not caller.who.device:  # from now on, it is known by its cookie
            known = await run_in_threadpool(doors.recognise, caller.token) or STRANGER
            caller.who, caller.token = await run_in_threadpool(doors.admit_owner, known)
        if network.listen and body.lan != network.lan:
            await network.listen(body.lan)
            live.hang_up()

    @api.post("/api/pair")
    def new_pairing(who: Who) -> Link:
        who.check_owner()
        network.check_open()
        return _link(network, f"/pair/{doors.new_link('pair')}")

    @api.post("/api/pair/{token}", status_code=204)
    def pair(token: str, caller: Calling) -> None:
        caller.token = doors.follow_link("pair", token, caller.who)

    @api.delete("/api/devices", status_code=204)
    async def sign_out_others(who: Who) -> None:
        await run_in_threadpool(doors.sign_out_others, who)
        live.hang_up()

    return api


def _link(network: Network, path: str) -> Link:
    import segno

    codes = []
    for address in network.addresses():
        matrix = segno.make_qr(address + path, error="m").matrix
        codes.append(Code(address + path, ["".join(map(str, row)) for row in matrix]))
    return Link(path, codes)
