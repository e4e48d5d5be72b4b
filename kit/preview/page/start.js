import { byId, icon, make, redraw, reporting } from "./common/dom.js";
import { ask, get, watch } from "./common/server.js";

const STARTER = { model: "", title: "A small example", icon: "windmill" };
const writingPage = (file) => `/write?${new URLSearchParams({ file })}`;

const face = (name, title, note) => [
  make("span", { className: "medal" }, icon(name)),
  make("span", {}, make("strong", {}, title), make("small", {}, note)),
];

function kitTile({ file, title, name, icon, kind }) {
  const note = kind === "booklet" ? `Booklet · ${name}` : name;
  return make(
    "li",
    {},
    make("a", { className: "tile", href: writingPage(file) }, ...face(icon, title, note)),
  );
}

function modelTile({ model, title, icon }) {
  const choice = make("input", { type: "radio", name: "model", value: model, checked: !model });
  const note = model ? "A copy of this full scenario" : "A rule, a chart, a monster, a map";
  return make("label", { className: "tile" }, choice, ...face(icon, title, note));
}

async function showFolder() {
  const { folder, kits, models } = await get("list");
  byId("yours").hidden = !kits.length;
  byId("folder").textContent = `It will be saved in ${folder}`;
  redraw(byId("kits"), kits, () => kits.map(kitTile));
  redraw(byId("models"), models, () => [STARTER, ...models].map(modelTile));
}

byId("new").onsubmit = reporting(async (event) => {
  event.preventDefault();
  const model = new FormData(event.target).get("model") ?? "";
  const { file } = await ask("new", { title: byId("new-title").value, model });
  location.href = writingPage(file);
});

watch(reporting(showFolder), () => {});
