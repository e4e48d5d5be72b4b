// The pages on the desk. Elements are changed in place, and a picture is fetched only when it comes near.
import { button, byId, count, debounced, make } from "../common/dom.js";
import { ask } from "../common/server.js";
import { announce, on, session, tab } from "../common/session.js";
import { keepingPlace } from "./place.js";

const desk = byId("desk");
const sections = new Map();
const near = new Set();
const inView = new Set();
// A mat at true size would be many screens wide.
const WIDEST = 1200;

export const numberOf = (page) => [page.dataset.proof, Number(page.dataset.number)];
export const pagesInView = () => [...inView].map(numberOf);
export const pageElement = (proof, number) => sections.get(proof)?.lastChild.children[number];
export const loaded = () => Promise.allSettled([...inView].map((page) => page.firstChild.decode()));

// A box in points from the page's corner, as shares of the page.
export function placeOnPage(element, page, [x, y, width, height]) {
  const share = (length, whole) => `${(100 * length) / whole}%`;
  const { width: across, height: down } = page.dataset;
  Object.assign(element.style, {
    left: share(x, across),
    top: share(y, down),
    width: share(width, across),
    height: share(height, down),
  });
}

// The old picture stays until the new one has loaded.
function showKeys(keys) {
  for (const [proof, number, key] of keys) {
    const image = pageElement(proof, number)?.firstChild;
    const address = `/page/${tab}/${key}.svg`;
    if (image && (image.getAttribute("src") !== address || image.dataset.failed)) {
      delete image.dataset.failed;
      image.src = address;
    }
  }
}

const loadNear = debounced(async () => {
  const build = session.build;
  const pages = build.status === "working" && build.keys.length ? inView : new Set([...inView, ...near]);
  if (!pages.size) return;
  try {
    const { keys } = await ask("keys", { tab, pages: [...pages].map(numberOf) });
    if (build === session.build) showKeys(keys);
    announce("viewed", [...inView]);
  } catch (error) {
    if (error.reason === "forgotten") announce("forgotten");
  }
}, 30);

function watcher(set, rootMargin) {
  const note = (entries) => {
    for (const { target, isIntersecting } of entries) set[isIntersecting ? "add" : "delete"](target);
    loadNear();
  };
  return new IntersectionObserver(note, { root: desk, rootMargin });
}

const watchers = [watcher(near, "600px"), watcher(inView, "0px")];

function newPage(proof, number) {
  const image = make("img", { draggable: false, onerror: () => (image.dataset.failed = "yes") });
  const page = make("div", { className: "page" }, image);
  Object.assign(page.dataset, { proof, number });
  for (const each of watchers) each.observe(page);
  return page;
}

function dropPage(page) {
  for (const each of watchers) each.unobserve(page);
  near.delete(page);
  inView.delete(page);
  page.remove();
}

function newSection(name) {
  const header = make(
    "header",
    {},
    make("h2", {}),
    make("span", {}),
    !name.endsWith(".png") && button("Print", () => announce("print", name), "quiet"),
    button("Download", () => announce("download", name), "quiet"),
  );
  return make("section", { id: `piece-${name}` }, header, make("div", { className: "sheets" }));
}

function showProof({ name, title, sizes, secret }) {
  if (!sections.has(name)) sections.set(name, newSection(name));
  const section = sections.get(name);
  const summary = JSON.stringify([title, sizes]);
  if (section.dataset.summary === summary) return section;
  section.dataset.summary = summary;
  section.classList.toggle("secret", secret);
  const [heading, length, ...buttons] = section.firstChild.children;
  const each = sizes.flatMap(([width, height, times]) => Array(times).fill({ width, height }));
  heading.textContent = title;
  length.textContent = (secret ? "Secret · " : "") + count(each.length, "page");
  for (const one of buttons) one.ariaLabel = `${one.textContent} ${title}`;
  const holder = section.lastChild;
  const pages = [...holder.children];
  pages.slice(each.length).forEach(dropPage);
  each.forEach(({ width, height }, number) => {
    const page = pages[number] ?? holder.appendChild(newPage(name, number));
    Object.assign(page.dataset, { width, height });
    page.style.setProperty("--width", `${Math.min(width, WIDEST)}pt`);
    page.style.aspectRatio = `${width} / ${height}`;
    page.firstChild.alt = `${title}, page ${number + 1}`;
  });
  return section;
}

function showProofs(proofs) {
  const holder = byId("proofs");
  const wanted = proofs.map(showProof);
  for (const [name, section] of sections) {
    if (wanted.includes(section)) continue;
    section.querySelectorAll(".page").forEach(dropPage);
    section.remove();
    sections.delete(name);
  }
  wanted.forEach((section, number) => {
    if (holder.children[number] !== section) holder.insertBefore(section, holder.children[number] ?? null);
  });
}

export function startPages() {
  on("built", ({ proofs, keys, status }) => {
    keepingPlace(() => showProofs(proofs));
    showKeys(keys);
    desk.dataset.status = status;
    loadNear();
  });
}
