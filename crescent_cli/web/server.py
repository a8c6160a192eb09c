"""`serve`: a game, played in a browser on this machine."""

from __future__ import annotations

import errno
import hmac
import json
import logging
import os
import secrets
import socket
import threading
import webbrowser
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from hashlib import sha256
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

from waitress import wasyncore
from waitress.server import create_server

from crescent_cli.formats.game import Game
from crescent_cli.formats.json_fields import FieldError
from crescent_cli.languages import asked_for, first_known, speaking
from crescent_cli.sentences import remembering, say
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.web.editor import edit
from crescent_cli.web.linker import linked
from crescent_cli.web.requests import read_request
from crescent_cli.web.shell import shell
from crescent_cli.web.tabs import Tabs

HOST = "127.0.0.1"
LARGEST_BODY = 256 * 1024
_LARGEST_HEADERS = 32 * 1024
_MOST_IDLE_CONNECTIONS = 50
_METHODS = {"": "GET", "sync": "POST", "form": "POST"}
_TEXT_BROWSERS = ("www-browser", "links", "links2", "elinks", "lynx", "w3m")
# Seconds between looks at whether to stop. On Windows, Ctrl-C too waits for the next one.
_TICK = 0.1


def serve(
    game: Game,
    path: str | os.PathLike[str] | None = None,
    *,
    port: int = 0,
    indicator: bool | None = None,
    open_browser: bool = True,
    announce: Callable[[str], object] = print,
    stop: threading.Event | None = None,
    effort: int | None = None,
    time_limit: float | None = None,
    memory: int = DEFAULT_MEMORY,
) -> Game:
    """Play `game` in a browser until Ctrl-C or `stop`, and return the game then on the board.

    It is saved after each move in the new file `path`, by default `crescent-SEED.yaml`.
    `announce` is given the page's address, which holds the secret that every request needs.
    """
    store = FileStore.named_for(game) if path is None else FileStore(os.fspath(path))
    with remembering():
        session = Session(game, store, Budget.of(effort, time_limit, memory), indicator=indicator)
    with closing(session), listen(port) as listener:
        session.current.save()
        if store.failure:
            raise OSError(
                say("cannot save the game in {path}: {why}", path=store.path, why=store.failure)
            )
        serve_session(session, listener, open_browser, announce, stop)
    session.current.save_if_behind()
    return session.current.game


