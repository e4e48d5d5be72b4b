// Making the edits that the server works out, and going to a place in the text.
import * as cm from "../codemirror.js";
import { reveal } from "../common/layout.js";
import { ask } from "../common/server.js";
import { tab } from "../common/session.js";
import { view } from "./editor.js";
import { change, openFile, stateOf, textOf } from "./files.js";
import { offsetOf, rangeOf, tidied } from "./positions.js";

export function needWritable(file) {
  if (file.writable) return;
  throw new Error(
    file.model
      ? "This scenario comes with kit. Choose Edit a copy first."
      : `${file.name} cannot be changed here.`,
  );
}

export function applyEdits(file, edits) {
  needWritable(file);
  const { doc } = stateOf(file);
  const isAsItWas = ({ start, was }) =>
    was.every(
      (line, number) =>
        start.line + number <= doc.lines && tidied(doc.line(start.line + number).text) === line,
    );
  if (!edits.every(isAsItWas)) throw new Error("The text has changed since then. Try again.");
  change(
    file,
    edits.map(({ start, end, text }) => ({
      from: offsetOf(doc, start),
      to: offsetOf(doc, end),
      insert: text,
    })),
  );
}

export async function askForEdits(file, address, question) {
  needWritable(file);
  const answer = await ask(address, { tab, file: file.address, text: textOf(file), ...question });
  applyEdits(file, answer.edits);
  return answer;
}

// With `select`, typing replaces the words there.
export async function goTo(at, { select = false, focus = true } = {}) {
  if (focus) reveal("text");
  await openFile(at.file);
  const { from, to } = rangeOf(view.state.doc, at);
  const line = view.state.doc.lineAt(from);
  view.dispatch({
    selection: { anchor: from, head: select ? to : from },
    effects: cm.EditorView.scrollIntoView(line.from, { y: "center" }),
    userEvent: select ? "select.added" : "select.traced",
  });
  if (focus) view.focus();
  view.dom.querySelector(".cm-activeLine")?.animate([{ background: "#f3cf7a" }, {}], 900);
}
