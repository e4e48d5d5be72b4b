"""Reading the roll that heads a row: `4`, `1-3`, `5+`, `3 or less`, `96-00`, `Hit`, `anything else`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from kit.dice.expression import Total
from kit.dice.plain import Unreadable, attempt, normalise
from kit.findings import Code
from kit.names import fold

OPEN = 10**30  # the far end of `5+` and, below zero, of `3 or less`

Kind = Literal["totals", "exactly", "natural", "odd", "even", "always", "otherwise", "blank"]


class Roll(NamedTuple):
    kind: Kind = "totals"
    spans: tuple[tuple[int, int], ...] = ()
    words: tuple[str, ...] = ()  # named faces, folded
    reversed: bool = False  # its spans are mended all the same

    @property
    def ends(self) -> list[int]:
        """The numbers that it names."""
        return [end for span in self.spans for end in span if abs(end) != OPEN]

    def held(self, numbers: Sequence[int], faces: Sequence[str] = ()) -> list[Total]:
        """Those of the sorted `numbers`, and of the named `faces`, that it holds."""
        if self.kind in ("odd", "even"):
            return [number for number in numbers if number % 2 == (self.kind == "odd")]
        held: list[Total] = []
        for low, high in self.spans:
            held += numbers[bisect_left(numbers, low) : bisect_right(numbers, high)]
        held += (face for face in faces if self.kind == "always" or same_face(face) in self.words)
        return list(dict.fromkeys(held)) if len(self.spans) > 1 else held


class RollPhrase(NamedTuple):
    """A roll with its author's words. One that cannot be read is blank, and has a `fault`."""

    text: str
    roll: Roll
    fault: Unreadable | None = None


_KINDS: dict[Kind, str] = {
    "blank": r"[-~ ]*|n/a",
    "always": r"auto|automatic|automatically|always|any|all",
    "otherwise": r"else|otherwise|(any|every)thing else|"
    r"((any|all) )?other(s| (roll|total|result|score)s?)?|(the )?rest",
    "odd": "odds?",
    "even": "evens?",
}
_N = r"([-+]?[0-9]{1,9})"
_USUAL = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")  # read at once, as most rolls are such
_MORE = "more|higher|above|over|greater|better|up|beyond"
_LESS = "less|lower|below|under|fewer"
_RANGE = re.compile(rf"{_N} ?(?:-|--(?= )|~|\.\.\.?|to|through|thru|bis|à|a) ?{_N}(\+)?")
# Each form, and how far from its number the span starts and stops.
_FORMS = [
    (re.compile(form), low, high)
    for form, low, high in [
        (rf"=? ?{_N}", 0, 0),
        (rf"{_N} ?\+|(?:>=|=>|at least) ?{_N}|{_N} (?:or|and|&) (?:{_MORE})|{_N} plus", 0, OPEN),
        (rf"{_N}-|(?:<=|=<|at most|up to) ?{_N}|{_N} (?:or|and|&) (?:{_LESS})", -OPEN, 0),
        (rf"(?:>|over|above|(?:more|greater|higher) than) ?{_N}", 1, OPEN),
        (rf"(?:<|under|below|(?:less|lower|fewer) than) ?{_N}", -OPEN, -1),
    ]
]
_BETWEEN = re.compile(
    rf"(?:[,;/] ?(?:or |and )?|& ?| (?:or|and|ou?|oder) )(?! ?(?:{_MORE}|{_LESS})\b)|(?<=[0-9]) (?=[0-9])"
)
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]+{_MONTH}([-./ ]+[0-9]{{2,4}})?|{_MONTH}[-./ ]+[0-9]{{1,4}}(,? [0-9]{{4}})?"
    r"|([0-9]{1,2}[-./][0-9]{1,2}[-./](19|20)[0-9]{2}|(19|20)[0-9]{2}[-./][0-9]{1,2}[-./][0-9]{1,2})"
    r"([ t][0-9:.]+z?)?"
    r"|[0-9]{1,2}/[0-9]{1,2}/[23][0-9]|[0-9]{2}\.[0-9]{2}\.[0-9]{2}"
)
DATE_HINT = "Format the column as text, then type the range again, such as 1-2."
FORMS = "Write a roll such as 4, 1-3, 5+, 3 or less, or anything else."


def same_face(word: str) -> str:
    return re.sub(r"^(an?|any|the) |(?<=..)s$|!", "", fold(word))


