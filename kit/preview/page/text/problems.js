// Findings: marked in the text, and listed below it.
import * as cm from "../codemirror.js";
import { button, byId, count, make, redraw, reporting } from "../common/dom.js";
import { on, session } from "../common/session.js";
import { view } from "./editor.js";
import { applyEdits, goTo } from "./edits.js";
import { current, openFile } from "./files.js";
import { rangeOf } from "./positions.js";

// A line is often wrong while it is half typed, so new findings wait for a pause.
const PATIENCE = 600;
let typedAt = 0;
let timer;

const fix = reporting(async (finding) => {
  applyEdits(await openFile(finding.file), [finding.edit]);
  await goTo(finding, { focus: false });
});

function advice({ hint }) {
  const [words, ...lines] = hint.split("\n");
  const parts = words.split("`").map((part, number) => (number % 2 ? make("code", {}, part) : part));
  return [make("p", {}, ...parts), lines.length && make("pre", {}, lines.join("\n"))];
}

function diagnostic(finding) {
  return {
    ...rangeOf(view.state.doc, finding),
    severity: finding.severity === "note" ? "info" : finding.severity,
    message: finding.message,
    renderMessage: () => make("div", {}, make("strong", {}, finding.message), ...advice(finding)),
    actions: finding.edit ? [{ name: "Fix it", apply: () => fix(finding) }] : [],
  };
}

function listed(finding) {
  const name = finding.file === current?.address ? "Line" : `${finding.file?.split("/").at(-1)}, line`;
  const where =
    finding.file &&
    button(
      `${name} ${finding.line}`,
      reporting(() => goTo(finding)),
      "where",
    );
  const words = make("div", {}, where, make("strong", {}, finding.message), ...advice(finding));
  return make(
    "li",
    { className: finding.severity },
    words,
    finding.edit && button("Fix it", () => fix(finding), "main"),
  );
}

function tally(findings, more) {
  const counts = ["error", "warning", "note"].map((kind) => [
    findings.filter((each) => each.severity === kind).length,
    kind,
  ]);
  const words = counts.filter(([number]) => number).map(([number, kind]) => count(number, kind));
  return words.join(", ") + (more ? `, and ${more} more` : "");
}

function showProblems() {
  const { findings, more_findings: more } = session.build;
  const own = findings.filter((finding) => finding.file === current?.address);
  if (current) view.dispatch(cm.setDiagnostics(view.state, own.map(diagnostic)));
  const errorsFirst = findings.toSorted((a, b) => (b.severity === "error") - (a.severity === "error"));
  redraw(byId("problem-list"), [errorsFirst, current?.address], () => errorsFirst.map(listed));
  byId("problem-count").textContent = tally(findings, more);
  if (!findings.length && byId("problems").contains(document.activeElement)) view.focus();
  byId("problems").hidden = !findings.length;
  // The list takes room from the editor, and must not hide the line that is being typed.
  const cursor = view.hasFocus && Date.now() - typedAt < 5000 && view.state.selection.main.head;
  if (cursor) view.dispatch({ effects: cm.EditorView.scrollIntoView(cursor) });
}

export function startProblems() {
  on("editor", ({ docChanged, transactions }) => {
    if (!docChanged) return;
    clearTimeout(timer);
    if (transactions.some((each) => each.isUserEvent("input") || each.isUserEvent("delete")))
      typedAt = Date.now();
  });
  on("built", ({ findings, isCurrent }) => {
    clearTimeout(timer);
    if (isCurrent)
      timer = setTimeout(showProblems, findings.length ? Math.max(0, typedAt + PATIENCE - Date.now()) : 0);
  });
  on("opened", showProblems);
}