def listen(port: int = 0) -> socket.socket:
    """Take a port of this machine, or with 0 any free one."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = say("port {port} is in use: choose another, or 0 for any free one", port=port)
        elif error.errno == errno.EACCES:
            message = say(
                "port {port} is not open to this user: choose another, or 0 for any free one",
                port=port,
            )
        else:
            raise
        raise OSError(error.errno, message) from None


def serve_session(
    session: Session,
    listener: socket.socket,
    open_browser: bool,
    announce: Callable[[str], object],
    stop: threading.Event | None = None,
) -> None:
    with remembering():
        port, secret, tabs = listener.getsockname()[1], secrets.token_urlsafe(18), Tabs(session)
    address = f"http://{HOST}:{port}/{secret}/"
    # Requests that wait their turn are no news to a player.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        _Application(tabs, port, secret),
        map=channels,
        sockets=[listener],
        threads=2,
        max_request_body_size=LARGEST_BODY,
        max_request_header_size=_LARGEST_HEADERS,
        channel_timeout=30,
        log_socket_errors=False,
        ident="crescent",
    )
    try:
        with suppress(KeyboardInterrupt):
            announce(address)
            if open_browser:  # some launchers return only when the browser is closed
                threading.Thread(target=open_in_browser, args=[address], daemon=True).start()
            while not (stop and stop.is_set()):
                # `select` cannot watch a socket if over a thousand files are open.
                wasyncore.loop(_TICK, use_poll=True, map=channels, count=1)
                _close_longest_idle(server.active_channels.values())
    finally:
        # A request that is under way is finished first, so that its move is saved.
        server.task_dispatcher.shutdown(timeout=2)
        with tabs.lock:
            wasyncore.close_all(channels)


def open_in_browser(address: str) -> None:
    """But not in a text browser, which would take the terminal and cannot run the page."""
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        if os.path.basename(getattr(browser, "name", "")) not in _TEXT_BROWSERS:
            browser.open(address)


def _close_longest_idle(channels: Iterable[Any]) -> None:
    """Waitress takes no more than a hundred connections, and the page must always get one."""
    idle = sorted((each for each in channels if not each.requests), key=lambda c: c.last_activity)
    for channel in idle[:-_MOST_IDLE_CONNECTIONS]:
        channel.will_close = True


class _Refusal(Exception):
    """Its arguments are the status and the reason."""


class _Application:
    """It has three addresses: the page, `sync` for the game, and `form` for the editor."""

    def __init__(self, tabs: Tabs, port: int, secret: str) -> None:
        self._tabs, self._port, self._secret = tabs, port, secret
        self._asked_for = asked_for()
        script = b64encode(sha256(linked("live.js").encode()).digest()).decode()
        policy = {
            **dict.fromkeys(("default-src", "base-uri", "frame-ancestors"), "'none'"),
            "script-src": f"'sha256-{script}'",
            "style-src": "'unsafe-inline'",
            "img-src": "data:",
            "connect-src": "'self'",
        }
        self._headers = [
            ("Content-Security-Policy", "; ".join(map(" ".join, policy.items()))),
            ("Cache-Control", "no-store"),
            ("Referrer-Policy", "same-origin"),
            ("X-Content-Type-Options", "nosniff"),
        ]

    def __call__(self, environ: dict[str, Any], start_response: Callable[..., Any]) -> list[bytes]:
        status, kind = HTTPStatus.OK, "text/plain"
        wishes = [*parse_qs(environ.get("QUERY_STRING", "")).get("lang", []), self._asked_for or ""]
        wishes += environ.get("HTTP_ACCEPT_LANGUAGE", "").split(",")
        try:
            with speaking(first_known(wishes)), remembering():
                kind, text = self._answer(environ)
        except FieldError as error:
            status, text = HTTPStatus.BAD_REQUEST, str(error)
        except _Refusal as refusal:
            status, text = refusal.args
        body = text.encode(errors="backslashreplace")
        content = [("Content-Type", f"{kind}; charset=utf-8"), ("Content-Length", str(len(body)))]
        start_response(f"{status.value} {status.phrase}", [*content, *self._headers])
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, environ: dict[str, Any]) -> tuple[str, str]:
        route, tabs = self._admitted_route(environ), self._tabs
        if route not in _METHODS:
            raise _Refusal(HTTPStatus.NOT_FOUND, say("there is nothing at this address"))
        if environ["REQUEST_METHOD"] != _METHODS[route]:
            raise _Refusal(
                HTTPStatus.METHOD_NOT_ALLOWED, say("use {method}", method=_METHODS[route])
            )
        if route == "form":
            with tabs.lock:
                position = tabs.session.current.position
            return "application/json", json.dumps(edit(_json_body(environ), position))
        request = read_request(_json_body(environ)) if route else None
        with tabs.lock:
            if request:
                return "application/json", json.dumps(tabs.sync(request))
            paths = {name: f"/{self._secret}/{name}" for name in ("sync", "form")}
            position = tabs.session.current.position
            page = shell(
                "live",
                position,
                "Crescent",
                lambda: {"state": tabs.state(), **paths},
                start_in=self._asked_for,
            )
            return "text/html", page

    def _admitted_route(self, environ: Mapping[str, Any]) -> str:
        """The part of the path after the secret, for a request that comes from our own page."""
        # Another site can point its own name at this machine, but cannot make a browser send ours.
        hosts = [name + f":{self._port}" * (self._port != 80) for name in (HOST, "localhost")]
        host = environ.get("HTTP_HOST")
        given, _, route = str(environ["PATH_INFO"]).removeprefix("/").partition("/")
        if host not in hosts:
            why = say("this server answers only as {host}", host=hosts[0])
        elif environ.get("HTTP_ORIGIN", f"http://{host}") != f"http://{host}":
            why = say("this server answers only its own page")
        elif not hmac.compare_digest(given.encode(), self._secret.encode()):
            why = say("open the whole address that `crescent play --web` printed")
        else:
            return route
        raise _Refusal(HTTPStatus.FORBIDDEN, why)


def _json_body(environ: Mapping[str, Any]) -> object:
    """The server library has already refused a body that is too large."""
    if environ.get("CONTENT_TYPE", "").partition(";")[0] != "application/json":
        raise _Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, say("send application/json"))
    try:
        return json.loads(environ["wsgi.input"].read())
    except (ValueError, RecursionError):
        raise _Refusal(HTTPStatus.BAD_REQUEST, say("the request is not JSON")) from None
