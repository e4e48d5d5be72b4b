"""The rows of a CSV file, as cells that know their places."""

import csv
import io
from collections.abc import Iterator

from kit.findings import Code, Location, Source, refuse
from kit.read.tree import Origin, Text

SEPARATORS = ",;\t|"


def csv_rows(source: Source, separator: str) -> Iterator[list[Text]]:
    """Each row's cells, trimmed. A quotation mark that leaves a cell's end in doubt is refused."""
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True, strict=True)
    first_line = 1
    try:
        for cells in reader:
            yield _placed(cells, source, first_line)
            first_line = reader.line_num + 1
    except csv.Error as error:
        hint = 'A cell that starts with " must end with one, and each " inside it is typed twice.'
        refuse(Location(source, first_line), Code.SYNTAX, f"This row is not valid CSV: {error}", hint)


def _placed(cells: list[str], source: Source, line: int) -> list[Text]:
    row, column = [], 0
    for cell in cells:
        text = cell.strip()
        first_line = text.partition("\n")[0].replace('"', '""') if '"' in text else text.partition("\n")[0]
        typed = Location(source, line).quoted
        start = typed.find(first_line, column)
        start = start if start >= 0 else max(column, typed.find(text, column))
        row.append(Text.placed(text, Location(source, line, start + 1, len(text)), Origin.TYPED))
        column = start + len(first_line)
        if "\n" in cell:
            line, column = line + cell.count("\n"), 0
    return row
