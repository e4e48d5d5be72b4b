// Save, Undo and Redo, and which file is in the editor.
import * as cm from "../codemirror.js";
import { button, byId, make, redraw, reporting, toast } from "../common/dom.js";
import { hideNotice, showNotice } from "../common/notices.js";
import { ask } from "../common/server.js";
import { kit, on, session } from "../common/session.js";
import { view } from "./editor.js";
import { current, files, hasDraft, isUnsaved, loadFile, openFile, saveFile } from "./files.js";

const unsavedFiles = () => [...files.values()].filter((file) => file.writable && isUnsaved(file));

async function saveAll() {
  for (const file of unsavedFiles()) {
    await saveFile(file).catch((error) => {
      if (error.reason !== "encoding") throw error;
      const convert = button(
        "Save as UTF-8",
        reporting(() => saveFile(file, true)),
      );
      showNotice(file.address, `Not saved: ${error.message}`, convert);
    });
  }
}

async function editCopy({ model }) {
  const { file } = await ask("new", { model });
  location.search = new URLSearchParams({ file });
}

function showFiles() {
  const isAnyUnsaved = unsavedFiles().length > 0;
  Object.assign(byId("save"), { textContent: isAnyUnsaved ? "Save" : "Saved", ariaDisabled: !isAnyUnsaved });
  document.title = `${isAnyUnsaved ? "• " : ""}${session.build.title ?? current?.name ?? "Scenario Kit"}`;
  const addresses = [
    ...new Set([kit, ...(session.build.parts ?? []).map((part) => part.file), ...files.keys()]),
  ];
  const named = addresses.map((address) => {
    const mark = files.get(address)?.isChanged ? " (not saved)" : "";
    return [address, address.split("/").at(-1) + mark];
  });
  redraw(byId("files"), named, () => named.map(([value, name]) => make("option", { value }, name)));
  Object.assign(byId("files"), { value: current?.address ?? kit, hidden: named.length < 2 });
  Object.assign(byId("file-name"), { textContent: named[0][1], title: kit, hidden: named.length > 1 });
}

function showHistory() {
  byId("undo").ariaDisabled = !cm.undoDepth(view.state);
  byId("redo").ariaDisabled = !cm.redoDepth(view.state);
}

function showWhetherWritable(file) {
  if (file.writable) return hideNotice("read-only");
  if (!file.model)
    return showNotice("read-only", `${file.name} is only shown here. Change it in your own editor.`);
  const copy = button(
    "Edit a copy",
    reporting(() => editCopy(file)),
    "main",
  );
  showNotice("read-only", `${file.name} comes with kit, and stays as it is.`, copy);
}

export function startToolbar() {
  const save = reporting(saveAll);
  byId("save").onclick = save;
  byId("undo").onclick = () => cm.undo(view);
  byId("redo").onclick = () => cm.redo(view);
  byId("files").onchange = reporting(({ target }) => openFile(target.value));
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "s") {
      event.preventDefault();
      save();
    } else if (["z", "y"].includes(key) && !event.target.closest("input, .cm-editor")) {
      (key === "y" || event.shiftKey ? cm.redo : cm.undo)(view);
    }
  });
  on("save", save);
  on("files", showFiles);
  on("editor", showHistory);
  on("opened", showHistory);
  on("opened", showWhetherWritable);
  on(
    "edited",
    (file) => file.isChanged && !file.isKept && toast("This browser cannot keep unsaved text. Save often."),
  );
  on("built", ({ parts = [] }) => {
    showFiles();
    for (const { file } of parts) if (!files.has(file) && hasDraft(file)) reporting(loadFile)(file);
  });
}
