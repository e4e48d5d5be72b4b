// The Add menu, pasted tables and dropped pictures.
import { button, byId, icon, make, reporting, toast } from "../common/dom.js";
import { get, post } from "../common/server.js";
import { view } from "./editor.js";
import { askForEdits, goTo, needWritable } from "./edits.js";
import { current } from "./files.js";
import { tableIn } from "./pasted-table.js";
import { placeOf } from "./positions.js";

async function add(address, question) {
  const file = current;
  const { select, remark } = await askForEdits(file, address, question);
  if (select) await goTo({ ...select, file: file.address }, { select: true });
  return remark;
}

const addChart = reporting(async (table) => {
  toast((await add("add-chart", table)) || "The table is now a chart. Type its name.");
});

const addPicture = reporting(async (picture, offset) => {
  const file = current;
  needWritable(file);
  const place = placeOf(view.state.doc, offset);
  const query = new URLSearchParams({ beside: file.address, name: picture.name });
  const { name } = await (await post(`picture?${query}`, picture)).json();
  await askForEdits(file, "add-image", { name, ...place }).catch((error) => {
    throw new Error(`${name} is saved, but is not in the text yet. ${error.message}`);
  });
  toast(`${name} is saved beside ${file.name}.`);
});

function pasted(event) {
  if (!event.target.closest?.(".cm-content")) return;
  const [picture] = event.clipboardData.files;
  // A spreadsheet gives a picture of its cells too.
  const table = tableIn(event.clipboardData);
  const takesCharts = /\.ya?ml$/i.test(current.address);
  if (table && takesCharts) addChart(table);
  else if (picture && !event.clipboardData.getData("text/plain"))
    addPicture(picture, view.state.selection.main.head);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

function dropped(event) {
  const [picture] = event.dataTransfer.files;
  if (!picture) return;
  event.preventDefault();
  event.stopPropagation();
  const under = event.target.closest(".cm-editor")
    ? view.posAtCoords({ x: event.clientX, y: event.clientY })
    : null;
  addPicture(picture, under ?? view.state.selection.main.head);
}

function item(name, label, action) {
  const element = button(label, () => {
    byId("add-menu").hidePopover();
    action();
  });
  element.prepend(icon(name));
  return element;
}

async function fillMenu() {
  const { additions } = await get("additions");
  byId("add-menu").replaceChildren(
    ...additions.map(({ label, icon, name }) =>
      item(
        icon,
        label,
        reporting(() => add("add", { name })),
      ),
    ),
    item("wood-frame", "Picture…", () => byId("picture").click()),
    make("p", {}, "Or paste a table from a web page or a spreadsheet, to make a chart of it."),
  );
}

export function startAdding() {
  addEventListener("paste", pasted, true);
  addEventListener("drop", dropped, true);
  addEventListener(
    "dragover",
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
  byId("picture").onchange = ({ target }) => {
    if (target.files[0]) addPicture(target.files[0], view.state.selection.main.head);
    target.value = "";
  };
  reporting(fillMenu)();
}
