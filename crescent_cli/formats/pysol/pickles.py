"""Read a run of pickles as plain data, without the `pickle` module.

A name in the stream stays a `Name` and a call stays a `Record`, so nothing is imported or run.
Each opcode costs constant time beyond the bytes that it consumes, and their number is capped.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from crescent_cli.sentences import say

# An opcode takes 1, 2 or 5 steps, as it is quick or slow. This is room for some 50,000 card moves.
MAX_STEPS = 2_000_000
_MAX_DIGITS = 400  # Game numbers carry a flag at bit 1000, which makes 302 digits.


class SaveError(ValueError):
    """A PySolFC save that cannot be read, with the reason."""


class Name(NamedTuple):
    """A class or function that the stream mentions."""

    module: str
    name: str


class Record:
    """What a call would have made: the name called, and the fields that it was given."""

    __slots__ = ("fields", "kind")

    def __init__(self, maker: object) -> None:
        self.kind = maker.name if isinstance(maker, Name) else ""
        self.fields: object = None


def damaged(reason: str) -> SaveError:
    return SaveError(say("this PySolFC save is damaged: {reason}", reason=reason))


_MARK, _STOP, _MEMOIZE, _BINGET, _BININT1 = b"(.\x94hK"
_EMPTY_LIST, _APPEND, _APPENDS, _EMPTY_DICT, _SETITEM, _SETITEMS = b"]ae}su"
_TUPLE, _BUILD, _NEWOBJ, _REDUCE, _OBJ, _GLOBAL, _STACK_GLOBAL = b"tb\x81Roc\x93"
_POP, _POP_MARK, _BINFLOAT, _INT, _LONG, _LONG_BINGET, _BININT, _BININT2 = b"01GILjJM"
_CONSTANTS = {ord("N"): None, 0x88: True, 0x89: False, ord(")"): ()}
_SHORT_TUPLES = {0x85: 1, 0x86: 2, 0x87: 3}
# These map an opcode to the width of its argument, or of the length that comes before it.
_IGNORED = {0x80: 1, 0x95: 8}  # PROTO and FRAME
_PUTS = {ord("q"): 1, ord("r"): 4}
_TEXTS = {0x8C: 1, ord("X"): 4, 0x8D: 8, ord("U"): 1, ord("T"): 4}
_BYTES = {ord("C"): 1, ord("B"): 4, 0x8E: 8}
_LONGS = {0x8A: 1, 0x8B: 4}


def read_pickles(data: bytes) -> Iterator[Any]:
    """Yield the value of each pickle in `data`. They share one memo, as PySolFC writes them."""
    machine = _Machine(data)
    while True:
        try:
            value = machine.run()
        except IndexError:
            if machine.at >= len(data):
                raise damaged(say("it is cut short")) from None
            raise machine.nonsense() from None
        yield value


class _Machine:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0
        self.steps = 0
        self.stack: list[Any] = []
        self.marks: list[int] = []
        self.memo: list[Any] = []

    def nonsense(self) -> SaveError:
        return damaged(say("it makes no sense at byte {offset:,}", offset=self.at))

    def run(self) -> Any:
        """Run up to the next STOP. The opcodes that make up most of a history come first."""
        data, stack, memo = self.data, self.stack, self.memo
        steps = self.steps
        while steps < MAX_STEPS:
            steps += 1
            opcode = data[self.at]
            self.at += 1
            if opcode == _BINGET:
                stack.append(memo[data[self.at]])
                self.at += 1
            elif opcode == _BININT1:
                stack.append(data[self.at])
                self.at += 1
            elif opcode == _MEMOIZE:
                memo.append(stack[-1])
            elif opcode == _MARK:
                self.marks.append(len(stack))
            elif opcode == _STOP:
                self.steps = steps
                return stack.pop()
            elif opcode in _CONSTANTS:
                stack.append(_CONSTANTS[opcode])
            elif self._build(opcode):
                steps += 1
            else:
                self._read_argument(opcode)
                steps += 4
        message = say(
            "this PySolFC save is past the limit of {most:,} steps (some 50,000 moves)",
            most=MAX_STEPS,
        )
        raise SaveError(message)

    def _build(self, opcode: int) -> bool:
        """Carry out an opcode that works on the stack alone; false if it is not one."""
        stack = self.stack
        if opcode == _EMPTY_LIST:
            stack.append([])
        elif opcode == _EMPTY_DICT:
            stack.append({})
        elif opcode in (_NEWOBJ, _REDUCE):
            stack.append(Record(self._pop(2)[0]))
        elif opcode == _BUILD:
            fields = stack.pop()
            self._top(Record).fields = fields
        elif opcode in (_APPEND, _APPENDS):
            items = self._pop(1) if opcode == _APPEND else self._pop_marked()
            self._top(list).extend(items)
        elif opcode in (_SETITEM, _SETITEMS):
            items = self._pop(2) if opcode == _SETITEM else self._pop_marked()
            mapping = self._top(dict)
            for index in range(0, len(items), 2):
                # Field names are short. Hashing or comparing any other key could take for ever.
                if type(items[index]) is str and len(items[index]) < 64:
                    mapping[items[index]] = items[index + 1]
        elif opcode in _SHORT_TUPLES:
            stack.append(tuple(self._pop(_SHORT_TUPLES[opcode])))
        elif opcode == _TUPLE:
            stack.append(tuple(self._pop_marked()))
        elif opcode == _OBJ:
            stack.append(Record(self._pop_marked()[0]))
        elif opcode == _STACK_GLOBAL:
            module, name = self._pop(2)
            if type(module) is not str or type(name) is not str:
                raise self.nonsense()
            stack.append(Name(module, name))
        elif opcode == _POP:
            stack.pop()
        elif opcode == _POP_MARK:
            self._pop_marked()
        else:
            return False
        return True

    def _read_argument(self, opcode: int) -> None:
        """Carry out an opcode that is followed by an argument."""
        push = self.stack.append
        if opcode == _LONG_BINGET:
            push(self.memo[self._number(4)])
        elif opcode in _IGNORED:
            self._take(_IGNORED[opcode])
        elif opcode == _BININT2:
            push(self._number(2))
        elif opcode == _BININT:
            push(int.from_bytes(self._take(4), "little", signed=True))
        elif opcode in _LONGS:
            push(int.from_bytes(self._take(self._number(_LONGS[opcode])), "little", signed=True))
        elif opcode in _TEXTS:
            push(self._take(self._number(_TEXTS[opcode])).decode(errors="replace"))
        elif opcode in _BYTES:
            push(self._take(self._number(_BYTES[opcode])))
        elif opcode == _BINFLOAT:
            self._take(8)  # Only times are floats, and nobody asks for them.
            push(None)
        elif opcode in _PUTS:
            self._put(self._number(_PUTS[opcode]))
        elif opcode == _GLOBAL:
            push(Name(self._line(), self._line()))
        elif opcode in (_INT, _LONG):
            digits = self._line().removesuffix("L")
            if not digits.removeprefix("-").isdecimal():
                raise self.nonsense()
            push(int(digits))
        else:
            raise self.nonsense()

    def _put(self, slot: int) -> None:
        # Picklers fill the memo in order, from 0 or from 1.
        if slot == 1 and not self.memo:
            self.memo.append(None)
        if slot != len(self.memo):
            raise self.nonsense()
        self.memo.append(self.stack[-1])

    def _top(self, kind: type) -> Any:
        if type(self.stack[-1]) is not kind:
            raise self.nonsense()
        return self.stack[-1]

    def _pop(self, count: int) -> list[Any]:
        if not 0 <= count <= len(self.stack):
            raise self.nonsense()
        start = len(self.stack) - count
        items = self.stack[start:]
        del self.stack[start:]
        return items

    def _pop_marked(self) -> list[Any]:
        return self._pop(len(self.stack) - self.marks.pop())

    def _take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self.data):
            raise damaged(say("it is cut short"))
        return self.data[start : self.at]

    def _number(self, width: int) -> int:
        return int.from_bytes(self._take(width), "little")

    def _line(self) -> str:
        end = self.data.find(b"\n", self.at, self.at + _MAX_DIGITS)
        if end < 0:
            raise self.nonsense()
        return self._take(end + 1 - self.at)[:-1].decode("ascii", errors="replace")
