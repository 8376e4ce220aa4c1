"""Keeps other web sites away, finds out who is asking, and holds guests to their limits."""

import asyncio
import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rollwise.folders import database_path
from rollwise.host.errors import StorageError
from rollwise.host.host import Host
from rollwise.host.sharing.sign_in import recognise, recognised
from rollwise.host.tables.visitor import LOCAL, STRANGER, Visitor
from rollwise.language.catalogues import best_language
from rollwise.language.messages import plural, say, speaking
from rollwise.web.limits import Limits
from rollwise.web.network import Network
from rollwise.web.port import identity
from rollwise.web.refusals import body_limit, refusal

COOKIE = "rollwise"  # and so begin the names of those that each Rollwise on a computer sets

_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_MOST_COOKIES = 6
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
    def __init__(self, app: ASGIApp, host: Host, network: Network, limits: Limits) -> None:
        self._app, self._host, self._network, self._limits = app, host, network, limits
        # Cookies ignore ports, so each Rollwise needs a name of its own.
        self._name = f"{COOKIE}-{identity(database_path())['home'][:8]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        with speaking(best_language(_wanted(headers.get("accept-language", "")))):
            await self._carry(scope, headers, receive, send)

    async def _carry(self, scope: Scope, headers: Headers, receive: Receive, send: Send) -> None:
        path = scope["path"]
        cookies = cookie_parser(headers.get("cookie", ""))
        token = cookies.get(self._name, "")
        scope["caller"] = caller = Caller(STRANGER, token, (scope.get("client") or [""])[0])
        is_private = path.startswith(("/api/", "/owner/"))
        # The page's files are checked on each use, so that an upgrade shows at once.
        added = [*_HEADERS, (b"cache-control", b"no-store" if is_private else b"no-cache")]
        added += [(b"vary", b"accept-language")] * is_private

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The home page renews the cookie, so that it runs out only if it is not used.
                if caller.token != token or (path == "/api/home" and caller.who.device):
                    added.append((b"set-cookie", self._cookie(caller.token, headers)))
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
        # An earlier release, or these games in another folder, gave the cookie another name.
        names = sorted((n for n in cookies if n.startswith(COOKIE)), key=lambda n: n != self._name)
        tokens, limits = [cookies[name] for name in names[:_MOST_COOKIES]], self._limits
        try:
            if found := self._known(tokens, recognised) or (
                tokens and await run_in_threadpool(self._known, tokens, recognise)
            ):
                caller.who, caller.token = found
        except StorageError:
            return refusal(503, say("Rollwise cannot read its database just now."))
        caller.is_signed_out = self._name in cookies and not caller.who.device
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

    def _known(
        self, tokens: list[str], look_up: Callable[[Host, str], Visitor]
    ) -> tuple[Visitor, str] | None:
        return next(((who, t) for t in tokens if (who := look_up(self._host, t)).device), None)

    def _cookie(self, token: str, headers: Headers) -> bytes:
        public = self._network.public_url or ""
        by_tls = public.startswith("https:") and (
            public in (headers.get("origin"), f"https://{headers['host']}")
            or headers.get("x-forwarded-proto") == "https"
        )
        rules = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{'; Secure' * by_tls}"
        return f"{self._name}={token}; {rules}".encode()
