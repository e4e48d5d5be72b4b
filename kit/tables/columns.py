"""Finding the dice tables among a file's grids, and leaving the others alone."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from kit.dice.plain import normalise
from kit.dice.rolls import OPEN
from kit.read.tree import BLANK, Text
from kit.tables.cells import (
    are_chances,
    continues,
    has_ranges,
    in_sequence,
    is_blank,
    is_checklist,
    is_roll,
    spans_of,
    tidied,
)
from kit.tables.grids import CellGrid
from kit.tables.headers import Header, announced, is_neutral, read_header
from kit.tables.spreads import first_die, joined_ends

Rows = list[list[Text]]
_WIDEST = 200  # columns searched for rolls
_MODIFIERS = re.compile(r"\W*(?:(?:die|dice|roll) )*(?:modifiers?|drms?|dms?)\W*$", re.IGNORECASE)
_PERCENTILE = Header("D100", sure=False, vague=True)


class DiceTable(NamedTuple):
    name: str
    heading: Text
    header: Header
    rolls: list[Text]  # none in a table that numbers no row
    sure: bool  # if not, it is a dice table only if its rolls suit the dice
    leads: bool = True  # its rolls are in the first column

    @property
    def checklist(self) -> bool:
        if is_checklist(self.rolls) or are_chances(self.rolls, 3 if self.leads else 2):
            return True
        closed = (-OPEN < low < high < OPEN for low, high in spans_of(self.rolls))
        return self.header.checklist and not (any(closed) and in_sequence(self.rolls))


def dice_tables(grids: Iterable[CellGrid]) -> list[DiceTable]:
    tables: list[DiceTable] = []
    for grid in grids:
        title, rows = normalise(grid.title[:200]), joined_ends([row[:_WIDEST] for row in grid.rows])
        found = list(_upright(title, rows)) or list(_sideways(title, grid.rows))
        if not any(table.header.dice or not table.header.vague for table in found):
            found = list(_headless(title, grid.lead, rows)) or found or list(_unnumbered(title, rows))
        for table in found:
            last = tables[-1] if tables else None
            if last and _alike(last, table) and _follows(last.rolls, table.rolls):
                last.rolls.extend(table.rolls)
            else:
                tables.append(table)
    return tables


def _alike(first: DiceTable, second: DiceTable) -> bool:
    return first.header == second.header and bool(first.rolls and second.rolls)


def _follows(first: list[Text], second: list[Text]) -> bool:
    """A long table is often broken by a heading, and goes on where it stopped."""
    before, after = spans_of(first[-3:]), spans_of(second[:3])
    return bool(before and after) and after[0][0] > before[-1][0] and continues(first[-3:], second)


def _filled(row: list[Text]) -> list[int]:
    return [column for column, cell in enumerate(row) if cell]


def _cell(row: list[Text], column: int) -> Text:
    return row[column] if column < len(row) else BLANK


def _upright(title: str, rows: Rows) -> Iterator[DiceTable]:
    """A grid may hold several tables, each under its own header row, with titles between them."""
    header: list[Text] = []
    body: Rows = []
    name, widest = title, 0
    for row in rows:
        filled = _filled(row)
        # Only a row wider than the titles above it is searched throughout; others hold results like "2D6".
        heads = filled if len(filled) > widest else filled[:1]
        if any(read_header(str(row[column])) for column in heads) and not _is_result(row, header):
            yield from _under(name, header, body)
            header, body, name = row, [], title
        else:
            body.append(row)
        if len(filled) == 1 and not is_roll(row[filled[0]]):
            title = normalise(row[filled[0]][:200])
        widest = max(widest, len(filled)) if filled else 0
    yield from _under(name, header, body)


def _is_result(row: list[Text], header: list[Text]) -> bool:
    under = (cell for cell, heading in zip(row, header, strict=False) if read_header(str(heading)))
    return is_roll(row[_filled(row)[0]]) or any(map(is_roll, under))


def _headless(title: str, lead: str, rows: Rows) -> Iterator[DiceTable]:
    """No heading names the dice, but the words above the table may, or a column may start at `01`."""
    if rows and rows[0]:
        header, first = announced(lead) or announced(title), rows[0][0]
        if header and is_roll(first):
            yield from _under(title, [first], rows, {0: header})
        else:
            named = {0: header} if header and is_neutral(first) else {}
            yield from _under(title, rows[0], rows[1:], named)


def _under(name: str, top: list[Text], body: Rows, given: dict[int, Header] | None = None) -> list[DiceTable]:
    """The tables under one header row. `given` stands in for some of its headings."""
    headers = {column: header for column, cell in enumerate(top) if (header := read_header(str(cell)))}
    headers |= given or {}
    tables: list[DiceTable] = []
    for column, heading in enumerate(top):
        last = tables[-1] if tables else None
        again = last and (heading == last.heading or (not heading and column + 1 < len(top)))
        header = headers.get(column) or (_PERCENTILE if _starts_at_01(body, column) else None)
        if not (header or again) or not any(is_roll(_cell(row, column)) for row in body):
            continue
        groups = _groups(body, column, nests=_is_second_roll(headers.get(column + 1), body, column + 1))
        cells = [cell for group in groups for cell in group]
        if not cells or 2 * sum(map(is_roll, cells)) < len(cells):
            continue
        alike = last and (again or header == read_header(str(last.heading)))
        if last and alike and len(groups) == 1 and continues(last.rolls, cells):
            last.rolls.extend(cells)
        elif header := header and first_die(header, cells, top[column + 1 :], body):
            first = not any(top[:column])
            leads = header.sure and first
            header = _judged(header, heading, cells, first)
            if leads or in_sequence(groups[0]) or is_checklist(cells) or header.checklist:
                called, sure = name or normalise(_cell(top, column + 1)[:200]), leads and bool(header.dice)
                tables += [DiceTable(called, heading, header, group, sure, first) for group in groups]
    return [table for table in tables if table.sure or len(table.rolls) > 1]


def _is_second_roll(header: Header | None, body: Rows, column: int) -> bool:
    if not header or not any(is_roll(_cell(row, column)) for row in body):
        return False
    return bool(header.sure and header.dice) or len(_groups(body, column, nests=False)) > 1


def _starts_at_01(body: Rows, column: int) -> bool:
    return any(_cell(row, column).startswith("01") for row in body[:3])


def _judged(header: Header, heading: Text, cells: list[Text], first: bool) -> Header:
    """Under "Dice" may stand how many to throw, and under "D6" in a later column what each row needs."""
    leads, ranged = first and header.sure, has_ranges(cells)
    if not (leads or header.dice or "roll" in heading.lower() or (header.vague and ranged)):
        return header._replace(doubtful=True)
    if header.dice:
        numbered = first or (len(cells) > 4 and spans_of(cells[:1]) == [(1, 1)])
    else:
        numbered = first and bool(re.search(r"roll(?!ed)|result|score|total", heading.lower()))
    return header if numbered or ranged or header.checklist else header._replace(vague=True)


def _groups(body: Rows, column: int, nests: bool) -> list[list[Text]]:
    """A column's rolls. They may start afresh after a subheading, or for each value of the column before.

    Where it `nests` a second roll in the next column, each of its own may be repeated beside those.
    """
    groups: list[list[Text]] = [[]]
    outer, broken = "", False
    for row in body:
        cell, left = _cell(row, column), _cell(row, column - 1) if column else BLANK
        group = groups[-1]
        if group and _MODIFIERS.match(cell):
            break
        if len(_filled(row)) < 2 and (not is_roll(cell) or _is_footnote(cell, group)):
            broken = broken or any(row)
        elif not is_blank(cell) and not (nests and group[-1:] == [cell] and is_roll(_cell(row, column + 1))):
            if (broken or left not in ("", outer)) and len(group) > 1 and _restarts(group, cell):
                groups.append([])
            groups[-1].append(cell)
            outer, broken = left or outer, False
    whole = [cell for group in groups for cell in group]
    return [whole] if len(groups) == 1 or is_checklist(whole) or min(map(len, groups)) < 2 else groups


def _is_footnote(cell: Text, group: list[Text]) -> bool:
    """Words that open with a number which the rolls have passed, and stand alone in their row."""
    spans = spans_of([*group[-1:], cell])
    return len(spans) == 2 and spans[1] < spans[0] and len(tidied(str(cell))) + 3 < len(cell)


def _restarts(group: list[Text], cell: Text) -> bool:
    spans = spans_of([group[0], group[-1], cell])
    return len(spans) == 3 and spans[2][0] == spans[0][0] < spans[1][0]


def _sideways(title: str, rows: Rows) -> Iterator[DiceTable]:
    """The rolls run along the first row, and not down the first column as well."""
    if len(rows) > 2 and all(re.fullmatch("[0-9]+.?", normalise(_cell(row, 0))) for row in rows[1:]):
        return
    if len(rows) > 1 and len(rows[0]) > 2 and read_header(str(rows[0][0])):
        top, *body = map(list, zip_longest(rows[0], rows[1], fillvalue=BLANK))
        yield from _under(title, top[:1], body)


def _unnumbered(title: str, rows: Rows) -> Iterator[DiceTable]:
    """The header names a die, but nothing under it is a number."""
    if len(rows) > 2 and rows[0] and (header := read_header(str(rows[0][0]))) and header.sure and header.dice:
        alone = not any(read_header(str(cell)) for cell in rows[0][1:] if re.search("[0-9]", cell))
        under = [normalise(_cell(row, 0)) for row in rows[1:]]
        if alone and not re.search("[0-9]", "".join(under)) and (len(under) > 2 or not any(under)):
            yield DiceTable(title, rows[0][0], header, [], True)
