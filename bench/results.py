"""Measure the win rates of Crescent, and rewrite what states them.

That is the tables of docs/results.md, its plot, the README's headline and deals/unwinnable.jsonl.
Stopped in any way, it goes on from the files in --work. Empty that folder to measure a changed
solver.
"""

import argparse
import json
import logging
import re
import sys
import textwrap
from pathlib import Path

from bench.win_rates import HARD, HOUSE_SHUFFLES, Surveys
from crescent_cli.analysis.grades import GAMES_EACH
from crescent_cli.analysis.surveys.plot import check_plot, draw
from crescent_cli.analysis.surveys.results import percent
from crescent_cli.formats.writing.atomic import write_atomically
from crescent_cli.game.rules import mode_with

ROOT = Path(__file__).resolve().parent.parent
PLACES = {
    "docs/results.md": ("unseen", "shuffles", "hard deals", "house rules"),
    "README.md": ("headline",),
}
# Each effort is for the deals that the one before it left unknown.
EFFORTS = {
    "hard": (50_000, 1_000_000, 2_000_000_000),
    "few": (1_000_000,),
    "house": (50_000,),
}


def place(name):
    return re.compile(rf"(?<=<!-- make results: {name} -->\n).*?(?=<!-- to here -->)", re.DOTALL)


def markdown(heads, rows):
    lines = [heads, ["---", *["--:"] * (len(heads) - 1)], *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def paragraph(text):
    return textwrap.fill(text, 116, break_on_hyphens=False) + "\n"


def bounds(tally):
    deals = (
        tally.deals if tally.high - tally.low < 0.001 else min(tally.deals, 10_000)
    )  # fewer digits
    return f"{percent(tally.low, deals)} to {percent(tally.high, deals)}"


def counts(tally):
    return [f"{count:,}" for count in (tally.winnable, tally.unwinnable, tally.unknown)]


def shuffles_name(count):
    return f"{count} ({mode})" if (mode := mode_with(count)) else str(count)


def shuffles_table(tallies, efforts, players, player_seeds):
    heads = ["shuffles", "deals", "effort", "winnable", "unwinnable", "unknown", "share winnable"]
    rows = []
    for tally, effort in zip(tallies, efforts, strict=True):
        name = shuffles_name(tally.shuffles)
        won = (f"{shares[tally.shuffles]:.2%}" for shares in players.values())
        rows.append([name, f"{tally.deals:,}", f"{effort:,}", *counts(tally), bounds(tally), *won])
    played = f"Each simple player played {GAMES_EACH} games on each of seeds 1 to {player_seeds:,}."
    return f"{markdown([*heads, *players], rows)}\n{played}\n"


def house_table(tallies, effort):
    heads = ["rules"]
    for shuffles in HOUSE_SHUFFLES:
        heads += [f"with {shuffles}: won / lost / unknown", "share winnable"]
    rows = {}
    for tally in tallies:
        row = rows.setdefault(tally.rules, [f"`{tally.rules}`"])
        row += [" / ".join(counts(tally)), bounds(tally)]
    terms = f"Seeds 1 to {tallies[0].deals:,} under each, at an effort of {effort:,}."
    return f"{markdown(heads, rows.values())}\n{terms}\n"


def hard_deals(tally, lines):
    unknown = [line["seed"] for line in lines if line["verdict"] == "unknown"]
    lost = [line for line in lines if line["verdict"] == "unwinnable"]
    bare = [line["seed"] for line in lost if not line.get("certificate")]
    text = f"Of hard seeds 1 to {tally.deals:,}, {tally.winnable:,} are won and {len(lost):,} are"
    text += f" proved lost. {len(lost) - len(bare):,} of the losses have a certificate"
    text += f"; these have none: {', '.join(bare)}." if bare else "."
    left = (
        f"{len(unknown):,} remain unknown: {', '.join(unknown)}." if unknown else "None is unknown."
    )
    return f"{paragraph(text)}\n{paragraph(left)}"


def headline(tallies, players):
    hard = tallies[HARD]
    unknown = f"{hard.unknown:,} are still unknown" if hard.unknown else "none is unknown"
    return paragraph(
        "With every card known, "
        f"**{hard.winnable:,} of the first {hard.deals:,} hard deals can be won**; "
        f"{hard.unwinnable:,} are proved lost, and {unknown}. Perfect play wins "
        f"{bounds(tallies[2])} of deals with two shuffles, and {bounds(tallies[1])} with one. The "
        "game is hard to play, not unfair: a simple computer player that looks one play ahead wins "
        f"{players['look-ahead'][HARD]:.0%} of hard deals."
    )


def check_places(root, places):
    for name, parts in places.items():
        for part in parts:
            if not place(part).search((root / name).read_text(encoding="utf-8")):
                sys.exit(f"{name} has lost the comment `make results: {part}`")


def rewrite(root, places, texts):
    for name, parts in places.items():
        page = (root / name).read_text(encoding="utf-8")
        for part in parts:
            page = place(part).sub(lambda _, part=part: f"\n{texts[part]}\n", page, count=1)
        write_atomically(root / name, page.encode(), force=True)


def unseen_table(root, tallies):
    """It is another run's, but its last column repeats our bounds."""
    text = place("unseen").search((root / "docs/results.md").read_text(encoding="utf-8"))[0]
    ours = map(bounds, tallies)
    return re.sub(r"(?m)(?<=\| )[\d.]+% to [\d.]+%(?= \|$)", lambda _: next(ours), text)[1:-1]


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hard-seeds", type=int, default=1_000_000, help="for 3 to 9 shuffles")
    parser.add_argument(
        "--few-seeds",
        type=int,
        nargs=3,
        default=[25_000, 66_000, 120_000],
        help="for 0, 1 and 2 shuffles",
    )
    parser.add_argument("--house-seeds", type=int, default=1000, help="for each house rule")
    parser.add_argument("--player-seeds", type=int, default=1000, help="for the simple players")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "results")
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to write into")
    return parser.parse_args()


