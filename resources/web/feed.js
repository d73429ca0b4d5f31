import { element, make } from "./dom.js";

const mostOnMap = 4;
const mostKept = 50;

/**
 * Shows a line over the map until the style sheet fades it, and keeps it in the list under the scores.
 * @param {string} line
 */
export function addNews(line) {
  const passing = make("li", line);
  passing.onanimationend = () => passing.remove();
  element("feed").append(passing);
  element("feed").children[element("feed").children.length - mostOnMap - 1]?.remove();
  const time = new Date().toLocaleTimeString([], { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" });
  element("recent").prepend(make("li", make("time", time), make("span", line)));
  element("recent").children[mostKept]?.remove();
}

export function clearNews() {
  element("feed").replaceChildren();
  element("recent").replaceChildren();
}
