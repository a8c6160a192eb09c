// The one-file page: a game to study, and to take over.

import { announce } from "./page/caption.js";
import { byId, onClicks } from "./page/dom.js";
import { offerGuide } from "./page/guide.js";
import { explainRules, GOAL } from "./page/help.js";
import { offerLanguages, pageData } from "./page/language.js";
import { OwnGames } from "./play/own_games.js";
import { result } from "./rules/position.js";
import { HINDSIGHT, link, onAddress, pushAddress, readGameAddress } from "./study/address.js";
import { Viewer } from "./study/viewer.js";
import { setTable } from "./table/table.js";
import { say } from "./words.js";

// A game from elsewhere has no `file` while a card is unknown, and so cannot be played on.
const { geometry, study, hindsight, file } = pageData();
const table = setTable(geometry);
const viewer = new Viewer(table, study, {
  takeOver: file && ((moves, next) => ownGames?.takeOver(moves, next)),
  takesDrags: file !== null,
  hasHindsight: () => hindsight !== null,
  turnOver: (number) => go(`#move=${number}${viewer.study === study ? HINDSIGHT : ""}`),
  greeting: GOAL,
});
/** @type {OwnGames | null} */
const ownGames = file && new OwnGames(table, viewer, file);

/**
 * @param {string} hash
 * @param {boolean} animated
 */
function follow(hash, animated) {
  const game = readGameAddress(hash);
  if (game && ownGames?.resume(game.number, game.wayBack)) return;
  ownGames?.list();
  const address = game?.wayBack ?? hash;
  const wanted = (address.includes(HINDSIGHT) && hindsight) || study;
  const isTurned = wanted !== viewer.study;
  if (isTurned) viewer.load(wanted);
  viewer.open(address, animated && !isTurned);
}

/** @param {string} hash */
function go(hash) {
  pushAddress(hash);
  follow(hash, true);
}

async function copyLink() {
  const [button, address] = [byId("copy-link"), link(viewer.address)];
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    prompt(say("The link to this move:"), address);
    return;
  }
  button.classList.add("copied");
  announce(say("Link copied"));
  setTimeout(() => button.classList.remove("copied"), 1500);
}

onClicks({
  "copy-link": copyLink,
  "try-deal": () => ownGames?.takeOver([]),
  "to-replay": () => go(ownGames?.wayBack ?? ""),
});
onAddress((hash) => follow(hash, true));
const { position } = viewer.main.frame(0);
byId("try-deal").hidden = !file || result(position) !== "playing";
explainRules(position);
offerGuide();
offerLanguages(
  () => (ownGames?.shelf.isAllStored ?? true) || confirm(say("Your games will be lost. Go on?")),
);
follow(location.hash, false);
