// Which panes show, how wide they are, and where menus open.
import { byId } from "./dom.js";
import { recall, remember } from "./session.js";

export const narrow = matchMedia("(max-width: 760px)");
const buttons = [...byId("views").children];
const divider = byId("divider");
let wanted = recall("view") ?? "both";

function arrange() {
  const view = narrow.matches && wanted === "both" ? "text" : wanted;
  document.body.dataset.view = view;
  for (const each of buttons) each.ariaPressed = each.dataset.view === view;
}

export const shows = (pane) => ["both", pane].includes(document.body.dataset.view);

export function reveal(pane) {
  if (shows(pane)) return;
  wanted = narrow.matches ? pane : "both";
  arrange();
}

function divide(percent) {
  const share = Math.min(75, Math.max(20, Math.round(percent)));
  document.body.style.setProperty("--text-width", `${share}%`);
  divider.ariaValueNow = share;
  remember("share", share);
}

function placeMenu({ target, newState }) {
  if (newState !== "open") return;
  const opener = document.querySelector(`[popovertarget="${target.id}"]`).getBoundingClientRect();
  const isOnRight = opener.left > innerWidth * 0.7;
  target.style.setProperty("--top", `${opener.bottom + 6}px`);
  target.style.left = narrow.matches
    ? "8px"
    : isOnRight
      ? "auto"
      : `${Math.min(opener.left, innerWidth - 380)}px`;
  target.style.right = narrow.matches ? "8px" : isOnRight ? `${innerWidth - opener.right}px` : "auto";
}

export function startLayout() {
  for (const each of buttons) {
    each.onclick = () => {
      remember("view", (wanted = each.dataset.view));
      arrange();
    };
  }
  narrow.onchange = arrange;
  divider.onpointerdown = ({ pointerId }) => divider.setPointerCapture(pointerId);
  divider.onpointermove = ({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) divide((100 * clientX) / innerWidth);
  };
  divider.onkeydown = ({ key }) =>
    divide(Number(divider.ariaValueNow) + ({ ArrowLeft: -2, ArrowRight: 2 }[key] ?? 0));
  for (const menu of document.querySelectorAll("[popover]")) menu.addEventListener("beforetoggle", placeMenu);
  arrange();
  divide(recall("share") ?? 42);
}
