"""The wording of one phrase: its usual text, and its other forms for plurals and cases."""

import re
from collections.abc import Mapping
from typing import NamedTuple

# {place}; {place:dative}, for that form of it; {place:*}, for the form that is asked of the whole phrase.
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+|\*))?\}")
PLURALS = ("zero", "one", "two", "few", "many", "other")
_FORM = re.compile(r"\s*\|\|\s*(\w+)\s*=\s*")


class Phrase(NamedTuple):
    usual: str
    forms: Mapping[str, str]

    @property
    def passes_form_on(self) -> bool:
        return ":*}" in self.usual

    @property
    def has_plurals(self) -> bool:
        return any(name in PLURALS for name in self.forms)


def read_phrase(text: str) -> Phrase:
    """From `{count} Felder || dative={count} Feldern`."""
    usual, *rest = _FORM.split(text)
    return Phrase(str(usual), dict(zip(rest[::2], rest[1::2], strict=True)))
