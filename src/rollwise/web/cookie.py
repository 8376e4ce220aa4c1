"""The cookie that holds a device's token.

Cookies ignore ports, so each Rollwise on a computer names its own after its database.
"""

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response

from rollwise.host.host import Host
from rollwise.host.sharing.sign_in import database_id, moved_token, recognise, recognised
from rollwise.host.tables.visitor import Visitor
from rollwise.web.network import Network

_PREFIX = "rollwise"
_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class Cookie:
    def __init__(self, host: Host, network: Network) -> None:
        self._host, self._network = host, network
        self.name = f"{_PREFIX}-{database_id(host)}"

    async def find(self, cookies: dict[str, str]) -> tuple[Visitor, str] | None:
        """The device that they sign in, and its token."""
        token = cookies.get(self.name, "")
        if (who := recognised(self._host, token)).device:
            return who, token
        if token and (who := await run_in_threadpool(recognise, self._host, token)).device:
            return who, token
        # A device that came by an upgrade or a restore is given this name on its first visit.
        others = [
            cookies[name] for name in cookies if name.startswith(_PREFIX) and name != self.name
        ]
        if others and (moved := await run_in_threadpool(moved_token, self._host, others)):
            return await run_in_threadpool(recognise, self._host, moved), moved
        return None

    def header(self, token: str, request: HTTPConnection) -> tuple[bytes, bytes]:
        headers, public = request.headers, self._network.public_url or ""
        by_tls = public.startswith("https:") and (
            public in (headers.get("origin"), f"https://{headers['host']}")
            or headers.get("x-forwarded-proto") == "https"
        )
        (response := Response()).set_cookie(
            self.name, token, _SECONDS, secure=by_tls, httponly=True
        )
        return response.raw_headers[-1]
