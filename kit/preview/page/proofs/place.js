// The reader's place: which spot of which page is in the middle of the desk.
import { byId, debounced } from "../common/dom.js";
import { kit, recall, remember, session } from "../common/session.js";

const desk = byId("desk");
let place = recall(`place:${kit}`);
// After a reload, the place waits until its page has been drawn.
let isAwaited = Boolean(place);
let scrolledTo = [0, 0];

const proofCalled = (name) => session.build.proofs.find((proof) => proof.name === name);
const pagesOf = (name) => byId(`piece-${name}`)?.lastChild.children ?? [];

function middle() {
  const { left, top } = desk.getBoundingClientRect();
  return { x: left + desk.clientWidth / 2, y: top + desk.clientHeight / 2 };
}

function nearestPage({ x, y }) {
  let nearest = { distance: Infinity };
  for (const page of desk.querySelectorAll(".page")) {
    const box = page.getBoundingClientRect();
    const distance = Math.hypot(
      Math.max(box.left - x, 0, x - box.right),
      Math.max(box.top - y, 0, y - box.bottom),
    );
    if (distance < nearest.distance) nearest = { distance, page, box };
    if (box.top > y) break;
  }
  return nearest;
}

function notePlace() {
  if (!desk.clientHeight || (scrolledTo[0] === desk.scrollLeft && scrolledTo[1] === desk.scrollTop)) return;
  const point = middle();
  const { page, box } = nearestPage(point);
  if (!page) return;
  scrolledTo = [desk.scrollLeft, desk.scrollTop];
  isAwaited = false;
  const { proof, number } = page.dataset;
  // In a booklet, pages count from the start of their part, since an earlier part may gain one.
  const earlier = Object.entries(bookmarks.get(proof) ?? {}).filter(([, first]) => first <= number);
  const [bookmark, first] = earlier.sort((a, b) => a[1] - b[1]).at(-1) ?? ["", 0];
  const across = (point.x - box.left) / box.width;
  const down = (point.y - box.top) / box.height;
  place =
    desk.scrollTop || desk.scrollLeft ? { proof, bookmark, first, page: number - first, across, down } : null;
  remember(`place:${kit}`, place);
}

// Those of the pages on the desk, which may be older than the newest build's.
let bookmarks = new Map();

export function returnToPlace() {
  bookmarks = new Map(session.build.proofs.map((proof) => [proof.name, proof.bookmarks]));
  if (!place || !desk.clientHeight) return;
  const pages = pagesOf(place.proof);
  const number = (proofCalled(place.proof)?.bookmarks[place.bookmark] ?? place.first) + place.page;
  const page = pages[number] ?? (isAwaited && session.build.status === "working" ? null : [...pages].at(-1));
  if (page) {
    const box = page.getBoundingClientRect();
    const { x, y } = middle();
    desk.scrollBy(box.left + place.across * box.width - x, box.top + place.down * box.height - y);
  }
  scrolledTo = [desk.scrollLeft, desk.scrollTop];
}

export function keepingPlace(change) {
  notePlace();
  change();
  returnToPlace();
}

desk.addEventListener("scroll", debounced(notePlace, 80));
addEventListener("pagehide", notePlace);
