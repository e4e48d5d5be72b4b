// Bars across the top, for what the author must know or decide.
import { byId, make } from "./dom.js";

const shown = new Map();

export function showNotice(key, message, ...controls) {
  if (shown.get(key)?.firstChild.textContent === message && !controls.length) return;
  const notice = make("div", { className: "notice", role: "alert" }, make("p", {}, message), ...controls);
  hideNotice(key);
  shown.set(key, byId("notices").appendChild(notice));
}

export function hideNotice(key) {
  shown.get(key)?.remove();
  shown.delete(key);
}
