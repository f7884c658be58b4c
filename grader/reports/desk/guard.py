"""Whom the desk answers: only a browser that has the printed address, on one of the desk's own pages.

The token is part of every path. A cookie would also go to any other server on this machine, whatever its port.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIApplication, WSGIEnvironment

HOST = "127.0.0.1"
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Guard:
    """Stands in front of the application, which then sees its paths without the token."""

    application: "WSGIApplication"
    token: str

    def __call__(self, request: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        first, slash, rest = request.get("PATH_INFO", "").removeprefix("/").partition("/")
        if problem := self._problem_with(request, first):
            start("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8"), *HEADERS.items()])
            return [f"Refused: {problem}.\n".encode()]
        return self.application(request | {"SCRIPT_NAME": f"/{self.token}", "PATH_INFO": slash + rest}, start)

    def _problem_with(self, request: "WSGIEnvironment", token: str) -> str:
        host, port = request.get("HTTP_HOST"), request["SERVER_PORT"]
        if host not in (f"{HOST}:{port}", f"localhost:{port}"):  # another name may be a site's that points here
            return f"the desk answers only as {HOST}:{port}"
        is_own_origin = request.get("HTTP_ORIGIN", f"http://{host}") == f"http://{host}"
        if not is_own_origin or request.get("HTTP_SEC_FETCH_SITE", "none") not in ("none", "same-origin"):
            return "this request comes from another site; paste the address into the address bar"
        if not hmac.compare_digest(token.encode(), self.token.encode()):
            return "open the whole address that `grade review` has printed"
        return ""
