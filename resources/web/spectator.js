import { Ability, firstFigureDrawing } from "./constants.js";
import { Display } from "./display.js";
import { noGround } from "./scene.js";

/** @typedef {import("./scene.js").Figure} Figure */

const [keyframeMark, deltaMark] = [..."ST"].map((mark) => mark.charCodeAt(0));
const hintMs = 4000;

/** Watches one level, or one player, of the whole game. */
export class Spectator {
  role = 1;
  abilities = Ability.display;
  display = new Display();
  /** @type {number | null} Null is the level on which players start. */
  level = null;
  /** @type {{ id: number, name: string } | null} */
  followed = null;
  /** @type {{ x: number, y: number } | null} The cell to look at closely, unless a player is followed. */
  closeUp = null;
  hint = { text: "", until: 0 };

  /** @param {import("./scene.js").Outlets} outlets */
  constructor(outlets) {
    this.outlets = outlets;
  }

  welcome() {}

  report() {
    return [];
  }

  /** @param {import("./wire.js").Reader} frame */
  receive(frame) {
    const mark = frame.u8();
    if (mark === keyframeMark) this.display = new Display();
    else if (mark !== deltaMark) return;
    const { news = [], left = [], says = {}, sounds = {} } = this.display.apply(frame);
    if (this.followed) {
      // An id is given to the next who joins, so the view stays behind on the level.
      const { id, name } = this.followed;
      const body = this.display.bodies[id];
      if (left.includes(id) || !body?.isPlayer || body.name !== name) this.followed = null;
      else this.level = body.level;
      if (says[id]) this.hint = { text: says[id], until: performance.now() + hintMs };
    }
    for (const line of news) this.outlets.tell(line);
    const sound = Math.max(...["all", `level${this.shownLevel()}`, `player${this.followed?.id}`].map((key) => sounds[key] ?? 0));
    if (sound) this.outlets.play(sound);
  }

  shownLevel() {
    return this.level !== null && this.display.levels[this.level] ? this.level : this.display.world.start;
  }

  /** What can be watched, as values and labels. */
  choices() {
    const { levels, bodies } = this.display;
    return [
      ...levels.map((level, index) => [`level ${index}`, level.name || `Level ${index + 1}`]),
      ...bodies.flatMap((body, id) => (body.isPlayer ? [[`player ${id}`, `Follow ${body.name}`]] : [])),
    ];
  }

  choice() {
    return this.followed ? `player ${this.followed.id}` : `level ${this.shownLevel()}`;
  }

  /** @param {string} choice */
  choose(choice) {
    const index = Number(choice.split(" ")[1]);
    const body = choice.startsWith("player") ? this.display.bodies[index] : undefined;
    this.followed = body ? { id: index, name: body.name } : null;
    this.level = body?.level ?? index;
    this.closeUp = null;
  }

  /**
   * @param {"cells" | "items" | "shots" | "flames"} list
   * @returns {Figure[]}
   */
  things(list) {
    const { lists, bodies, sprites } = this.display;
    return [...lists[list]].flatMap(([index, [drawing, level, x, y, more]]) => {
      const { facing, carrier } = more ?? {};
      const at = bodies[carrier ?? -1] ?? { level, x, y };
      const carried = carrier !== undefined;
      // A place in a list goes to the next thing, which must not glide from where the last one was.
      const id = `${list} ${index} ${carried || list === "shots" ? `${drawing} ${facing}` : `${x},${y}`}`;
      const sprite = sprites.get(drawing);
      if (at.level !== this.shownLevel()) return [];
      const under = list === "cells" && !sprite?.isGround ? [{ id: `${id} under`, x, y, sprite: sprites.get(`tile${sprite?.under}`) }] : [];
      return [...under, { id, x: at.x, y: at.y, sprite, facing, carried }];
    });
  }

  /** @returns {Figure[]} */
  walkers() {
    const { world, bodies, lists, sprites } = this.display;
    const level = this.shownLevel();
    return bodies.flatMap((body, id) => {
      if (!body.alive || body.level !== level) return [];
      const { x, y, isPlayer, type } = body;
      const { health, attacks } = isPlayer ? { health: world.playerHealth, attacks: false } : world.mobs[type];
      const { facing = 0, shielded } = lists.details.get(String(id)) ?? {};
      const sprite = sprites.get(isPlayer ? `player${id}` : `mob${type}`);
      const [name, followed] = [isPlayer ? body.name : "", id === this.followed?.id];
      return [{ id, x, y, sprite, facing, shielded, attacks, name, followed, health: (100 * body.health) / health }];
    });
  }

  /** @returns {import("./scene.js").Scene} */
  scene() {
    const { world, levels, bodies, lists, sprites, match, paused, notice } = this.display;
    const id = this.followed?.id ?? -1;
    const [body, details] = [bodies[id], lists.details.get(String(id))];
    const self = body && {
      ...body,
      sprite: sprites.get(`player${id}`),
      points: match.countsPoints ? details?.points ?? 0 : null,
      lives: details?.lives ?? null,
      holds: (details?.holds ?? []).map(([drawing, name, count]) => ({ sprite: sprites.get(drawing), name, count })),
    };
    const items = this.things("items");
    const centre = body ?? this.closeUp;
    return {
      ground: levels[this.shownLevel()] ?? noGround,
      tileSprites: Array.from({ length: firstFigureDrawing }, (_, tile) => sprites.get(`tile${tile}`)),
      figures: [
        ...this.things("cells"),
        ...items.filter((item) => !item.carried),
        ...this.things("flames"),
        ...this.things("shots"),
        ...this.walkers(),
        ...items.filter((item) => item.carried),
      ],
      scrolls: centre !== null,
      centre,
      self: self ?? null,
      match: { ...match, sides: match.sides.map((side) => ({ ...side, isOwn: side.name === details?.side })) },
      place: world.name,
      about: world.about,
      hint: body && performance.now() < this.hint.until ? this.hint.text : "",
      banner: match.banner,
      fight: "",
      paused,
      notice,
    };
  }
}
