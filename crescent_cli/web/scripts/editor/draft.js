import { placeName } from "../page/names.js";
import { FACES, face, tellTwinsApart } from "../rules/cards.js";
import { isPile, PLACES, RUNS } from "../rules/places.js";

/** @import { Place } from "../rules/places.js" */

/** A position in the making: the faces on each place. No face is ever there more than twice. */
export class Draft {
  /** @param {string[][]} [places] The base cards alone, unless given. */
  constructor(places = PLACES.map((place) => RUNS[place].slice(0, 1))) {
    this.places = places.map((cards) => cards.map(face));
  }

  get cards() {
    return tellTwinsApart(this.places);
  }

  /** The faces that are still to be placed; twice, where both copies are. */
  get missing() {
    return FACES.flatMap((each) => [each, each].slice(this.#homes(each).length));
  }

  /**
   * A draft with these faces on a pile, or with the last of them on top of a foundation.
   * Throws a `RangeError` that says why, if that cannot be.
   * @param {Place} place
   * @param {string[]} faces
   */
  with(place, faces) {
    const top = faces.at(-1);
    const run = RUNS[place].slice(0, RUNS[place].indexOf(top ?? "") + 1);
    if (!isPile(place) && top && !run.length) {
      throw new RangeError(`${top} does not belong on ${placeName(place)}.`);
    }
    const cards = isPile(place) ? faces : run;
    const draft = new Draft(this.places.map((old, each) => (each === place ? cards : old)));
    const third = cards.find((each) => draft.#homes(each).length > 2);
    if (!third) return draft;
    const homes = [...new Set(draft.#homes(third))].map(placeName).join(" and ");
    throw new RangeError(`That would make more than two of ${third}, on ${homes}.`);
  }

  /** @param {string} wanted */
  #homes(wanted) {
    return this.places.flatMap((cards, place) =>
      cards.filter((each) => each === wanted).map(() => place),
    );
  }
}
