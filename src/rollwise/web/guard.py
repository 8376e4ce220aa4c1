"""Keeps other web sites away from a server that trusts everyone on this machine."""

import re

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rollwise.web.refusals import body_limit, refusal

# Any other name that reaches us is a stranger's, pointed here by DNS rebinding.
_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?", re.IGNORECASE)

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


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # The page's files are checked on each use, so that an upgrade shows at once.
        caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
            await send(message)

        app = RequestBodyLimitMiddleware(self._app, max_body_size=body_limit(scope["path"])[0])
        await (_objection(scope) or app)(scope, receive, send_with_headers)


def _objection(scope: Scope) -> ASGIApp | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if not _LOCAL_HOST.fullmatch(host):
        return refusal(400, "Rollwise does not answer to that host name. Use 127.0.0.1.")
    own_origin = f"{scope['scheme']}://{host}"
    from_elsewhere = headers.get("origin", own_origin) != own_origin or (
        headers.get("sec-fetch-site") in ("cross-site", "same-site")
    )
    follows_a_link = (
        scope["method"] == "GET"
        and headers.get("sec-fetch-dest") == "document"
        and not scope["path"].startswith("/api/")
    )
    if from_elsewhere and not follows_a_link:
        return refusal(403, "Rollwise does not take requests from other sites.")
    # The middleware counts the bytes of a body too, but refuses a declared size without a sentence.
    limit, too_large = body_limit(scope["path"])
    if int(headers.get("content-length", 0)) > limit:
        return refusal(413, too_large)
    return None
