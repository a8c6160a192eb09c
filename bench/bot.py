"""The bot of docs/programs.md, against the built-in players on the same deals."""

import re
import time
from functools import partial
from pathlib import Path

import crescent_cli as crescent

PAGE = Path(__file__).resolve().parent.parent / "docs" / "programs.md"
SEEDS = range(1, 51)

manual = {}
exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1], manual)
players = {name: partial(crescent.autoplay, player=name) for name in ("greedy", "look-ahead")}

print("| player | easy | medium | ms a game |\n|---|---|---|---|")
for name, player in {**players, "bot": manual["bot"]}.items():
    began, shares = time.process_time(), []
    for mode in ("easy", "medium"):
        games = [crescent.deal(seed, mode=mode) for seed in SEEDS]
        results = [game.replace(moves=player(game.start)).position().result for game in games]
        shares.append(f"{results.count('won') / len(SEEDS):.0%}")
    each = 1e3 * (time.process_time() - began) / (2 * len(SEEDS))
    print(f"| `{name}` | {' | '.join(shares)} | {each:.1f} |", flush=True)
