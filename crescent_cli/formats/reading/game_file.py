"""From one document's tree to what it says about a game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from crescent_cli.errors import BadDealError, BadMoveError, did_you_mean, quote
from crescent_cli.formats.keys import (
    EXPECT_KEYS,
    KEYS,
    MAX_MOVES,
    NEWEST_FORMAT,
    is_own_key,
    key_name,
)
from crescent_cli.formats.reading.as_written import Located, Location, ParsedGame
from crescent_cli.formats.reading.boards import all_at_once, read_foundations, read_tableau
from crescent_cli.formats.reading.move_list import read_moves
from crescent_cli.formats.yaml.documents import Document
from crescent_cli.formats.yaml.tree import Collection, Node, refuse_lost_word
from crescent_cli.game import typed_cards
from crescent_cli.game.dealing import parse_dealer
from crescent_cli.game.notation import parse_move
from crescent_cli.game.rules import (
    MAX_SHUFFLES,
    parse_choice,
    parse_count,
    parse_mode,
    parse_rules,
    parse_shuffles,
)
from crescent_cli.game.view import parse_sight
from crescent_cli.sentences import phrase, say
from crescent_cli.words import listing

_WORD_PARSERS: dict[str, Callable[[str], object]] = {
    "seed": str,  # what it may be depends on the dealer, which a flag may still give
    "dealer": parse_dealer,
    "mode": parse_mode,
    "shuffles": parse_shuffles,
    "rules": parse_rules,
    "sight": parse_sight,
}
_EXPECTED_COUNTS = {"cards_left": 104, "shuffles_left": MAX_SHUFFLES, "illegal_move": MAX_MOVES}
_GAME_KEYS = {"seed", "tableau", "moves"}
_DERIVED_KEYS = ("cards_left", "result", "legal", "grade", "number", "move", "id")


def parse_game(document: Document, root: str | Collection, offset: int) -> ParsedGame:
    if isinstance(root, str):
        raise document.error(_only_text(root), offset)
    game = ParsedGame(Location(document.path, document, offset), root, warnings=document.warnings)
    if not root.is_mapping:
        first = root.items[0] if root.items else None
        if isinstance(first, Collection) and first.is_mapping and _names(first) & _GAME_KEYS:
            message = say(
                "a list of games must be sound JSON; in YAML, put `---` between two games"
            )
            raise document.error(message, offset)
        game.moves = read_moves(document, root, offset)
        game.has_inner_own_keys = game.moves.has_own_keys
        return game
    _check_format(document, root)
    faults: list[BadDealError] = []
    for key, key_location, node, location in _entries(document, _game_part(root, game), KEYS):
        if key in _WORD_PARSERS:
            game.settings[key] = Located(read_word(key, node, location), location)
        elif key in ("tableau", *typed_cards.BUILD_ORDER):
            try:
                game.settings[key] = Located(_read_cards(key, node, key_location), key_location)
            except BadDealError as error:
                faults.append(error)
        elif key == "moves":
            game.moves = read_moves(document, node, location.offset)
            game.has_inner_own_keys |= game.moves.has_own_keys
        elif key == "expect":
            game.expect = _read_expect(document, node, location)
            if isinstance(node, Collection):
                game.has_inner_own_keys |= any(is_own_key(key_name(k)) for k in node.items[::2])
        elif key in ("title", "notes"):
            if isinstance(node, Collection):
                raise location.bad_file(say("`{key}` must be text: put it in quotes", key=key))
            refuse_lost_word(document, key, node, location.offset)
            setattr(game, key, node)
        elif key != "format" and game.own_keys is None:
            from crescent_cli.formats.yaml.own_keys import OwnKeys

            game.own_keys = OwnKeys(document, root)
    if faults:
        raise all_at_once(faults)
    return game


def _names(mapping: Collection) -> set[str]:
    return set(map(key_name, mapping.items[::2]))


def _game_part(root: Collection, game: ParsedGame) -> Collection:
    """The keys of a game file, out of a position or a verdict as commands print them."""
    names = _names(root)
    game.is_position = {"shuffles_left", "tableau"} <= names
    game.is_report = {"verdict", "moves"} <= names
    if not (game.is_position or game.is_report):
        return root
    part = Collection(is_mapping=True)
    for key, key_offset, node, offset in root.pairs():
        name = key_name(key)
        if name in KEYS if game.is_report else name not in _DERIVED_KEYS:
            part.add("shuffles" if name == "shuffles_left" else key, key_offset, key_offset)
            part.add(node, offset, offset)
    return part


def _read_cards(key: str, node: Node, location: Location) -> object:
    if key == "tableau":
        return read_tableau(node, location)
    return read_foundations(key, node, location)


def _only_text(text: str) -> str:
    from crescent_cli.formats.yaml.typos import not_a_list

    if text.partition(":")[0].lower() in KEYS and ":" in text:
        return say("YAML reads this as one piece of text: put a space after the colon")
    return say(
        "a game file holds keys, like `seed: 42`, or a list of moves; {advice}",
        advice=not_a_list(text),
    )


def _check_format(document: Document, root: Collection) -> None:
    """Comes first, since a newer format may well have keys that this one does not know."""
    for key, _, node, offset in root.pairs():
        if key_name(key) != "format":
            continue
        text = node.strip() if isinstance(node, str) else ""
        if parse_count(text, NEWEST_FORMAT):
            return
        template, shown = phrase("`format` must be from 1 to {newest}, not {text}"), quote(text)
        if text.isascii() and text.isdigit() and text.strip("0"):
            template = phrase(
                "format {text} is newer than this release reads (format {newest}): upgrade crescent"
            )
            shown = quote(text, 20)
        raise document.error(say(template, text=shown, newest=NEWEST_FORMAT), offset)


def _entries(
    document: Document, mapping: Collection, known: Sequence[str]
) -> Iterator[tuple[str, Location, Node, Location]]:
    seen: dict[str, Location] = {}
    for key, key_offset, node, offset in mapping.pairs():
        name = key_name(key)
        if name not in known and not is_own_key(name):
            raise document.error(_unknown_key(key, known), key_offset)
        if name in seen:
            message = say(
                "the key {name} is repeated: it is already on line {line}",
                name=quote(name),
                line=seen[name].problem("bad-file", "").line,
            )
            if name in ("seed", "tableau", "format"):
                message = say("{message}; put `---` between two games", message=message)
            raise document.error(message, key_offset)
        seen[name] = Location(document.path, document, key_offset)
        yield name, seen[name], node, Location(document.path, document, offset)


def _unknown_key(key: Node, known: Sequence[str]) -> str:
    if not isinstance(key, str):
        return say("a key must be a word")
    if key.partition(":")[0].lower() in known:
        return say("YAML reads {key} as one word: put a space after the colon", key=quote(key))
    if key.isdecimal():
        advice = say("start a move with a dash, or indent a pile in `tableau`")
    elif key_name(key) == "shows":
        advice = say("put it beside a move, as in `{{move: QD 7 -> down, shows: {{7: JC 8D}}}}`")
    elif question := did_you_mean(key, known):
        advice = question
    elif key_name(key) in EXPECT_KEYS:
        advice = say("indent it under `expect`")
    else:
        advice = say("use {known}, or start a key of your own with `x-`", known=listing(known))
    return say("unknown key {key}: {advice}", key=quote(key), advice=advice)


def read_word(key: str, node: Node, location: Location) -> object:
    if isinstance(node, Collection):
        raise location.bad_deal(say("`{key}` takes one value, not a list or a mapping", key=key))
    if key == "seed" and not (node or "").strip():
        raise location.bad_deal(
            say(
                "the seed is empty; YAML reads `#123` as a comment, so write `123`. A PySolFC game "
                "number also needs `dealer: pysol`"
            )
        )
    if key == "seed" and "->" in (node or ""):
        raise location.bad_deal(
            say("YAML joins the indented moves to the seed: put `moves:` above")
        )
    with location.blamed():
        return _WORD_PARSERS[key](typed_cards.without_quotes(node or ""))


def _read_expect(document: Document, node: Node, location: Location) -> dict[str, Located]:
    if node is None:
        return {}
    if isinstance(node, str):
        return {"result": Located(_expected("result", node, location), location)}
    if not node.is_mapping:
        raise location.bad_file(say("`expect` is a result, like `won`, or a mapping"))
    return {
        key: Located(_expected(key, value, value_location), value_location)
        for key, _, value, value_location in _entries(document, node, EXPECT_KEYS)
        if not is_own_key(key)
    }


def _expected(key: str, node: Node, location: Location) -> object:
    if key == "tableau":
        return read_tableau(node, location)
    if key in typed_cards.BUILD_ORDER:
        return typed_cards.top_ranks(key, read_foundations(key, node, location))
    if key == "legal":
        return _read_legal(node, location)
    text = typed_cards.without_quotes(node) if isinstance(node, str) else ""
    if key == "result":
        try:
            return parse_choice(say("the result"), text, ("won", "stuck", "playing"))
        except BadDealError as error:
            raise location.bad_file(error.problem.message) from None
    least, most = int(key == "illegal_move"), _EXPECTED_COUNTS[key]
    count = parse_count(text, most)
    if count is None or count < least:
        message = say(
            "`{key}` must be a whole number from {least} to {most:,}, not {text}",
            key=key,
            least=least,
            most=most,
            text=quote(text),
        )
        raise location.bad_file(message)
    return count


def _read_legal(node: Node, location: Location) -> list[str]:
    assert location.document is not None
    if node and (isinstance(node, str) or node.is_mapping):
        raise location.bad_file(say("`legal` must be a list of moves"))
    listed, moves = read_moves(location.document, node, location.offset), []
    for index, text in enumerate(listed.items):
        try:
            moves.append(str(parse_move(str(text))))
        except BadMoveError as error:
            reason = listed.faults.get(index, error.reason)
            message = say("in `legal`, {reason}", reason=reason)
            raise location.document.error(message, listed.offsets[index]) from None
    return moves
