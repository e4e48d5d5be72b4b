// The one editor, and how a file is set up for it.
import * as cm from "../codemirror.js";
import { byId } from "../common/dom.js";
import { announce } from "../common/session.js";
import { completion } from "./completion.js";

export const view = new cm.EditorView({ parent: byId("editor") });

const colours = cm.HighlightStyle.define([
  { tag: cm.tags.propertyName, class: "yaml-key" },
  { tag: cm.tags.comment, class: "yaml-comment" },
  { tag: [cm.tags.separator, cm.tags.punctuation, cm.tags.bracket], class: "yaml-sign" },
]);

function decorating(options) {
  const matcher = new cm.MatchDecorator(options);
  return cm.ViewPlugin.define(
    (view) => ({
      found: matcher.createDeco(view),
      update(change) {
        this.found = matcher.updateDeco(change, this.found);
      },
    }),
    { decorations: (plugin) => plugin.found },
  );
}

const marking = (regexp, name) => decorating({ regexp, decoration: cm.Decoration.mark({ class: name }) });

// A line that wraps goes on below its own start, so that the indents can still be read.
const hangingIndents = decorating({
  regexp: /^ +/g,
  decorate(add, from, to) {
    add(
      from,
      from,
      cm.Decoration.line({ attributes: { style: `--hang: ${Math.min(to - from + 2, 16)}ch` } }),
    );
  },
});

// Enter takes a suggestion, unless that is just what was typed. Below a colon, the new line goes further in.
function enter(view) {
  const before = view.state.doc;
  if (cm.acceptCompletion(view) && !view.state.doc.eq(before)) return true;
  if (view.state.readOnly) return false;
  const { from } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const typed = line.text.slice(0, from - line.from);
  const [lead] = typed.match(/:( |$)/.test(typed) ? /^ *(- +)*/ : /^ */);
  const indent = " ".repeat(lead.length + (/: *([|>][-+]?)? *$/.test(typed) ? 2 : 0));
  view.dispatch(view.state.replaceSelection(`\n${indent}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}

export function stateFor(file, doc) {
  const isYaml = /\.ya?ml$/i.test(file.address);
  const keys = [{ key: "Enter", run: enter }, { key: "Tab", run: cm.acceptCompletion }, cm.indentWithTab];
  return cm.EditorState.create({
    doc,
    extensions: [
      cm.keymap.of([
        ...keys,
        ...cm.completionKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
        ...cm.searchKeymap,
      ]),
      cm.lineNumbers(),
      cm.lintGutter(),
      cm.history(),
      cm.search({ top: true }),
      cm.drawSelection(),
      cm.dropCursor(),
      cm.highlightActiveLine(),
      cm.highlightActiveLineGutter(),
      cm.highlightSpecialChars(),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of({ "aria-label": file.name }),
      cm.EditorState.readOnly.of(!file.writable),
      isYaml ? [cm.yaml(), cm.syntaxHighlighting(colours), marking(/^\w[\w -]*(?=:)/g, "yaml-section")] : [],
      marking(/\[\[[^[\]]+\]\]/g, "mention"),
      hangingIndents,
      completion(file.address),
      cm.EditorView.updateListener.of((update) => announce("editor", update)),
    ],
  });
}
