"""A survey as a picture: the share of deals won, against the shuffles allowed."""

from __future__ import annotations

import errno
import io
import os
from collections.abc import Mapping, Sequence
from typing import Any

from crescent_cli.analysis.extras import require
from crescent_cli.analysis.surveys.results import Survey, Tally, describe, percent
from crescent_cli.formats.keys import MAX_BYTES
from crescent_cli.formats.writing.atomic import StrPath, check_writable, write_atomically
from crescent_cli.game.rules import mode_with
from crescent_cli.sentences import phrase, say
from crescent_cli.words import listing

# In each picture's metadata, so that a later survey may replace it, but no other file.
_MARK = "crescent survey plot"
# With no date, the same survey gives the same bytes.
_FORMATS: dict[str, dict[str, None]] = {
    "png": {},
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
}
_BARS = {
    "winnable": ("#2a9d74", phrase("proved winnable")),
    "unknown": ("#d5d8dc", phrase("unknown")),
    "unwinnable": ("#d1495b", phrase("proved unwinnable")),
}
_SUBTITLE_STYLE: dict[str, Any] = {"ha": "center", "fontsize": 9, "color": "#555555", "wrap": True}
_PLAYER_STYLES = (("#1d3557", "s"), ("#e07b00", "^"))


def plot_survey(survey: Survey, path: str | os.PathLike[str]) -> None:
    """Draw win rate against shuffles as a .png, .svg or .pdf. It needs the `plot` extra.

    An existing file is replaced only if it is such a plot.
    """
    draw(survey.results, path, describe(survey))


def check_plot(path: StrPath) -> str:
    """Raises what `draw` would, so that no long work is wasted, and gives the picture's format."""
    name = os.fspath(path)
    kind = os.path.splitext(name)[1][1:].lower()
    if kind not in _FORMATS:
        endings = listing(f".{each}" for each in _FORMATS)
        message = say("a plot's name must end in {endings}", endings=endings)
        raise OSError(errno.EINVAL, message, name)
    check_writable(name, force=True)
    if os.path.isfile(name):
        with open(name, "rb") as file:
            if (old := file.read(MAX_BYTES)) and _MARK.encode() not in old:
                message = say("it exists, and is not a survey's plot")
                raise FileExistsError(errno.EEXIST, message, name)
    require("matplotlib", "plot", say("A plot"))
    return kind


def draw(
    tallies: Sequence[Tally],
    path: StrPath,
    subtitle: str,
    players: Mapping[str, Sequence[float]] | None = None,
) -> None:
    """A panel for each set of rules. `players` adds lines, with a share for each tally."""
    kind = check_plot(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    by_rules: dict[str, list[Tally]] = {}
    for tally in tallies:
        by_rules.setdefault(tally.rules, []).append(tally)
    figure = Figure(figsize=(8, 2 + 2.6 * len(by_rules)), layout="constrained")
    panels = figure.subplots(len(by_rules), squeeze=False)[:, 0]
    for panel, (rules, each) in zip(panels, by_rules.items(), strict=True):
        _draw_verdicts(panel, each)
        if len(by_rules) > 1:
            panel.set_ylabel(say("share of deals under\n{rules}", rules=rules))
    axes = panels[0]
    for (name, shares), (colour, marker) in zip(
        (players or {}).items(), _PLAYER_STYLES, strict=False
    ):
        heights = [100 * share for share in shares]
        axes.plot(heights, color=colour, marker=marker, markeredgecolor="white", label=name)
    axes.set_title(say("How many deals of Crescent can be won"), fontweight="bold", pad=38)
    axes.annotate(subtitle, (0.5, 1), (0, 22), "axes fraction", "offset points", **_SUBTITLE_STYLE)
    style: dict[str, Any] = {"ncols": 3 if players else 4, "frameon": False, "fontsize": 9}
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", **style)

    picture = io.BytesIO()
    with rc_context({"svg.hashsalt": _MARK}):
        figure.savefig(picture, format=kind, dpi=130, metadata={"Title": _MARK, **_FORMATS[kind]})
    write_atomically(path, picture.getvalue(), force=True)


def _draw_verdicts(axes: Any, tallies: Sequence[Tally]) -> None:
    places = range(len(tallies))
    floors = [0.0] * len(tallies)
    for verdict, (colour, label) in _BARS.items():
        shares = [100 * getattr(tally, verdict) / tally.deals for tally in tallies]
        axes.bar(places, shares, 0.7, bottom=floors, color=colour, label=say(label))
        floors = [floor + share for floor, share in zip(floors, shares, strict=True)]
    middles = [50 * (tally.high + tally.low) for tally in tallies]
    spreads = [50 * (tally.high - tally.low) for tally in tallies]
    style = {"fmt": "none", "color": "#333333", "capsize": 4, "elinewidth": 1, "clip_on": False}
    axes.errorbar(places, middles, spreads, label=say("95% bounds, perfect play"), **style)
    if len(tallies) <= 12:
        for place, tally in enumerate(tallies):
            won = percent(tally.winnable / tally.deals, tally.deals)
            axes.text(place, 102, won, ha="center", fontsize=8, color="#1b6b4e")

    named = places[:: 1 + len(tallies) // 25]
    counts = (tallies[place].shuffles for place in named)
    axes.set_xticks(named, [f"{count}\n{mode_with(count) or ''}" for count in counts])
    margin = max(0.6, (5 - len(tallies)) / 2)
    axes.set_xlim(-margin, len(tallies) - 1 + margin)
    axes.set(xlabel=say("shuffles allowed"), ylabel=say("share of deals"), ylim=(0, 100))
    axes.yaxis.set_major_formatter("{x:.0f}%")
    axes.spines[["top", "right"]].set_visible(False)
