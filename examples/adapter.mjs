// Puts engine.mjs to the test: crescent check-engine -- node examples/adapter.mjs

import { createInterface } from "node:readline";
import { Game } from "./engine.mjs";

function apply({ tableau, up, down, shuffles, moves }) {
  const game = new Game(tableau, up, down, shuffles);
  if (!moves.every((move) => game.play(move))) return { error: { code: "illegal-move" } };
  return {
    tableau: game.piles,
    up: game.up,
    down: game.down,
    shuffles_left: game.shuffles,
    cards_left: game.cardsLeft,
    result: game.result,
    legal: game.legalMoves(),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, game } = JSON.parse(line);
  console.log(JSON.stringify({ id, ...apply(game) }));
}
