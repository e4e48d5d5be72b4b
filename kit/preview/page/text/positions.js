// The server counts whole characters of text that it has tidied; the editor counts UTF-16 units of the text as it is.
export const tidied = (text) =>
  text
    .normalize("NFC")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\x85\u2028\u2029]/g, " ");

const width = (text) => [...tidied(text)].length;

// `line` and `column` count from 1.
export function offsetOf(doc, { line, column }) {
  if (line > doc.lines) return doc.length;
  const { from, text } = doc.line(Math.max(1, line));
  if (/^[ -~]*$/.test(text)) return from + Math.max(0, Math.min(column - 1, text.length));
  let passed = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    if (passed >= column - 1) return from + index;
    passed += width(segment);
  }
  return from + text.length;
}

export function rangeOf(doc, { line, column, width }) {
  return { from: offsetOf(doc, { line, column }), to: offsetOf(doc, { line, column: column + width }) };
}

// These count from 0.
export function placeOf(doc, offset) {
  const { number, from, text } = doc.lineAt(offset);
  return { line: number - 1, column: width(text.slice(0, offset - from)) };
}

// The least stretch of `before` that must change to give `after`.
export function difference(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
