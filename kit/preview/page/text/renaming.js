// Typing over a name offers to change it everywhere else.
import { button, byId, count, make, reporting } from "../common/dom.js";
import { ask } from "../common/server.js";
import { on } from "../common/session.js";
import { view } from "./editor.js";
import { applyEdits } from "./edits.js";
import { current, textOf } from "./files.js";

const PAUSE = 400;
const bar = byId("renaming");
// The one line that is being changed, and how it read before.
let changing = null;
let timer;

async function offer() {
  const [file, text] = [current, textOf(current)];
  const { renaming } = await ask("renaming", { file: file.address, text, ...changing });
  if (file !== current || text !== textOf(file)) return;
  bar.hidden = !renaming;
  if (!renaming) return;
  const rename = reporting(() => {
    applyEdits(file, renaming.edits);
    view.focus();
  });
  bar.replaceChildren(
    make("p", {}, `“${renaming.old}” still stands in ${count(renaming.edits.length, "other place")}.`),
    button(`Rename to “${renaming.new}”`, rename, "main"),
  );
}

function withdraw() {
  clearTimeout(timer);
  changing = null;
  bar.hidden = true;
}

function edited({ docChanged, changes, startState, state }) {
  if (!docChanged) return;
  const touched = new Set();
  changes.iterChangedRanges((from) => touched.add(startState.doc.lineAt(from).number));
  if (touched.size !== 1 || startState.doc.lines !== state.doc.lines) return withdraw();
  const [number] = touched;
  if (changing?.line !== number - 1) {
    withdraw();
    changing = { line: number - 1, was: startState.doc.line(number).text };
  }
  clearTimeout(timer);
  // A preview that has stopped says so elsewhere.
  if (/\.ya?ml$/i.test(current.address)) timer = setTimeout(() => offer().catch(withdraw), PAUSE);
}

export function startRenaming() {
  on("editor", edited);
  on("opened", withdraw);
}
