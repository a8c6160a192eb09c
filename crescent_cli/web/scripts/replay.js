// The one-file page: a game to study, and to take over.

import { onClicks, pageData } from "./page/dom.js";
import { explainRules } from "./page/help.js";
import { OwnGames } from "./play/own_games.js";
import { onAddress, pushAddress } from "./study/address.js";
import { copyLink } from "./study/share.js";
import { Viewer } from "./study/viewer.js";
import { setTable } from "./table/table.js";

const { geometry, study, file } = pageData();
const table = setTable(geometry);
const viewer = new Viewer(table, study, {
  takeOver: (moves, next) => ownGames.takeOver(moves, next),
  takesDrags: true,
});
const ownGames = new OwnGames(table, viewer.main.frame(0), file);

/**
 * @param {string} hash
 * @param {boolean} animated
 */
function follow(hash, animated) {
  const game = /^#game=(\d+)/.exec(hash);
  if (game && ownGames.resume(Number(game[1]))) return;
  ownGames.list();
  viewer.open(hash, animated);
}

onClicks({
  "copy-link": () => copyLink(viewer.address),
  "try-deal": () => ownGames.takeOver([]),
  "to-replay": () => {
    pushAddress(viewer.address);
    follow(viewer.address, true);
  },
});
onAddress((hash) => follow(hash, true));
explainRules(ownGames.start.position.rules);
follow(location.hash, false);
