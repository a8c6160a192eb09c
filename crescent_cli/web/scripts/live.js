// The page of `play --web`: a game with the solver behind it, its review, and the editor.

import { Editor } from "./editor/editor.js";
import { Connection } from "./live/connection.js";
import { ServedGame } from "./live/game.js";
import { NewGameDialog } from "./live/new_game.js";
import { RecordDialog } from "./live/record.js";
import { Reviews } from "./live/reviews.js";
import { onClicks } from "./page/dom.js";
import { offerGuide, showGuide } from "./page/guide.js";
import { LANGUAGE, offerLanguages, pageData } from "./page/language.js";
import { isIn } from "./page/modes.js";
import { onAddress, pushAddress, replaceAddress } from "./study/address.js";
import { setTable } from "./table/table.js";
import { say } from "./words.js";

const { geometry, state, sync, form } = pageData();
const table = setTable(geometry);
const connection = new Connection(`${sync}?lang=${LANGUAGE}`, state, update);
const dialog = new NewGameDialog(connection, (sight) => openEditor(sight));
const record = new RecordDialog(connection, drill);
let gameNumber = state.game;
let isAskingOfDraft = false;

/** The offers that are more to the page than a request. @type {Record<string, () => void>} */
const views = {
  analyze: () => reviews.ask("review"),
  solve: () => reviews.ask("solve"),
  hindsight: () => reviews.ask("hindsight"),
  new: () => dialog.open(),
};
const retry = { label: say("Retry"), action: () => take("retry-reviewed") };
const reviews = new Reviews(table, connection, retry);
const game = new ServedGame(table, connection, take);
const editor = new Editor(table, `${form}?lang=${LANGUAGE}`, (position) => {
  isAskingOfDraft = true;
  connection.send({ op: "open", ...position, sight: String(position.sight ?? "all") });
});

/** @param {string} typed */
function take(typed) {
  if (typed in views) return views[typed]();
  const [op, theme] = typed.split(" ");
  if (op === "guide") return showGuide(theme);
  backToGame();
  connection.send({ op, theme });
}

/** @param {string} theme A trap, or `mine`. */
function drill(theme) {
  take(`puzzle ${theme}`);
}

function update() {
  const { state, waiting } = connection;
  const isAnother = state.game !== gameNumber;
  gameNumber = state.game;
  game.update();
  dialog.update();
  record.update();
  reviews.update();
  if (reviews.isOutdated || (isAnother && isAskingOfDraft)) backToGame();
  if (!isAskingOfDraft || waiting.length) return;
  isAskingOfDraft = false;
  if (!isAnother) editor.refuse(state.reply.lead || state.reply.text);
  else if (!state.palette) connection.send({ op: "hint" });
}

/** @param {string} [sight] */
function openEditor(sight) {
  pushAddress("#editor");
  editor.open(sight);
}

function backToGame() {
  if (isIn(game.player.mode)) return;
  pushAddress("");
  game.open();
  scrollTo({ top: 0 });
}

/** @param {string} hash */
function follow(hash) {
  if (hash === "#editor") return editor.open();
  if (hash && reviews.open(hash)) return;
  game.open();
  replaceAddress("");
}

onClicks({
  "new-game": views.new,
  review: views.analyze,
  "to-game": backToGame,
  edit: () => openEditor(),
});
offerGuide(drill);
offerLanguages();
onAddress(follow);
game.update();
follow(location.hash);
