import { Reader, fromFrame, nameField, toFrame } from "./wire.js";

/**
 * A player or a spectator, as its connection sees it.
 * @typedef {object} Party
 * @property {number} role
 * @property {(resumed: boolean, lastInput: number) => void} welcome
 * @property {(frame: Reader) => void} receive Any frame but a greeting.
 * @property {() => number[]} report What to send after a frame or an input, if anything.
 */

const [welcomeMark, refusalMark, whoMark, byeMark] = [..."WR?B"].map((mark) => mark.charCodeAt(0));
/** The reasons for a refusal that may pass: the game is full, and the host is stopping. */
const passingRefusals = [2, 5];
/** The whole level, since the page scrolls by itself: width, height, slots, 1024 bytes an update, no other limit. */
const limits = [255, 255, 255, 0x00, 0x04, 0, 0, 0];
const pulseMs = 500;
const silenceLimitMs = 4000;
const longestRetryMs = 4000;

/** Keeps a party joined to the host that served the page, through lost connections. */
export class Link {
  /**
   * @param {Party} party
   * @param {string} name
   * @param {number[]} token From an earlier Welcome, or zeros.
   * @param {(reason: string) => void} onRefused The host has said no, and the link has ended.
   */
  constructor(party, name, token, onRefused) {
    this.party = party;
    this.name = name;
    this.token = token;
    this.onRefused = onRefused;
    this.joined = false;
    /** Why the game is not running, in words for the user. */
    this.trouble = "Connecting…";
    this.nonce = 0;
    this.lastHeard = 0;
    this.nextTry = 0;
    this.retryMs = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = setInterval(() => this.pulse(), pulseMs);
    this.dial();
  }

  dial() {
    const address = new URL("stream", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.joinAfresh();
    this.socket.onmessage = (event) => this.receive(new Uint8Array(event.data));
    this.socket.onclose = () => this.lose();
    this.lastHeard = performance.now();
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.joined = false;
  }

  lose() {
    this.hangUp();
    this.trouble = "No answer from the host. Reconnecting…";
    this.nextTry = performance.now() + this.retryMs;
    this.retryMs = Math.min(2 * this.retryMs + pulseMs, longestRetryMs);
  }

  leave() {
    this.send([byeMark]);
    this.suspend();
  }

  /** Ends the link, and leaves the body for its token to resume. */
  suspend() {
    this.hangUp();
    clearInterval(this.timer);
  }

  pulse() {
    const now = performance.now();
    if (this.socket && now - this.lastHeard > silenceLimitMs) this.lose();
    else if (this.joined) this.report();
    else if (now >= this.nextTry && this.socket) this.sayHello();
    else if (now >= this.nextTry) this.dial();
  }

  joinAfresh() {
    this.joined = false;
    this.nonce = (this.nonce + 1) & 0xff;
    this.sayHello();
  }

  sayHello() {
    const mark = new TextEncoder().encode("KZS");
    this.send([...mark, 1, this.party.role, this.nonce, ...limits, ...this.token, ...nameField(this.name)]);
  }

  report() {
    if (this.joined) this.send(this.party.report());
  }

  /** @param {number[]} payload */
  send(payload) {
    if (payload.length > 0 && this.socket?.readyState === WebSocket.OPEN) this.socket.send(toFrame(payload));
  }

  /** @param {Uint8Array} message The host sends one frame in each. */
  receive(message) {
    const payload = fromFrame(message);
    if (!payload) return;
    this.lastHeard = performance.now();
    const reader = new Reader(payload.subarray(1));
    try {
      if (payload[0] === welcomeMark) this.welcome(reader);
      else if (payload[0] === refusalMark) this.refuse(reader.u8(), reader.text(reader.u8()));
      else if (payload[0] === whoMark && this.joined) this.joinAfresh();
      else if (this.joined) this.party.receive(new Reader(payload));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.lose();
    }
    this.report();
  }

  /** @param {Reader} reader */
  welcome(reader) {
    const [, nonce, resumed, lastInput] = reader.raw(4);
    if (this.joined || nonce !== this.nonce) return;
    this.token = [...reader.raw(8)];
    this.joined = true;
    this.trouble = "";
    this.retryMs = this.nextTry = 0;
    this.party.welcome(resumed !== 0, lastInput);
  }

  /**
   * @param {number} reason
   * @param {string} text
   */
  refuse(reason, text) {
    this.joined = false;
    if (passingRefusals.includes(reason)) {
      this.trouble = `${text}. Trying again…`;
      this.nextTry = performance.now() + silenceLimitMs / 2;
    } else {
      this.leave();
      this.onRefused(text);
    }
  }
}
