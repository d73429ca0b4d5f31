import { Controls } from "./controls.js";
import { Glyphs, colourOfLook } from "./glyphs.js";
import { Link } from "./link.js";
import { MapView } from "./map.js";
import { Player, respawnAction } from "./player.js";
import { Spectator } from "./spectator.js";

const scoresEveryMs = 2000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Words from the network reach the document only as text, never as markup.
 * @param {string} id
 * @param {string | number} text
 */
function show(id, text) {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text);
}

/**
 * Storage can be switched off, which costs only a convenience.
 * @template Value
 * @param {() => Value} use
 */
function ifStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const nameInput = /** @type {HTMLInputElement} */ (element("name"));
const follow = /** @type {HTMLSelectElement} */ (element("follow"));
const glyphs = new Glyphs(await (await fetch("glyphs.txt")).text());
export const map = new MapView(/** @type {HTMLCanvasElement} */ (element("map")), glyphs);
const controls = new Controls(map, element("pad"), act);

/** @type {{ party: Player | Spectator, link: Link } | null} */
export let game = null;
let nextScores = 0;

/**
 * @param {"play" | "watch"} mode
 * @param {number[]} token
 */
function enter(mode, token = Array(8).fill(0)) {
  leave();
  const party = mode === "play" ? new Player() : new Spectator();
  game = { party, link: new Link(party, nameInput.value.trim(), token, leave) };
  document.body.dataset.mode = mode;
  nameInput.blur();
  ifStorage(() => localStorage.setItem("name", nameInput.value));
}

function leave(reason = "") {
  game?.link.leave();
  game = controls.player = null;
  document.body.dataset.mode = "lobby";
  element("death").hidden = true;
  show("refusal", reason);
}

/** @param {number} action */
function act(action) {
  controls.player?.act(action);
  game?.link.report();
}

function toggleScores() {
  element("scores").hidden = !element("scores").hidden;
  element("toggle-scores").setAttribute("aria-pressed", String(!element("scores").hidden));
}

/** @param {number} now */
async function refreshScores(now) {
  if (element("scores").hidden || now < nextScores) return;
  nextScores = now + scoresEveryMs;
  /** @type {{ name: string, rating: number, kills: number, deaths: number, bestStreak: number }[] | undefined} */
  const players = await fetch("api/scores")
    .then(async (reply) => (await reply.json()).players)
    .catch(() => undefined);
  if (!players) return;
  const rows = players.map(({ name, rating, kills, deaths, bestStreak }, place) => {
    const row = document.createElement("tr");
    for (const value of [place + 1, name, rating, kills, deaths, bestStreak]) row.insertCell().textContent = `${value}`;
    return row;
  });
  element("ranking").replaceChildren(...rows);
}

/** @param {Player} player */
function showPlayer(player) {
  const { health, kills, deaths, streak, alive, known } = player.status;
  for (const [id, value] of Object.entries({ health, kills, deaths, streak })) show(id, known ? value : "–");
  element("death").hidden = alive || !known;
}

/** @param {Spectator} spectator */
function showSpectator(spectator) {
  const choices = spectator.choices();
  if (follow.dataset.listed !== JSON.stringify(choices)) {
    follow.dataset.listed = JSON.stringify(choices);
    follow.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  }
  if (follow.value !== spectator.subject().choice) follow.value = spectator.subject().choice;
}

/** @param {number} now */
function drawFrame(now) {
  requestAnimationFrame(drawFrame);
  if (!game) return;
  const { party, link } = game;
  controls.player = party instanceof Player && link.joined ? party : null;
  controls.walk(performance.now());
  const scene = party.scene();
  map.draw(scene, now);
  show("state", link.trouble || (scene.paused ? "Paused by the host" : ""));
  show("place", scene.place || "KillZone");
  show("notice", scene.notice);
  show("fight", scene.fight);
  show("cause", scene.fight);
  if (party instanceof Player) showPlayer(party);
  else showSpectator(party);
  refreshScores(now);
}

function drawCast() {
  const looks = [0x41, 0x84, 0x00, 0x82, 0x83];
  const cast = Object.assign(/** @type {HTMLCanvasElement} */ (element("cast")), { width: 58, height: 8 });
  const pen = cast.getContext("2d");
  looks.forEach((look, index) => pen?.drawImage(glyphs.figure(look & 63, colourOfLook(look)), 1 + 12 * index, 0));
}

element("lobby").onsubmit = (event) => {
  event.preventDefault();
  enter("play");
};
element("watch").onclick = () => enter("watch");
element("leave").onclick = () => leave();
element("respawn").onclick = () => act(respawnAction);
element("toggle-scores").onclick = toggleScores;
follow.onchange = () => {
  if (game?.party instanceof Spectator) Object.assign(game.party, { watching: follow.value, closeUp: null });
};
element("map").onclick = (event) => {
  if (game?.party instanceof Spectator) game.party.closeUp = game.party.closeUp ? null : map.cellAt(event);
};
addEventListener("keydown", (event) => {
  if (!game || event.repeat || event.ctrlKey || event.altKey || event.metaKey || event.target === follow) return;
  if (event.code === "KeyT") toggleScores();
  const isLeaving = event.target === element("leave");
  if ((event.key === " " || event.key === "Enter") && !element("death").hidden && !isLeaving) {
    event.preventDefault();
    act(respawnAction);
  }
});

// A reload resumes the same body. The token is stored only in between, or a duplicated tab would take it too.
addEventListener("pagehide", () => {
  const resume = JSON.stringify(game && [document.body.dataset.mode, game.link.token]);
  ifStorage(() => sessionStorage.setItem("resume", resume));
  game?.link.suspend();
});
// The Back button may bring the page out of a cache, with its link ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());
nameInput.value ||= ifStorage(() => localStorage.getItem("name")) ?? "";
const resume = ifStorage(() => JSON.parse(sessionStorage.getItem("resume") ?? "null"));
ifStorage(() => sessionStorage.removeItem("resume"));
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const asksToWatch = location.hash === "#watch";
if (resume && !(asksToWatch && arrival?.type === "navigate")) enter(resume[0], resume[1]);
else if (asksToWatch) enter("watch");

drawCast();
requestAnimationFrame(drawFrame);
