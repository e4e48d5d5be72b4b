"""Reading a modifier: what it adds, when, and how often."""

import re
from functools import lru_cache
from typing import NamedTuple

from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.dice.reach import Bonus
from kit.dice.totals import totals_of
from kit.findings import Code
from kit.limits import MODIFIED_TOTALS

_SIGN = "[-+‐‑‒–—−]"
_AMOUNT = r"[0-9]{0,3}D[0-9]{1,3}(?:[-+][0-9]{1,3})?|[0-9]{1,9}"
_LEADING = re.compile(rf"\**(?:({_SIGN}|add |subtract |)\s?({_AMOUNT}))\b\**[:,]?\s*(.*)", re.I | re.S)
_TRAILING = re.compile(rf"(.*?)[:,]?\s\(?({_SIGN}|(?=0))({_AMOUNT})\)?\.?", re.I | re.S)
_UNKNOWN = re.compile(rf"({_SIGN}|add |subtract )\s?(\D.*)", re.I | re.S)
_CAP = re.compile(
    rf"""[,;]?\s\(?(?:
        (?:(?:up|down)\ )?to\ an?\ (?:max|min)\w*(?:\ of)?\s{_SIGN}?
      | (?:max\w*|min\w*|cap|capped\ at|at\ most)[.:]?(?:\ of)?\s{_SIGN}?
      | (?:up|down)\ to\s{_SIGN}?
    )([0-9]{{1,9}})(?:\ in\ (?:all|total))?\)?\.?$""",
    re.I | re.VERBOSE,
)
_REPEATS = re.compile(r"(?:to (?:the |this )?\w+ )?(?:per|each|(?:for )?(?:each|every))\b", re.I)
_FORMS = "Write it as `+1 if he is wounded`, or `+1 per earlier search, up to +3`."


class Effect(NamedTuple):
    """For print: `+1`, `per earlier search` (the author's prose), and a cap such as `+3`, or blank."""

    amount: str
    condition: str
    cap: str
    bonus: Bonus


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def read_cap(text: str) -> int | None:
    found = re.fullmatch(rf"{_SIGN}?([0-9]{{1,9}})", text)
    return int(found[1]) if found else None


def read_amount(text: str, condition: str, cap: int | None) -> Effect | None:
    """None if the text is more than an amount. Raises `Unreadable`."""
    found = _LEADING.fullmatch(text)
    return _effect(found[1], found[2], condition, cap) if found and not found[3] else None


@lru_cache(maxsize=4096)
def read_modifier(text: str) -> Effect:
    """Raises `Unreadable`."""
    found = _CAP.search(text) if len(text) < 2000 else None
    cap, rest = (int(found[1]), text[: found.start()]) if found else (None, text)
    if found and not re.search(r"\b(per|each|every)\b|^\W+[^\W\d]", rest, re.I):  # "if he carries up to 3"
        cap, rest = None, text
    leading, trailing = _LEADING.fullmatch(rest), _TRAILING.fullmatch(rest)
    if leading and (leading[1] or not trailing):
        sign, amount, condition = leading.groups()
    elif trailing:
        condition, sign, amount = trailing.groups()
    elif unknown := _UNKNOWN.fullmatch(rest):  # such as `+ his Strength`, which may be any number
        step = _direction(unknown[1])
        return _effect(unknown[1], "1", "per", cap)._replace(
            amount="+" if step > 0 else "−", condition=unknown[2]
        )
    else:
        raise Unreadable(Code.SCHEMA, "This modifier does not say what it adds", _FORMS)
    return _effect(sign, amount, condition, cap)


def _direction(sign: str) -> int:
    return 1 if sign.lower() in ("", "+", "add ") else -1


def _effect(sign: str, amount: str, condition: str, cap: int | None) -> Effect:
    way = _direction(sign)
    sizes = [int(amount)] if amount.isdigit() else totals_of(read_dice(amount)).numbers
    shown = signed(way * int(amount)) if amount.isdigit() else f"{'+' if way > 0 else '−'}{amount.upper()}"
    if max(sizes[-1], cap or 0) > MODIFIED_TOTALS:
        raise Unreadable(Code.LIMIT, "This modifier is too large", f"The most is {MODIFIED_TOTALS:,}.")
    if cap is None and not _REPEATS.match(condition):
        amounts = [*sizes, 0] if condition else sizes
        return Effect(shown, condition, "", Bonus(tuple(way * each for each in amounts)))
    step = sizes[0] if len(sizes) == 1 else 1
    if cap is None or not step:
        return Effect(shown, condition, "", Bonus((0,), (way * step,) if step else ()))
    capped = Bonus(tuple(way * each for each in (*range(0, cap, step), cap)))
    return Effect(shown, condition, signed(way * cap), capped)
