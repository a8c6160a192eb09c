"""The HTML that the one-file page and the served page share."""

import json
from collections.abc import Callable, Iterator, Mapping
from string import Template

from crescent_cli.game.position import Position
from crescent_cli.languages import CONTEXT_END, languages, speaking, spoken, translated
from crescent_cli.sentences import all_again, phrase, phrase_as, say
from crescent_cli.web.assets import asset
from crescent_cli.web.card_art import FONT
from crescent_cli.web.geometry import bounds, geometry_json
from crescent_cli.web.guide import guide_json
from crescent_cli.web.linker import linked
from crescent_cli.web.markup import messages_in, reworded
from crescent_cli.web.names import names_json, script_words
from crescent_cli.web.svg import escape, table, table_texts

_STYLES = ("page", "table", "controls", "list", "guide")
_OWN_NAME = phrase_as("the name of the language, in that language", "English")
_UNTITLED = phrase("Crescent replay")
_PART_MARK = "<!-- part: "


def shell(
    name: str,
    position: Position,
    title: str | None,
    data: Callable[[], Mapping[str, object]],
    notes: str | None = None,
    start_in: str | None = None,
) -> str:
    """The page whose own markup, style and script are NAME.html, NAME.css and NAME.js.

    `position` is drawn in it, and is all that a reader without JavaScript sees. `data` is asked
    for in each language; the page is written in the one that is spoken, with the others beside it.
    """
    # The markup is in parts, each for the slot of its name in the shared page.
    parts = dict(part.split(" -->\n", 1) for part in asset(f"{name}.html").split(_PART_MARK)[1:])
    markup, script = Template(asset("page.html")).safe_substitute(parts), linked(f"{name}.js")

    def words() -> dict[str, object]:
        shared = {"names": names_json(), "guide": guide_json(), **script_words(script)}
        return dict(all_again({**shared, **data()}))

    ours, written, others, names = words(), _texts(markup, position), {}, {}
    for code in languages():
        is_ours = code == spoken()
        with speaking(code):
            names[code] = say(_OWN_NAME)
            if not is_ours:
                texts = zip(written, _texts(markup, position), strict=True)
                changes = {old: new.rpartition(CONTEXT_END)[2] for old, new in texts if old != new}
                others[code] = [*_differences(ours, words()), (["markup"], changes)]
    choice = {"languages": names, "start_in": start_in, "others": others}
    return Template(reworded(markup, translated)).substitute(
        language=spoken(),
        title=escape(title or say(_UNTITLED)),
        is_ours="no" if title else "yes",
        subtitle=escape(_subtitle(position)),
        notes=escape((notes or "").strip()),
        font=FONT,
        view_box=" ".join(map(str, bounds(position))),
        table=table(position),
        data=_script_json({"geometry": geometry_json(), **ours, **choice}),
        style="".join(asset(f"{style}.css") for style in (*_STYLES, name)),
        script=script,
    )


def _differences(ours: object, theirs: object, *path: object) -> Iterator[tuple[object, object]]:
    """What to put where, to turn one JSON value into the other: a game's moves go in only once."""
    if ours == theirs:
        return
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from _differences(ours[key], theirs[key], *path, key)
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from _differences(*pair, *path, index)
    else:
        yield path, theirs


def _subtitle(position: Position) -> str:
    return say("Crescent Solitaire · {rules} rules", rules=position.rules)


def _texts(markup: str, position: Position) -> list[str]:
    """All that is written into a page in the language that is spoken, each with its sense."""
    said = (
        "".join([*message.rpartition(CONTEXT_END)[:2], translated(message)])
        for message in messages_in(markup)
    )
    return [*said, say(_UNTITLED), _subtitle(position), *table_texts()]


def _script_json(value: object) -> str:
    """JSON that no text inside it can make close its `<script>` element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
