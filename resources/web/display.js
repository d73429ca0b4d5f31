import { Phase, Section } from "./constants.js";
import { Sprite, bytesOf } from "./sprite.js";
import { Reader, steps } from "./wire.js";

// A spectator's frames: see "Bodies" and "Display" in docs/spectator-protocol.md.

/** @typedef {import("./scene.js").Ground & { name: string }} Level */
/** @typedef {[drawing: string, level: number, x: number, y: number, more?: { facing?: number, carrier?: number }]} Thing */
/**
 * @typedef {object} Details
 * @property {number} facing
 * @property {[drawing: string, name: string, count: number][]} [holds]
 * @property {boolean} [shielded]
 * @property {number} [points]
 * @property {number} [lives]
 * @property {string} [side]
 */
/**
 * What a frame tells once, and no later frame repeats.
 * @typedef {object} Happenings
 * @property {string[]} [news]
 * @property {number[]} [left]
 * @property {Record<string, string>} [says]
 * @property {Record<string, number>} [sounds]
 */

const playerRole = 1;

export class Body {
  isPlayer = false;
  alive = false;
  type = 0;
  level = 0;
  x = 0;
  y = 0;
  health = 0;
  kills = 0;
  deaths = 0;
  streak = 0;
  name = "";
}

/** All that the host has told a spectator. */
export class Display {
  paused = false;
  notice = "";
  world = { name: "", about: "", start: 0, playerHealth: 1, mobs: [{ health: 1, attacks: false }] };
  /** @type {Level[]} */
  levels = [];
  /** @type {Map<string, Sprite>} */
  sprites = new Map();
  /** @type {Body[]} */
  bodies = [];
  /** @type {import("./scene.js").Match & { banner: string, countsPoints: boolean }} */
  match = { phase: Phase.endless, seconds: 0, goal: 0, sides: [], banner: "", countsPoints: false };
  /** @type {Record<"cells" | "items" | "shots" | "flames", Map<string, Thing>> & { details: Map<string, Details> }} */
  lists = { cells: new Map(), items: new Map(), shots: new Map(), flames: new Map(), details: new Map() };

  /**
   * @param {Reader} frame After its type.
   * @returns {Happenings}
   */
  apply(frame) {
    this.paused = frame.varint() % 2 === 1;
    let changes = {};
    while (frame.more()) {
      const section = frame.u8();
      const reader = new Reader(frame.raw(frame.varint()));
      if (section === Section.bodies) this.readBodies(reader);
      else if (section === Section.display) this.change((changes = JSON.parse(reader.text(reader.bytes.length))));
    }
    return changes;
  }

  /** @param {Record<string, any>} changes */
  change(changes) {
    const { world, drawings, match = this.match, notice = this.notice } = changes;
    Object.assign(this, { match, notice });
    if (world) {
      this.world = world;
      this.levels = world.levels.map((/** @type {Level & { tiles?: string }} */ level, /** @type {number} */ index) =>
        level.tiles ? { ...level, tiles: bytesOf(level.tiles) } : this.levels[index],
      );
      this.sprites.clear();
    }
    for (const [key, text] of Object.entries({ ...world?.drawings, ...drawings })) this.sprites.set(key, Sprite.fromBase64(text));
    for (const [name, list] of Object.entries(this.lists)) {
      if (world) list.clear();
      for (const [index, value] of Object.entries(changes[name] ?? {})) {
        if (value) list.set(index, value);
        else list.delete(index);
      }
    }
  }

  /** @param {Reader} reader */
  readBodies(reader) {
    for (let id = 0; reader.more(); ) {
      const code = reader.u8();
      if (code >= 0xc0) {
        id += 32 * (code - 0xc0);
        continue;
      }
      id += code < 0x80 ? code >> 2 : reader.varint();
      const body = (this.bodies[id++] ??= new Body());
      if (code < 0x80) {
        body.x += steps[code & 3][0];
        body.y += steps[code & 3][1];
        continue;
      }
      if (code & 1) [body.isPlayer, body.alive, body.type] = [reader.u8() === playerRole, reader.u8() !== 0, reader.u8()];
      if (code & 2) [body.level, body.x, body.y] = reader.raw(3);
      if (code & 4) body.health = reader.varint();
      if (code & 8) reader.varint(); // A mob's target.
      if (code & 16) [body.kills, body.deaths, body.streak] = Array.from({ length: 4 }, () => reader.varint());
      if (code & 32) body.name = reader.text();
    }
  }
}
