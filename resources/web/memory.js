// What outlasts the page. Storage can be switched off, which costs only a convenience.

/** @typedef {"localStorage" | "sessionStorage"} Store For the whole browser, or for this tab. */

/**
 * @param {Store} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return window[store].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(key, value);
  } catch {
    // It will be asked for again.
  }
}
