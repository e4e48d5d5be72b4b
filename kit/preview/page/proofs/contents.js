// The list of pieces and what is in each, and the search.
import { button, byId, debounced, make, redraw, reporting } from "../common/dom.js";
import { ask } from "../common/server.js";
import { on, session, tab } from "../common/session.js";
import { showSpot } from "./tracing.js";

const menu = byId("contents");
const list = byId("contents-list");
const search = byId("search");
const LONGEST_OPEN = 12;

function row(spot, note, className = "") {
  const go = () => {
    menu.hidePopover();
    showSpot(spot, true);
    byId("desk").focus({ preventScroll: true });
  };
  const element = button("", go, className);
  element.append(make("span", {}, spot.label), make("small", {}, note));
  return element;
}

function piece({ name, title }, spots) {
  const heading = row({ proof: name, page: 0, box: [0, 0, 0, 0], label: title }, "", "piece");
  const rows = spots.map((spot) => row(spot, `p. ${spot.page + 1}`, "inner"));
  if (rows.length <= LONGEST_OPEN || session.build.proofs[0].name === name) return [heading, ...rows];
  return [heading, make("details", {}, make("summary", {}, `All ${rows.length}`), ...rows)];
}

async function showContents() {
  const { proofs } = session.build;
  if (!list.childElementCount) list.append(...proofs.flatMap((proof) => piece(proof, [])));
  const answers = await Promise.all(proofs.map(({ name }) => ask("contents", { tab, proof: name })));
  if (search.value.trim()) return;
  const titles = proofs.map(({ title }) => title);
  redraw(list, [titles, answers], () =>
    proofs.flatMap((proof, number) => piece(proof, answers[number].spots)),
  );
}

async function showHits(query) {
  const { spots } = await ask("search", { tab, query });
  if (search.value !== query) return;
  const titles = new Map(session.build.proofs.map(({ name, title }) => [name, title]));
  const hit = (spot) => row(spot, `${titles.get(spot.proof)}, p. ${spot.page + 1}`);
  redraw(list, spots, () => (spots.length ? spots.map(hit) : [make("p", {}, "No page has those words.")]));
}

const update = reporting(async () => {
  if (menu.matches(":popover-open")) await (search.value.trim() ? showHits(search.value) : showContents());
});

export function startContents() {
  menu.addEventListener("toggle", update);
  search.oninput = debounced(update, 120);
  search.onkeydown = async ({ key }) => {
    if (key !== "Enter") return;
    await update();
    list.querySelector("button")?.click();
  };
  on("built", ({ status }) => status === "done" && update());
}
