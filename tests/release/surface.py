"""Describes the public surface of the installed package, and loads the pins of past releases.

A release adds its own pins, and never edits or records again those of an earlier one:

1. Save new files into `files/` with its own commands, under new names, and add them to `GAMES`.
2. Give each new class a sample in `samples`, and each new JSON output a line in `JSON_COMMANDS`.
   A new command with choices needs a line in `QUICK`, in `test_surface.py`.
3. Run `python -m tests.release.surface`, which writes `pins/VERSION.yaml`, and commit that.

The tests hold the package to every file in `pins/`.
"""

import inspect
import json
import re
import shlex
import sys
from functools import cache
from pathlib import Path

import click
import yaml

import crescent_cli as crescent
from crescent_cli.cli.main import main
from tests.helpers import run

FILES = Path(__file__).parent / "files"
PINS = Path(__file__).parent / "pins"

GAMES = [
    *("game.yaml", "commented.yaml", "bank.yaml", "position.yaml", "game.json"),
    *("annotated.yaml", "annotated.json", "played.yaml", "puzzle.yaml", "expecting.yaml"),
]
SEEDS = {"crescent": [0, 1, 42, 2**64 - 1], "pysol": [1, 32000, 32001, 12345678901234567890]}
JSON_COMMANDS = [
    "deal --seed 42",
    "deal --seed 2 --winnable",
    "show --seed 42",
    "apply --seed 42 -m shuffle",
    "solve --seed 2",
    "hint --seed 2",
    "validate -",
    "analyze - --effort 20000",
    "survey --seeds 1-2 --jobs 1",
    "deal --seed 2 --winnable --grade fair",
    "replay -",
    "solve --seed 4891",
    "hint --seed 2 --all --effort 20000",
    "analyze {files}/annotated.yaml",
    "stats {files}/played.yaml {files}/annotated.yaml --losses",
    "verify {files}/certificate.json {files}/certified-survey.jsonl",
    "check-engine --games 0 -- {python} -m crescent_cli engine",
]
REQUESTS = [
    '{"op": "deal", "game": {"seed": "2"}, "winnable": true, "grade": "fair"}',
    '{"op": "apply", "game": {"seed": "2", "moves": ["shuffle"]}, "at": 1}',
    '{"op": "apply", "game": {"seed": "2", "moves": ["3 -> 3"]}}',
    '{"op": "solve", "game": {"seed": "4891"}, "fewest_shuffles": true}',
    '{"op": "hint", "game": {"seed": "2"}, "all": true, "effort": 20000}',
    '{"op": "analyze", "game": {"seed": "2", "moves": ["shuffle"]}, "effort": 20000}',
]
PLAYED = "seed: 2\nmoves: [shuffle]\n"
# A warning (the tab) and a problem (the second move), so that no list in a report is empty.
FLAWED = "seed: 2\nmoves:\n\t- shuffle\n\t- 3 -> 3\n"


def pinned(section):
    """`(name, pin)` for each entry of that section, in every release."""
    return [entry for release in _releases() for entry in release.get(section, {}).items()]


@cache
def _releases():
    releases = [yaml.safe_load(path.read_bytes()) for path in sorted(PINS.glob("*.yaml"))]
    assert releases, "the pins are missing"
    return releases


@cache
def samples():
    """An instance of each public class, since some members exist only on instances."""
    game = crescent.deal(2).replace(moves=["shuffle"])
    analysis = crescent.analyze(game, effort=20_000)
    survey = crescent.survey(1, 2, jobs=1)
    problem = crescent.Problem("bad-file", "a message")
    puzzle = crescent.puzzle(7)
    reason = crescent.solve(crescent.deal(4891)).reason
    instances = [
        game,
        game.start,
        crescent.SHUFFLE,
        next(iter(crescent.replay(game))),
        crescent.solve(game.start),
        analysis,
        analysis.post_mortem,
        survey,
        survey.results[0],
        problem,
        crescent.Report("game.yaml", 1, [problem], [problem]),
        crescent.Annotation(note="a note"),
        crescent.Variation(["shuffle"]),
        reason,
        reason.cards[0],
        puzzle,
        puzzle.steps[0],
        puzzle.judge(puzzle.solution),
        crescent.judge_moves(game.start, effort=1)[0],
        crescent.stats(FILES / "played.yaml"),
        crescent.verify(FILES / "certificate.json"),
        *crescent.format_files(FILES / "game.yaml", check=True),
        crescent.check_engine([sys.executable, "-m", "crescent_cli", "engine"], games=0),
    ]
    classes = {name: getattr(crescent, name) for name in crescent.__all__}
    return {
        name: cls("a message")
        if issubclass(cls, Exception)
        else next((each for each in instances if isinstance(each, cls)), None)
        for name, cls in classes.items()
        if inspect.isclass(cls)
    }


def signature_of(function):
    """The parameters as Python writes them, with `...` for a default that is not simple."""
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        default = parameter.default
        simple = default in (None, (), parameter.empty) or type(default) in (bool, int, float, str)
        parameters.append(
            parameter.replace(annotation=parameter.empty, default=default if simple else ...)
        )
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")


