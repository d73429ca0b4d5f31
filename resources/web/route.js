import { steps } from "./wire.js";

/** @typedef {{ x: number, y: number }} Cell */

/** More than a screen holds, so that a search of a large level stays short. */
const mostCells = 4000;

/**
 * The directions that bring one closer, the longer way first.
 * @param {number} dx
 * @param {number} dy
 */
export function directionsTowards(dx, dy) {
  const across = dx === 0 ? [] : [dx < 0 ? 2 : 3];
  const along = dy === 0 ? [] : [dy < 0 ? 0 : 1];
  return Math.abs(dx) > Math.abs(dy) ? [...across, ...along] : [...along, ...across];
}

/**
 * The first step of the shortest way to a cell, or to the nearest that can be reached. The goal itself need not be open,
 * since walking into a door is how it is opened.
 * @param {Cell} from
 * @param {Cell} goal
 * @param {(x: number, y: number) => boolean} isOpen
 * @returns {number | undefined} Nothing if no step gets nearer.
 */
export function firstStep(from, goal, isOpen) {
  const gap = (/** @type {Cell} */ cell) => Math.hypot(goal.x - cell.x, goal.y - cell.y);
  /** @type {(Cell & { first?: number })[]} */
  const reached = [{ x: from.x, y: from.y }];
  const seen = new Set([`${from.x},${from.y}`]);
  let nearest = reached[0];
  for (const cell of reached) {
    if (gap(nearest) === 0 || reached.length > mostCells) break;
    for (const way of new Set([...directionsTowards(goal.x - cell.x, goal.y - cell.y), ...steps.keys()])) {
      const next = { x: cell.x + steps[way][0], y: cell.y + steps[way][1], first: cell.first ?? way };
      if (seen.has(`${next.x},${next.y}`) || (gap(next) > 0 && !isOpen(next.x, next.y))) continue;
      seen.add(`${next.x},${next.y}`);
      reached.push(next);
      if (gap(next) < gap(nearest)) nearest = next;
    }
  }
  return nearest.first;
}
