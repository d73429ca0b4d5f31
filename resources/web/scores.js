import { element, fill, make, reveal, show } from "./dom.js";
import { ask } from "./rooms.js";

/**
 * @typedef {{ name: string, rank: number | null, rating: number, wins: number, kills: number, deaths: number, bestStreak: number }} Standing
 * @typedef {{ title: string, headings: string[], rows: { place: number, name: string, figures: string[] }[] }} Table
 */

const refreshMs = 2000;
let nextRefresh = 0;

/**
 * @param {string} id
 * @param {(string | number)[][]} rows Each has a place, a name and its figures.
 * @param {(cells: (string | number)[]) => boolean} isOwn
 */
function fillRows(id, rows, isOwn) {
  fill(id, rows.map((cells) => ({ cells, own: isOwn(cells) })), ({ cells, own }) =>
    make(own ? "tr.own" : "tr", ...cells.map((cell) => make("td", cell))),
  );
}

/**
 * One of the host's tables, as every screen shows it.
 * @param {"this-match" | "evening"} id
 * @param {Table | null} table
 * @param {string | undefined} ownName
 */
function showTable(id, table, ownName) {
  reveal(id, table?.rows.length);
  if (!table) return;
  const { title, headings, rows } = table;
  show(`${id}-title`, title);
  fill(`${id}-headings`, ["", "NAME", ...headings], (heading) => make("th", heading.slice(0, 1) + heading.slice(1).toLowerCase()));
  // A team has fewer figures than a player.
  const lines = rows.map(({ place, name, figures }) => [place || "", name, ...headings.map((_, column) => figures[column] ?? "")]);
  fillRows(`${id}-rows`, lines, (cells) => cells[1] === ownName && cells.at(-1) !== "");
}

/**
 * Keeps the standings and the lasting ranking up to date while they are shown, with the player's own rows marked and
 * always in sight.
 * @param {import("./scene.js").Self | null} self
 * @param {number} now
 */
export async function showScores(self, now) {
  if (element("scores").hidden || now < nextRefresh) return;
  nextRefresh = now + refreshMs;
  /** @type {{ players?: Standing[], match?: Table, evening?: Table }} */
  const { players, match, evening } = (await ask("scores?all")) ?? {};
  if (!players) return;
  showTable("this-match", match ?? null, self?.name);
  showTable("evening", evening ?? null, self?.name);
  const rows = players.map((it) => [it.rank ?? "–", it.name, it.rating, it.wins, it.kills, it.deaths, it.bestStreak]);
  fillRows("ranking", rows, (cells) => cells[1] === self?.name);
}
