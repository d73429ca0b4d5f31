import { Ability, Action, CounterFlag, ItemShape, Line, LookClass, Record, SideFlag, StatusFlag, Terrain, TileClass } from "./constants.js";
import { maxInputsPerReport, portalTile, sequenceMask, shapeMask, shieldedBit, updateMark } from "./constants.js";
import { Picture } from "./picture.js";
import { cellsFlown, flown, isWalkable, poseAfter } from "./prediction.js";

/** @typedef {import("./scene.js").Figure} Figure */
/** @typedef {import("./picture.js").Slot} Slot */

const reportMark = "I".charCodeAt(0);
/** The classes that lie under, and over, those who walk. */
const [lying, flying] = [[LookClass.item, LookClass.bomb], [LookClass.carried, LookClass.shot, LookClass.ownShot]];

/** @param {Slot} slot */
function layerOf({ look }) {
  const isIn = (/** @type {number[]} */ classes) => Number(classes.includes(look & ~shapeMask));
  return isIn(flying) - isIn(lying);
}

/** A player's picture, and the inputs that the host has not yet applied. */
export class Player {
  role = 0;
  abilities = Ability.utf8 | Ability.names | Ability.lists | Ability.sounds;
  applied = 0;
  seen = 0;
  tick = 0;
  firstInput = 1;
  /** @type {import("./prediction.js").Input[]} */
  inputs = [];
  nextShot = 0;
  /** How many cells the player's real shots lag behind those that were shown at once. */
  shotLag = 0;

  /**
   * @param {import("./scene.js").Outlets} outlets
   * @param {string} name
   */
  constructor(outlets, name) {
    /** @type {Pick<import("./scene.js").Self, "name" | "sprite">} It lasts while the player is dead, and has no slot. */
    this.identity = { name: name || "Player", sprite: undefined };
    this.outlets = outlets;
    this.picture = new Picture((line, text) => this.hear(line, text), outlets.play);
  }

  /**
   * @param {boolean} resumed
   * @param {number} lastInput
   */
  welcome(resumed, lastInput) {
    this.acknowledge(lastInput);
    this.picture = new Picture(this.picture.onLine, this.picture.onSound);
    this.applied = this.seen = 0;
    this.inputs = resumed ? this.inputs : [];
    this.firstInput = (lastInput + 1) & 0xff;
  }

  /**
   * @param {number} line
   * @param {string} text
   */
  hear(line, text) {
    // A notice about the player would repeat the fight's line.
    const isNews = line === Line.fight || (line === Line.notice && !text.includes(this.identity.name));
    if (isNews && text) this.outlets.tell(text);
  }

  /** @param {number} lastInput */
  acknowledge(lastInput) {
    const done = (lastInput + 1 - this.firstInput) & 0xff;
    if (done > this.inputs.length) return;
    const fire = this.inputs.splice(0, done).find((input) => input.action === Action.fire);
    if (fire) this.shotLag = Math.max(0, cellsFlown(this.picture, fire, performance.now()) - 1);
    this.firstInput = (lastInput + 1) & 0xff;
  }

  report() {
    const inputs = this.inputs.flatMap((input) => [input.action, input.tick]);
    return [reportMark, this.applied, this.seen, this.firstInput, ...inputs];
  }

  /** @param {import("./wire.js").Reader} update */
  receive(update) {
    if (update.bytes[0] < updateMark) return;
    const [first, tick, lastInput] = update.raw(3);
    this.seen = first & sequenceMask;
    const base = update.bytes[3] === Record.base ? update.bytes[5] : (this.seen - 1) & sequenceMask;
    if (base !== this.applied) return;
    const { picture } = this;
    picture.apply(update);
    this.applied = this.seen;
    this.tick = tick;
    this.acknowledge(lastInput);
    const own = picture.slots[0];
    if (own?.name) this.identity = { name: own.name, sprite: picture.sprites[own.drawing] };
  }

  /** @param {number} action */
  act(action) {
    const isSameWay = this.picture.is(StatusFlag.keepsMoving) && action === this.predict()?.facing;
    if (this.inputs.length < maxInputsPerReport && !isSameWay) this.inputs.push({ action, tick: this.tick, made: performance.now() });
  }

  /**
   * @param {number} now
   * @returns {boolean} Whether there was a shot to send.
   */
  fire(now) {
    if (now < this.nextShot || !this.isArmed()) return false;
    this.nextShot = now + this.picture.weapon.reloadMs;
    this.act(Action.fire);
    this.outlets.play("ownShot");
    return true;
  }

  predict() {
    return poseAfter(this.picture, this.inputs);
  }

  canAct() {
    return this.picture.is(StatusFlag.alive) && !this.picture.isStill();
  }

  isArmed() {
    const at = this.picture.weapon.look !== 0 && this.predict();
    return at ? this.picture.cell(at.x, at.y).like !== Terrain.sanctuary : false;
  }

