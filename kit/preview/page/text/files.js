// The files that have been opened: their text, keeping it safe, and following the disk.
import * as cm from "../codemirror.js";
import { button, make } from "../common/dom.js";
import { hideNotice, showNotice } from "../common/notices.js";
import { ask, get } from "../common/server.js";
import { announce, forget, kit, on, recall, remember } from "../common/session.js";
import { stateFor, view } from "./editor.js";
import { difference } from "./positions.js";

export const files = new Map();
export let current = null;
const putOff = new Set();

const draftKey = (address) => `draft:${address}`;
export const stateOf = (file) => (file === current ? view.state : file.state);
export const textOf = (file) => stateOf(file).doc.toString();
export const isUnsaved = (file) => file.isChanged || !file.version;
export const hasDraft = (address) => Boolean(recall(draftKey(address)));

export function unsavedTexts() {
  return Object.fromEntries(
    [...files.values()].filter(isUnsaved).map((file) => [file.address, textOf(file)]),
  );
}

// Reading and saving take turns, or a late answer could be taken for another program's change.
let turn = Promise.resolve();
function inTurn(action) {
  const result = turn.then(action);
  turn = result.catch(() => {});
  return result;
}

// As one step, which Undo takes back.
export function change(file, changes) {
  const transaction = stateOf(file).update({ changes, annotations: cm.isolateHistory.of("full") });
  if (file === current) return view.dispatch(transaction);
  file.state = transaction.state;
  noteText(file);
  announce("edited", file);
}

function noteText(file) {
  const text = textOf(file);
  file.isChanged = text !== file.saved;
  if (file.isChanged) {
    file.isKept = remember(draftKey(file.address), { text, version: file.version });
  } else {
    forget(draftKey(file.address));
  }
  announce("files");
}

function adopt(file, { text, version }) {
  Object.assign(file, { saved: text, version });
  hideNotice(file.address);
  noteText(file);
}

function takeFromDisk(file, disk) {
  adopt(file, disk);
  change(file, difference(textOf(file), disk.text));
}

function askWhichToKeep(file, disk) {
  const known = new Set(`${textOf(file)}\n${file.saved ?? ""}`.split("\n"));
  const added = disk.text
    .split("\n")
    .flatMap((line, number) => (known.has(line) ? [] : `${number + 1}  ${line}`));
  const theirs = added.join("\n") || "It has no new lines. Some were deleted or moved.";
  const keepMine = () => {
    adopt(file, disk);
    announce("save");
  };
  showNotice(
    file.address,
    `${file.name} was changed by another program, and you have unsaved changes here. Which do you want?`,
    button("Save mine over it", keepMine),
    button("Take the other", () => takeFromDisk(file, disk)),
    make("details", {}, make("summary", {}, "What is new in the other"), make("pre", {}, theirs)),
  );
}

async function refresh(file) {
  const disk = await get("file", { file: file.address });
  if (disk.version === file.version) return hideNotice(file.address);
  if (!disk.version) {
    file.version = "";
    showNotice(file.address, `${file.name} has been moved or deleted. Save to write it again.`);
    announce("files");
  } else if (disk.text === textOf(file) || disk.text === file.saved) {
    adopt(file, disk);
  } else if (file.isChanged) {
    askWhichToKeep(file, disk);
  } else {
    takeFromDisk(file, disk);
  }
}

async function load(address) {
  const disk = await get("file", { file: address });
  const draft = disk.writable && recall(draftKey(address));
  const file = { ...disk, address, name: address.split("/").at(-1), saved: disk.text };
  file.state = stateFor(file, disk.text);
  files.set(address, file);
  if (draft) {
    const isOutdated = draft.version !== disk.version && draft.text !== disk.text && disk.version;
    if (isOutdated) Object.assign(file, { version: draft.version, saved: null });
    change(file, difference(disk.text, draft.text));
    if (isOutdated) askWhichToKeep(file, disk);
  }
  return file;
}

export const loadFile = async (address) =>
  files.get(address) ?? inTurn(() => files.get(address) ?? load(address));

export async function openFile(address) {
  const file = await loadFile(address);
  if (file !== current) {
    if (current) current.state = view.state;
    view.setState(file.state);
    current = file;
    announce("opened", file);
    announce("files");
  }
  return file;
}

export async function refreshFiles() {
  if (!current) return openFile(kit);
  // A booklet's parts are served only once it has been built, so after a restart they are read later.
  const refreshOrPutOff = (file) =>
    refresh(file).catch((error) => {
      if (file.address === kit) throw error;
      putOff.add(file);
    });
  return inTurn(() => Promise.all([...files.values()].map(refreshOrPutOff)));
}

on("built", () => {
  for (const file of putOff) inTurn(() => refresh(file)).catch(() => {});
  putOff.clear();
});

export function saveFile(file, asUtf8 = false) {
  return inTurn(async () => {
    const text = textOf(file);
    try {
      const { version } = await ask("save", {
        file: file.address,
        text,
        version: file.version,
        as_utf8: asUtf8,
      });
      adopt(file, { text, version });
    } catch (error) {
      if (error.reason === "changed") await refresh(file);
      throw error;
    }
  });
}

on("editor", ({ docChanged }) => {
  if (!docChanged) return;
  noteText(current);
  announce("edited", current);
});

addEventListener("beforeunload", (event) => {
  if ([...files.values()].some((file) => file.isChanged && !file.isKept)) event.preventDefault();
});
