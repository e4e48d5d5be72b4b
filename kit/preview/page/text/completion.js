// Suggestions while typing, and a key's meaning under the pointer.
import * as cm from "../codemirror.js";
import { icon, make } from "../common/dom.js";
import { ask } from "../common/server.js";
import { tab } from "../common/session.js";
import { placeOf } from "./positions.js";

const question = (file, doc, offset) => ({ tab, file, text: doc.toString(), ...placeOf(doc, offset) });

function option({ label, kind, detail, after }, number) {
  return {
    label,
    detail,
    type: kind,
    sortText: `${number}`.padStart(6, "0"),
    apply(view, _, from, to) {
      const insert = label + after;
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: "input.complete",
      });
      if (after === ": ") cm.startCompletion(view);
    },
  };
}

async function suggest(file, { state, pos, explicit }) {
  const before = state.doc.sliceString(state.doc.lineAt(pos).from, pos);
  // Straight after a colon or a dash, Enter must still make a new line.
  if (/:$/.test(before) || (!explicit && /(^|[:,-]) *$/.test(before) && !/\w-$/.test(before))) return null;
  const { typed, options } = await ask("complete", question(file, state.doc, pos)).catch(() => ({}));
  if (!options) return null;
  const isIcons = options[0]?.kind === "icon";
  return {
    from: pos - typed.length,
    options: options.map(option),
    filter: !isIcons,
  };
}

async function explain(file, { state }, offset) {
  const line = state.doc.lineAt(offset);
  const rest = line.text.slice(offset - line.from).match(/^[\w -]*(?=:( |$))/);
  if (!rest) return null;
  const end = offset + rest[0].length;
  const { meaning } = await ask("meaning", question(file, state.doc, end)).catch(() => ({}));
  if (!meaning) return null;
  const start =
    end -
    line.text
      .slice(0, end - line.from)
      .match(/\w?[\w -]*$/)[0]
      .trimStart().length;
  return {
    pos: start,
    end,
    above: true,
    create: () => ({ dom: make("div", { className: "meaning" }, meaning) }),
  };
}

export const completion = (file) => [
  cm.autocompletion({
    override: [(context) => suggest(file, context)],
    defaultKeymap: false,
    icons: false,
    optionClass: ({ type }) => `offers-${type}`,
    addToOptions: [{ position: 10, render: ({ type, label }) => (type === "icon" ? icon(label) : null) }],
  }),
  cm.hoverTooltip((view, offset) => explain(file, view, offset)),
];
