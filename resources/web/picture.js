import { EntityField, Record, StatusFlag, Terrain, hopReach, slotsPerSkip, wholeFigure } from "./constants.js";
import { firstWorldTile, keepTile, kindsPerClass, lastPiece, portalTile, soundMask, tileFollows } from "./constants.js";
import { noGround } from "./scene.js";
import { Sprite } from "./sprite.js";
import { Reader, steps } from "./wire.js";

// A player's updates: see docs/stream-protocol.md.

const inPieces = new Set([Record.text, Record.kinds, Record.name, Record.hold, Record.side, Record.drawing, Record.sight].map(Number));
let births = 0;

export class Slot {
  birth = ++births;
  x = 0;
  y = 0;
  look = 0;
  health = 0;
  drawing = 0;
  /** @type {number | undefined} */
  facing;
  name = "";
}

/** All that the host has told a player. */
export class Picture {
  ground = noGround;
  /** @type {(Slot | undefined)[]} */
  slots = [];
  status = { flags: 0, health: 0, kills: 0, deaths: 0, streak: 0, stepsPerSecond: 0, known: false };
  match = { phase: 0, result: 0, seconds: 0 };
  counters = { flags: 0, lives: 0, points: 0, goal: 0 };
  weapon = { look: 0, drawing: 0, speed: 0, range: 0, reloadMs: 0 };
  /** @type {Uint8Array} */
  kinds = new Uint8Array();
  /** @type {string[]} */
  lines = [];
  /** @type {({ look: number, drawing: number, name: string, count: number } | undefined)[]} */
  holds = [];
  /** @type {({ flags: number, place: number, colour: number, name: string, points: number } | undefined)[]} */
  sides = [];
  /** @type {(Sprite | undefined)[]} */
  sprites = [];
  /** @type {import("./scene.js").Scene["sight"]} */
  sight = undefined;
  /** @type {Map<number, Uint8Array>} The strings that come in pieces, by record and index. */
  strings = new Map();

  /**
   * @param {(line: number, text: string) => void} onLine
   * @param {(sound: number) => void} onSound
   */
  constructor(onLine, onSound) {
    this.onLine = onLine;
    this.onSound = onSound;
  }

  /** @param {number} flags Any of these StatusFlags. */
  is(flags) {
    return (this.status.flags & flags) !== 0;
  }

  isStill() {
    return this.is(StatusFlag.paused | StatusFlag.frozen);
  }

  /**
   * A cell's tile, with its class and the terrain that it is like. All outside the view is wall.
   * @param {number} x
   * @param {number} y
   */
  cell(x, y) {
    const { width, height, tiles } = this.ground;
    const tile = x >= 0 && y >= 0 && x < width && y < height ? tiles[y * width + x] : Terrain.wall;
    const kind = tile >= firstWorldTile ? this.kinds[tile - firstWorldTile] ?? 0 : tile === portalTile ? Terrain.floor : tile;
    return { tile, tileClass: Math.floor(kind / kindsPerClass), like: kind % kindsPerClass };
  }

  /** @param {Reader} update At its first record. */
  apply(update) {
    for (let cursor = 0; update.more(); ) {
      const code = update.u8();
      if (code < 0x80) {
        cursor += code >> 2;
        this.shift(cursor++, steps[code & 3], code & 3);
      } else if (code < Record.hop) this.readLong(code, new Reader(update.raw(update.u8())));
      else if (code < Record.entity) {
        const hop = update.u8();
        cursor += code - Record.hop;
        this.shift(cursor++, [(hop >> 4) - hopReach, (hop & 15) - hopReach]);
      } else if (code < Record.skip) this.readEntity(update, code - Record.entity);
      else if (code === Record.skip) cursor += slotsPerSkip;
      else if (code === Record.sound) this.onSound(update.u8() & soundMask);
      else if ((code & ~3) === Record.turn) Object.assign(this.slots[update.u8()] ?? {}, { facing: code & 3 });
      else throw new RangeError("An unknown record");
    }
  }

