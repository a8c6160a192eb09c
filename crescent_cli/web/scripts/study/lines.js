import { framesAfter, movesOf, startFrame } from "../rules/frames.js";
import { readMove } from "../rules/notation.js";
import { readPosition } from "../rules/position.js";

/** @import { Frame } from "../rules/frames.js" */
/** @import { Move, PositionJson } from "../rules/position.js" */
/** @import { Shown } from "../rules/sight.js" */
/** @import { Reason } from "../table/marks.js" */

/**
 * A game to step through, as study.py writes it.
 * @typedef {object} Study
 * @property {PositionJson} start
 * @property {number} first The number of the first position that is shown.
 * @property {LineJson} line
 * @property {{ winnable: number | null, lost: number | null } | null} verdicts The last position
 *   that is known to be winnable, and the first that is proved lost.
 * @property {number | null} losing The move that is proved to have lost a winnable game.
 * @property {{ text: string, at: number | null, label: string }} cause Where the game was lost, the
 *   position that shows it if any does, and the label of the way there.
 * @property {Record<number, Finding>} findings By position.
 * @property {{ kind: string, label: string, text: string }} ending
 * @property {(Reason & { move: string | null }) | null} fault
 * @property {Review | null} review Of a game with a sight.
 * @property {boolean} is_hindsight It shows a game with a sight face up.
 *
 * @typedef {object} Finding
 * @property {string} text
 * @property {boolean} is_lost
 * @property {Reason["cards"]} cards
 * @property {string | null} topic The trap or the habit that it is about.
 *
 * @typedef {object} Review
 * @property {number[]} chances Of winning, by position.
 * @property {string[]} labels The same in percents.
 * @property {{ number: number, label: string }[]} costly In the order of the game.
 * @property {string} summary How much was luck, and how much was play.
 *
 * @typedef {object} LineJson
 * @property {string[]} moves
 * @property {Record<number, Shown>} shows By the move's number in the game.
 * @property {Record<number, Annotation>} annotations
 *
 * @typedef {object} Annotation
 * @property {string | null} note
 * @property {boolean} is_ours Whether the program wrote the note.
 * @property {string | null} mark
 * @property {LineJson[]} variations
 */

/**
 * What is known of a position, as the name of its colour.
 * @param {Study} study
 * @param {Line} line
 * @param {number} number
 */
export function verdictAt({ verdicts }, line, number) {
  if (line.parent) return "variation";
  if (!verdicts) return "";
  if (verdicts.winnable !== null && number <= verdicts.winnable) return "winnable";
  return verdicts.lost !== null && number >= verdicts.lost ? "lost" : "unknown";
}

/**
 * Whether a move is one that the fair review marks.
 * @param {Study} study
 * @param {Line} line
 * @param {number} number
 */
export function isCostly({ review }, line, number) {
  return !line.parent && !!review?.costly.some((each) => each.number === number);
}

/** The game's moves, or a variation's. Moves are numbered from the start of the game. */
export class Line {
  /** @type {Frame[]} */
  #frames;
  #annotations;
  /** @type {Map<number, Line[]>} */
  #variations = new Map();

  /**
   * @param {Frame} origin
   * @param {LineJson} json
   * @param {Line | null} parent
   * @param {string[]} path The way here: at each turning, the move's number and the variation's.
   * @param {boolean} isHindsight
   */
  constructor(origin, json, parent, path, isHindsight) {
    this.#frames = [origin, ...framesAfter(origin, json.moves.map(readMove), json.shows)];
    this.#annotations = json.annotations;
    this.parent = parent;
    this.path = path;
    this.isHindsight = isHindsight;
    this.origin = origin.number;
    this.last = origin.number + json.moves.length;
  }

  /** @param {Study} study */
  static main(study) {
    return new Line(
      startFrame(readPosition(study.start)),
      study.line,
      null,
      [],
      study.is_hindsight,
    );
  }

  /** @param {number} number */
  frame(number) {
    return this.#frames[number - this.origin];
  }

  /**
   * @param {number} number
   * @returns {Annotation | undefined}
   */
  annotation(number) {
    return this.#annotations[number - this.origin];
  }

  /**
   * The lines that are played in place of a move.
   * @param {number} number
   */
  variations(number) {
    const known = this.#variations.get(number);
    if (known) return known;
    const lines = (this.annotation(number)?.variations ?? [])
      .filter(({ moves }) => moves.length)
      .map((json, index) => {
        const path = [...this.path, `${number}.${index + 1}`];
        return new Line(this.frame(number - 1), json, this, path, this.isHindsight);
      });
    if (lines.length) this.#variations.set(number, lines);
    return lines;
  }

  /**
   * The variation at the end of a path, or the last one on the way that exists.
   * @param {string[]} path
   * @returns {Line}
   */
  follow([turning, ...rest]) {
    if (!turning) return this;
    const [number, index] = turning.split(".").map(Number);
    return this.variations(number)[index - 1]?.follow(rest) ?? this;
  }

  /**
   * Every move from the start of the game to a position of this line.
   * @param {number} number
   * @returns {Move[]}
   */
  movesTo(number) {
    const own = movesOf(this.#frames.slice(1, number - this.origin + 1));
    return [...(this.parent?.movesTo(this.origin) ?? []), ...own];
  }
}
