// What the page shows at one moment, whether it plays or watches.

/** @typedef {import("./sprite.js").Sprite} Sprite */
/** @typedef {{ width: number, height: number, tiles: Uint8Array }} Ground */
/**
 * @typedef {object} Figure
 * @property {number | string} id The same for as long as it should glide rather than jump.
 * @property {number} x
 * @property {number} y
 * @property {Sprite | undefined} sprite Until it has come, a dot is drawn.
 * @property {number} [facing]
 * @property {number} [health] Per cent.
 * @property {string} [name]
 * @property {boolean} [followed]
 * @property {boolean} [aims] Whether to mark the way that it faces.
 * @property {boolean} [attacks]
 * @property {boolean} [shielded]
 * @property {boolean} [flashes] It is a bomb that is about to go off.
 * @property {boolean} [carried] It is a flag, held up by whoever is on its cell.
 */
/**
 * The player, or the one whom a spectator follows. What this game does not count is null.
 * @typedef {object} Self
 * @property {string} name
 * @property {Sprite | undefined} sprite
 * @property {number} health
 * @property {number} kills
 * @property {number} deaths
 * @property {number} streak
 * @property {number | null} points
 * @property {number | null} lives
 * @property {{ name: string, count: number, sprite: Sprite | undefined }[]} holds
 */
/**
 * @typedef {object} Side
 * @property {string} name
 * @property {number} place
 * @property {number} colour
 * @property {number | null} points
 * @property {boolean} isOwn
 * @property {boolean} isOut
 * @property {boolean} hasWon
 */
/**
 * @typedef {object} Match
 * @property {number} phase
 * @property {number} seconds Left of the phase, or 0 if no clock ends it.
 * @property {number} goal The points that win, or 0.
 * @property {Side[]} sides The leader first.
 */
/**
 * @typedef {object} Scene
 * @property {Ground} ground
 * @property {(Sprite | undefined)[]} tileSprites
 * @property {Figure[]} figures The lowest first.
 * @property {boolean} scrolls Whether to keep cells legible rather than show the whole level.
 * @property {{ x: number, y: number } | null} [centre] Where to look if no figure is followed.
 * @property {{ x: number, y: number, width: number, height: number }} [sight] The only cells in which anything is seen to happen.
 * @property {Self | null} self
 * @property {Match} match
 * @property {boolean} paused
 * @property {string} place
 * @property {string} about
 * @property {string} notice
 * @property {string} hint What a tile has just said.
 * @property {string} banner
 * @property {string} fight The latest.
 */
/**
 * Where things that happen once go.
 * @typedef {object} Outlets
 * @property {(line: string) => void} tell
 * @property {(sound: number | string) => void} play
 */

/** @type {Ground} */
export const noGround = { width: 0, height: 0, tiles: new Uint8Array() };
