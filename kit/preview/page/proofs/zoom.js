// How large the pages are. Until the reader chooses, they fit the desk.
import { byId } from "../common/dom.js";
import { narrow } from "../common/layout.js";
import { kit, on, recall, remember, session } from "../common/session.js";
import { keepingPlace, returnToPlace } from "./place.js";

const STEPS = [0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3, 4];
const PIXELS_PER_POINT = 96 / 72;
// On a phone, a page that fits is too small to read.
const LEAST_LEGIBLE = 0.9;
const desk = byId("desk");
let chosen = recall(`zoom:${kit}`);
let zoom = 1;

function fitting() {
  const width = session.build.proofs[0]?.sizes[0]?.[0] ?? 595;
  const margins = narrow.matches ? 16 : 48;
  return Math.max(
    STEPS[0],
    Math.floor((100 * (desk.clientWidth - margins)) / (width * PIXELS_PER_POINT)) / 100,
  );
}

function showZoom() {
  if (!desk.clientWidth) return;
  const unchosen = Math.min(1.25, narrow.matches ? Math.max(LEAST_LEGIBLE, fitting()) : fitting());
  zoom = chosen === "fit" ? fitting() : (chosen ?? unchosen);
  // Pieces on wider paper are then made to fit too.
  desk.classList.toggle("fitted", chosen === "fit" || (!chosen && !narrow.matches));
  desk.style.setProperty("--zoom", zoom);
  desk.style.setProperty("--desk-width", `${desk.clientWidth}px`);
  byId("fit").textContent = `${Math.round(zoom * 100)}%`;
}

function choose(value) {
  remember(`zoom:${kit}`, (chosen = value));
  keepingPlace(showZoom);
}

const larger = () => choose(STEPS.find((step) => step > zoom * 1.04) ?? STEPS.at(-1));
const smaller = () => choose(STEPS.findLast((step) => step < zoom / 1.04) ?? STEPS[0]);

export function startZoom() {
  byId("larger").onclick = larger;
  byId("smaller").onclick = smaller;
  byId("fit").onclick = () => choose("fit");
  desk.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) ({ "+": larger, "=": larger, "-": smaller })[event.key]?.();
  });
  const pinch = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    choose(Math.min(STEPS.at(-1), Math.max(STEPS[0], zoom * Math.exp(-event.deltaY / 400))));
  };
  desk.addEventListener("wheel", pinch, { passive: false });
  new ResizeObserver(() => {
    showZoom();
    returnToPlace();
  }).observe(desk);
  on("built", () => keepingPlace(showZoom));
}
