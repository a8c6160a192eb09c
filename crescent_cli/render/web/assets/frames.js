/**
 * Unpack the engine's steps into one frame for each position, so that any jump is instant.
 * A frame's `places` hold card numbers, bottom first; frames share the places that did not change.
 */
function unpackFrames(game, firstPlaces) {
  const frames = [{
    number: game.first,
    text: game.first ? `after move ${game.first}` : "start",
    places: firstPlaces,
    shufflesLeft: game.shufflesLeft[0],
    edits: [],
    isShuffle: false,
  }];
  for (const step of game.order) {
    const [text, edits] = game.steps[step];
    const before = frames[frames.length - 1];
    const places = before.places.slice();
    for (const [place, kept, ...laid] of edits) {
      places[place] = places[place].slice(0, kept).concat(laid);
    }
    frames.push({
      number: before.number + 1,
      text,
      places,
      shufflesLeft: game.shufflesLeft[frames.length] ?? before.shufflesLeft,
      edits,
      isShuffle: frames.length in game.shufflesLeft,
    });
  }
  return frames;
}

/** The cards that the move into `frame` left on top of a place. */
function laidCards(frame) {
  return frame.edits.filter((edit) => edit.length > 2).map((edit) => edit[edit.length - 1]);
}
