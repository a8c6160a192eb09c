import { play } from "./position.js";
import { told } from "./sight.js";

/** @import { Move, Position } from "./position.js" */
/** @import { Shown } from "./sight.js" */

/**
 * A position, with the move that led to it. The start is number 0, and has no move.
 * @typedef {{ number: number, move: Move | null, position: Position, shown?: Shown }} Frame
 */

/**
 * @param {Position} position
 * @returns {Frame}
 */
export function startFrame(position) {
  return { number: 0, move: null, position };
}

/**
 * The frames of legal `moves`, played after `frame`.
 * @param {Frame} frame
 * @param {Move[]} moves
 * @param {Record<number, Shown>} [shows] What they bring into sight, by their numbers in the game.
 * @returns {Frame[]}
 */
export function framesAfter(frame, moves, shows = {}) {
  let { number, position } = frame;
  return moves.map((move) => {
    number += 1;
    const shown = shows[number];
    position = told(play(position, move), shown);
    return { number, move, position, shown };
  });
}

/** @param {Frame[]} frames */
export function movesOf(frames) {
  return frames.flatMap((frame) => frame.move ?? []);
}
