// The page of `play --web`: a game with the solver behind it, its review, and the editor.

import { Editor } from "./editor/editor.js";
import { Connection } from "./live/connection.js";
import { ServedGame } from "./live/game.js";
import { NewGameDialog } from "./live/new_game.js";
import { Reviews } from "./live/reviews.js";
import { onClicks, pageData } from "./page/dom.js";
import { isIn } from "./page/modes.js";
import { onAddress, pushAddress, replaceAddress } from "./study/address.js";
import { setTable } from "./table/table.js";

const { geometry, state, sync } = pageData();
const table = setTable(geometry);
const connection = new Connection(sync, state, update);
const dialog = new NewGameDialog(connection);
let gameNumber = state.game;
let isAskingOfDraft = false;

/** @type {(label: string, op: string) => { label: string, action: () => void }} */
const offer = (label, op) => ({
  label,
  action: () => {
    backToGame();
    connection.send({ op });
  },
});
const offers = {
  review: { label: "Review", action: () => reviews.ask("review") },
  line: { label: "Whole line", action: () => reviews.ask("solve") },
  answer: { label: "Show the answer", action: () => reviews.ask("solve") },
  newGame: { label: "New game", action: () => dialog.open() },
  retry: offer("Retry", "retry"),
  tryAgain: offer("Try again", "retry"),
  undo: offer("Undo", "undo"),
  puzzle: offer("New puzzle", "puzzle"),
};
const reviews = new Reviews(table, connection, offers.retry);
const game = new ServedGame(table, connection, offers);
const editor = new Editor(
  table,
  () => game.position,
  (position) => {
    isAskingOfDraft = true;
    connection.send({ op: "open", ...position });
  },
);

function update() {
  const { state, waiting } = connection;
  const isAnother = state.game !== gameNumber;
  gameNumber = state.game;
  game.update();
  dialog.update();
  reviews.update();
  if (reviews.isOutdated || (isAnother && isAskingOfDraft)) backToGame();
  if (!isAskingOfDraft || waiting.length) return;
  isAskingOfDraft = false;
  if (isAnother) connection.send({ op: "hint" });
  else if (state.news?.kind === "error") editor.refuse(state.news.text);
}

function backToGame() {
  if (isIn(game.player.mode)) return;
  pushAddress("");
  game.open();
}

/** @param {string} hash */
function follow(hash) {
  if (hash === "#editor") return editor.open();
  if (hash && reviews.open(hash)) return;
  game.open();
  replaceAddress("");
}

onClicks({
  "new-game": offers.newGame.action,
  review: offers.review.action,
  "to-game": backToGame,
  edit: () => {
    pushAddress("#editor");
    editor.open();
  },
});
onAddress(follow);
game.update();
follow(location.hash);
