import { element, show } from "./dom.js";
import { recall, remember } from "./memory.js";
import { fittedName } from "./wire.js";

/**
 * Brings the first screen to life. Until then its buttons are off, and it says that it is loading.
 * @param {(mode: "play" | "watch", name: string) => void} enter
 */
export function openLobby(enter) {
  const input = /** @type {HTMLInputElement} */ (element("name"));
  // The limit is in bytes, which maxlength cannot count.
  const fit = () => {
    const fitted = fittedName(input.value);
    show("name-limit", fitted === input.value ? "" : "Names can be no longer");
    if (fitted !== input.value) input.value = fitted;
  };
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || fit());
  input.addEventListener("compositionend", fit);
  input.value ||= recall("localStorage", "name");
  fit();

  const choose = (/** @type {"play" | "watch"} */ mode) => {
    remember("localStorage", "name", input.value);
    enter(mode, input.value.trim());
  };
  element("lobby").onsubmit = (event) => {
    event.preventDefault();
    choose("play");
  };
  element("watch").onclick = () => choose("watch");
  for (const id of ["play", "watch"]) element(id).removeAttribute("disabled");
  element("loading").remove();
}
