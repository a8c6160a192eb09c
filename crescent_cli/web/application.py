"""The WSGI application. It has two addresses: the page, and `sync` for all that the page asks."""

from __future__ import annotations

import hmac
import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from crescent_cli.game.cards import RANK_SPELLINGS, SUIT_SPELLINGS
from crescent_cli.web.linker import linked
from crescent_cli.web.requests import RequestError, read_request
from crescent_cli.web.shell import shell
from crescent_cli.web.tabs import Sitting

HOST = "127.0.0.1"
LARGEST_BODY = 256 * 1024
LARGEST_HEADERS = 32 * 1024


def admitted_route(environ: Mapping[str, Any], port: int, secret: str) -> str:
    """The part of the path after the secret, for a request that comes from our own page."""
    # Another site can point its own name at this machine, but cannot make a browser send ours.
    hosts = [name + f":{port}" * (port != 80) for name in (HOST, "localhost")]
    host = environ.get("HTTP_HOST")
    if host not in hosts:
        raise RequestError(f"this server answers only as {hosts[0]}", HTTPStatus.FORBIDDEN)
    if environ.get("HTTP_ORIGIN", f"http://{host}") != f"http://{host}":
        raise RequestError("this server answers only its own page", HTTPStatus.FORBIDDEN)
    given, _, route = str(environ["PATH_INFO"]).removeprefix("/").partition("/")
    if not hmac.compare_digest(given.encode(), secret.encode()):
        message = "open the whole address that `crescent play --web` printed"
        raise RequestError(message, HTTPStatus.FORBIDDEN)
    return route


def json_body(environ: Mapping[str, Any]) -> object:
    """The server library has already refused a body that is too large."""
    if environ.get("CONTENT_TYPE", "").partition(";")[0] != "application/json":
        raise RequestError("send application/json", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
    try:
        return json.loads(environ["wsgi.input"].read())
    except (ValueError, RecursionError):
        raise RequestError("the request is not JSON") from None


_METHODS = {"": "GET", "sync": "POST"}


class Application:
    def __init__(self, sitting: Sitting, port: int, secret: str) -> None:
        self._sitting, self._port, self._secret = sitting, port, secret
        script = b64encode(sha256(linked("live.js").encode()).digest()).decode()
        policy = (
            f"default-src 'none'; script-src 'sha256-{script}'; style-src 'unsafe-inline'; "
            "img-src data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
        )
        self._headers = [
            ("Content-Security-Policy", policy),
            ("Cache-Control", "no-store"),
            ("Referrer-Policy", "same-origin"),
            ("X-Content-Type-Options", "nosniff"),
        ]

    def __call__(self, environ: dict[str, Any], start_response: Callable[..., Any]) -> list[bytes]:
        status = HTTPStatus.OK
        try:
            kind, text = self._answer(environ)
        except RequestError as error:
            status, kind, text = error.status, "text/plain", f"{error}\n"
        body = text.encode()
        content = [("Content-Type", f"{kind}; charset=utf-8"), ("Content-Length", str(len(body)))]
        start_response(f"{status.value} {status.phrase}", [*content, *self._headers])
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, environ: dict[str, Any]) -> tuple[str, str]:
        route = admitted_route(environ, self._port, self._secret)
        if route not in _METHODS:
            raise RequestError("there is nothing at this address", HTTPStatus.NOT_FOUND)
        if environ["REQUEST_METHOD"] != _METHODS[route]:
            raise RequestError(f"use {_METHODS[route]}", HTTPStatus.METHOD_NOT_ALLOWED)
        sitting = self._sitting
        request = read_request(json_body(environ)) if route else None
        with sitting.lock:
            if request:
                return "application/json", json.dumps(sitting.sync(request))
            data = {
                "state": sitting.state(),
                "sync": f"/{self._secret}/sync",
                "spellings": {"ranks": RANK_SPELLINGS, "suits": SUIT_SPELLINGS},
            }
            return "text/html", shell("live", sitting.session.position, "Crescent", data)
