import { steps } from "./wire.js";

/** By the key's place rather than its letter, so that any keyboard layout has the same cluster. */
const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyW", "KeyS", "KeyA", "KeyD"];
/** The pace of a held key in a world that sets no limit. */
const usualStepsPerSecond = 10;
/** A press shorter than this is a tap, and makes one step. */
const tapMs = 170;
const mostTapsWaiting = 3;

/**
 * The directions that bring one closer, the longer way first.
 * @param {number} dx
 * @param {number} dy
 */
function directionsTowards(dx, dy) {
  const across = dx === 0 ? [] : [dx < 0 ? 2 : 3];
  const along = dy === 0 ? [] : [dy < 0 ? 0 : 1];
  return Math.abs(dx) > Math.abs(dy) ? [...across, ...along] : [...along, ...across];
}

/**
 * Reports where a mouse button, finger or pen is held, from the moment that it goes down on the element.
 * @param {HTMLElement} element
 * @param {(at: { x: number, y: number } | null, isNew: boolean) => void} report
 */
function followPointer(element, report) {
  /** @type {number | null} */
  let held = null;
  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture((held = event.pointerId));
    report(event, true);
  };
  element.onpointermove = (event) => event.pointerId === held && report(event, false);
  element.onlostpointercapture = (event) => {
    if (event.pointerId !== held) return;
    held = null;
    report(null, false);
  };
  element.oncontextmenu = (event) => event.preventDefault();
}

/** Turns keys, the pad and a pointer held on the map into steps, at the pace that the world allows. */
export class Controls {
  /** @type {import("./player.js").Player | null} Whom they steer, if anyone. */
  player = null;
  /** @type {Map<string, number>} Directions by what holds them, the latest last. */
  held = new Map();
  /** @type {number[]} */
  taps = [];
  /** @type {{ x: number, y: number } | null} */
  pointer = null;
  nextStep = 0;
  nextRepeat = 0;

  /**
   * @param {import("./map.js").MapView} map
   * @param {HTMLElement} pad
   * @param {(direction: number) => void} onStep
   */
  constructor(map, pad, onStep) {
    this.map = map;
    this.onStep = onStep;
    addEventListener("keydown", (event) => {
      if (!this.player || !keys.includes(event.code) || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.hold(event.code, keys.indexOf(event.code) % 4);
    });
    addEventListener("keyup", (event) => this.held.delete(event.code));
    addEventListener("blur", () => this.held.clear());
    followPointer(map.canvas, (at, isNew) => {
      this.pointer = at;
      if (isNew) this.tap(this.towardsPointer());
    });
    followPointer(pad, (at) => {
      const { x, y, width, height } = pad.getBoundingClientRect();
      const [dx, dy] = at ? [at.x - x - width / 2, at.y - y - height / 2] : [0, 0];
      const direction = Math.hypot(dx, dy) > width / 10 ? directionsTowards(dx, dy)[0] : undefined;
      if (direction === undefined) this.held.delete("pad");
      else this.hold("pad", direction);
      [...pad.children].forEach((arrow, index) => arrow.classList.toggle("held", index === direction));
    });
  }

  /**
   * @param {string} holder
   * @param {number} direction
   */
  hold(holder, direction) {
    if (this.held.get(holder) === direction) return;
    this.held.set(holder, direction);
    this.tap(direction);
  }

  /** @param {number | undefined} direction */
  tap(direction) {
    if (direction !== undefined && this.taps.length < mostTapsWaiting) this.taps.push(direction);
    this.walk(performance.now());
  }

  towardsPointer() {
    const { player, pointer } = this;
    const from = player?.predict();
    if (!player || !pointer || !from) return undefined;
    const to = this.map.cellAt(pointer);
    const isOpen = (/** @type {number} */ way) => player.isWalkable(from.x + steps[way][0], from.y + steps[way][1]);
    return directionsTowards(to.x - from.x, to.y - from.y).find(isOpen);
  }

  /** @param {number} now */
  walk(now) {
    const status = this.player?.status;
    if (!status?.alive || status.paused) {
      this.taps = [];
      return;
    }
    if (now < this.nextStep) return;
    const tapped = this.taps.shift();
    const repeated = now >= this.nextRepeat ? [...this.held.values()].pop() ?? this.towardsPointer() : undefined;
    const direction = tapped ?? repeated;
    if (direction === undefined) return;
    /** Counted from when the step was due, so that the screen's frame rate does not slow the pace. */
    const after = (/** @type {number} */ due, /** @type {number} */ gap) => (now - due < gap / 2 ? due : now) + gap;
    const pace = 1000 / Math.min(status.stepsPerSecond || usualStepsPerSecond, 2 * usualStepsPerSecond);
    this.nextStep = after(this.nextStep, status.stepsPerSecond ? 1000 / status.stepsPerSecond : 0);
    this.nextRepeat = tapped === undefined ? after(this.nextRepeat, pace) : now + tapMs;
    this.onStep(direction);
  }
}
