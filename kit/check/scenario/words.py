"""An author's own wording for the fixed words: each must be one of them, and keep its {placeholders}."""

import re
from collections.abc import Iterator
from functools import cache

from kit.assets import bundled
from kit.findings import Code, Finding
from kit.model.scenario import Scenario
from kit.names import fold
from kit.read.files import read_source
from kit.read.suggestions import unknown_name
from kit.read.tree import Text, entries, texts
from kit.resolve.library import mapping

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
# A map's key prints places as they were typed, and a pack may reword those of any scenario.
_PLACE = re.compile(
    r"\b(north|south|east|west|edges?|corners?|cent(re|er)|middle|anywhere|outside|each)\b|\d"
)
_MOST_REPORTED = 50


@cache
def fixed_words() -> dict[str, str]:
    """Each phrase, under its folded form."""
    listed = mapping(read_source(bundled("templates") / "words.yaml")).get("words")
    return {fold(phrase): phrase for phrase, _ in entries(listed)}


def check_words(scenario: Scenario) -> Iterator[Finding]:
    words = (*scenario.pack.words, *scenario.words)
    places = set(map(fold, texts(scenario.board.node))) if words and scenario.board else set()
    strays = []
    for phrase, wording in words:
        if fold(phrase) in fixed_words():
            yield from _placeholders(phrase, wording)
        elif "{" in phrase or not (fold(phrase) in places or _PLACE.search(fold(phrase))):
            strays.append(phrase)
    for phrase in strays[:_MOST_REPORTED]:
        message, hint = f'"{phrase}" is not a fixed word', "`kit template words` writes a list of them."
        # Only a warning, since an author's own template may say it.
        yield unknown_name(phrase, message, fixed_words().values(), hint)._replace(graded="warning")


def _placeholders(phrase: Text, wording: Text) -> Iterator[Finding]:
    wanted = _PLACEHOLDER.findall(fold(phrase))
    given = list(_PLACEHOLDER.finditer(wording))
    if invented := [each for each in given if each[0] not in wanted]:
        hint = f"Keep {' and '.join(wanted)} as it is, in English." if wanted else "Leave out the braces."
        for each in invented:
            message = f'"{phrase}" has nothing to put in place of {each[0]}'
            yield Finding(wording.place_of(*each.span()), Code.SCHEMA, message, hint)
    elif not wording:
        yield Finding(
            phrase.at, Code.SCHEMA, f'"{phrase}" has no wording', "Write yours, or delete the line."
        )
    elif dropped := [each for each in wanted if each not in wording]:
        message = f"This wording leaves out {' and '.join(dropped)}"
        yield Finding(wording.at, Code.SCHEMA, message, "Put it back: a name or a number is printed there.")
