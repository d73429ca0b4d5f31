import { colourOfLook, glyphOfLook, ownColour } from "./glyphs.js";
import { Reader, Tile, paintRuns, steps } from "./wire.js";

export const respawnAction = 4;
const mostInputs = 16;
const reportMark = "I".charCodeAt(0);
const Long = Object.freeze({ base: 0x81, view: 0x82, terrain: 0x83, status: 0x84, text: 0x85 });
/** The notice, the level's name and the last fight. */
const lineCount = 3;

/** @typedef {{ x: number, y: number, look: number, health: number, birth: number }} Slot */

/** What the host has told a player, and the inputs that it has not yet applied. */
export class Player {
  role = 0;
  applied = 0;
  seen = 0;
  tick = 0;
  births = 0;
  firstInput = 1;
  /** @type {{ action: number, tick: number }[]} */
  inputs = [];
  /** @type {import("./map.js").Ground} */
  ground = { width: 0, height: 0, tiles: new Uint8Array() };
  /** @type {(Slot | undefined)[]} */
  slots = [];
  status = { alive: false, paused: false, health: 0, kills: 0, deaths: 0, streak: 0, stepsPerSecond: 0, known: false };
  /** @type {string[]} */
  lines = Array(lineCount).fill("");
  /** @type {string[]} */
  pieces = [];

  /**
   * @param {boolean} resumed
   * @param {number} lastInput
   */
  welcome(resumed, lastInput) {
    this.acknowledge(lastInput);
    const inputs = resumed ? this.inputs : [];
    Object.assign(this, new Player(), { inputs, firstInput: (lastInput + 1) & 0xff });
  }

  /** @param {number} lastInput */
  acknowledge(lastInput) {
    const done = (lastInput + 1 - this.firstInput) & 0xff;
    if (done > this.inputs.length) return;
    this.inputs.splice(0, done);
    this.firstInput = (lastInput + 1) & 0xff;
  }

  /** @param {number} action */
  act(action) {
    if (this.inputs.length < mostInputs) this.inputs.push({ action, tick: this.tick });
  }

  report() {
    const inputs = this.inputs.flatMap((input) => [input.action, input.tick]);
    return [reportMark, this.applied, this.seen, this.firstInput, ...inputs];
  }

  /** @param {Reader} update */
  receive(update) {
    if (update.bytes[0] < 0x80) return;
    const [first, tick, lastInput] = update.raw(3);
    this.seen = first & 0x7f;
    const base = update.bytes[3] === Long.base ? update.bytes[5] : (this.seen - 1) & 0x7f;
    if (base !== this.applied) return;
    for (let cursor = 0; update.more(); ) cursor = this.readRecord(update, cursor);
    this.applied = this.seen;
    this.tick = tick;
    this.acknowledge(lastInput);
  }

  /**
   * @param {Reader} update
   * @param {number} cursor
   * @returns {number} The cursor after the record.
   */
  readRecord(update, cursor) {
    const code = update.u8();
    if (code < 0x80) return this.shift(cursor + (code >> 2), steps[code & 3]);
    if (code >> 5 === 0b110) {
      const hop = update.u8();
      return this.shift(cursor + (code & 31), [(hop >> 4) - 8, (hop & 15) - 8]);
    }
    if (code === 0xf0) return cursor + 32;
    if (code >> 3 === 0b11100) this.readEntity(update, code & 7);
    else if (code >> 6 === 0b10) this.readLong(code, new Reader(update.raw(update.u8())));
    else throw new RangeError("An unknown record");
    return cursor;
  }

  /**
   * @param {number} index
   * @param {number[]} by
   */
  shift(index, [dx, dy]) {
    const slot = this.slots[index];
    if (slot) Object.assign(slot, { x: slot.x + dx, y: slot.y + dy });
    return index + 1;
  }

  /**
   * @param {Reader} update
   * @param {number} mask
   */
  readEntity(update, mask) {
    const index = update.u8();
    const slot = (mask !== 7 && this.slots[index]) || { x: 0, y: 0, look: 0, health: 0, birth: ++this.births };
    if (mask & 1) [slot.x, slot.y] = update.raw(2);
    if (mask & 2) slot.look = update.u8();
    if (mask & 4) slot.health = update.u8();
    this.slots[index] = mask === 0 ? undefined : slot;
  }

  /**
   * @param {number} code
   * @param {Reader} record
   */
  readLong(code, record) {
    if (code === Long.view) {
      const [, , , width, height] = record.raw(5);
      this.ground = { width, height, tiles: new Uint8Array(width * height) };
      this.slots = [];
    } else if (code === Long.terrain) {
      paintRuns(this.ground.tiles, record.u8() + record.u8() * this.ground.width, record.raw());
    } else if (code === Long.status) {
      const flags = record.u8();
      const [health, kills, deaths] = [record.u16(), record.u16(), record.u16()];
      const [streak, stepsPerSecond] = record.raw(2);
      const [alive, paused] = [(flags & 1) !== 0, (flags & 2) !== 0];
      this.status = { alive, paused, health, kills, deaths, streak, stepsPerSecond, known: true };
    } else if (code === Long.text) {
      const [line, offset] = record.raw(2);
      this.pieces[line] = (this.pieces[line] ?? "").slice(0, offset & 0x7f) + String.fromCharCode(...record.raw());
      if (offset & 0x80 && line < lineCount) this.lines[line] = this.pieces[line];
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  isWalkable(x, y) {
    const { width, height, tiles } = this.ground;
    const tile = x >= 0 && y >= 0 && x < width && y < height ? tiles[y * width + x] : Tile.wall;
    return tile !== Tile.wall && tile !== Tile.water;
  }

  /** Where the player will be once the host has applied every input. */
  predict() {
    if (!this.slots[0]) return null;
    let { x, y } = this.slots[0];
    for (const { action } of this.status.paused ? [] : this.inputs) {
      const [dx, dy] = steps[action] ?? [0, 0];
      const met = this.slots.some((slot, index) => index > 0 && slot?.x === x + dx && slot.y === y + dy);
      const isSafe = this.ground.tiles[(y + dy) * this.ground.width + x + dx] === Tile.sanctuary;
      if (this.isWalkable(x + dx, y + dy) && (!met || isSafe)) [x, y] = [x + dx, y + dy];
    }
    return { x, y };
  }

  /** @returns {import("./map.js").Scene} */
  scene() {
    const figures = this.slots.flatMap((slot, index) => {
      if (!slot) return [];
      const { x, y, look, health, birth } = slot;
      const figure = { id: birth, x, y, health, glyph: glyphOfLook(look), colour: colourOfLook(look) };
      return [index === 0 ? { ...figure, ...this.predict(), colour: ownColour, followed: true } : figure];
    });
    const [notice, place, fight] = this.lines;
    return { ground: this.ground, figures, scrolls: true, paused: this.status.paused, notice, place, fight };
  }
}
