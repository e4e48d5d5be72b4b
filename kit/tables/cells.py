"""What the cells of a column look like, before its dice are known."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from kit.dice.notation import NUMBER_WORDS
from kit.dice.plain import normalise
from kit.dice.rolls import OPEN, Roll, is_date, roll_phrase

_LABELLED = re.compile(r"([-0-9~, ]*[0-9][-+]?)(?:[:.)] | - | \(| )[^\W\d] ?[^\W\d]")
_SENTENCE = re.compile(r"(?:[^\W\d]+\W+){4}[^0-9]*")
_FACES = re.compile(r"[1-8](?: ?[-,./+& ] ?[1-8]){1,5}")
_SERIAL = range(36_526, 60_000)  # how a spreadsheet stores the dates of this century


@lru_cache(maxsize=65536)
def tidied(cell: str) -> str:
    """Without a link or a picture's address, a label after the roll, or a spreadsheet's `.0`."""
    cell = re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", re.sub(r"\]\([^()]*\)", "]", cell[:1001]))
    cell = NUMBER_WORDS.get(cell.strip("*_").lower()) or cell.replace("![", "[")
    if roll_in(cell) is None and not is_date(cell) and (labelled := _LABELLED.match(normalise(cell))):
        return labelled[1]
    return cell


def roll_in(cell: str) -> Roll | None:
    """None for words, and for what cannot be read."""
    _, roll, fault = roll_phrase(cell)
    return None if fault or roll.words else roll


def is_blank(cell: str) -> bool:
    return not _SENTENCE.fullmatch(cell) and roll_in(str(cell)) == Roll("blank")


def is_roll(cell: str) -> bool:
    """A date counts, as it was a range once."""
    if _SENTENCE.fullmatch(cell):
        return False
    return (roll_in(tidied(str(cell))) is not None and not is_blank(cell)) or is_date(cell)


def is_serial_date(cell: str) -> bool:
    return len(cell) == 5 and cell.isdecimal() and int(cell) in _SERIAL


def spans_of(cells: Sequence[str]) -> list[tuple[int, int]]:
    """The first span of each cell that has one."""
    return [roll.spans[0] for cell in cells if (roll := roll_in(tidied(str(cell)))) and roll.ends]


def has_ranges(cells: Sequence[str]) -> bool:
    return any(low < high for low, high in spans_of(cells))


def are_faces(cells: Sequence[str], digit_dice: bool) -> bool:
    """Each cell gives what several dice show, as `1,1` or `3-4` do in a table of all 36 throws."""
    if not all(_FACES.fullmatch(normalise(cell)) for cell in cells):
        return False
    many = len(cells) > 8 and 2 * len({normalise(cell)[0] for cell in cells}) <= len(cells)
    return digit_dice or many or any(re.search(r"([1-8])[, +&]+\1", cell) for cell in cells)


def are_chances(cells: Sequence[str], fewest: int) -> bool:
    """All start at one total or end at one, as `1`, `1-2` and `1-3` do."""
    spans = spans_of(cells)
    shared = any(len(set(ends)) == 1 for ends in zip(*spans, strict=True))
    return shared and len(spans) >= fewest and has_ranges(cells)


def in_sequence(cells: Sequence[str]) -> bool:
    """Nearly every roll is above the one before it, or nearly every one below."""
    steps = list(pairwise(spans_of(cells)))
    return 4 * max(sum(a < b for a, b in steps), sum(a > b for a, b in steps)) >= 3 * len(steps)


def is_checklist(cells: Sequence[str]) -> bool:
    """Its lines are targets such as `4+` and `Auto`, with perhaps a bare `6` for the hardest."""
    spans = [roll.spans[0] for cell in cells if (roll := roll_in(tidied(str(cell)))) and roll.spans]
    for way in (spans, [(-high, -low) for low, high in spans]):
        targets = [low for low, high in way if high == OPEN]
        if len(targets) > 1 and all(high >= max(targets) and low >= min(targets) for low, high in way):
            return True
    return (-OPEN, OPEN) in spans


def continues(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the second run of rolls goes on from the first, as in a table set in two columns."""
    before, after = spans_of(first), spans_of(second)
    if not before or not after or is_checklist(first) or is_checklist(second):
        return not after
    starts = sorted({low for low, _ in after})
    return min(after) > min(before) and 2 * len(Roll(spans=tuple(before)).held(starts)) <= len(starts) - (
        len(starts) < 3
    )
