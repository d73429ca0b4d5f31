import { maxFigureDrawings, protocolVersion } from "./constants.js";
import { roomName } from "./rooms.js";
import { Reader, fittedName, fromFrame, toFrame } from "./wire.js";

/**
 * A player or a spectator, as its connection sees it.
 * @typedef {object} Party
 * @property {number} role
 * @property {number} abilities
 * @property {(resumed: boolean, lastInput: number) => void} welcome
 * @property {(frame: Reader) => void} receive Any frame but a greeting.
 * @property {() => number[]} report What to send after a frame or an input, if anything.
 */

const [welcomeMark, refusalMark, whoMark, byeMark] = [..."WR?B"].map((mark) => mark.charCodeAt(0));
/** The reasons for a refusal that may pass. */
const [gameIsFull, hostIsStopping] = [2, 5];
/** The whole level, since the page scrolls by itself: width, height, slots, 1024 bytes an update, no other limit. */
const limits = [255, 255, 255, 0x00, 0x04, 0, 0, 0];
const remarkMs = 8000;
const pulseMs = 500;
const silenceLimitMs = 4000;
/** How long the host keeps a body for its player. Until then the link is tried often. */
const graceMs = 10_000;
/** Between tries. Browsers hold back a page that dials any faster. */
const [eagerRetryMs, patientRetryMs] = [1000, 4000];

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
    this.said = "Connecting…";
    this.saidUntil = 0;
    this.hostStopped = false;
    this.nonce = 0;
    this.lastHeard = -Infinity;
    this.dialled = 0;
    this.nextHello = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = setInterval(() => this.pulse(), pulseMs);
    this.dial();
  }

  /** Why the game is not running or, for a while, what the user lost by that. */
  remark() {
    return !this.joined || performance.now() < this.saidUntil ? this.said : "";
  }

  dial() {
    this.hangUp();
    const address = new URL("stream", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.joinAfresh();
    this.socket.onmessage = (event) => this.receive(new Uint8Array(event.data));
    this.socket.onclose = () => this.lose();
    this.dialled = performance.now();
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
    if (!this.hostStopped) this.said = "No answer from the host. Reconnecting…";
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
    const retryMs = now - this.lastHeard < graceMs ? eagerRetryMs : patientRetryMs;
    if (this.socket?.readyState !== WebSocket.OPEN) {
      // A call that nothing has answered is given up too, since the system would wait ever longer to repeat it.
      if (now - this.dialled < retryMs - pulseMs / 2) return;
      this.lose();
      this.dial();
    } else if (now - Math.max(this.lastHeard, this.dialled) > silenceLimitMs) this.lose();
    else if (this.joined) this.report();
    else if (now >= this.nextHello) this.sayHello();
  }

  joinAfresh() {
    this.joined = false;
    this.nonce = (this.nonce + 1) & 0xff;
    this.sayHello();
  }

  sayHello() {
    const mark = new TextEncoder().encode("KZS");
    const name = new TextEncoder().encode(fittedName(this.name));
    const { role, abilities } = this.party;
    const room = new TextEncoder().encode(roomName());
    const wants = [0, abilities, maxFigureDrawings, room.length, ...room]; // It runs no rules.
    this.send([...mark, protocolVersion, role, this.nonce, ...limits, ...this.token, name.length, ...name, ...wants]);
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
    this.party.welcome(resumed !== 0, lastInput);
    const cause = this.hostStopped ? "The host has restarted" : "The host no longer had your place";
    this.said = !resumed && this.token.some(Boolean) ? `${cause}, so you have a new body` : "";
    this.saidUntil = performance.now() + remarkMs;
    this.token = [...reader.raw(8)];
    this.joined = true;
    this.hostStopped = false;
    this.nextHello = 0;
  }

  /**
   * @param {number} reason
   * @param {string} text
   */
  refuse(reason, text) {
    this.joined = false;
    this.hostStopped ||= reason === hostIsStopping;
    if (reason === gameIsFull || reason === hostIsStopping) {
      this.said = reason === gameIsFull ? `${text}. Waiting for a place…` : "The host has stopped. Waiting for it to return…";
      this.nextHello = performance.now() + silenceLimitMs / 2;
    } else {
      this.leave();
      this.onRefused(text);
    }
  }
}
