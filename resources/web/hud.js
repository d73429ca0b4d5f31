import { element, fill, make, reveal, show } from "./dom.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Who the player is, how they are doing, and what they hold.
 * @param {Scene} scene
 */
export function showSelf({ self }) {
  reveal("self", self);
  reveal("stats", self);
  fill("holds", self?.holds ?? [], ({ name, count, sprite }) => {
    const held = make("li", sprite?.icon() ?? "", make("bdi", name), make("b", count > 1 ? count : ""));
    return Object.assign(held, { title: name });
  });
  if (!self) return;
  fill("portrait", self.sprite ? [self.sprite] : [], (sprite) => sprite.icon());
  show("own-name", self.name);
  const { health, lives, points, kills, deaths, streak } = self;
  for (const [id, value] of Object.entries({ health, lives, points, kills, deaths, streak })) {
    show(id, value ?? "");
    element(id).parentElement?.toggleAttribute("hidden", value === null);
  }
}

/**
 * @param {Scene} scene
 * @param {import("./player.js").Player | null} player
 */
export function showDeath({ fight, banner }, player) {
  reveal("death", player?.awaitsRespawn());
  show("cause", fight);
  show("respawn", player?.mayRespawn() ? "Play again" : banner || "Play again");
  element("respawn").toggleAttribute("disabled", !player?.mayRespawn());
}

/**
 * @param {Scene} scene
 * @param {string} remark What there is to say about the connection.
 */
export function showLines({ paused, place, notice, about, hint, banner, fight }, remark) {
  show("state", remark || (paused ? "Paused by the host" : ""));
  show("place", place || "KillZone");
  // The footer would cut a long announcement short.
  const isHosts = notice.startsWith("Host: ");
  show("announcement", isHosts ? notice : "");
  show("notice", (!isHosts && notice) || (hint === about ? "" : about));
  show("fight", fight === notice ? "" : fight);
  show("hint", hint);
  show("banner", element("death").hidden ? banner : "");
}

/**
 * Messages go to the top of the map while the player is near its foot. They return later than they left, so that they do not dither.
 * @param {number} depth How far down the map the player is, from 0 to 1.
 */
export function keepMessagesFrom(depth) {
  const { classList } = element("messages");
  classList.toggle("above", depth > (classList.contains("above") ? 0.55 : 0.7));
}
