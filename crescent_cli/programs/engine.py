"""`crescent engine`: a line of JSON in, a line of JSON out."""

from __future__ import annotations

import json
import math
import traceback
from collections import Counter
from typing import Any, BinaryIO

from crescent_cli.errors import Problem, quote
from crescent_cli.formats.keys import MAX_BYTES
from crescent_cli.programs.requests import BadRequestError, engine_reply, error_reply
from crescent_cli.sentences import say


def run_engine(requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer each line of `requests` with a line of `replies`, flushed, until they end."""
    while line := requests.readline(MAX_BYTES + 1):
        if len(line) > MAX_BYTES and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = requests.readline(1 << 16)
            message = say(
                "the line is larger than the limit of 16 MiB ({limit:,} bytes)", limit=MAX_BYTES
            )
            reply = json.dumps(error_reply(Problem("bad-request", message)))
        elif line.isspace():
            continue
        else:
            reply = _reply_to(line)
        replies.write(reply.encode() + b"\n")
        replies.flush()


def _reply_to(line: bytes) -> str:
    request_id = None
    try:
        request = _parsed(line)
        request_id = request.get("id") if isinstance(request, dict) else None
        return json.dumps(engine_reply(request))
    except BadRequestError as error:
        reply = error_reply(error.problem)
    except RecursionError:
        reply = error_reply(Problem("bad-request", say("the request is nested too deeply")))
    except MemoryError:
        message = say("there is not enough memory; try a lower `memory`")
        reply = error_reply(Problem("out-of-memory", message), request_id)
    except Exception as error:  # one game's bug must not end everybody's hints
        traceback.print_exc()
        message = say("this is a bug in crescent: {error!r}", error=error)
        reply = error_reply(Problem("internal-error", message), request_id)
    return json.dumps(reply)


def _parsed(line: bytes) -> Any:
    try:
        return _DECODER.decode(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadRequestError(
            say("the line is not UTF-8, at byte {number}", number=error.start + 1)
        ) from None
    except json.JSONDecodeError as error:
        message = say(
            "the line is not JSON: {reason}, at character {number}",
            reason=error.msg.lower(),
            number=error.pos + 1,
        )
        raise BadRequestError(message) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise BadRequestError(say("the key {key} is given twice", key=quote(key)))
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise BadRequestError(say("{text} is not a finite number", text=quote(text)))
    return number


def _whole(text: str) -> int:
    if len(text) > 640:  # Python may refuse a longer one, or take minutes over it
        raise BadRequestError(say("the number {text} has more than 640 digits", text=quote(text)))
    return int(text)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite, parse_int=_whole
)
