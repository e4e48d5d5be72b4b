// An author's words only ever become text nodes.
export const byId = (id) => document.getElementById(id);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (label, onclick, className = "") =>
  make("button", { type: "button", onclick, className }, label);

export function icon(name) {
  const element = make("span", { className: "icon" });
  element.style.setProperty("--icon", `url("/icon/${encodeURIComponent(name)}.svg")`);
  return element;
}

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export function debounced(action, milliseconds) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds, ...values);
  };
}

// Draws only when the data differs from last time, so that a rebuild does not take the keyboard's focus away.
const drawnFrom = new WeakMap();
export function redraw(holder, data, children) {
  const summary = JSON.stringify(data);
  if (drawnFrom.get(holder) === summary) return;
  drawnFrom.set(holder, summary);
  const controls = () => [...holder.querySelectorAll("button, select, summary, a")];
  const focused = controls().indexOf(document.activeElement);
  holder.replaceChildren(...children().filter(Boolean));
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}

let toastTimer;
export function toast(message, kind = "news") {
  Object.assign(byId("toast"), { textContent: message, className: kind });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").className = ""), 2000 + message.length * 60);
}

// For what the author asked for: if it fails, they are told why.
export function reporting(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      toast(error.message, "failure");
    }
  };
}
