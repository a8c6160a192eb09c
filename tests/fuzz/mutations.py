"""Random damage to good input, which gets much further into a parser than random bytes do."""

MOVE_PIECES = [
    *("8C", "10h", "T♥", "D♠\ufe0f", "R♡", "AS", "kd", "1", "07", "16", "17", "0", "٣", "²", "⑩"),
    *("up", "DOWN", "f", "foundation", "shuffle", "mélanger", "redeal", "from", "to"),
    *("->", "=>", ">", "→", "—", "-", ":", ",", " ", " ", "\u00a0", "\u200b", "\t", "\n"),
    *("\x00", "\x1b[2J", "\ud800", "ß", "İ", "ﷺ", "9" * 150, "9" * 5000, " " * 300),
]
YAML_PIECES = [
    piece.encode()
    for piece in (
        *("\n", "\r", "\r\n", "\t", "  ", "- ", "-", ": ", ":", ",", "? ", "#", " # c", "'", '"'),
        *("[", "]", "{", "}", "[]", "{}", '""', "~", "null", "|\n", ">-\n", "|9\n", "<<: "),
        *("\n---\n", "\n...\n", "--- ", "%YAML 1.1\n", "%TAG ! x\n", "%TAG !a! %ff\n", "!%ff "),
        *("&a ", "*a", "&b ", "*b ", "!!str ", "!!binary ", "!x ", "[" * 25),
        *('"\\ud800"', '"\\U00110000"', '"\\e[2J"', '"\\0"', '"a\\nb"', "\\"),
        *("\ufeff", "\x85", "\u2028", "\u00a0", "\u202e", "😀", "♥", "é", "²", "٣", "\x00", "\x1b"),
        *("\nseed: ", "\ndealer: pysol\n", "\nmode: ", "\nshuffles: ", "\nrules: pysol\n"),
        *("\ntableau:", "\nup: ", "\ndown: {C: ''}\n", "\nmoves:", "\nexpect: ", "\nformat: "),
        *("\ntitle: ", "\nnotes: ", "\nx-a: ", "illegal_move: ", "result: ", "won", "ms"),
        *("move: ", "note: ", "mark: ", "variations: ", "legal: ", "??", "!", "(a)", "“", "1. "),
        *("{from: 6, to: 14}", "card: ", "shuffle", "0", "-1", "1e3", "9" * 40, "9" * 5000),
    )
] + [b"\xff", b"\xff\xfe", b"\x81", b"\xe9", b"\xc3", b"\xed\xa0\x80"]
PICKLE_PIECES = [
    *(bytes([opcode]) for opcode in b"(.)]}aesutbRNo01\x81\x85\x86\x87\x88\x93\x94"),
    *(b"h\x00", b"h\x20", b"j\xff\xff\xff\xff", b"q\x00", b"K\x00", b"K\x19", b"J\xff\xff\xff\xff"),
    *(b"\x8b\xd0\x07\0\0" + b"\x7f" * 2000, b"\x8c\x01\xff", b"I01\n", b"L-\n", b"ca\nb\n"),
]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def mutate(dice, data, pieces, others=()):
    """A few edits to text or bytes: put in a piece, cut, repeat, or splice another input in."""
    for _ in range(dice.choice((1, 1, 1, 2, 3, 6))):
        at = dice.randint(0, len(data))
        end = at + dice.choice((0, 0, 1, 1, 2, 5, 30))
        kind = dice.random()
        if kind < 0.6:
            data = data[:at] + dice.choice(pieces) + data[end:]
        elif kind < 0.75:
            data = data[:at] + data[end + 1 :]
        elif kind < 0.85:
            data = data[:end] + data[at:]
        elif kind < 0.97:
            other = dice.choice(others or [data])
            start = dice.randint(0, len(other))
            data = data[:at] + other[start : start + dice.choice((1, 4, 60))] + data[end:]
        else:
            data = data[:at]
    return data


def mutate_lines(dice, data, others):
    """An edit that keeps to YAML's grain: move a line, indent it, or give it another value."""
    lines = data.split(b"\n")
    at = dice.randrange(len(lines))
    other = dice.choice(dice.choice(others).split(b"\n"))
    key, colon, _ = lines[at].partition(b": " if b": " in lines[at] else b"- ")
    lines[at : at + 1] = dice.choice(
        (
            [],
            [other, lines[at]],
            [dice.choice((b" ", b"  ", b"\t")) + lines[at]],
            [key + colon + b"".join(dice.choices(YAML_PIECES, k=dice.randint(0, 3)))],
            [key + colon + other.rpartition(b": ")[2]],
        )
    )
    return b"\n".join(lines)
