"""The WSGI application. It has two addresses: the page, and `sync` for all that the page asks."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from crescent_cli.game.cards import RANK_SPELLINGS, SUIT_SPELLINGS
from crescent_cli.render.web.linker import linked
from crescent_cli.render.web.shell import shell
from crescent_cli.web.guards import RequestError, admitted_route, json_body
from crescent_cli.web.requests import read_request
from crescent_cli.web.sitting import Sitting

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
