"""What may stand at the cursor. It goes by indents and brackets, since half-typed YAML cannot be parsed."""

import re
from typing import NamedTuple

from kit.model.keys.entry import Entry
from kit.model.keys.key_types import key_types
from kit.model.scenario import Scenario, Variant
from kit.model.system import System
from kit.names import keyword

DASH = "-"
_LINE = re.compile(
    r"""(?P<lead> *(?:- +|-$)*)(?:(?P<key>"[^"]*"|'[^']*'|[^\s{\[#].*?) *:(?: +|$))?(?P<rest>.*)"""
)
_IN_BRACKETS = re.compile(r"""\[\[[^\]]*\]*|(?<![\w"'])(?:"[^"]*"|'[^']*')|[{}\[\],]|: """)


class Cursor(NamedTuple):
    keys: list[str]  # those that it stands under, outermost first, with a DASH for an item of a list
    typed: str  # of the key or value that it is in, what lies before it
    in_value: bool  # whether that is the value of the last key
    in_braces: bool = False


class Slot(NamedTuple):
    """What a line may start with: a key of one of the models or, with `named`, a name of the author's."""

    models: tuple[type[Entry], ...] = ()
    named: bool = False

    def owner(self, word: str) -> type[Entry] | None:
        return next((model for model in self.models if keyword(word) in model.keywords()), None)

    def below(self, word: str) -> "Slot":
        if word == DASH:
            return Slot(self.models)
        if self.named or not (model := self.owner(word)):
            return Slot(self.models)
        if model is Scenario and keyword(word) == "system":
            return Slot((System,))
        held = key_types(model)[keyword(word)]
        return Slot(_with_short_form(held.model), held.many) if held.model else Slot()


def slot_under(keys: list[str], model: type[Entry]) -> Slot:
    slot = Slot((model,))
    for word in keys:
        slot = slot.below(word)
    return slot


def meaning(model: type[Entry], word: str) -> str:
    return model.model_fields[model.keywords()[keyword(word)]].description or ""


def read_cursor(lines: list[str], line: int, column: int) -> Cursor:
    """`line` and `column` count from 0."""
    own = _parts(lines[line][:column])
    keys = [DASH] * own["lead"].count(DASH)
    depth, is_item = _indent(own["lead"]), bool(keys)
    for number in reversed(range(line)):
        above = _parts(lines[number])
        if not lines[number].strip() or (above["rest"].startswith("#") and not above["key"]):
            continue
        # A list may stand at the same depth as its key.
        holds_list = is_item and DASH not in above["lead"] and len(above["lead"]) == depth
        if above["key"] and (len(above["lead"]) < depth or holds_list):
            if above["rest"].startswith(("|", ">")):
                outer = read_cursor(lines, number, len(lines[number]))
                return outer._replace(typed=lines[line][:column])
            keys.insert(0, above["key"].strip("\"'"))
            depth, is_item = len(above["lead"]), False
        if DASH in above["lead"] and _indent(above["lead"]) < depth:
            keys.insert(0, DASH)
            depth, is_item = _indent(above["lead"]), True
        if not depth and not is_item:
            break
    if own["key"]:
        keys.append(own["key"].strip("\"'"))
    if own["rest"].startswith(("{", "[")) and not own["rest"].startswith("[["):
        return _in_brackets(keys, own["rest"])
    return Cursor(keys, own["rest"], bool(own["key"]))


def _parts(line: str) -> re.Match[str]:
    found = _LINE.match(line)
    assert found
    return found


def _indent(lead: str) -> int:
    return len(lead) - len(lead.lstrip(" "))


def _in_brackets(keys: list[str], typed: str) -> Cursor:
    brackets: list[str] = []
    inner: list[str] = []  # for each open bracket, the key whose value is being typed
    start = 0
    for sign in _IN_BRACKETS.finditer(typed):
        if sign[0] in ("{", "["):
            brackets.append(sign[0])
            inner.append("")
        elif sign[0] in ("}", "]") and brackets:
            brackets.pop()
            inner.pop()
        elif sign[0] in (",", ": ") and inner:
            inner[-1] = typed[start : sign.start()].strip(" \"'") if sign[0] == ": " else ""
        else:
            continue
        start = sign.end()
    in_value = not brackets or brackets[-1] == "[" or bool(inner[-1])
    return Cursor([*keys, *filter(None, inner)], typed[start:].lstrip(), in_value, in_braces=True)


def _with_short_form(model: type[Entry]) -> tuple[type[Entry], ...]:
    """A variant takes a scenario's keys, and a phase those of its one step."""
    if model is Variant:
        return model, Scenario
    short = key_types(model).get(keyword(model.short or ""))
    return (model, short.model) if short and short.model else (model,)
