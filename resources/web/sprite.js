import { DrawingFlag } from "./constants.js";
import { Reader } from "./wire.js";

export const side = 8;
/** For each heading, what turns a drawing that points right. Left is a mirror, so that it stays the right way up. */
const turnings = [[0, -1, 1, 0, 0, side], [0, 1, -1, 0, side, 0], [-1, 0, 0, 1, side, 0], [1, 0, 0, 1, 0, 0]];
const pointsRight = 3;
let made = 0;

function blank() {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return { canvas, pen: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")) };
}

/** A drawing as the host sends it: see "Drawings" in docs/stream-protocol.md. */
export class Sprite {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const reader = new Reader(bytes);
    const flags = reader.u8();
    this.id = ++made;
    this.isGround = (flags & DrawingFlag.ground) !== 0;
    this.turns = (flags & DrawingFlag.turns) !== 0;
    /** The tile beneath it, if it is a tile's and no ground. */
    this.under = reader.u8();
    const palette = [0, 1, 2, 3].map((value) => [...reader.raw(3), value > 0 || this.isGround ? 0xff : 0]);
    this.colour = (palette[2][0] << 16) | (palette[2][1] << 8) | palette[2][2];
    /** @type {HTMLCanvasElement[][]} By frame, and then by heading once that is asked for. */
    this.frames = [];
    for (let left = flags & DrawingFlag.twoFrames ? 2 : 1; left > 0; --left) {
      const image = new ImageData(side, side);
      image.data.set([...reader.raw((side * side) / 4)].flatMap((byte) => [6, 4, 2, 0].flatMap((shift) => palette[(byte >> shift) & 3])));
      const { canvas, pen } = blank();
      pen.putImageData(image, 0, 0);
      this.frames.push(Object.assign([], { [pointsRight]: canvas }));
    }
  }

  /** @param {string} text */
  static fromBase64(text) {
    return new Sprite(bytesOf(text));
  }

  /** @param {number} frame Frames repeat. */
  image(frame, heading = pointsRight) {
    const images = this.frames[frame % this.frames.length];
    if (!this.turns) return images[pointsRight];
    if (!images[heading]) {
      const { canvas, pen } = blank();
      pen.setTransform(new DOMMatrix(turnings[heading]));
      pen.drawImage(images[pointsRight], 0, 0);
      images[heading] = canvas;
    }
    return images[heading];
  }

  /** A copy, to put in the document. */
  icon() {
    const { canvas, pen } = blank();
    canvas.className = "icon";
    pen.drawImage(this.image(0), 0, 0);
    return canvas;
  }

  toJSON() {
    return this.id;
  }
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}
