import { fill, make, show } from "./dom.js";
import { ask } from "./rooms.js";
import { Sprite } from "./sprite.js";

/**
 * @typedef {object} Guide
 * @property {string} name
 * @property {string} about
 * @property {boolean} hasWeapons
 * @property {{ kind: string, name: string, help: string, drawing: string }[]} legend
 */

const castSize = 5;

/** Asks the host about its world, for the first screen and the help. The game can be played without an answer. */
export async function refreshGuide() {
  /** @type {Guide | undefined} */
  const guide = await ask("guide");
  if (!guide?.legend) return;
  const { name, about, hasWeapons, legend } = guide;
  document.title = `${name} – KillZone`;
  document.body.classList.toggle("has-weapons", hasWeapons);
  document.body.classList.toggle("has-items", legend.some((entry) => entry.kind === "item"));
  show("world", name);
  show("help-world", name);
  show("about", about || "Walk into someone to attack.");
  show("help-about", about);
  const cast = ["player", "mob", "item"].flatMap((kind) => legend.filter((entry) => entry.kind === kind));
  fill("cast", cast.slice(0, castSize), (entry) => Sprite.fromBase64(entry.drawing).icon());
  fill("legend", legend, (entry) =>
    make("li", Sprite.fromBase64(entry.drawing).icon(), make("div", make("b", entry.name), " ", make("span", entry.help))),
  );
}