  /**
   * @param {number} index
   * @param {number[]} by
   * @param {number} [facing]
   */
  shift(index, [dx, dy], facing) {
    const slot = this.slots[index];
    if (!slot) return;
    slot.x += dx;
    slot.y += dy;
    if (slot.facing !== undefined) slot.facing = facing ?? slot.facing;
  }

  /**
   * @param {Reader} update
   * @param {number} mask
   */
  readEntity(update, mask) {
    const index = update.u8();
    const slot = ((mask & wholeFigure) !== wholeFigure && this.slots[index]) || new Slot();
    if (mask & EntityField.position) [slot.x, slot.y] = update.raw(2);
    if (mask & EntityField.look) slot.look = update.u8();
    if (mask & EntityField.health) slot.health = update.u8();
    if (mask & EntityField.drawing) slot.drawing = update.u8();
    this.slots[index] = mask === 0 ? undefined : slot;
  }

  /**
   * @param {number} code
   * @param {Reader} record
   */
  readLong(code, record) {
    const [u8, u16] = [() => record.u8(), () => record.u16()];
    const { width, tiles } = this.ground;
    if (code === Record.view) {
      const [, , , width, height] = record.raw(5);
      this.ground = { width, height, tiles: new Uint8Array(width * height) };
      this.slots = [];
    } else if (code === Record.terrain) {
      for (let cell = u8() + u8() * width; record.more(); ) {
        const run = u8();
        const end = cell + (run & 31) + 1;
        if (run >> 5 !== keepTile) tiles.fill(run >> 5 === tileFollows ? u8() : run >> 5, cell, end);
        cell = end;
      }
    } else if (code === Record.cells) {
      while (record.more()) tiles[u8() + u8() * width] = u8();
    } else if (code === Record.status) {
      this.status = { flags: u8(), health: u16(), kills: u16(), deaths: u16(), streak: u8(), stepsPerSecond: u8(), known: true };
    } else if (code === Record.match) {
      this.match = { phase: u8(), result: u8(), seconds: u16() };
    } else if (code === Record.counters) {
      this.counters = { flags: u8(), lives: u8(), points: u16(), goal: u16() };
    } else if (code === Record.weapon) {
      this.weapon = { look: u8(), drawing: u8(), speed: u8(), range: u8(), reloadMs: u16() };
    } else if (inPieces.has(code)) {
      const [index, offset] = record.raw(2);
      const key = code * 256 + index;
      const string = Uint8Array.of(...(this.strings.get(key)?.subarray(0, offset & ~lastPiece) ?? []), ...record.raw());
      this.strings.set(key, string);
      if (offset & lastPiece) this.readString(code, index, new Reader(string));
    }
  }

  /**
   * @param {number} code
   * @param {number} index
   * @param {Reader} string
   */
  readString(code, index, string) {
    const [u8, u16] = [() => string.u8(), () => string.u16()];
    const isEmpty = !string.more();
    if (code === Record.text) {
      this.onLine(index, (this.lines[index] = string.text(string.bytes.length)));
    } else if (code === Record.sight) {
      this.sight = isEmpty ? undefined : { x: u8(), y: u8(), width: u8(), height: u8() };
    } else if (code === Record.kinds) {
      this.kinds = string.bytes;
    } else if (code === Record.name) {
      // Its colour is also that of its drawing.
      Object.assign(this.slots[index] ?? {}, { name: new TextDecoder().decode(string.bytes.subarray(3)) });
    } else if (code === Record.hold) {
      this.holds[index] = isEmpty ? undefined : { look: u8(), drawing: u8(), name: string.text(u8()), count: u16() };
    } else if (code === Record.side) {
      this.sides[index] = isEmpty ? undefined : { flags: u8(), place: u8(), colour: string.rgb(), name: string.text(u8()), points: u16() };
    } else {
      this.sprites[index] = isEmpty ? undefined : new Sprite(string.bytes);
    }
  }
}
