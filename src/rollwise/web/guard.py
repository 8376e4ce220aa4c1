"""Keeps other web sites away, finds out who is asking, and holds guests to their limits."""

import asyncio
import re
from contextlib import nullcontext
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rollwise.host.errors import StorageError
from rollwise.host.tables.visitor import LOCAL, STRANGER, Visitor
from rollwise.language.catalogues import best_language
from rollwise.language.messages import plural, say, speaking
from rollwise.web.cookie import Cookie
from rollwise.web.limits import Limits
from rollwise.web.network import Network
from rollwise.web.refusals import body_limit, refusal

_REFUSING_SECONDS = 0.25  # before a 429, so that whoever asks too fast is slowed down
_PROXY_HEADERS = "forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


@dataclass
class Caller:
    """A route that changes `token` has the cookie set."""

    who: Visitor
    token: str
    address: str
    is_signed_out: bool = False  # it has this Rollwise's cookie, which is no longer good

    @property
    def key(self) -> int | str:
        return self.who.device or self.address


def _wanted(accept_language: str) -> list[str]:
    """The most wanted first. A weight of 0 means "not this one"."""
    found = re.findall(r"([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?", accept_language.lower())
    weights = {tag: float(weight or 1) for tag, weight in found}
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])


class Guard:
    def __init__(self, app: ASGIApp, cookie: Cookie, network: Network, limits: Limits) -> None:
        self._app, self._cookie, self._network, self._limits = app, cookie, network, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        with speaking(best_language(_wanted(request.headers.get("accept-language", "")))):
            await self._carry(scope, request, receive, send)

    async def _carry(
        self, scope: Scope, request: HTTPConnection, receive: Receive, send: Send
    ) -> None:
        path, headers, cookies = scope["path"], request.headers, request.cookies
        token = cookies.get(self._cookie.name, "")
        scope["caller"] = caller = Caller(STRANGER, token, (scope.get("client") or [""])[0])
        is_private = path.startswith(("/api/", "/owner/"))
        # The page's files are checked on each use, so that an upgrade shows at once.
        added = [*_HEADERS, (b"cache-control", b"no-store" if is_private else b"no-cache")]
        added += [(b"vary", b"accept-language")] * is_private

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The home page renews the cookie, so that it runs out only if it is not used.
                if caller.token != token or (path == "/api/home" and caller.who.device):
                    added.append(self._cookie.header(caller.token, request))
                message["headers"] = [*message["headers"], *added]
            await send(message)

        objection = self._objection(scope, headers)
        is_limited = is_private and path != "/api/health"
        if not objection and is_limited:
            objection = await self._identify(caller, cookies)
        limit, too_large = body_limit(path, caller.who.is_owner)
        # The middleware counts a body's bytes too, but refuses a declared size without a sentence.
        if not objection and int(headers.get("content-length", 0)) > limit:
            objection = refusal(413, too_large)
        app = objection or RequestBodyLimitMiddleware(self._app, max_body_size=limit)
        gives_way = is_limited and not objection and caller.who == STRANGER
        async with self._limits.right_of_way.give(caller.address) if gives_way else nullcontext():
            await app(scope, receive, send_with_headers)

    def _objection(self, scope: Scope, headers: Headers) -> ASGIApp | None:
        host, network = headers.get("host", ""), self._network
        if not network.answers_to(host):
            return refusal(
                400, say("Rollwise does not answer to that host name. Use its own address.")
            )
        if not network.guarded and any(name in headers for name in _PROXY_HEADERS):
            return refusal(403, say("To use Rollwise behind a proxy, start it with --public-url."))
        own_origin = f"{scope['scheme']}://{host}"
        from_elsewhere = headers.get("origin", own_origin) not in (own_origin, network.public_url)
        from_elsewhere |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
        follows_a_link = (
            scope["method"] == "GET"
            and headers.get("sec-fetch-dest") == "document"
            and not scope["path"].startswith("/api/")
        )
        if from_elsewhere and not follows_a_link:
            return refusal(403, say("Rollwise does not take requests from other sites."))
        return None

    async def _identify(self, caller: Caller, cookies: dict[str, str]) -> ASGIApp | None:
        if not self._network.guarded:
            caller.who = LOCAL
            return None
        try:
            if found := await self._cookie.find(cookies):
                caller.who, caller.token = found
        except StorageError:
            return refusal(503, say("Rollwise cannot read its database just now."))
        caller.is_signed_out = self._cookie.name in cookies and not caller.who.device
        limits = self._limits
        allowance = limits.guests if caller.who.device else limits.strangers
        if caller.who.is_owner or allowance.take(caller.key):
            return None
        await asyncio.sleep(_REFUSING_SECONDS)
        sentence = plural(
            "That is more than {count} request a second. Wait a moment.",
            "That is more than {count} requests a second. Wait a moment.",
            round(allowance.rate),
        )
        return refusal(429, sentence, {"retry-after": "1"})
