// Moving the features of a map, with the pointer or the arrow keys.
import { make, redraw, reporting, toast } from "../common/dom.js";
import { shows } from "../common/layout.js";
import { ask } from "../common/server.js";
import { on, session, tab } from "../common/session.js";
import { askForEdits, goTo } from "../text/edits.js";
import { openFile } from "../text/files.js";
import { numberOf, placeOnPage } from "./pages.js";

const LEAST_DRAG = 4; // pixels; anything less is a click
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// One move is finished before the next is worked out from the text.
let moving = Promise.resolve();

function move({ file, layout, name, number }, by) {
  const rewrite = async () => {
    const { edits, remark } = await askForEdits(await openFile(file), "drag", { layout, name, number, by });
    await goTo({ file, ...edits[0].start, width: 0 }, { focus: false });
    toast(remark);
  };
  return (moving = moving.then(reporting(rewrite)));
}

function handleElement(handle, page) {
  const label = `${handle.name}: drag it, or press the arrow keys`;
  const element = make("button", { className: "handle", title: label, ariaLabel: label });
  element.classList.toggle("point", !handle.box[2]);
  placeOnPage(element, page, handle.box);
  let start = null;
  const shift = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  const putBack = () => {
    start = null;
    element.style.translate = "";
  };
  element.onpointerdown = (event) => {
    start = event;
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (start)
      element.style.translate = shift(event)
        .map((pixels) => `${pixels}px`)
        .join(" ");
  };
  element.onpointercancel = putBack;
  element.onpointerup = async (event) => {
    if (!start) return;
    const pixels = shift(event);
    const pixelsPerPoint = (page.getBoundingClientRect().width / page.dataset.width) * handle.scale;
    start = null;
    if (Math.hypot(...pixels) >= LEAST_DRAG)
      await move(
        handle,
        pixels.map((each) => each / pixelsPerPoint),
      );
    else if (shows("text")) await reporting(goTo)(handle.at);
    putBack();
  };
  element.onkeydown = (event) => {
    if (event.key === "Escape") putBack();
    if (event.key === "Enter") reporting(goTo)(handle.at);
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    move(
      handle,
      ARROWS[event.key].map((way) => way * handle.step),
    );
  };
  return element;
}

async function showHandles(page) {
  const build = session.build;
  if (page.handledIn === build) return;
  page.handledIn = build;
  const [proof, number] = numberOf(page);
  const { handles } = await ask("handles", { tab, proof, page: number }).catch(() => ({ handles: [] }));
  const layer = page.querySelector(".handles") ?? page.appendChild(make("div", { className: "handles" }));
  redraw(layer, handles, () => handles.map((handle) => handleElement(handle, page)));
}

export function startDragging() {
  on("viewed", (pages) => session.build.status !== "working" && pages.forEach(showHandles));
}
