"""Reading a modifier: what it adds, and how often. Its words are never changed."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from kit.dice import languages
from kit.dice.arithmetic import add
from kit.dice.chances.reach import Bonus, one_of
from kit.dice.chances.totals import totals_of
from kit.dice.chances.tries import Growth
from kit.dice.expression import Dice, Sum
from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.findings import Code
from kit.limits import MODIFIED_TOTALS
from kit.names import fold

Often = Literal["always", "once", "repeats", "unclear"]
Unit = Literal["", "dice", "successes", "each die"]

_SIGN = "[-+‐‑‒–—−]"
_AMOUNT = r"(?P<size>[0-9]{0,3}[dw][0-9]{1,3}(?:[-+][0-9]{1,3})?|[0-9]{1,9})(?P<d>d\b)?(?![\w\"%]|[-.–][0-9])"
_SIGNED = re.compile(rf"(?<![\w\"'])(?P<sign>^{_SIGN} |{_SIGN}|adds? |subtracts? ){_AMOUNT}", re.I)
_UNSIGNED = re.compile(
    rf"(?:^|(?<=: ))(?P<sign>){_AMOUNT}(?=$|:| (?:{languages.IF}|{languages.PER}|for|to|{languages.DICE})\b)"
    r"|(?<= )0$",
    re.I,
)
_UNKNOWN = re.compile(rf"({_SIGN}|add |subtract )\s?(\D.*)", re.I | re.S)
_NO_NAME = rf"(?!(?:to|for|{languages.IF}|{languages.PER})\b)"
_UNITS: dict[Unit, re.Pattern[str]] = {
    "dice": re.compile(rf"(?:{_NO_NAME}\w+ )?(?:{languages.DICE})\b(?! (?:roll|mod))"),
    "successes": re.compile(rf"(?:{languages.SUCCESSES})\b"),
    "each die": re.compile(r"(?:to|on) (?:each|every|all(?: the)?) (?:die|dice)\b"),
}
# Words that only say what is modified.
_FILLER = re.compile(
    r"(?:[\s(:,.*]|(?:bonus|penalty|modifier|always|cumulative|drm|dm"
    r"|(?:to|on|from) (?:(?:the|this|all|every|your|his|her|its|their) )?"
    r"(?:\w+ )?(?:rolls?|totals?|results?|die|dice)"
    r"|to (?:the |this )?\w+(?= (?:per|for|if)\b))\b)*"
)
_REPEATS = re.compile(rf"/|(?:{languages.PER})\b")
_MAY_REPEAT = re.compile(rf"[^\W\d] ?/ ?[^\W\d]|\b(?:{languages.REPEATS})\b")
_ONCE = re.compile(rf"(?:{languages.IF})\b")
_CAP = re.compile(
    rf"(?P<mark>[,;(] ?|(?<!\bis)(?<!\bare) )(?P<word>{languages.CAP})[.:]?(?: (?:of|von|de))? "
    rf"(?P<sign>{_SIGN}?)(?P<size>[0-9]{{1,9}})(?: in (?:all|total)| (?P<noun>[^\W\d]+))?\)?\.?$"
)
_GROWS = re.compile(
    r"(?:per|(?:for )?(?:each|every)) (?:(?:earlier|previous|prior|failed) (?:try|attempt|roll|search|test)"
    r"|(?:earlier |previous )?failure)\W*$"
)
_FORMS = "Write it as `+1 if he is wounded`, or `+1 per earlier search, up to +3`."
_LONGEST_READ = 1000  # characters; the rest of a longer modifier is only printed


class Effect(NamedTuple):
    """`amount` and `condition` are its text, split for print. `bonus` is what it can add on any reading."""

    amount: str
    condition: str
    bonus: Bonus
    widest: Bonus | None = None  # where its words may mean more than that
    always: Dice | None = None  # what it adds to every roll
    unknown: bool = False  # it applies to every roll, but its size is not known
    unit: Unit = ""
    dice: int = 0  # the 2 of +2D6, which in a pool that counts successes adds dice
    growth: Growth | None = None  # if it grew with each try
    grows: bool = False  # its words say that it does


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def read_cap(text: str) -> int | None:
    found = re.fullmatch(rf"{_SIGN}?([0-9]{{1,9}})", text)
    return int(found[1]) if found else None


@lru_cache(maxsize=4096)
def read_modifier(text: str, often: Often | None = None, cap: int | None = None) -> Effect:
    """Raises `Unreadable`. Keys beside the text may say how `often` it applies, and give its `cap`."""
    words = text[:_LONGEST_READ].replace("*", " ").strip()
    first = _SIGNED.search(words) or _UNSIGNED.search(words)
    if (unknown := _UNKNOWN.fullmatch(words)) and not (first and first.start() == 0):
        return _of_unknown_size(text, _direction(unknown[1]), fold(unknown[2]), often, cap)
    if not first:
        raise Unreadable(Code.SCHEMA, "This modifier does not say what it adds", _FORMS)
    if not first["size"]:
        return Effect(*_for_print(text), Bonus((0,)))
    unit, after = _unit(first, fold(words[first.end() :]))
    before = fold(words[: first.start()]).strip(" (:,")
    amount, condition = _for_print(text)
    return _effect(first, before, after, often, cap)._replace(amount=amount, condition=condition, unit=unit)


def _for_print(text: str) -> tuple[str, str]:
    """An amount that opens the text as a word of its own stands in a column. Any other stays in place."""
    found = re.fullmatch(
        rf"(\**)({_SIGN})(\s?[0-9dw][-+0-9dw]*|(?=\s))\1(?:[:,]?\s+(.*))?", text, re.I | re.S
    )
    if not found:
        return "", text
    return ("+" if found[2] == "+" else "−") + found[3].strip().upper(), found[4] or ""


def _direction(sign: str) -> int:
    return 1 if sign.lower().strip() in ("", "+", "add", "adds") else -1


def _unit(amount: re.Match[str], after: str) -> tuple[Unit, str]:
    for unit, pattern in _UNITS.items():
        if found := pattern.match(after):
            return unit, after[found.end() :]
    return "dice" if amount["d"] else "", after


def _dice_of(amount: re.Match[str]) -> Dice:
    size = amount["size"]
    dice = add((Sum((), int(size)) if size.isdigit() else read_dice(size), _direction(amount["sign"])))
    _refuse_huge(*totals_of(dice).numbers)
    return dice


def _refuse_huge(*sizes: int) -> None:
    if max(map(abs, sizes)) > MODIFIED_TOTALS:
        raise Unreadable(Code.LIMIT, "This modifier is too large", f"The most is {MODIFIED_TOTALS:,}.")


def _without_filler(words: str) -> str:
    return _FILLER.sub("", words, count=1).rstrip(" ).")


def _how_often(before: str, after: str) -> Often:
    parts = [part for part in map(_without_filler, (before, after)) if part]
    if any(_REPEATS.match(part) for part in parts):
        return "repeats"
    if _MAY_REPEAT.search(
        re.sub(r"\bif (?:each|every)\b|\bonce (?:per|each)\b", "", f"{before} {' '.join(parts)}")
    ):
        return "unclear"
    if "cumulative" in after:
        return "unclear"
    return "always" if not parts else "once" if any(_ONCE.match(part) for part in parts) else "unclear"


def _times(sizes: list[int], cap: int | None) -> Bonus:
    """What any number of them add up to."""
    step = sizes[0] if len(sizes) == 1 else 1 if sizes[-1] > 0 else -1
    if cap is None or not step:
        return Bonus((0,), (step,) if step else ())
    _refuse_huge(cap)
    way = 1 if step > 0 else -1
    return Bonus(tuple(way * each for each in (*range(0, cap, abs(step)), cap)))


def _effect(first: re.Match[str], before: str, after: str, given: Often | None, cap: int | None) -> Effect:
    dice = _dice_of(first)
    sizes = totals_of(dice).numbers
    capped = _CAP.search(after := f" {after}") if cap is None else None
    clause = after[: capped.start()] if capped else after
    others = [] if given == "once" else list(_SIGNED.finditer(clause))
    often = given or _how_often(before, clause[: others[0].start()] if others else clause)
    sure_cap = True
    if capped:
        counted = capped["noun"] and not capped["sign"]  # as in "up to 3 friends"
        cap = int(capped["size"]) * (max(map(abs, sizes)) if counted else 1)
        # "To a minimum of 1" may speak of the total.
        is_set_apart = capped["word"].startswith("to ") or capped["mark"] != " "
        sure_cap = bool(capped["sign"]) or (is_set_apart and not counted and "min" not in capped["word"])
        if often != "repeats" and not given and capped["sign"]:
            often = "unclear"

    once = Bonus(tuple(sorted({0, *sizes})))
    least, widest = once, once
    if often == "always" and not (others or capped):
        least = widest = Bonus(tuple(sizes))
    elif often == "repeats" and (given or not others):
        least, widest = _times(sizes, cap), _times(sizes, cap if sure_cap else None)
    elif others:
        least, widest = _with_other_amounts(once, often, clause, others)
    elif often != "once":
        widest = one_of([once, _times(sizes, cap if sure_cap else None)])
    count = re.match(r"([0-9]*)[dw]", first["size"], re.I)
    return Effect(
        "",
        "",
        least,
        widest if widest != least else None,
        always=dice if often == "always" and not (others or capped) else None,
        dice=int(count[1] or 1) * _direction(first["sign"]) if count else 0,
        growth=Growth(sizes[0], cap) if len(sizes) == 1 and not others else None,
        grows=often == "repeats" and bool(_GROWS.search(clause)),
    )


def _with_other_amounts(
    first: Bonus, often: Often, words: str, others: list[re.Match[str]]
) -> tuple[Bonus, Bonus]:
    """As in `+1 if hurt, +3 if stunned`. At least one applies, and at most they all do, and repeat."""
    alternatives, together, every = [first], set(first.amounts), set(first.amounts)
    repeats = often != "once"
    for other, following in zip(others, [*others[1:], None], strict=True):
        sizes = {0, *totals_of(_dice_of(other)).numbers}
        if re.search(r"(?:[,;(]|\b(?:or|and|else|oder|und|ou|et|lub))\s*$", words[: other.start()]):
            alternatives.append(Bonus(tuple(sizes)))
        repeats |= _how_often("", words[other.end() : following and following.start()]) in (
            "repeats",
            "unclear",
        )
        together = {total + size for total in together for size in sizes}
        every |= sizes
        _refuse_huge(*together)
    steps = tuple(sorted(every - {0})) if repeats else ()
    return one_of(alternatives), Bonus(tuple(sorted(together)), steps)


def _of_unknown_size(text: str, way: int, words: str, often: Often | None, cap: int | None) -> Effect:
    """Such as `+ his Strength`, which may be any number."""
    if cap is None and (capped := _CAP.search(words)) and (capped["sign"] or capped["mark"] != " "):
        cap = int(capped["size"])
    always = often != "once" and not re.search(r"\b(?:if|when|while|unless)\b", words)
    return Effect(*_for_print(text), _times([way], cap), unknown=always)
