// Words from the network reach the document only as text, never as markup.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} id
 * @param {string | number} text
 */
export function show(id, text) {
  if (element(id).textContent !== String(text)) element(id).textContent = String(text);
}

/**
 * @param {string} id
 * @param {unknown} isShown
 */
export function reveal(id, isShown) {
  element(id).toggleAttribute("hidden", !isShown);
}

/**
 * @param {string} kind A tag, and any classes after dots.
 * @param {(Node | string | number)[]} children
 */
export function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return made;
}

/**
 * Gives an element a child for each item, unless it has these items already.
 * @template Item
 * @param {string} id
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Node} build
 * @returns {boolean} Whether they were new.
 */
export function fill(id, items, build) {
  const listed = JSON.stringify(items);
  if (element(id).dataset.listed === listed) return false;
  element(id).dataset.listed = listed;
  element(id).replaceChildren(...items.map(build));
  return true;
}

/** @param {number} colour 0xRRGGBB. */
export const cssColour = (colour) => `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`;

/** @param {number} colour */
export function swatch(colour) {
  const made = make("i.swatch");
  made.style.background = cssColour(colour);
  return made;
}
