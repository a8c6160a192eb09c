"""The page's side of the protocol, without a browser."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit


def request(address, path=None, body=None, method=None, **headers):
    """The status, text and headers of the answer. `path` replaces the address's own."""
    parts = urlsplit(address)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if body is not None:
        headers.setdefault("Content-Type", "application/json")
    connection = HTTPConnection(parts.netloc, timeout=20)
    try:
        method = method or ("GET" if body is None else "POST")
        connection.request(method, parts.path if path is None else path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers
    finally:
        connection.close()


class Tab:
    def __init__(self, address, name="tab"):
        self.address, self.name, self.sent = address + "sync", name, 0
        self.state = {"version": 0}
        self.send()

    def body(self, *commands):
        seen = self.state["version"]
        return json.dumps(
            {"tab": self.name, "seen": seen, "first": self.sent, "commands": commands}
        )

    def send(self, *commands):
        status, text, _ = request(self.address, body=self.body(*commands))
        assert status == 200, text
        self.sent += len(commands)
        self.state = json.loads(text) or self.state
        return self.state


def play(move):
    return {"op": "play", "move": move}
