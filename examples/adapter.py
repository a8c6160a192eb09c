"""Puts engine.py to the test: crescent check-engine -- python examples/adapter.py"""

import json
import sys

from engine import Game


def apply(asked):
    game = Game(asked["tableau"], asked["up"], asked["down"], asked["shuffles"], asked["rules"])
    for move in asked["moves"]:
        if not game.is_legal(move):
            return {"error": {"code": "illegal-move"}}
        game.play(move)
    return {
        "tableau": game.piles,
        "up": game.foundations["up"],
        "down": game.foundations["down"],
        "shuffles_left": game.shuffles,
        "cards_left": game.cards_left(),
        "result": game.result(),
        "legal": game.legal_moves(),
    }


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], **apply(request["game"])}), flush=True)
