import { Phase } from "./constants.js";
import { element, fill, make, reveal, show, swatch } from "./dom.js";

/** @typedef {import("./scene.js").Side} Side */

const mostSidesInBar = 4;
const urgentSeconds = 10;

/** @param {number} seconds */
const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * @param {Side} side
 * @param {Node[]} before
 */
function sideRow({ name, colour, points, isOwn, isOut }, ...before) {
  return make(`li${isOwn ? ".own" : ""}${isOut ? ".out" : ""}`, ...before, swatch(colour), make("bdi", name), make("b", points ?? ""));
}

/**
 * The leaders, with one's own side last if it is not among them.
 * @param {Side[]} sides
 */
function leaders(sides) {
  const own = sides.slice(mostSidesInBar).find((side) => side.isOwn);
  return own ? [...sides.slice(0, mostSidesInBar - 1), own] : sides.slice(0, mostSidesInBar);
}

/**
 * The clock and the leaders, the countdown, and the results.
 * @param {import("./scene.js").Scene} scene
 */
export function showMatch({ match: { phase, seconds, goal, sides }, banner }) {
  document.body.dataset.phase = Object.entries(Phase).find(([, value]) => value === phase)?.[0];
  reveal("match", phase !== Phase.endless || sides.some((side) => side.points !== null));
  show("clock", phase === Phase.playing && seconds > 0 ? clockText(seconds) : "");
  element("clock").classList.toggle("urgent", seconds <= urgentSeconds);
  show("goal", goal > 1 ? `${sides.length > 1 ? "First to" : "Reach"} ${goal}` : "");
  fill("sides", leaders(sides), (side) => sideRow(side));

  reveal("countdown", phase === Phase.countdown);
  // A new element for each second starts its animation again.
  fill("countdown", phase === Phase.countdown && seconds > 0 ? [seconds] : [], (left) => make("span", left));

  reveal("results", phase === Phase.results);
  if (phase !== Phase.results) return;
  show("winner", banner);
  element("results").classList.toggle("won", sides.some((side) => side.isOwn && side.hasWon));
  fill("standings", sides, (side) => sideRow(side, make("small", side.place)));
  show("next", seconds > 0 ? `Next match in ${seconds}` : "");
}
