import { Action } from "./constants.js";
import { Controls } from "./controls.js";
import { element, fill, reveal, show } from "./dom.js";
import { addNews, clearNews } from "./feed.js";
import { refreshGuide } from "./guide.js";
import { keepMessagesFrom, showDeath, showLines, showSelf } from "./hud.js";
import { Link } from "./link.js";
import { openLobby } from "./lobby.js";
import { MapView } from "./map.js";
import { showMatch } from "./match.js";
import { recall, remember } from "./memory.js";
import { Player } from "./player.js";
import { showRooms } from "./rooms.js";
import { showScores } from "./scores.js";
import { Speaker } from "./sound.js";
import { Spectator } from "./spectator.js";

const follow = /** @type {HTMLSelectElement} */ (element("follow"));
export const map = new MapView(/** @type {HTMLCanvasElement} */ (element("map")));
export const speaker = new Speaker();
export const controls = new Controls(map, element("pad"), element("fire"), () => game?.link.report());

/** @type {{ party: Player | Spectator, link: Link } | null} */
export let game = null;
/** What was true of the world when its guide was last asked for. */
let guided = "";

/**
 * @param {"play" | "watch"} mode
 * @param {string} name
 * @param {number[]} token
 */
function enter(mode, name, token = Array(8).fill(0)) {
  leave();
  /** @type {import("./scene.js").Outlets} */
  const outlets = { tell: (line) => addNews(line), play: (sound) => speaker.play(sound) };
  const party = mode === "play" ? new Player(outlets, name) : new Spectator(outlets);
  game = { party, link: new Link(party, name, token, leave) };
  document.body.dataset.mode = mode;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function leave(reason = "") {
  game?.link.leave();
  game = controls.player = null;
  document.body.dataset.mode = "lobby";
  clearNews();
  show("refusal", reason);
}

function respawn() {
  if (controls.player?.mayRespawn()) controls.player.act(Action.respawn);
  game?.link.report();
}

/** @param {"scores" | "help"} wanted */
function togglePanel(wanted) {
  for (const id of ["scores", "help"]) {
    reveal(id, id === wanted && element(id).hidden);
    element(`toggle-${id}`).setAttribute("aria-pressed", String(!element(id).hidden));
  }
  if (!element("help").hidden) refreshGuide();
}

/** @param {number} now */
function drawFrame(now) {
  requestAnimationFrame(drawFrame);
  if (!game || !element("help").hidden) showRooms(now, refreshGuide);
  if (!game) return;
  const { party, link } = game;
  const player = party instanceof Player ? party : null;
  controls.player = link.joined ? player : null;
  controls.advance(performance.now());
  const scene = party.scene();
  map.draw(scene, now);
  const followed = scene.figures.find((figure) => figure.followed);
  if (followed) keepMessagesFrom(map.depthOf(followed.y));
  showSelf(scene);
  showMatch(scene);
  showDeath(scene, player);
  showLines(scene, link.remark());
  showScores(player && scene.self, now);
  element("fire").classList.toggle("unarmed", !player?.isArmed());
  element("mute").setAttribute("aria-pressed", String(speaker.isMuted));
  if (player?.isArmed()) document.body.classList.add("has-weapons");
  if (party instanceof Spectator) {
    fill("follow", party.choices(), ([value, label]) => new Option(label, value));
    if (follow.value !== party.choice()) follow.value = party.choice();
  }
  // The host may have changed its world.
  const world = `${scene.place}\n${scene.about}`;
  if (scene.place && world !== guided) {
    guided = world;
    refreshGuide();
  }
}

/** @type {Record<string, () => void>} */
const shortcuts = { KeyT: () => togglePanel("scores"), KeyH: () => togglePanel("help"), KeyM: () => speaker.toggleMute() };
element("toggle-scores").onclick = shortcuts.KeyT;
element("toggle-help").onclick = shortcuts.KeyH;
element("mute").onclick = shortcuts.KeyM;
element("leave").onclick = () => leave();
element("respawn").onclick = respawn;
// A clicked button does not keep the keyboard, or Space would press it again rather than fire.
for (const button of document.querySelectorAll("nav button, #respawn, #fire")) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
follow.onchange = () => game?.party instanceof Spectator && game.party.choose(follow.value);
element("map").onclick = (event) => {
  if (game?.party instanceof Spectator) game.party.closeUp = game.party.closeUp ? null : map.cellAt(event);
};
addEventListener("keydown", (event) => {
  if (!game || event.repeat || event.ctrlKey || event.altKey || event.metaKey || event.target === follow) return;
  shortcuts[event.code]?.();
  if ((event.code === "Space" || event.key === "Enter") && !(event.target instanceof HTMLButtonElement)) respawn();
});

// A reload resumes the same body. The token is stored only in between, or a duplicated tab would take it too.
addEventListener("pagehide", () => {
  const { mode } = document.body.dataset;
  remember("sessionStorage", "resume", JSON.stringify(game && { mode, name: game.link.name, token: game.link.token }));
  game?.link.suspend();
});
// The Back button may bring the page out of a cache, with its link ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());

openLobby(enter);
refreshGuide();
const resume = JSON.parse(recall("sessionStorage", "resume") || "null");
remember("sessionStorage", "resume", "");
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const asksToWatch = location.hash === "#watch";
if (resume?.mode && !(asksToWatch && arrival?.type === "navigate")) enter(resume.mode, resume.name, resume.token);
else if (asksToWatch) enter("watch", recall("localStorage", "name"));
requestAnimationFrame(drawFrame);
