import { isWalkable } from "./prediction.js";
import { directionsTowards, firstStep } from "./route.js";
import { steps } from "./wire.js";

/** By the key's place rather than its letter, so that any keyboard layout has the same cluster. */
const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyW", "KeyS", "KeyA", "KeyD"];
const fireKeys = ["Space", "KeyF"];
/** The pace of a held key in a world that sets no limit. */
const usualStepsPerSecond = 10;
/** A press shorter than this is a tap, and makes one step. */
const tapMs = 170;
const mostTapsWaiting = 3;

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

/** Turns keys, the pad, the Fire button and a pointer held on the map into steps and shots, at the world's pace. */
export class Controls {
  /** @type {import("./player.js").Player | null} Whom they steer, if anyone. */
  player = null;
  /** @type {Map<string, number>} Directions by what holds them, the latest last. */
  held = new Map();
  /** @type {Set<string>} What holds Fire down. */
  triggers = new Set();
  /** Until when a tap on Fire may wait for a turn or a reload. */
  shotWanted = 0;
  /** @type {number[]} */
  taps = [];
  /** @type {{ x: number, y: number } | null} */
  pointer = null;
  /** @type {import("./route.js").Cell | null} It stays while the map scrolls, or a detour would never end. */
  goal = null;
  nextStep = 0;
  nextRepeat = 0;

  /**
   * @param {import("./map.js").MapView} map
   * @param {HTMLElement} pad
   * @param {HTMLElement} fireButton
   * @param {() => void} onInput
   */
  constructor(map, pad, fireButton, onInput) {
    this.map = map;
    this.onInput = onInput;
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => {
      this.held.delete(event.code);
      this.triggers.delete(event.code);
    });
    addEventListener("blur", () => this.releaseAll());
    followPointer(fireButton, (at, isNew) => {
      if (isNew) this.pull("button");
      else if (!at) this.triggers.delete("button");
      fireButton.classList.toggle("held", at !== null);
    });
    followPointer(map.canvas, (at, isNew) => {
      const tremor = map.cell / devicePixelRatio / 3;
      if (at && this.pointer && Math.hypot(at.x - this.pointer.x, at.y - this.pointer.y) < tremor) return;
      this.pointer = at;
      this.goal = null;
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

  /** @param {KeyboardEvent} event */
  press(event) {
    // A Mac reports no key's release while Cmd is down.
    if (event.metaKey) this.releaseAll();
    if (!this.player || event.ctrlKey || event.altKey || event.metaKey) return;
    const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
    if (keys.includes(event.code)) this.hold(event.code, keys.indexOf(event.code) % 4);
    else if (fireKeys.includes(event.code) && !pressesButton) this.pull(event.code);
    else return;
    event.preventDefault();
  }

  releaseAll() {
    this.held.clear();
    this.triggers.clear();
  }

  /** @param {string} trigger */
  pull(trigger) {
    if (!this.triggers.has(trigger)) this.shotWanted = performance.now() + tapMs;
    this.triggers.add(trigger);
    this.advance(performance.now());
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
    this.advance(performance.now());
  }

  towardsPointer() {
    const { player, pointer } = this;
    const from = player?.predict();
    if (!player || !pointer || !from) return undefined;
    const stepTo = (/** @type {import("./route.js").Cell} */ goal) => firstStep(from, goal, (x, y) => player.isOnWay(x, y));
    const step = this.goal ? stepTo(this.goal) : undefined;
    const hasArrived = step === undefined || !isWalkable(player.picture, from.x + steps[step][0], from.y + steps[step][1]);
    return hasArrived ? stepTo((this.goal = this.map.cellAt(pointer))) : step;
  }

  /** @param {number} now */
  advance(now) {
    if (!this.player?.canAct()) {
      this.taps = [];
      return;
    }
    this.walk(this.player, now);
    // A turn that waits goes first, so that the shot flies the way that was meant.
    if (this.taps.length > 0 || (this.triggers.size === 0 && now > this.shotWanted) || !this.player.fire(now)) return;
    this.shotWanted = 0;
    this.onInput();
  }

  /**
   * @param {import("./player.js").Player} player
   * @param {number} now
   */
  walk(player, now) {
    const { stepsPerSecond } = player.picture.status;
    if (now < this.nextStep) return;
    const tapped = this.taps.shift();
    const repeated = now >= this.nextRepeat ? [...this.held.values()].pop() ?? this.towardsPointer() : undefined;
    const direction = tapped ?? repeated;
    if (direction === undefined) return;
    /** Counted from when the step was due, so that the screen's frame rate does not slow the pace. */
    const after = (/** @type {number} */ due, /** @type {number} */ gap) => (now - due < gap / 2 ? due : now) + gap;
    const pace = 1000 / Math.min(stepsPerSecond || usualStepsPerSecond, 2 * usualStepsPerSecond);
    this.nextStep = after(this.nextStep, stepsPerSecond ? 1000 / stepsPerSecond : 0);
    this.nextRepeat = tapped === undefined ? after(this.nextRepeat, pace) : now + tapMs;
    player.act(direction);
    this.onInput();
  }
}
