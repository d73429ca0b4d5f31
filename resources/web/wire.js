// Frames and numbers of the stream protocol: see docs/stream-protocol.md.

/** @param {Uint8Array | number[]} bytes */
function crc16(bytes) {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; ++bit) crc = (crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1) & 0xffff;
  }
  return crc ^ 0xffff;
}

/** @param {number[]} payload Under 252 bytes, as all of a client's are. */
export function toFrame(payload) {
  const crc = crc16(payload);
  const frame = Uint8Array.of(0, ...payload, crc >> 8, crc & 0xff, 0);
  for (let code = 0; code < frame.length - 1; code += frame[code]) frame[code] = frame.indexOf(0, code + 1) - code;
  return frame;
}

/**
 * @param {Uint8Array} frame With its closing zero.
 * @returns {Uint8Array | null} The payload, unless it is damaged.
 */
export function fromFrame(frame) {
  const end = frame.length - 1;
  const bytes = new Uint8Array(frame.length);
  let size = 0;
  for (let at = 0; at < end; ) {
    const run = frame[at];
    if (run === 0 || at + run > end) return null;
    bytes.set(frame.subarray(at + 1, at + run), size);
    at += run;
    size += run !== 0xff && at < end ? run : run - 1;
  }
  const payload = bytes.subarray(0, size - 2);
  return size > 2 && crc16(payload) === ((bytes[size - 2] << 8) | bytes[size - 1]) ? payload : null;
}

const mostNameBytes = 31;

/** @param {string} name As many of its characters as fit in a Hello. */
export function fittedName(name) {
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(mostNameBytes)).read);
}

/** Up, down, left and right. */
export const steps = [[0, -1], [0, 1], [-1, 0], [1, 0]];

const utf8 = new TextDecoder();

/** Throws a RangeError if the bytes run out. */
export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  more() {
    return this.at < this.bytes.length;
  }

  u8() {
    if (!this.more()) throw new RangeError("A frame ends too soon");
    return this.bytes[this.at++];
  }

  u16() {
    return this.u8() | (this.u8() << 8);
  }

  varint() {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.u8();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  raw(size = this.bytes.length - this.at) {
    if (this.at + size > this.bytes.length) throw new RangeError("A frame ends too soon");
    return this.bytes.subarray(this.at, (this.at += size));
  }

  text(size = this.varint()) {
    return utf8.decode(this.raw(size));
  }

  rgb() {
    return (this.u8() << 16) | (this.u8() << 8) | this.u8();
  }
}
