"""The HTML that the one-file page and the served page share."""

import json
from collections.abc import Mapping
from string import Template

from crescent_cli.game.position import Position
from crescent_cli.web.assets import asset
from crescent_cli.web.card_art import FONT
from crescent_cli.web.geometry import bounds, geometry_json
from crescent_cli.web.guide import guide_json
from crescent_cli.web.linker import linked
from crescent_cli.web.names import names_json
from crescent_cli.web.svg import escape, table

_STYLES = ("page", "table", "controls", "list", "guide")
_PART_MARK = "<!-- part: "


def shell(
    name: str, position: Position, title: str, data: Mapping[str, object], notes: str | None = None
) -> str:
    """The page whose own markup, style and script are NAME.html, NAME.css and NAME.js.

    `position` is drawn in it, and is all that a reader without JavaScript sees.
    """
    # The markup is in parts, each for the slot of its name in the shared page.
    parts = dict(part.split(" -->\n", 1) for part in asset(f"{name}.html").split(_PART_MARK)[1:])
    shared = {"geometry": geometry_json(), "names": names_json(), "guide": guide_json()}
    return Template(asset("page.html")).substitute(
        parts,
        title=escape(title),
        rules=position.rules,
        notes=escape((notes or "").strip()),
        font=FONT,
        view_box=" ".join(map(str, bounds(position))),
        table=table(position),
        data=_script_json({**shared, **data}),
        style="".join(asset(f"{style}.css") for style in (*_STYLES, name)),
        script=linked(f"{name}.js"),
    )


def _script_json(value: object) -> str:
    """JSON that no text inside it can make close its `<script>` element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
