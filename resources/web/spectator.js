import { playerColour } from "./glyphs.js";
import { Reader, paintRuns, steps } from "./wire.js";

// Keyframes and deltas: see docs/spectator-protocol.md. Only what the page shows is kept.

const [keyframeMark, deltaMark] = [..."ST"].map((mark) => mark.charCodeAt(0));
const Section = Object.freeze({ world: 1, bodies: 2, notice: 3, events: 4 });
const playerRole = 1;
const fightEvent = 4;
/** The glyph and colour of a mob that has none of its own, by behaviour. */
const usualLooks = [[5, 0x9aa5b1], [1, 0x6cc24a], [4, 0xb98cf0], [3, 0xf0a030], [2, 0xf0524a], [6, 0xe6c9a0]];

/** @typedef {import("./map.js").Ground & { name: string, isStart: boolean }} Level */

class Body {
  role = 0;
  alive = false;
  type = 0;
  level = 0;
  x = 0;
  y = 0;
  health = 0;
  name = "";
}

/** @param {Reader} reader The first of a group of parameters, which for fighters is full health. */
function firstParameter(reader) {
  return reader.list(() => reader.varint())[0] / 2;
}

/** @param {Reader} reader */
function readMob(reader) {
  reader.text();
  const usual = usualLooks[reader.u8()] ?? usualLooks[1];
  const [glyph, colour] = usual.map((fallback) => (reader.varint() || fallback + 1) - 1);
  return { glyph, colour, health: firstParameter(reader) };
}

/**
 * @param {Reader} reader
 * @param {Level | undefined} known
 * @returns {Level}
 */
function readLevel(reader, known) {
  const name = reader.text();
  const newWidth = reader.u8();
  const { width, height } = newWidth === 0 && known ? known : { width: newWidth, height: reader.u8() };
  const tiles = newWidth === 0 && known ? known.tiles : new Uint8Array(width * height);
  if (newWidth !== 0) paintRuns(tiles, 0, reader.raw(reader.varint()));
  const spawns = reader.list(() => {
    const what = reader.text();
    reader.raw(reader.u8() ? 4 : 0); // Area, then count, respawn time and route.
    reader.varint();
    reader.varint();
    reader.raw(2 * reader.varint());
    return what;
  });
  const portals = reader.list(() => {
    const cell = reader.u8() + reader.u8() * width;
    reader.text(); // Where it leads.
    reader.raw(2);
    return cell;
  });
  return { name, width, height, tiles, portals: new Set(portals), isStart: spawns.includes("player") };
}

/** @param {Reader} reader */
function readParty(reader) {
  reader.varint();
  const name = reader.text();
  reader.varint();
  reader.varint();
  return name;
}

/** @param {Reader} event */
function describeFight(event) {
  event.raw(3);
  const [attacker, defender] = [readParty(event), readParty(event)];
  const [, , rounds] = [event.varint(), event.varint(), event.varint()];
  const won = event.varint().toString(2).replaceAll("0", "").length;
  return 2 * won > rounds
    ? `${attacker} defeats ${defender} ${won}-${rounds - won}`
    : `${defender} defeats ${attacker} ${rounds - won}-${won}`;
}

/** The whole game, as the host tells it to a spectator. */
export class Spectator {
  role = 1;
  /** One of choices(), or empty for the level on which players start. */
  watching = "";
  /** @type {{ x: number, y: number } | null} The cell to look at closely, unless a player is followed. */
  closeUp = null;
  name = "";
  paused = false;
  notice = "";
  fight = "";
  playerHealth = 1;
  /** @type {ReturnType<readMob>[]} */
  mobs = [];
  /** @type {Level[]} */
  levels = [];
  /** @type {Body[]} */
  bodies = [];

  welcome() {}

  report() {
    return [];
  }

  /** @param {Reader} frame */
  receive(frame) {
    const mark = frame.u8();
    if (mark === keyframeMark) Object.assign(this, new Spectator(), { watching: this.watching });
    else if (mark !== deltaMark) return;
    this.paused = frame.varint() % 2 === 1;
    while (frame.more()) {
      const section = frame.u8();
      const reader = new Reader(frame.raw(frame.varint()));
      if (section === Section.world) this.readWorld(reader);
      else if (section === Section.bodies) this.readBodies(reader);
      else if (section === Section.notice) this.notice = reader.text();
      else if (section === Section.events) this.readEvents(reader);
    }
  }

  /** @param {Reader} reader */
  readWorld(reader) {
    this.name = reader.text();
    firstParameter(reader);
    this.playerHealth = firstParameter(reader);
    this.mobs = reader.list(() => readMob(reader));
    this.levels = reader.list((index) => readLevel(reader, this.levels[index]));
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
      if (code & 1) [body.role, body.alive, body.type] = [reader.u8(), reader.u8() !== 0, reader.u8()];
      if (code & 2) [body.level, body.x, body.y] = reader.raw(3);
      if (code & 4) body.health = reader.varint();
      for (let unused = (code & 8 ? 1 : 0) + (code & 16 ? 4 : 0); unused > 0; --unused) reader.varint();
      if (code & 32) body.name = reader.text();
    }
  }

  /** @param {Reader} reader */
  readEvents(reader) {
    while (reader.more()) {
      const type = reader.u8();
      const event = new Reader(reader.raw(reader.varint()));
      if (type === fightEvent) this.fight = describeFight(event);
    }
  }

  /** What can be watched, as values and labels. */
  choices() {
    return [
      ...this.levels.map((level, index) => [`level ${index}`, level.name || `Level ${index + 1}`]),
      ...this.bodies.flatMap((body, id) => (body.role === playerRole ? [[`player ${id}`, `Follow ${body.name}`]] : [])),
    ];
  }

  /** The level to show, and the player to follow if there is one. */
  subject() {
    const [kind, number] = this.watching.split(" ");
    const index = Number(number);
    const body = this.bodies[index];
    if (kind === "player" && body?.role === playerRole) return { level: body.level, body, choice: this.watching };
    const level = kind === "level" && this.levels[index] ? index : Math.max(0, this.levels.findIndex((it) => it.isStart));
    return { level, body: null, choice: `level ${level}` };
  }

  /** @returns {import("./map.js").Scene} */
  scene() {
    const subject = this.subject();
    const figures = this.bodies.flatMap((body, id) => {
      if (!body.alive || body.level !== subject.level) return [];
      const isPlayer = body.role === playerRole;
      const { glyph, colour, health } = isPlayer
        ? { glyph: 0, colour: playerColour, health: this.playerHealth }
        : this.mobs[body.type];
      const [name, followed] = [isPlayer ? body.name : "", body === subject.body];
      return [{ id, x: body.x, y: body.y, glyph, colour, health: (100 * body.health) / health, name, followed }];
    });
    const ground = this.levels[subject.level] ?? { width: 0, height: 0, tiles: new Uint8Array() };
    const { paused, notice, fight } = this;
    const centre = subject.body ?? this.closeUp;
    return { ground, figures, centre, scrolls: centre !== null, paused, notice, fight, place: this.name };
  }
}
