"""Reading the roll that heads a row: `4`, `1-3`, `5+`, `3 or less`, `96-00`, `Hit`, `anything else`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from kit.dice import languages
from kit.dice.expression import Say, Total
from kit.dice.plain import Unreadable, attempt, normalise
from kit.findings import Code
from kit.names import fold

OPEN = 10**30  # the far end of `5+` and, below zero, of `3 or less`

Kind = Literal["totals", "exactly", "natural", "margin", "odd", "even", "always", "otherwise", "blank"]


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
    "otherwise": languages.OTHERWISE,
    "odd": languages.ODD,
    "even": languages.EVEN,
}
_N = r"([-+]?[0-9]{1,9})"
_USUAL = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")  # read at once, as most rolls are such
_OR_MORE, _OR_LESS = (f"(?:{languages.OR}) (?:{words})" for words in (languages.MORE, languages.LESS))
_RANGE = re.compile(rf"(?:(?:{languages.FROM}) )?{_N} ?(?:-|--(?= )|~|\.\.\.?|{languages.TO}) ?{_N}(\+)?")
# Each form, and how far from its number the span starts and stops.
_FORMS = [
    (re.compile(form), low, high)
    for form, low, high in [
        (rf"=? ?{_N}", 0, 0),
        (rf"(?:>=|=>|{languages.AT_LEAST}) ?{_N}|{_N} ?(?:\+|plus|{languages.AND_UP}|{_OR_MORE})", 0, OPEN),
        (
            rf"{_N}-|(?:<=|=<|{languages.AT_MOST}) ?{_N}|{_N} {_OR_LESS}|{_N} ?(?:{languages.AND_DOWN})",
            -OPEN,
            0,
        ),
        (rf"(?:>|{languages.OVER}) ?{_N}", 1, OPEN),
        (rf"(?:<|{languages.UNDER}) ?{_N}", -OPEN, -1),
    ]
]
_BETWEEN = re.compile(
    r"(?:[,;/、] ?(?:or |and )?|& ?| (?:or|and|ou?|oder|und|et|y|e|lub|albo|eller|nebo|или) )"
    rf"(?! ?(?:{languages.MORE}|{languages.LESS})(?!\w))|(?<=[0-9]) (?=[0-9])"
)
_OUTCOMES = {languages.WIN: (1, OPEN), languages.TIE: (0, 0), languages.LOSE: (-OPEN, -1)}
_MARGIN = re.compile(rf"(?:({languages.WIN})|{languages.LOSE}) (?:{languages.BY}) (.*[0-9].*)")
_MONTH = rf"(?:{languages.MONTH})[^\W\d]{{0,6}}\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]+{_MONTH}([-./ ]+[0-9]{{2,4}})?|{_MONTH}[-./ ]+[0-9]{{1,4}}(,? [0-9]{{4}})?"
    r"|([0-9]{1,2}[-./][0-9]{1,2}[-./](19|20)[0-9]{2}|(19|20)[0-9]{2}[-./][0-9]{1,2}[-./][0-9]{1,2})"
    r"([ t][0-9:.]+z?)?|[0-9]{1,2}[月월] ?[0-9]{1,2}[日일]"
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
    if margin := _MARGIN.fullmatch(words):
        return _by_margin(read_roll(margin[2]), wins=bool(margin[1]))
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


def _by_margin(roll: Roll, wins: bool) -> Roll:
    spans = [(max(low, 1), high) for low, high in roll.spans]
    return Roll("margin", tuple(spans if wins else [(-high, -low) for low, high in spans]), (), roll.reversed)


def as_margins(roll: Roll) -> Roll:
    """Of an opposed roll, the words `win`, `tie` and `lose` name margins, and no faces."""
    spans, words = list(roll.spans), []
    for word in roll.words:
        # A face is kept without its final s, which "loss" and "remis" need.
        named = [
            span
            for outcome, span in _OUTCOMES.items()
            if re.fullmatch(outcome, word) or re.fullmatch(outcome, f"{word}s")
        ]
        spans += named
        words += [] if named else [word]
    return roll._replace(kind="margin", spans=tuple(spans), words=tuple(words)) if roll.words else roll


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


def written_margins(low: int, high: int) -> str:
    """A span of an opposed roll, as an author would type it."""
    parts = []
    if low < 0:
        least = max(1, -high)
        parts.append("lose" if (least, low) == (1, -OPEN) else f"lose by {written(least, -low)}")
    if low <= 0 <= high:
        parts.append("tie")
    if high > 0:
        parts.append("win" if low <= 1 and high == OPEN else f"win by {written(max(low, 1), high)}")
    return ", ".join(parts)


def said_roll(roll: Roll, say: Say = str.format) -> str:
    """Afresh, from its meaning."""
    if roll.kind in ("odd", "even"):
        return say("odd") if roll.kind == "odd" else say("even")
    spans = (
        say("{number} or less", number=high) if low == -OPEN else written(low, high)
        for low, high in roll.spans
    )
    return ", ".join([*spans, *roll.words])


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
