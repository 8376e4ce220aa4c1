"""The cookie that holds a device's token.

Cookies ignore ports, so each Rollwise on a computer names its own after its database.
"""

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response

from rollwise.host.host import Host
from rollwise.host.sharing.sign_in import database_ids_of, recognise, recognised
from rollwise.host.tables.visitor import Visitor
from rollwise.web.network import Network

_PLAIN = "rollwise"  # the first name that it had, which a device or a script may still send
_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class Cookie:
    def __init__(self, host: Host, network: Network) -> None:
        self._host, self._network = host, network
        self.name = self._names()[0]

    async def find(self, cookies: dict[str, str]) -> tuple[Visitor, str] | None:
        """The device that they sign in, and its token."""
        token = cookies.get(self.name) or cookies.get(_PLAIN, "")
        if (who := recognised(self._host, token)).device:
            return who, token
        may_be_ours = any(name.startswith(_PLAIN) for name in cookies)
        return await run_in_threadpool(self._look_up, cookies) if may_be_ours else None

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

    def _look_up(self, cookies: dict[str, str]) -> tuple[Visitor, str] | None:
        for token in filter(None, map(cookies.get, self._names())):
            if (who := recognise(self._host, token)).device:
                return who, token
        return None

    def _names(self) -> list[str]:
        """Its own, and then those under which a restored backup's guests come back."""
        return [*(f"{_PLAIN}-{each}" for each in database_ids_of(self._host)), _PLAIN]
