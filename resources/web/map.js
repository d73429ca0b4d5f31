import { mixed, side } from "./glyphs.js";
import { Tile } from "./wire.js";

/** @typedef {{ width: number, height: number, tiles: Uint8Array, portals?: Set<number> }} Ground */
/**
 * @typedef {object} Figure
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} glyph
 * @property {number} colour
 * @property {number} health Per cent.
 * @property {string} [name]
 * @property {boolean} [followed]
 */
/**
 * @typedef {object} Scene
 * @property {Ground} ground
 * @property {Figure[]} figures
 * @property {boolean} scrolls Whether to keep cells legible rather than show the whole level.
 * @property {{ x: number, y: number } | null} [centre] Where to look if no figure is followed.
 * @property {boolean} paused
 * @property {string} place
 * @property {string} notice
 * @property {string} fight
 */

const smallestCell = 22;
const largestCell = 64;
const longestName = 14;
const glideMs = 30;
const scrollMs = 110;
const beaconMs = 900;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Draws scenes on a canvas, gliding between them. Lengths are in device pixels. */
export class MapView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./glyphs.js").Glyphs} glyphs
   */
  constructor(canvas, glyphs) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.glyphs = glyphs;
    this.terrain = document.createElement("canvas");
    this.tilesDrawn = new Int8Array();
    this.cell = 1;
    this.origin = { x: 0, y: 0 };
    this.camera = { x: 0, y: 0 };
    this.lastDrawn = 0;
    /** @type {Map<number, { x: number, y: number, since: number }>} */
    this.shown = new Map();
  }

  /** @param {{ x: number, y: number }} pointer In the page's coordinates. */
  cellAt(pointer) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((pointer.x - left) * devicePixelRatio - this.origin.x) / this.cell),
      y: Math.floor(((pointer.y - top) * devicePixelRatio - this.origin.y) / this.cell),
    };
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   */
  draw(scene, now) {
    const { canvas, pen } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) => Math.round(it * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.clearRect(0, 0, width, height);
    if (scene.ground.width === 0) return;
    const elapsed = stillness.matches ? Infinity : now - this.lastDrawn;
    this.lastDrawn = now;
    this.glide(scene.figures, elapsed, now);
    this.aim(scene, elapsed);
    this.drawGround(scene.ground);
    for (const figure of [...scene.figures].reverse()) this.drawFigure(figure, now);
  }

  /**
   * @param {Figure[]} figures
   * @param {number} elapsed
   * @param {number} now
   */
  glide(figures, elapsed, now) {
    const left = Math.exp(-elapsed / glideMs);
    const before = this.shown;
    this.shown = new Map();
    for (const { id, x, y } of figures) {
      const old = before.get(id);
      const isNear = old && Math.abs(old.x - x) + Math.abs(old.y - y) < 4;
      const from = isNear ? old : { x, y, since: now };
      this.shown.set(id, { x: x + (from.x - x) * left, y: y + (from.y - y) * left, since: from.since });
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} elapsed
   */
  aim({ ground, figures, scrolls, centre }, elapsed) {
    const { width, height } = this.canvas;
    const fit = Math.min(width / ground.width, height / ground.height, largestCell * devicePixelRatio);
    const needsScroll = scrolls && fit < smallestCell * devicePixelRatio;
    const legible = Math.max(smallestCell * devicePixelRatio, Math.min(width, height) / 22);
    this.cell = needsScroll ? side * Math.ceil(legible / side) : Math.max(1, Math.floor(fit));

    const { x, y } = figures.find((figure) => figure.followed) ?? centre ?? this.camera;
    const isNear = Math.abs(this.camera.x - x) + Math.abs(this.camera.y - y) < 6;
    const left = isNear ? Math.exp(-elapsed / scrollMs) : 0;
    this.camera = { x: x + (this.camera.x - x) * left, y: y + (this.camera.y - y) * left };
    /** @type {(space: number, cells: number, middle: number) => number} */
    const start = (space, cells, middle) => {
      const spare = space - cells * this.cell;
      return Math.round(spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, space / 2 - (middle + 0.5) * this.cell)));
    };
    this.origin = { x: start(width, ground.width, this.camera.x), y: start(height, ground.height, this.camera.y) };
  }

  /**
   * A level can have 65,025 cells, so each is drawn only when it changes, onto a picture of the whole.
   * @param {Ground} ground
   */
  drawGround({ width, height, tiles, portals }) {
    const { cell, origin, pen, terrain } = this;
    if (terrain.width !== width * side || terrain.height !== height * side) {
      Object.assign(terrain, { width: width * side, height: height * side });
      this.tilesDrawn = new Int8Array(tiles.length).fill(-1);
    }
    const terrainPen = terrain.getContext("2d");
    for (let index = 0; index < tiles.length; ++index) {
      const tile = portals?.has(index) ? Tile.portal : tiles[index];
      if (this.tilesDrawn[index] === tile) continue;
      this.tilesDrawn[index] = tile;
      const image = this.glyphs.tiles[tile] ?? this.glyphs.tiles[Tile.floor];
      terrainPen?.drawImage(image, (index % width) * side, Math.floor(index / width) * side);
    }
    pen.imageSmoothingEnabled = cell < side;
    pen.drawImage(terrain, origin.x, origin.y, width * cell, height * cell);
  }

  /**
   * @param {Figure} figure
   * @param {number} now
   */
  drawFigure(figure, now) {
    const { canvas, cell, origin, pen } = this;
    const at = this.shown.get(figure.id) ?? { ...figure, since: 0 };
    const [x, y] = [Math.round(origin.x + at.x * cell), Math.round(origin.y + at.y * cell)];
    if (x < -cell || y < -cell || x > canvas.width || y > canvas.height) return;
    if (figure.followed) {
      // The ring closes in on a new body, so that the eye finds it.
      const spread = stillness.matches ? 0 : Math.max(0, 1 - (now - at.since) / beaconMs) ** 2;
      pen.strokeStyle = mixed(figure.colour);
      pen.lineWidth = Math.max(1, cell / 16);
      pen.beginPath();
      pen.arc(x + cell / 2, y + cell / 2, cell * (0.75 + 5 * spread), 0, 2 * Math.PI);
      pen.stroke();
    }
    pen.drawImage(this.glyphs.figure(figure.glyph, figure.colour), x, y, cell, cell);
    if (figure.health < 100) {
      pen.fillStyle = "#0e1015";
      pen.fillRect(x, y - cell / 6, cell, cell / 8);
      pen.fillStyle = figure.health > 35 ? "#56c583" : "#f46e66";
      pen.fillRect(x, y - cell / 6, (cell * figure.health) / 100, cell / 8);
    }
    if (figure.name) this.drawName(figure.name, x + cell / 2, y - cell / 4);
  }

  /**
   * @param {string} name
   * @param {number} x
   * @param {number} y
   */
  drawName(name, x, y) {
    const { canvas, pen } = this;
    const size = 12 * devicePixelRatio;
    pen.font = `600 ${size}px system-ui, sans-serif`;
    const letters = [...name];
    const label = letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : name;
    const width = pen.measureText(label).width;
    const left = Math.max(0, Math.min(x - width / 2, canvas.width - width));
    const base = y < size ? y + 1.25 * this.cell + size : y;
    Object.assign(pen, { strokeStyle: "#0e1015", fillStyle: "#dfe4ec", lineWidth: size / 4, lineJoin: "round" });
    pen.strokeText(label, left, base);
    pen.fillText(label, left, base);
  }
}
