// From a click on a page to its line, and from the cursor to its page.
import { byId, debounced, make, reporting } from "../common/dom.js";
import { narrow, shows } from "../common/layout.js";
import { ask } from "../common/server.js";
import { on, session, tab } from "../common/session.js";
import { view } from "../text/editor.js";
import { goTo } from "../text/edits.js";
import { current } from "../text/files.js";
import { placeOf } from "../text/positions.js";
import { numberOf, pageElement, pagesInView, placeOnPage } from "./pages.js";

const desk = byId("desk");
const marker = make("div", { className: "marker" });
// The cursor has moved to a line whose place on the pages has not been shown yet.
let isBehind = false;
let lastLine = 0;

export function showSpot({ proof, page: number, box }, always = false) {
  const page = pageElement(proof, number);
  if (!page) return;
  placeOnPage(marker, page, box);
  page.append(marker);
  const spot = marker.getBoundingClientRect();
  const room = desk.getBoundingClientRect();
  const isSeen =
    spot.top > room.top && spot.bottom < room.bottom && spot.left > room.left && spot.right < room.right;
  const isWholePage = !box[2];
  if (isWholePage) page.scrollIntoView({ block: "start", inline: "nearest" });
  else if (always || !isSeen) marker.scrollIntoView({ block: "center", inline: "center" });
  if (!isWholePage)
    marker.animate(
      [
        { opacity: 1, offset: 0 },
        { opacity: 1, offset: 0.6 },
      ],
      1800,
    );
}

const follow = debounced(async () => {
  if (!isBehind || !shows("pages") || !session.build.isCurrent) return;
  const { doc, selection } = view.state;
  const question = { tab, file: current.address, pages: pagesInView(), ...placeOf(doc, selection.main.head) };
  const isSettled = session.build.status === "done";
  if (!isSettled && session.build.status === "working") return;
  const { spot } = await ask("spot", question).catch(() => ({}));
  if (view.state.doc !== doc || !view.state.selection.eq(selection)) return;
  isBehind = !spot && !isSettled;
  if (spot) showSpot(spot);
}, 150);

function cursorMoved({ state, selectionSet, docChanged, transactions }) {
  const line = state.doc.lineAt(state.selection.main.head).number;
  const is = (kind) => transactions.some((each) => each.isUserEvent(kind));
  if (selectionSet)
    isBehind = !is("select.traced") && (isBehind || line !== lastLine || is("select.pointer"));
  lastLine = line;
  if (selectionSet && !docChanged) follow();
}

async function clicked({ target, clientX, clientY }) {
  const element = target.closest(".page");
  if (!element || target.closest(".handle")) return;
  const [proof, page] = numberOf(element);
  const box = element.getBoundingClientRect();
  const scale = element.dataset.width / box.width;
  const { at } = await ask("line", {
    tab,
    proof,
    page,
    x: (clientX - box.left) * scale,
    y: (clientY - box.top) * scale,
  });
  if (at?.file) await goTo(at);
}

export function startTracing() {
  // Where the text is put away, one click must not bring it back by accident.
  desk.onclick = reporting(
    (event) => (shows("text") || narrow.matches || event.detail > 1) && clicked(event),
  );
  on("editor", cursorMoved);
  on("built", follow);
  new ResizeObserver(follow).observe(desk);
}
