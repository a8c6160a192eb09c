// Milliseconds at normal speed: a move's flight, a shuffle's, and the rest after either.
const MOVE_TIME = 420;
const SHUFFLE_TIME = 1100;
const REST_TIME = 330;

const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId("game").textContent);
const board = new Board(byId("board"), game);
const positions = unpackFrames(game, board.firstPlaces);
const end = positions.length - 1;
const shuffles = positions.flatMap((frame, index) => (frame.isShuffle ? [index] : []));
const ending = { won: "Won", stuck: "Stuck" }[game.result] ?? (byId("fault") ? "Next move is faulty" : "");
const moveList = new MoveList(byId("moves"), positions, seek);
const slider = byId("slider");
const speed = byId("speed");
const narrow = matchMedia("(max-width: 700px) and (orientation: portrait), (max-width: 520px)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let current = 0;
let playTimer = null;
let addressTimer = null;

/** Show the position `index` moves into the replay, and return how long getting there takes. */
function show(index, animated = true) {
  const target = Math.max(0, Math.min(end, index));
  const shuffling = Math.abs(target - current) === 1 && shuffles.includes(Math.max(target, current));
  const duration = (shuffling ? SHUFFLE_TIME : MOVE_TIME) / speed.value;
  current = target;
  board.show(positions[current], animated && !reducedMotion.matches ? duration : 0);
  moveList.select(current);
  showCounters(positions[current]);
  return duration;
}

function showCounters(frame) {
  const cardsLeft = frame.places.slice(0, game.piles).flat().length;
  const result = current === end ? ending : "";
  byId("move-number").textContent = frame.number;
  byId("cards-left").textContent = cardsLeft;
  byId("shuffles-left").textContent = frame.shufflesLeft;
  byId("caption").replaceChildren(...moveNodes(frame));
  Object.assign(byId("result"), { textContent: result, className: game.result, hidden: !result });
  byId("banner").hidden = result !== "Won";
  for (const id of ["to-start", "back"]) byId(id).setAttribute("aria-disabled", current === 0);
  for (const id of ["to-end", "forward"]) byId(id).setAttribute("aria-disabled", current === end);
  const move = `Move ${frame.number}: ${frame.text.replace("->", "to")}`;
  slider.value = frame.number;
  slider.setAttribute("aria-valuetext", move);
  slider.style.setProperty("--share", end ? current / end : 0);
  // A screen reader cannot keep up with playback.
  if (playTimer === null) byId("announcer").textContent = `${move}. Cards left: ${cardsLeft}. ${result}`;
}

function seek(index, animated = true) {
  pause();
  show(index, animated);
  updateAddressSoon();
}

function play() {
  const advance = () => {
    if (current + 1 >= end) return seek(end);
    const duration = show(current + 1);
    playTimer = setTimeout(advance, duration + REST_TIME / speed.value);
    updateAddressSoon();
  };
  playTimer = setTimeout(advance, current === end ? show(0) + REST_TIME : 0);
  showPlaying(true);
}

function pause() {
  clearTimeout(playTimer);
  playTimer = null;
  showPlaying(false);
}

function togglePlay() {
  if (playTimer === null && end > 0) play();
  else pause();
}

function showPlaying(playing) {
  byId("play").classList.toggle("playing", playing);
  byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

function link() {
  return `${location.href.split("#")[0]}#move=${positions[current].number}`;
}

/** Browsers ration changes of address, so only the first of a quick run and its last are made. */
function updateAddressSoon() {
  if (addressTimer !== null || location.href === link()) return;
  addressTimer = setTimeout(() => {
    addressTimer = null;
    updateAddressSoon();
  }, 400);
  try {
    history.replaceState(null, "", link());
  } catch {
    // A sandboxed frame may not change its address; the replay does not depend on it.
  }
}

function followAddress(address, animated) {
  const match = /#(?:move[=-]?)?(\d+)$/i.exec(address);
  pause();
  show(match ? Number(match[1]) - game.first : 0, animated);
}

async function copyLink() {
  const button = byId("copy-link");
  try {
    await navigator.clipboard.writeText(link());
  } catch {
    prompt("The link to this move:", link());
    return;
  }
  button.classList.add("copied");
  byId("announcer").textContent = "Link copied";
  setTimeout(() => button.classList.remove("copied"), 1500);
}

const KEYS = {
  ArrowLeft: () => seek(current - 1),
  ArrowRight: () => seek(current + 1),
  Home: () => seek(0),
  End: () => seek(end),
  " ": togglePlay,
  "[": () => seek(shuffles.filter((index) => index < current).pop() ?? 0),
  "]": () => seek(shuffles.find((index) => index > current) ?? end),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};
const LIST_KEYS = { ArrowUp: KEYS.ArrowLeft, ArrowDown: KEYS.ArrowRight };

function onKey(event) {
  // Many keyboards type brackets with AltGr or Option; with other keys those are the browser's.
  const bracket = "[]".includes(event.key) && event.altKey;
  if (event.metaKey || ((event.ctrlKey || event.altKey) && !bracket)) return;
  if (event.key === " " && event.target.matches("button, select")) return;
  const action = KEYS[event.key] ?? (moveList.hasFocus && LIST_KEYS[event.key]);
  if (!action) return;
  event.preventDefault();
  action();
}

function fitLayout() {
  document.body.classList.toggle("narrow", narrow.matches);
  board.useLayout(game.layouts[narrow.matches ? "narrow" : "wide"]);
  board.show(positions[current], 0);
}

slider.min = game.first;
slider.max = game.first + end;
byId("move-count").textContent = ` / ${slider.max}`;
byId("banner").textContent = `Won on move ${slider.max}`;
for (const index of shuffles) {
  const mark = element("i", "");
  mark.style.left = `${(100 * index) / end}%`;
  byId("shuffle-marks").append(mark);
}
const BUTTONS = {
  "to-start": KEYS.Home,
  back: KEYS.ArrowLeft,
  play: togglePlay,
  forward: KEYS.ArrowRight,
  "to-end": KEYS.End,
  "copy-link": copyLink,
};
for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", action);
  // A clicked button takes no focus, so that Space goes on meaning play.
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
slider.addEventListener("input", () => seek(slider.valueAsNumber - game.first, false));
document.addEventListener("keydown", onKey);
addEventListener("hashchange", (event) => followAddress(event.newURL, true));
narrow.addEventListener("change", fitLayout);
fitLayout();
followAddress(location.href, false);
