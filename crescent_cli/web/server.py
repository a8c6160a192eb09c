"""`serve`: a game, played in a browser."""

from __future__ import annotations

import errno
import logging
import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from crescent_cli.formats.game import Game
from crescent_cli.session.session import Session
from crescent_cli.session.store import FileStore, stem_for
from crescent_cli.solver.budget import DEFAULT_MEMORY, Budget
from crescent_cli.web.application import HOST, LARGEST_BODY, LARGEST_HEADERS, Application
from crescent_cli.web.tabs import Sitting

# Seconds between looks at whether to stop. On Windows, Ctrl-C too waits for the next one.
_TICK = 0.1


def listen(port: int = 0) -> socket.socket:
    """Take a port of this machine, or with 0 any free one."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        why = {errno.EADDRINUSE: "is in use", errno.EACCES: "is not open to this user"}
        if error.errno not in why:
            raise
        message = f"port {port} {why[error.errno]}: choose another, or 0 for any free one"
        raise OSError(error.errno, message) from None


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
    store = FileStore(stem=stem_for(game)) if path is None else FileStore(os.fspath(path))
    session = Session(game, store, Budget.of(effort, time_limit, memory), indicator=indicator)
    with closing(session), listen(port) as listener:
        session.save()
        if store.failure:
            raise OSError(f"cannot save the game in {store.path}: {store.failure}")
        serve_session(session, listener, open_browser, announce, stop)
    return session.game


def serve_session(
    session: Session,
    listener: socket.socket,
    open_browser: bool,
    announce: Callable[[str], object],
    stop: threading.Event | None = None,
) -> None:
    number, secret, sitting = listener.getsockname()[1], secrets.token_urlsafe(18), Sitting(session)
    address = f"http://{HOST}:{number}/{secret}/"
    # Requests that wait their turn are no news to a player.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server = create_server(
        Application(sitting, number, secret),
        map=channels,
        sockets=[listener],
        threads=2,
        max_request_body_size=LARGEST_BODY,
        max_request_header_size=LARGEST_HEADERS,
        channel_timeout=30,
        log_socket_errors=False,
        ident="crescent",
    )
    try:
        with suppress(KeyboardInterrupt):
            announce(address)
            if open_browser:  # some launchers return only when the browser is closed
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            while not (stop and stop.is_set()):
                wasyncore.loop(_TICK, map=channels, count=1)
    finally:
        # A request that is under way is finished first, so that its move is saved.
        server.task_dispatcher.shutdown(timeout=2)
        wasyncore.close_all(channels)
