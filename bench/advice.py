"""How strong, quick and truthful the advice is when cards are unseen.

    python -m bench.advice [strength] [chances] [reviews]

The yardstick, `blind_yardstick.c`, plays the same deals. It needs a C compiler.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import sqrt
from pathlib import Path
from time import process_time

from bench.advised import Advised, Terms, advised_game
from bench.casual import casual_game
from bench.measuring import Table
from crescent_cli import autoplay, deal, hint
from crescent_cli.analysis.review import reviewed
from crescent_cli.native.packing import pack
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.searcher import Searcher

HERE = Path(__file__).parent
LOW_EFFORT = 1000
LEAST_WON = {(2, LOW_EFFORT): 65, (2, None): 70, (1, None): 47}
MOST_ERROR = 5  # points, in a tenth of the range
FEWEST_GAMES = 100  # that must come into a tenth for it to be judged


def played(seeds: range, terms: Terms, *, to_the_end: bool = False) -> list[Advised]:
    with ProcessPoolExecutor(initializer=load_networks) as pool:
        game = partial(advised_game, terms=terms, to_the_end=to_the_end)
        return list(pool.map(game, seeds, chunksize=10))


def load_networks() -> None:
    hint(deal(100_000, sight=2), effort=1)


def margin(won: float, games: int) -> str:
    return f"±{196 * sqrt(won * (1 - won) / games):.1f} of {games:,}"


def yardstick(seeds: range, sight: int) -> tuple[float, float]:
    """Its share of the hard deals, and its milliseconds a game."""
    deals = bytes(card - 1 for seed in seeds for card in pack(deal(seed).start)[:96])
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "yardstick")
        flags = ["-O3", "-march=native", "-ffast-math"]
        subprocess.run(["cc", *flags, "-o", program, HERE / "blind_yardstick.c", "-lm"], check=True)
        weights = HERE / f"blind_yardstick_{sight}.weights"
        command = map(str, (program, "play", weights, sight, 3, len(seeds)))
        words = subprocess.run(list(command), input=deals, capture_output=True, check=True).stdout
    return int(words.split()[0]) / len(seeds), float(words.split()[2])


def strength(table: Table, seeds: range) -> None:
    for sight in (2, 1):
        table.heading(f"Hard deals with a sight of {sight}, played to the end")
        theirs, their_time = yardstick(seeds, sight)
        note = f"{margin(theirs, len(seeds))}, {their_time:.0f} ms a game"
        table.row("the yardstick wins", 100 * theirs, "%", note=note)
        for effort, chosen in ((LOW_EFFORT, seeds), (None, seeds[: len(seeds) // 3])):
            games = played(chosen, Terms(sight, 3, effort), to_the_end=True)
            won = statistics.fmean(game.won for game in games)
            times = sorted(1000 * each for game in games for each in game.seconds)
            name = f"effort {effort}" if effort else "the default effort"
            note = f"{won:.1%} {margin(won, len(games))}"
            least = LEAST_WON.get((sight, effort))
            table.row(f"{name} wins", 100 * won, "%", at_least=least, note=note)
            ratio = f"a game takes {sum(times) / len(games) / their_time:.0f} times the yardstick's"
            table.row("  an advice, median", statistics.median(times), "ms", note=ratio)
            slow, most = times[len(times) * 99 // 100], 20 if effort else 500
            note = f"the slowest took {times[-1]:.0f}"
            table.row("  99 in 100 within", slow, "ms", at_most=most, note=note)


def tenth_errors(games: list[Advised]) -> dict[int, tuple[float, float, int]]:
    """By tenth: the share won less the chance stated, its standard error, and the games in it."""
    errors = {}
    for tenth in range(10):
        within = ([c for c in game.chances if int(c * 10) == tenth] for game in games)
        sums = [(len(c) * game.won - sum(c), len(c)) for game, c in zip(games, within) if c]  # noqa: B905
        if count := sum(size for _, size in sums):
            error = sum(total for total, _ in sums) / count
            # The positions of one game share its result, so games are what is counted.
            spread = sqrt(sum((total - error * size) ** 2 for total, size in sums)) / count
            errors[tenth] = error, spread, len(sums)
    return errors


def brier_scores(games: list[Advised]) -> tuple[float, float]:
    """Of the stated chances, and of the best constant."""
    pairs = [(chance, game.won) for game in games for chance in game.chances]
    share = statistics.fmean(won for _, won in pairs)
    return statistics.fmean((chance - won) ** 2 for chance, won in pairs), share * (1 - share)


def chances(table: Table, seeds: range) -> None:
    for sight, shuffles, takes_over in product((2, 1), (3, 6, 9), (False, True)):
        chances_under(Terms(sight, shuffles, LOW_EFFORT, takes_over=takes_over), table, seeds)


def chances_under(terms: Terms, table: Table, seeds: range) -> None:
    games = played(seeds, terms)
    start = "partway through weaker players' games" if terms.takes_over else "from the deal"
    table.heading(f"Chances with a sight of {terms.sight} and {terms.shuffles} shuffles, {start}")
    errors = tenth_errors(games)
    for tenth, (error, spread, count) in errors.items():
        print(f"    {tenth}0s: {100 * error:+5.1f} ±{196 * spread:4.1f} in {count} games")
    # An error counts as a miss only beyond its own margin.
    judged = [each for each in errors.values() if each[2] >= FEWEST_GAMES]
    worst = max((100 * abs(error) - 196 * spread for error, spread, _ in judged), default=0)
    table.row("worst tenth, less its margin", max(worst, 0), "pts", at_most=MOST_ERROR)
    ours, constant = brier_scores(games)
    lost = sum(not game.won for game in games)
    # With next to no losses, a constant is all but perfect.
    most = round(100 * constant, 2) if lost >= FEWEST_GAMES else None
    note = f"a constant's is {100 * constant:.2f}; {lost} games lost"
    table.row("Brier score, in hundredths", 100 * ours, "", at_most=most, note=note)


def reviews(table: Table, seeds: range) -> None:
    """Luck that is really luck comes to nothing over many games, whoever plays."""
    players = {
        "best": lambda seed: autoplay(deal(seed).start, "best", sight=2, effort=LOW_EFFORT),
        "a casual player": lambda seed: casual_game(seed).moves,
    }
    for name, play in players.items():
        table.heading(f"Reviews of {len(seeds)} hard games by {name}, with a sight of 2")
        found, times = [], []
        for seed in seeds:
            game, began = deal(seed, sight=2).replace(moves=play(seed)), process_time()
            found.append(reviewed(game, Searcher(Budget.of())))
            times.append(process_time() - began)
        lucks = [100 * review.luck for review in found]
        note = f"±{1.96 * statistics.stdev(lucks) / sqrt(len(lucks)):.0f}"
        table.row("mean luck", statistics.fmean(lucks), "pts", note=note)
        table.row("mean cost", 100 * statistics.fmean(review.cost for review in found), "pts")
        table.row("median time", statistics.median(times), "s")
        table.row("longest time", max(times), "s", at_most=10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help="strength, chances, reviews (default all)")
    parser.add_argument("--first", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument("--count", type=int, help="of seeds (default 900, 2,000 and 60)")
    options = parser.parse_args()
    parts = {"strength": (strength, 900), "chances": (chances, 2000), "reviews": (reviews, 60)}
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    table = Table()
    for measure, count in map(parts.get, options.parts or parts):
        measure(table, range(options.first, options.first + (options.count or count)))
    sys.exit(table.missed > 0)


if __name__ == "__main__":
    main()