  awaitsRespawn() {
    return this.picture.status.known && !this.picture.is(StatusFlag.alive | StatusFlag.out | StatusFlag.frozen);
  }

  mayRespawn() {
    return this.awaitsRespawn() && !this.picture.is(StatusFlag.mustWait);
  }

  /**
   * Whether a way to somewhere else may lead over a cell.
   * @param {number} x
   * @param {number} y
   */
  isOnWay(x, y) {
    const { tile, tileClass } = this.picture.cell(x, y);
    return isWalkable(this.picture, x, y) && tile !== portalTile && tileClass !== TileClass.hazard;
  }

  /**
   * @param {Slot} slot
   * @returns {Figure}
   */
  figureOf(slot) {
    const { picture } = this;
    const { birth, x, y, look, health, name } = slot;
    const [lookClass, shape] = [look & ~shapeMask, look & shapeMask];
    const figure = { id: birth, x, y, sprite: picture.sprites[slot.drawing || -1] };
    if (lookClass === LookClass.ownShot) return { ...figure, ...flown(picture, slot, shape & 3, this.shotLag), facing: shape & 3 };
    if (lookClass === LookClass.shot) return { ...figure, facing: shape & 3 };
    if (lookClass === LookClass.bomb) return { ...figure, flashes: shape === 1 };
    if (lookClass === LookClass.item || lookClass === LookClass.carried) return { ...figure, carried: lookClass === LookClass.carried };
    const body = { ...figure, facing: slot.facing, health: health & ~shieldedBit, shielded: (health & shieldedBit) !== 0 };
    if (slot !== picture.slots[0]) return { ...body, name, attacks: lookClass === LookClass.attacker };
    return { ...body, ...this.predict(), followed: true, aims: picture.weapon.speed > 0 };
  }

  /** @returns {Figure[]} The host leaves this one out, since it would trail behind the predicted steps. */
  ownFlag() {
    const flag = this.picture.holds.find((held) => held?.look === LookClass.item + ItemShape.rivalFlag);
    const at = flag && this.predict();
    return at ? [{ id: "flag", x: at.x, y: at.y, sprite: this.picture.sprites[flag.drawing || -1], carried: true }] : [];
  }

  /** @returns {Figure[]} The shots of the Fires that the host has yet to apply. */
  earlyShots() {
    const { picture, inputs } = this;
    return inputs.flatMap((input, index) => {
      const from = input.action === Action.fire && picture.weapon.look !== 0 && poseAfter(picture, inputs.slice(0, index));
      if (!from) return [];
      const at = flown(picture, from, from.facing ?? 0, cellsFlown(picture, input, performance.now()));
      if (picture.weapon.speed > 0 && at.x === from.x && at.y === from.y) return [];
      return [{ id: `shot ${input.made}`, ...at, facing: from.facing, sprite: picture.sprites[picture.weapon.drawing || -1] }];
    });
  }

  /** @returns {import("./scene.js").Scene} */
  scene() {
    const { ground, slots, sprites, status, counters, holds, sides, match, lines } = this.picture;
    const present = slots.flatMap((slot) => slot ?? []).reverse().sort((a, b) => layerOf(a) - layerOf(b));
    const counted = (/** @type {number} */ flag, /** @type {number} */ value) => (counters.flags & flag ? value : null);
    const [notice, place, fight, hint, banner, about] = [Line.notice, Line.level, Line.fight, Line.hint, Line.banner, Line.about].map(
      (line) => lines[line] ?? "",
    );
    const self = {
      ...status,
      ...this.identity,
      points: counted(CounterFlag.points, counters.points),
      lives: counted(CounterFlag.lives, counters.lives),
      holds: holds.flatMap((held) => (held ? { ...held, sprite: sprites[held.drawing || -1] } : [])),
    };
    const standings = sides.flatMap((side) => side ?? []).map((side) => {
      const [isOwn, isOut, hasWon] = [SideFlag.yours, SideFlag.out, SideFlag.won].map((flag) => (side.flags & flag) !== 0);
      return { ...side, points: counted(CounterFlag.points, side.points), isOwn, isOut, hasWon };
    });
    // One who is out is shown another's part of the world, and looks at whoever is there.
    const watched = this.picture.is(StatusFlag.out) ? present.filter((slot) => slot.name) : [];
    return {
      ground,
      tileSprites: sprites,
      figures: [...present.map((slot) => this.figureOf(slot)), ...this.ownFlag(), ...this.earlyShots()],
      scrolls: true,
      sight: this.picture.sight,
      centre: watched.find((slot) => banner.endsWith(slot.name)) ?? watched[0],
      self: status.known ? self : null,
      match: { ...match, goal: counters.goal, sides: standings },
      paused: this.picture.is(StatusFlag.paused),
      ...{ notice, place, fight, hint, banner, about },
    };
  }
}
