import { Action, StatusFlag, Terrain, passableBit } from "./constants.js";
import { steps } from "./wire.js";

// What the player's unapplied inputs will do: see "Prediction" and "Firing" in docs/stream-protocol.md.

/** @typedef {import("./picture.js").Picture} Picture */
/** @typedef {{ x: number, y: number, facing: number | undefined }} Pose */
/** @typedef {{ action: number, tick: number, made: number }} Input */

/**
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 */
export function isWalkable(picture, x, y) {
  const { like } = picture.cell(x, y);
  return like !== Terrain.wall && like !== Terrain.water;
}

/**
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 */
function isOccupied({ slots }, x, y) {
  return slots.some((slot, index) => index > 0 && slot?.x === x && slot.y === y && !(slot.look & passableBit));
}

/**
 * Where the player will be once the host has applied these inputs.
 * @param {Picture} picture
 * @param {Input[]} inputs
 * @returns {Pose | null}
 */
export function poseAfter(picture, inputs) {
  if (!picture.slots[0]) return null;
  let { x, y, facing } = picture.slots[0];
  for (const { action } of picture.isStill() ? [] : inputs) {
    if (action > Action.right) continue;
    const [dx, dy] = steps[action];
    if (picture.is(StatusFlag.keepsMoving)) {
      if (facing !== (action ^ 1)) facing = action;
      continue;
    }
    facing = action;
    const isSafe = picture.cell(x + dx, y + dy).like === Terrain.sanctuary;
    if (isWalkable(picture, x + dx, y + dy) && (isSafe || !isOccupied(picture, x + dx, y + dy))) [x, y] = [x + dx, y + dy];
  }
  return { x, y, facing };
}

/**
 * Where a shot is after flying so many cells, or as far as it can.
 * @param {Picture} picture
 * @param {{ x: number, y: number }} from
 * @param {number} heading
 * @param {number} cells
 */
export function flown(picture, { x, y }, heading, cells) {
  const [dx, dy] = steps[heading];
  for (let left = cells; left > 0 && !isOccupied(picture, x, y) && picture.cell(x + dx, y + dy).like !== Terrain.wall; --left) {
    [x, y] = [x + dx, y + dy];
  }
  return { x, y };
}

/**
 * The cells that a shot has flown since its Fire. A bomb stays where it is laid.
 * @param {Picture} picture
 * @param {Input} fire
 * @param {number} now
 */
export function cellsFlown({ weapon }, fire, now) {
  return weapon.speed === 0 ? 0 : Math.min(weapon.range, 1 + Math.floor(((now - fire.made) * weapon.speed) / 1000));
}
