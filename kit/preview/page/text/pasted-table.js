// The cells of a table on the clipboard, or nothing if it holds ordinary text.
export function tableIn(clipboard) {
  const table = fromHtml(clipboard.getData("text/html")) ?? fromText(clipboard.getData("text/plain"));
  return table?.rows.length > 1 ? table : null;
}

function fromHtml(html) {
  // A parsed document runs no script and fetches nothing.
  const page = new DOMParser().parseFromString(html, "text/html");
  const table = page.querySelector("table");
  if (!table || [...table.rows].every((row) => row.cells.length < 2)) return null;
  for (const end of table.querySelectorAll("br, p, div, li")) end.after(" ");
  const rows = [...table.rows].map(() => []);
  [...table.rows].forEach((row, number) => {
    for (const cell of row.cells) {
      let column = 0;
      while (rows[number][column] !== undefined) column++;
      for (const spanned of rows.slice(number, number + cell.rowSpan)) {
        for (let across = 0; across < cell.colSpan; across++) {
          const isRepeated = across > 0 || (spanned !== rows[number] && column === 0);
          spanned[column + across] = isRepeated ? "" : cell.textContent;
        }
      }
    }
  });
  // Sites show a file as a table of line numbers and lines.
  if (
    rows.filter((row) => /^\s*[\w -]+:( |$)/.test(row[1] ?? "") && !row[0]?.trim()).length >
    rows.length / 2
  )
    return null;
  const caption = table.caption ?? page.querySelector("h1, h2, h3, h4, h5, h6");
  return {
    rows: rows.map((row) => Array.from(row, (cell) => cell ?? "")),
    caption: caption?.textContent ?? "",
  };
}

function fromText(text) {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  if (lines.length && lines.every((line) => /^\s*\|.*\|\s*$/.test(line))) {
    const rows = lines.filter((line) => !/^[\s|:-]+$/.test(line));
    return { rows: rows.map((line) => line.trim().slice(1, -1).split("|")) };
  }
  // Text that is indented with tabs has none between its words.
  const isTabbed =
    lines.filter((line) => /\S *\t+ *\S/.test(line) && !/^[^\t]*:\t/.test(line)).length > lines.length * 0.7;
  return isTabbed ? { rows: lines.map((line) => line.split("\t")) } : null;
}