def main():
    asked = parse_arguments()
    plot = asked.root / "docs" / "win-rate.png"
    check_plot(plot)
    check_places(asked.root, PLACES)
    asked.work.mkdir(parents=True, exist_ok=True)
    logging.getLogger("crescent_cli").addFilter(lambda said: "higher limits" not in said.msg)

    surveys = Surveys(asked.work, asked.jobs)
    hard = surveys.hard_and_easier(asked.hard_seeds, EFFORTS["hard"])
    few = [surveys.with_shuffles(*each, EFFORTS["few"]) for each in enumerate(asked.few_seeds)]
    house = surveys.house_rules(asked.house_seeds, EFFORTS["house"])
    players = surveys.players(asked.player_seeds)
    lines = surveys.hard_lines_not_won(asked.hard_seeds)

    tallies = [*few, *hard]
    efforts = [EFFORTS[name][-1] for name in ["few"] * len(few) + ["hard"] * len(hard)]
    texts = {
        "unseen": unseen_table(asked.root, tallies),
        "shuffles": shuffles_table(tallies, efforts, players, asked.player_seeds),
        "hard deals": hard_deals(hard[0], lines),
        "house rules": house_table(house, EFFORTS["house"][-1]),
        "headline": headline(tallies, players),
    }
    rewrite(asked.root, PLACES, texts)
    certificates = (
        json.dumps(line["certificate"]) + "\n" for line in lines if line.get("certificate")
    )
    write_atomically(
        asked.root / "deals" / "unwinnable.jsonl", "".join(certificates).encode(), force=True
    )
    sizes = (tally.deals for tally in (*few, hard[0]))
    subtitle = "Basic rules; {:,} deals with no shuffle, {:,} with 1, {:,} with 2, {:,} with more"
    subtitle = subtitle.format(*sizes)
    draw(tallies, plot, subtitle, {f"won by a {name} player": players[name] for name in players})
    print(*texts.values(), sep="\n")


if __name__ == "__main__":
    main()
