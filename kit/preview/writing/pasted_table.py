"""A table from a web page or a spreadsheet, as a chart."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.dice.plain import normalise
from kit.dice.proof.fit import likeliest
from kit.dice.rolls import roll_phrase
from kit.preview.refusals import Refusal
from kit.preview.writing.edits import Value
from kit.tables.cells import is_roll
from kit.tables.headings import read_heading

Rows = list[list[str]]


class PastedChart(NamedTuple):
    name: str
    body: Value
    remark: str  # what had to be made up


def chart_from(cells: Sequence[Sequence[str]], caption: str) -> PastedChart:
    rows = [[" ".join(cell.split()) for cell in row] for row in cells if "".join(row).strip()]
    if len(rows) > 2 and _count_filled(rows[0]) == 1 < _count_filled(rows[1]) and not is_roll(rows[0][0]):
        caption = "".join(rows.pop(0))
    if len(rows) < 2:
        raise Refusal("A chart needs two rows or more.")
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    column = next((number for number in range(width) if _holds_rolls(rows, number)), None)
    if column is None:
        return _numbered(rows, caption)
    rows = [[row[column], *row[:column], *row[column + 1 :]] for row in rows]
    heading = [] if is_roll(rows[0][0]) else rows.pop(0)
    heading, rows = _one_below_another(heading, rows)
    rows = _join_run_on_rows(rows)
    named = read_heading(heading[0]).dice if heading else ()
    dice, remark = (named[0].phrase.text, "") if named else _dice_for([row[0] for row in rows])
    return _chart(caption, dice, heading[1:], rows, remark)


def _count_filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _holds_rolls(rows: Rows, column: int) -> bool:
    cells = [row[column] for row in rows[1:] if row[column]]
    return bool(cells) and 2 * sum(map(is_roll, cells)) > len(cells) and len(set(cells)) * 2 > len(cells)


def _one_below_another(heading: list[str], rows: Rows) -> tuple[list[str], Rows]:
    """A long table is often printed as halves side by side, each under the same headings."""
    width = heading.index(heading[0], 1) if heading and heading[0] and heading[0] in heading[1:] else 0
    if width < 2:
        return heading, rows
    parts = [row[start : start + width] for start in range(0, len(heading), width) for row in rows]
    return heading[:width], [part + [""] * (width - len(part)) for part in parts if any(part)]


def _join_run_on_rows(rows: Rows) -> Rows:
    joined: Rows = []
    for row in rows:
        if row[0] or not joined:
            joined.append(row)
        else:
            joined[-1] = [f"{above} {cell}".strip() for above, cell in zip(joined[-1], row, strict=True)]
    return joined


def _dice_for(rolls: list[str]) -> tuple[str, str]:
    phrases = tuple(map(roll_phrase, rolls))
    fitting = likeliest(phrases)
    highest = max((end for phrase in phrases for end in phrase.roll.ends), default=6)
    dice = str(fitting) if fitting else f"D{highest}"
    return dice, f"The table names no dice, so it has {dice}. Change that if it is wrong."


def _numbered(rows: Rows, caption: str) -> PastedChart:
    remark = "The table has no rolls, so its rows were numbered. If the first is a heading, delete it."
    numbered = [[str(number), *row] for number, row in enumerate(rows, 1)]
    return _chart(caption, f"D{len(rows)}", [], numbered, remark)


def _chart(caption: str, dice: str, heading: list[str], rows: Rows, remark: str) -> PastedChart:
    used = [number for number in range(1, len(rows[0])) if any(row[number] for row in rows)]
    body: dict[str, Value] = {"dice": dice}
    if len(used) > 1:
        names = [heading[number - 1] if heading else "" for number in used]
        body["columns"] = " | ".join(name or f"Column {number}" for number, name in enumerate(names, 1))
    results = [" | ".join(row[number].replace("|", "\\|") for number in used) for row in rows]
    rolls = [normalise(row[0]) for row in rows]
    # A mapping would lose one of two rows with the same roll, which the checker must see.
    if len(set(rolls)) == len(rolls):
        body["rows"] = dict(zip(rolls, results, strict=True))
    else:
        body["rows"] = [{roll: result} for roll, result in zip(rolls, results, strict=True)]
    return PastedChart(" ".join(caption.split()) or "New Chart", body, remark)