def is_date(text: str) -> bool:
    return len(text) < 40 and bool(_DATE.fullmatch(fold(normalise(text))))


@lru_cache(maxsize=65536)
def roll_phrase(text: str) -> RollPhrase:
    roll = attempt(read_roll, text)
    return RollPhrase(text, roll) if isinstance(roll, Roll) else RollPhrase(text, Roll("blank"), roll)


def read_roll(text: str) -> Roll:
    """Raises `Unreadable`. Any other word is taken for a named face, which the dice must then have."""
    if len(text) > 1000:
        raise Unreadable(Code.BAD_ROLL, "This is too long to be a roll", FORMS)
    if (usual := _USUAL.fullmatch(text)) and int(usual[1]) <= int(usual[2] or usual[1]):
        return Roll(spans=((int(usual[1]), int(usual[2] or usual[1])),))
    words = fold(normalise(text))
    if not re.search("[0-9]", words):
        for kind, pattern in _KINDS.items():
            if re.fullmatch(pattern, words.strip("()")):
                return Roll(kind, ((-OPEN, OPEN),) if kind == "always" else ())
    if _DATE.fullmatch(words):
        raise Unreadable(
            Code.BAD_ROLL, f'"{text}" is a date; a spreadsheet has probably made it of a range', DATE_HINT
        )
    words = re.sub(r"(?<=[-+0-9]) ?\((?!or |and |\+\))[^()]*\)$", "", words)  # a remark, as in 2-6 (42%)
    words = re.sub(r"(?<=[0-9]),(?=000)|[][()%]|^'|^=?\"|\"$", "", words)
    lead = re.match(r"(?:on )?(?:an? )?(?:(exactly)|(natural|nat|unmodified))? ?", words)
    assert lead
    spans, faces = [], []
    for part in _BETWEEN.split(words[lead.end() :] if re.search("[0-9]", words) else words):
        if span := _span(part.strip()):
            spans.append(span)
        elif re.fullmatch(r"[^\W\d][^\d]*|[^\x00-\x7f]+", part.strip()):
            faces.append(same_face(part))
        else:
            raise Unreadable(Code.BAD_ROLL, f'"{text}" cannot be read as a roll', FORMS)
    ordered = tuple((min(span), max(span)) for span in spans)
    how: Kind = "exactly" if lead[1] else "natural" if lead[2] and spans else "totals"
    return Roll(how, ordered, tuple(faces), ordered != tuple(spans))


def _span(part: str) -> tuple[int, int] | None:
    if found := _RANGE.fullmatch(part.replace("---", "--")):
        low, high = int(found[1]), int(found[2])
        if low > 0 and "--" in part and high <= -low:  # a typewriter's dash, as in 1--3
            high = -high
        if low > 0 and not found[2].strip("0") and len(found[2]) >= len(str(low)):  # 96-00, and 9-0 on a D10
            high = 10 ** len(found[2])
        return low, OPEN if found[3] else high
    for form, low, high in _FORMS:
        if found := form.fullmatch(part):
            number = int(found[found.lastindex or 0])
            return low if low == -OPEN else number + low, high if high == OPEN else number + high
    return None


@lru_cache(maxsize=65536)
def shown(text: str) -> str:
    """A roll in its author's words, tidied for print: an en dash in a range, and a true minus."""
    ranged = re.sub(r"(?<=[0-9])(?: ?(?:-|~|\.\.\.?) ?)(?=[-+]?[0-9])", "–", normalise(text))
    ranged = re.sub(r"(?<![0-9])([0-9]+)–-(?=[0-9])", r"\1–", ranged) if "-" not in ranged[:1] else ranged
    return re.sub(r"-(?=[0-9])", "−", ranged.replace("–-", " to -")).replace("<=", "≤").replace(">=", "≥")


def written(low: int, high: int) -> str:
    """A span as an author would type it."""
    if high == OPEN:
        return "any" if low == -OPEN else f"{low}+"
    if low == -OPEN:
        return f"{high} or less"
    return str(low) if low == high else f"{low}-{high}" if low >= 0 else f"{low} to {high}"


def runs(totals: Iterable[Total], numbers: Sequence[int]) -> list[list[Total]]:
    """Ordered totals, grouped where they are neighbours among `numbers`. A named face stands alone."""
    groups: list[list[Total]] = []
    last = -2
    for total in totals:
        index = bisect_left(numbers, total) if isinstance(total, int) else -2
        if index != last + 1:
            groups.append([])
        groups[-1].append(total)
        last = index
    return groups
