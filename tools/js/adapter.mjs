// Lets `crescent check-engine -- node tools/js/adapter.mjs` test the page's rules.

import { createInterface } from "node:readline";
import { moveText, readMove } from "../../crescent_cli/web/scripts/rules/notation.js";
import * as rules from "../../crescent_cli/web/scripts/rules/position.js";

function apply(game) {
  let position = rules.readPosition({ ...game, shuffles_left: game.shuffles });
  for (const [index, text] of game.moves.entries()) {
    const move = readMove(text);
    if (!rules.isLegal(position, move)) return { error: { code: "illegal-move", move: index + 1 } };
    position = rules.play(position, move);
  }
  return {
    ...rules.cardsJson(position.places),
    shuffles_left: position.shufflesLeft,
    cards_left: rules.cardsLeft(position),
    result: rules.result(position),
    legal: rules.legalMoves(position).map(moveText),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, game } = JSON.parse(line);
  console.log(JSON.stringify({ id, ...apply(game) }));
}
