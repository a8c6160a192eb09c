"""The speed and memory of the engine and of `crescent validate`, beside their targets.

Times are processor time, the best of several runs. The exit status is 1 if a target is missed.
"""

import argparse
import compileall
import sys
import tempfile
import time
from pathlib import Path

import validation_inputs as inputs
from measuring import Table, best_costs, cost

import crescent_cli

VALIDATE = [Path(sys.executable).with_name("crescent"), "validate"]
LOAD_ONLY = """
import pathlib, sys, yaml
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    for document in yaml.load_all(path.read_bytes(), yaml.CSafeLoader):
        pass
"""


def write(folder, texts):
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def engine(table, games, scratch, runs):
    table.heading("The engine: checked moves, on one core")

    def seconds(scripts, play):
        positions = [inputs.start(seed) for seed in scripts]
        begun = time.process_time()
        for position, moves in zip(positions, scripts.values(), strict=True):
            for move in moves:
                play(position, move)
        return time.process_time() - begun

    def best(scripts, play):
        return min(seconds(scripts, play) for _ in range(runs))

    count = sum(map(len, games.values()))
    empty_call = best(games, lambda position, move: None)
    texts = {seed: [str(move) for move in moves] for seed, moves in games.items()}
    for what, scripts in (("given as Move", games), ("given as text", texts)):
        taken = best(scripts, inputs.Position.play)
        note = f"{taken / empty_call:.1f} x an empty call"
        table.row(f"moves {what}", count / taken, "/s", at_least=500_000, note=note)


def one_game(table, games, scratch, runs):
    table.heading('One game, against python -c "import click, yaml"')
    path = write(scratch / "one", [inputs.game_text(*next(iter(games.items())))]) / "0.yaml"
    commands = [[*VALIDATE, path], [sys.executable, "-c", "import click, yaml"]]
    ratio_row(table, "time", *best_costs(commands, runs * 7), at_most=1.6)


def many_games(table, games, scratch, runs):
    table.heading("1,000 games of 200 random moves, against only loading them with CSafeLoader")
    by_seed = [inputs.game_text(*game) for game in games.items()]
    shapes = {
        "files with a seed": by_seed,
        "files with a seed and a tableau": [
            inputs.game_text(*game, tableau=True) for game in games.items()
        ],
        "one file": ["---\n".join(by_seed)],
    }
    for what, texts in shapes.items():
        folder = write(scratch / what, texts)
        commands = [[*VALIDATE, folder], [sys.executable, "-c", LOAD_ONLY, folder]]
        ours, theirs = best_costs(commands, runs)
        ratio_row(table, f"{what}: time", ours, theirs, at_most=1.3)
        table.row(f"{what}: memory", ours.megabytes, "MB", at_most=100)


def growth(table, games, scratch, runs):
    table.heading("Ten times the input: linear growth is at most 10 x")
    texts = [inputs.game_text(*game) for game in games.items()]
    pairs = {
        "1,000 to 10,000 files": (texts, texts * 10),
        "20,000 to 200,000 moves": ([inputs.long_game(20_000)], [inputs.long_game(200_000)]),
    }
    for what, sizes in pairs.items():
        folders = [write(scratch / f"{what} {n}", texts) for n, texts in enumerate(sizes)]
        small, large = best_costs([[*VALIDATE, folder] for folder in folders], runs)
        ratio_row(table, f"{what}: time", large, small, at_most=10)
        note = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
        table.row(f"{what}: memory", large.megabytes / small.megabytes, "x", at_most=10, note=note)
    table.row("200,000 moves", large.seconds, "s", at_most=3)
    folder = write(scratch / "mappings", [inputs.long_game(200_000, inputs.as_mapping)])
    [slowest] = best_costs([[*VALIDATE, folder]], runs)
    table.row("200,000 moves as {card:, from:, to:}", slowest.seconds, "s", at_most=3)


def rewrites(table, games, scratch, runs):
    table.heading("apply --in-place")

    def rewrite(name, text):
        return cost([VALIDATE[0], "apply", "--in-place", write(scratch / name, [text]) / "0.yaml"])

    few, many = (rewrite(f"{count} keys", inputs.own_keys(count)) for count in (3000, 30_000))
    ratio_row(table, "3,000 to 30,000 x- keys: time", many, few, at_most=10)
    used = rewrite("long", inputs.long_game(200_000))
    table.row("200,000 moves: memory", used.megabytes, "MB", at_most=100)


def limits(table, games, scratch, runs):
    table.heading("Refusing input past a limit")
    for what, data in inputs.past_the_limits().items():
        used = cost([*VALIDATE, write(scratch / what, [data])], status=1, saying="limit")
        table.row(f"{what}: time", used.seconds, "s", at_most=2)
        table.row(f"{what}: memory", used.megabytes, "MB", at_most=300)


def ratio_row(table, what, ours, theirs, at_most):
    note = f"{ours.seconds * 1000:,.0f} ms against {theirs.seconds * 1000:,.0f} ms"
    table.row(what, ours.seconds / theirs.seconds, "x", at_most=at_most, note=note)


def main():
    every = (engine, one_game, many_games, growth, rewrites, limits)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()

    # An ordinary install has its bytecode ready, as click and yaml do here.
    compileall.compile_dir(Path(crescent_cli.__file__).parent, quiet=1)
    few_will_do = {"one_game", "rewrites", "limits"}.issuperset(arguments.only)
    table, games = Table(), inputs.playouts(1 if few_will_do else 1000)
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.only:
            parts[name](table, games, Path(scratch), arguments.runs)
    sys.exit(f"\nTargets missed: {table.missed}" if table.missed else 0)


if __name__ == "__main__":
    main()
