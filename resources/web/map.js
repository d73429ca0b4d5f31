import { artFrameMs } from "./constants.js";
import { cssColour } from "./dom.js";
import { side } from "./sprite.js";
import { steps } from "./wire.js";

/** @typedef {import("./scene.js").Figure} Figure */
/** @typedef {import("./scene.js").Scene} Scene */

const smallestCell = 22;
const largestCell = 64;
const longestName = 14;
const glideMs = 30;
const scrollMs = 110;
const beaconMs = 900;
const hurtMs = 250;
const [outline, gold] = ["#0e1015", "#ffd75e"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Draws scenes on a canvas, gliding between them. Lengths are in device pixels. */
export class MapView {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.terrain = document.createElement("canvas");
    /** @type {(HTMLCanvasElement | undefined)[]} */
    this.tilesDrawn = [];
    /** @type {(HTMLCanvasElement | undefined)[]} What each stands on, which may be redrawn by itself. */
    this.groundsDrawn = [];
    this.cell = 1;
    this.origin = { x: 0, y: 0 };
    this.camera = { x: 0, y: 0 };
    this.lastDrawn = 0;
    /** @type {Map<Figure["id"], { x: number, y: number, since: number, health: number, hurt: number }>} */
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
   * How far down the canvas a row is, from 0 to 1.
   * @param {number} y
   */
  depthOf(y) {
    return (this.origin.y + (y + 0.5) * this.cell) / this.canvas.height;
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
    const frame = stillness.matches || this.cell < 2 * side ? 0 : Math.floor(now / artFrameMs);
    this.drawGround(scene, frame);
    if (scene.sight) this.dimBeyond(scene.sight);
    for (const figure of scene.figures) this.drawFigure(figure, frame, now);
    this.drawNames(scene.figures);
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
    for (const { id, x, y, health = 100 } of figures) {
      const old = before.get(id);
      const isNear = old && Math.abs(old.x - x) + Math.abs(old.y - y) < 4;
      const from = isNear ? old : { x, y, since: now, health, hurt: -Infinity };
      const hurt = health < from.health ? now : from.hurt;
      this.shown.set(id, { x: x + (from.x - x) * left, y: y + (from.y - y) * left, since: from.since, health, hurt });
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
   * A level can have 65,025 cells, so each is drawn only when it is in sight and has changed, onto a picture of the whole.
   * @param {Scene} scene
   * @param {number} frame
   */
  drawGround({ ground: { width, height, tiles }, tileSprites }, frame) {
    const { canvas, cell, origin, pen, terrain } = this;
    if (terrain.width !== width * side || terrain.height !== height * side) {
      Object.assign(terrain, { width: width * side, height: height * side });
      this.tilesDrawn = Array(tiles.length).fill(undefined);
      this.groundsDrawn = Array(tiles.length).fill(undefined);
    }
    const images = tileSprites.map((sprite) => sprite?.image(frame));
    const [left, top] = [origin.x, origin.y].map((start) => Math.max(0, Math.floor(-start / cell)));
    const right = Math.min(width, (canvas.width - origin.x) / cell);
    const bottom = Math.min(height, (canvas.height - origin.y) / cell);
    const terrainPen = terrain.getContext("2d");
    for (let y = top; y < bottom; ++y) {
      for (let x = left; x < right; ++x) {
        const tile = images[tiles[y * width + x]] ? tiles[y * width + x] : 0;
        const [sprite, image] = [tileSprites[tile], images[tile]];
        const under = sprite?.isGround ? image : images[sprite?.under ?? 0];
        const at = y * width + x;
        if (!image || !under || (this.tilesDrawn[at] === image && this.groundsDrawn[at] === under)) continue;
        this.tilesDrawn[at] = image;
        this.groundsDrawn[at] = under;
        if (under !== image) terrainPen?.drawImage(under, x * side, y * side);
        terrainPen?.drawImage(image, x * side, y * side);
      }
    }
    pen.imageSmoothingEnabled = cell < side;
    pen.drawImage(terrain, origin.x, origin.y, width * cell, height * cell);
  }

  /** @param {NonNullable<Scene["sight"]>} sight */
  dimBeyond({ x, y, width, height }) {
    const { canvas, cell, origin, pen } = this;
    pen.fillStyle = `${outline}b0`;
    pen.beginPath();
    pen.rect(0, 0, canvas.width, canvas.height);
    pen.rect(origin.x + x * cell, origin.y + y * cell, width * cell, height * cell);
    pen.fill("evenodd");
  }

  /**
   * Where a figure is drawn, unless that is out of sight.
   * @param {Figure} figure
   */
  placeOf(figure) {
    const { canvas, cell, origin } = this;
    const at = this.shown.get(figure.id);
    if (!at) return null;
    const [x, y] = [Math.round(origin.x + at.x * cell), Math.round(origin.y + at.y * cell)];
    return x < -cell || y < -cell || x > canvas.width || y > canvas.height ? null : { x, y, since: at.since, hurt: at.hurt };
  }

  /**
   * @param {Figure} figure
   * @param {number} frame
   * @param {number} now
   */
  drawFigure(figure, frame, now) {
    const { cell, pen } = this;
    const { sprite, health = 100 } = figure;
    const at = this.placeOf(figure);
    if (!at) return;
    const { x, y } = at;
    if (cell < side && !figure.followed) {
      // A whole large level has thousands, each too small for its drawing.
      pen.fillStyle = cssColour(sprite?.colour ?? 0);
      return pen.fillRect(x, y, cell, cell);
    }
    const circle = (/** @type {number} */ radius) => {
      pen.beginPath();
      pen.arc(x + cell / 2, y + cell / 2, cell * radius, 0, 2 * Math.PI);
    };
    if (figure.shielded) {
      pen.fillStyle = "#bfe3ff50";
      circle(0.75);
      pen.fill();
    }
    if (figure.followed) {
      // The ring closes in on a new body, so that the eye finds it.
      const spread = stillness.matches ? 0 : Math.max(0, 1 - (now - at.since) / beaconMs) ** 2;
      Object.assign(pen, { strokeStyle: gold, lineWidth: Math.max(1, cell / 16) });
      circle(0.75 + 5 * spread);
      pen.stroke();
    }
    if (figure.aims && figure.facing !== undefined) this.drawAim(x + cell / 2, y + cell / 2, steps[figure.facing]);
    if (figure.attacks) {
      pen.fillStyle = "#f0392ea0";
      pen.beginPath();
      pen.ellipse(x + cell / 2, y + cell * 0.9, cell * 0.55, cell * 0.2, 0, 0, 2 * Math.PI);
      pen.fill();
    }
    if (sprite) {
      const lift = figure.carried ? Math.round(cell * 0.45) : 0;
      pen.drawImage(sprite.image(frame, figure.facing), x + lift, y - lift, cell, cell);
    } else {
      pen.fillStyle = "#939dae";
      circle(0.3);
      pen.fill();
    }
    const glow = 1 - (figure.flashes ? now % hurtMs : now - at.hurt) / hurtMs;
    if (glow > 0) {
      pen.fillStyle = `rgb(255 70 60 / ${0.6 * glow})`;
      circle(0.65);
      pen.fill();
    }
    if (health < 100) {
      pen.fillStyle = outline;
      pen.fillRect(x, y - cell / 6, cell, cell / 8);
      pen.fillStyle = health > 35 ? "#56c583" : "#f46e66";
      pen.fillRect(x, y - cell / 6, (cell * health) / 100, cell / 8);
    }
  }

  /**
   * An arrowhead on the ring.
   * @param {number} x
   * @param {number} y
   * @param {number[]} way
   */
  drawAim(x, y, [dx, dy]) {
    const { cell, pen } = this;
    pen.fillStyle = gold;
    pen.beginPath();
    for (const [ahead, aside] of [[1, 0], [0.73, 0.2], [0.73, -0.2]]) {
      pen.lineTo(x + cell * (dx * ahead - dy * aside), y + cell * (dy * ahead + dx * aside));
    }
    pen.fill();
  }

  /**
   * Each goes above its figure, or below it if there is no room, or else is left out.
   * @param {Figure[]} figures
   */
  drawNames(figures) {
    const { canvas, cell, pen } = this;
    const size = 12 * devicePixelRatio;
    pen.font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(pen, { strokeStyle: outline, lineWidth: size / 4, lineJoin: "round" });
    /** @type {{ left: number, right: number, base: number }[]} */
    const taken = [];
    for (const figure of figures.filter((it) => it.name).reverse()) {
      const at = this.placeOf(figure);
      if (!at) continue;
      const letters = [...(figure.name ?? "")];
      const label = (letters.length > longestName ? [...letters.slice(0, longestName - 1), "…"] : letters).join("");
      const width = pen.measureText(label).width;
      const left = Math.max(0, Math.min(at.x + cell / 2 - width / 2, canvas.width - width));
      const isFree = (/** @type {number} */ y) =>
        y >= size && !taken.some((it) => it.left < left + width && left < it.right && Math.abs(it.base - y) < size);
      const base = [at.y - cell / 3, at.y + 1.2 * cell + size].find(isFree);
      if (base === undefined) continue;
      taken.push({ left, right: left + width, base });
      // Halfway to white, so that a dark team's names can be read.
      pen.fillStyle = cssColour(((figure.sprite?.colour ?? 0xffffff) >> 1) | 0x808080);
      pen.strokeText(label, left, base);
      pen.fillText(label, left, base);
    }
  }
}
