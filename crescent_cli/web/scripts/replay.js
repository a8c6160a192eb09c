// The one-file page: a game to study, and to take over.

import { announce } from "./page/caption.js";
import { byId, onClicks, pageData } from "./page/dom.js";
import { explainRules, GOAL } from "./page/help.js";
import { OwnGames } from "./play/own_games.js";
import { result } from "./rules/position.js";
import { link, onAddress, pushAddress, readGameAddress } from "./study/address.js";
import { Viewer } from "./study/viewer.js";
import { setTable } from "./table/table.js";
import { say } from "./words.js";

const { geometry, study, file } = pageData();
const table = setTable(geometry);
const viewer = new Viewer(table, study, {
  takeOver: (moves, next) => ownGames.takeOver(moves, next),
  takesDrags: true,
  greeting: GOAL,
});
/** @type {OwnGames} */
const ownGames = new OwnGames(table, viewer, file);

/**
 * @param {string} hash
 * @param {boolean} animated
 */
function follow(hash, animated) {
  const game = readGameAddress(hash);
  if (game && ownGames.resume(game.number, game.wayBack)) return;
  ownGames.list();
  viewer.open(game?.wayBack ?? hash, animated);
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
  "try-deal": () => ownGames.takeOver([]),
  "to-replay": () => {
    pushAddress(ownGames.wayBack);
    follow(ownGames.wayBack, true);
  },
});
onAddress((hash) => follow(hash, true));
const { position } = ownGames.start;
byId("try-deal").hidden = result(position) !== "playing";
explainRules(position.rules);
follow(location.hash, false);
