import { element, fill, make, reveal, show } from "./dom.js";

/** @typedef {{ name: string, world: string, players: number, bots: number, max_players: number, phase: string }} Room */

const refreshMs = 2000;
let nextRefresh = 0;

/** The room that the page's address names. Empty for the host's first. */
export const roomName = () => location.pathname.slice(1).replace("index.html", "");

/**
 * Asks the host about the page's room.
 * @param {string} route With its query, if it has one.
 * @returns {Promise<any>} The answer, or undefined if none came.
 */
export function ask(route) {
  const address = new URL(`api/${route}`, location.href);
  address.searchParams.set("room", roomName());
  return fetch(address)
    .then((reply) => reply.json())
    .catch(() => undefined);
}

/** @param {Room} room */
function crowdOf({ players, bots, max_players: most }) {
  const people = players - bots;
  const counted = (/** @type {number} */ count, /** @type {string} */ noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  if (people >= most) return "Full";
  return [people > 0 && counted(people, "player"), bots > 0 && counted(bots, "bot")].filter(Boolean).join(", ") || "Empty";
}

/**
 * Keeps the first screen's list of rooms up to date, and the address to pass on.
 * @param {number} now
 * @param {() => void} onChosen
 */
export async function showRooms(now, onChosen) {
  if (now < nextRefresh) return;
  nextRefresh = now + refreshMs;
  /** @type {{ rooms?: Room[], address?: string, page?: string }} */
  const { rooms, address, page } = (await ask("rooms")) ?? {};
  if (!rooms) return;
  reveal("rooms", rooms.length > 1);
  // Only the figures are rewritten as players come and go, so that the keyboard keeps its place.
  const isNewList = fill("rooms", rooms.map((room) => room.name), (name, index) => {
    const checked = roomName() ? name.toLowerCase() === roomName().toLowerCase() : index === 0;
    const choice = Object.assign(make("input"), { type: "radio", name: "room", id: `room-${name}`, checked });
    choice.onchange = () => {
      history.replaceState(null, "", name);
      nextRefresh = 0;
      onChosen();
    };
    return make("label", choice, make("b", name), make("bdi"), make("small"));
  });
  rooms.forEach((room, index) => {
    const [, , world, crowd] = element("rooms").children[index].children;
    world.textContent = room.world.toLowerCase() === room.name.toLowerCase() ? "" : room.world;
    crowd.textContent = crowdOf(room);
  });
  // The address may name a room that is far down the list.
  if (isNewList) element("rooms").querySelector(":checked")?.parentElement?.scrollIntoView({ block: "nearest" });
  const where = address && `Friends join at ${page}${roomName()}, or from an Atari at ${address}${roomName() && "/"}${roomName()}`;
  for (const id of ["address", "help-address"]) show(id, where ?? "");
}