def describe_name(name):
    thing = getattr(crescent, name)
    if not inspect.isclass(thing):
        return {"call": signature_of(thing)} if callable(thing) else {"value": str(thing)}
    sample = samples()[name]
    assert sample is not None, f"{name} needs a sample"
    inherited = dir(Exception if issubclass(thing, Exception) else object)
    members = {
        member: getattr(sample, member)
        for member in dir(sample)
        if not member.startswith("_") and member not in inherited
        if not (isinstance(sample, tuple) and member in ("count", "index"))
    }
    found = {
        "call": signature_of(thing),
        "fields": list(getattr(thing, "_fields", ())),
        "attributes": [member for member, value in members.items() if not callable(value)],
        "methods": {key: signature_of(value) for key, value in members.items() if callable(value)},
    }
    if issubclass(thing, Exception):
        found["code"] = getattr(sample, "code", None)
        found["bases"] = [
            base.__name__
            for base in thing.__mro__[1:]
            if base in (ValueError, RuntimeError) or base.__name__ in crescent.__all__
        ]
    if "to_json" in members:
        found["json"] = keys_of(sample.to_json())
    return {key: value for key, value in found.items() if value}


def keys_of(value, path=""):
    """Every nested key, as `results[].low`."""
    keys = set()
    if isinstance(value, dict):
        for key, item in value.items():
            inner = f"{path}.{key}" if path else key
            keys |= {inner, *keys_of(item, inner)}
    elif isinstance(value, list | tuple):
        for item in value:
            keys |= {*keys_of(item, f"{path}[]")}
    return sorted(keys)


def json_keys(line):
    text = FLAWED if line.startswith("validate") else PLAYED
    name, *words = (word.format(files=FILES, python=sys.executable) for word in shlex.split(line))
    result = run(name, "--format", "json", *words, input=text)
    assert result.stdout, result.stderr
    return keys_of(json.JSONDecoder().raw_decode(result.stdout)[0])


def reply_keys(request):
    return keys_of(json.loads(run("engine", input=request + "\n").stdout))


def describe_command(name):
    """Flags as `-o --output VALUE`, and arguments as in a usage line. `crescent` is the top."""
    context = click.Context(main, **main.context_settings)
    command = main if name == "crescent" else main.get_command(context, name)
    assert command is not None, f"there is no command {name}"
    found = {"arguments": [], "flags": [], "required": [], "choices": {}}
    for parameter in command.get_params(click.Context(command, context)):
        if isinstance(parameter, click.Argument):
            label = parameter.name.upper()
            usage = label if parameter.required else f"[{label}]"
            found["arguments"].append(usage + "..." * (parameter.nargs == -1))
        else:
            spellings = sorted([*parameter.opts, *parameter.secondary_opts], key=len)
            label = spellings[-1]
            value = [] if parameter.is_flag else ["VALUE" + "..." * parameter.multiple]
            found["flags"].append(" ".join(spellings + value))
            found["required"] += [label] * parameter.required
        choices = getattr(parameter.type, "choices", None)
        if choices := choices or re.findall(r"[\[|]([a-z]+)(?=[|\]])", parameter.metavar or ""):
            found["choices"][label] = list(choices)
    return {key: value for key, value in found.items() if value}


def piles(position):
    return [" ".join(pile) for pile in position.tableau]


def describe_game(game):
    start, end = game.start, game.position()
    # `expect` and the `x-` keys have no accessor: they show in what a game writes.
    written = yaml.safe_load(game.to_yaml())
    return {
        "seed": game.seed,
        "dealer": game.dealer,
        "title": game.title,
        "notes": game.notes,
        "rules": start.rules,
        "shuffles": start.shuffles_left,
        "tableau": piles(start),
        "up": dict(start.up),
        "down": dict(start.down),
        "moves": [str(move) for move in game.moves],
        "end": [end.result, end.cards_left, end.shuffles_left],
        "expect": written.get("expect"),
        "own_keys": {key: value for key, value in written.items() if key.startswith("x-")},
        "format": written["format"],
        "annotations": describe_annotations(game.annotations),
    }


def describe_annotations(annotations):
    return {
        number: [
            said.mark,
            said.note,
            [
                [[*map(str, line.moves)], describe_annotations(line.annotations)]
                for line in said.variations
            ],
        ]
        for number, said in annotations.items()
    }


def record():
    commands = ["crescent", *main.list_commands(click.Context(main))]
    pins = {
        "library": {name: describe_name(name) for name in crescent.__all__},
        "commands": {name: describe_command(name) for name in commands},
        "json": {line: json_keys(line) for line in JSON_COMMANDS},
        "replies": {request: reply_keys(request) for request in REQUESTS},
        "deals": {
            f"{dealer} {seed}": piles(crescent.deal(seed, dealer=dealer).start)
            for dealer, seeds in SEEDS.items()
            for seed in seeds
        },
        "files": {name: [*map(describe_game, crescent.load_all(FILES / name))] for name in GAMES},
    }
    with (PINS / f"{crescent.__version__}.yaml").open("x", encoding="utf-8") as file:
        file.write(f"# What release {crescent.__version__} promises. Never edit: see surface.py.\n")
        yaml.safe_dump(
            pins, file, sort_keys=False, default_flow_style=None, width=92, allow_unicode=True
        )


if __name__ == "__main__":
    record()
