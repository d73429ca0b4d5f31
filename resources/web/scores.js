import { element, fill, make } from "./dom.js";

/** @typedef {{ name: string, rating: number, kills: number, deaths: number, bestStreak: number }} Standing */

const refreshMs = 2000;
let nextRefresh = 0;

/**
 * Keeps the lasting ranking up to date while it is shown, with the player's own row marked and always in sight.
 * @param {import("./scene.js").Self | null} self
 * @param {number} now
 */
export async function showScores(self, now) {
  if (element("scores").hidden || now < nextRefresh) return;
  nextRefresh = now + refreshMs;
  /** @type {Standing[] | undefined} */
  const players = await fetch("api/scores?all")
    .then(async (reply) => (await reply.json()).players)
    .catch(() => undefined);
  if (!players) return;
  const rows = players.map((it, place) => [place + 1, it.name, it.rating, it.kills, it.deaths, it.bestStreak]);
  if (self?.name && !players.some((it) => it.name === self.name)) {
    rows.push(["–", self.name, "–", self.kills, self.deaths, "–"]);
  }
  fill("ranking", rows.map((cells) => ({ cells, isOwn: cells[1] === self?.name })), ({ cells, isOwn }) =>
    make(isOwn ? "tr.own" : "tr", ...cells.map((cell) => make("td", cell))),
  );
}
