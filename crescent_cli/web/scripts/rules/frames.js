import { play } from "./position.js";

/** @import { Move, Position } from "./position.js" */

/**
 * A position, with the move that led to it. The start is number 0, and has no move.
 * @typedef {{ number: number, move: Move | null, position: Position }} Frame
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
 * @returns {Frame[]}
 */
export function framesAfter(frame, moves) {
  let { number, position } = frame;
  return moves.map((move) => {
    number += 1;
    position = play(position, move);
    return { number, move, position };
  });
}

/** @param {Frame[]} frames */
export function movesOf(frames) {
  return frames.flatMap((frame) => frame.move ?? []);
}
