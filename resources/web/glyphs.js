// The glyph set that the Studio and the Atari use too. glyphs.txt describes its own format.

export const side = 8;
const tileNames = ["floor", "wall", "water", "cover", "sanctuary", "portal"];
const figureNames = [
  "player", "goblin", "hunter", "knight", "skeleton", "statue", "rabbit", "bat", "spider", "ghost", "slime", "snake",
];

export const ownColour = 0xffd75e;
export const playerColour = 0x4fa3f7;
const harmlessColours = new Map([["statue", 0x9aa5b1], ["rabbit", 0xe6c9a0], ["bat", 0xb98cf0], ["ghost", 0xc8d4e6]]);

// A player is told a figure's kind (player, harmless, attacker) and its glyph, but not its colour.

/** @param {number} look */
export function glyphOfLook(look) {
  return (look & 63) < figureNames.length ? look & 63 : Math.min(look >> 6, 2);
}

/** @param {number} look */
export function colourOfLook(look) {
  const harmless = harmlessColours.get(figureNames[glyphOfLook(look)]) ?? 0x6cc24a;
  return [playerColour, harmless, 0xf0524a][Math.min(look >> 6, 2)];
}

/**
 * @param {number} colour
 * @param {number} grey
 * @param {number} share How much of the grey to mix in.
 */
export function mixed(colour, grey = 0, share = 0) {
  return `rgb(${[16, 8, 0].map((shift) => Math.round(((colour >> shift) & 0xff) * (1 - share) + grey * share))})`;
}

export class Glyphs {
  /** @param {string} text */
  constructor(text) {
    this.lines = text.split(/\r?\n/);
    /** @type {Map<number, HTMLCanvasElement>} */
    this.figures = new Map();
    this.tiles = tileNames.map((name) => this.draw(name, []));
  }

  /**
   * @param {number} glyph
   * @param {number} colour
   */
  figure(glyph, colour) {
    const key = glyph * 0x1000000 + colour;
    const shades = () => ["transparent", mixed(colour, 0, 0.42), mixed(colour), mixed(colour, 255, 0.8)];
    const image = this.figures.get(key) ?? this.draw(figureNames[glyph] ?? "goblin", shades());
    this.figures.set(key, image);
    return image;
  }

  /**
   * @param {string} name
   * @param {string[]} shades For a glyph that has no colours of its own.
   */
  draw(name, shades) {
    const start = this.lines.findIndex((line) => `${line} `.startsWith(`glyph ${name} `));
    const colours = this.lines[start].match(/#\w+/g) ?? shades;
    const image = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    for (let y = 0; y < side; ++y) {
      for (let x = 0; x < side; ++x) {
        pen.fillStyle = colours[".123".indexOf(this.lines[start + 1 + y][x])];
        pen.fillRect(x, y, 1, 1);
      }
    }
    return image;
  }
}
