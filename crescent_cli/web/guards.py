"""What a request must show before the server acts on it."""

from __future__ import annotations

import hmac
import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

HOST = "127.0.0.1"
LARGEST_BODY = 256 * 1024
LARGEST_HEADERS = 32 * 1024


class RequestError(Exception):
    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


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
