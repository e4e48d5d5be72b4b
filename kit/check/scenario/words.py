"""An author's own wording for the fixed words: each must be one of them, and keep its {placeholders}."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from kit.findings import Code, Finding
from kit.model.scenario import Scenario
from kit.names import did_you_mean, fold
from kit.read.suggestions import unknown_name
from kit.read.tree import Text, texts
from kit.resolve.words.languages import ENGLISH, bundled_languages, bundled_words, language_code
from kit.resolve.words.phrases import PLACEHOLDER, PLURALS, read_phrase

_IN_BRACES = re.compile(r"\{[^{}]*\}")
_COUNTED = ("{count}", "{number}")
# A map's key prints places as they were typed, and a pack may reword those of any scenario.
_PLACE = re.compile(
    r"\b(north|south|east|west|edges?|corners?|cent(re|er)|middle|anywhere|outside|each)\b|\d"
)
# The list of format 1 has these too, and so may an author's copy of its templates.
_NO_LONGER_PRINTED = {
    "in {place}",
    "the edge",
    "unused",
    "add its modifiers. odds are without them.",
    "*odds are without modifiers.*",
}
_MOST_REPORTED = 50


@cache
def fixed_words() -> dict[str, str]:
    """Each phrase, under its folded form."""
    return {fold(phrase): phrase for phrase in bundled_words(ENGLISH)}


def check_words(scenario: Scenario) -> Iterator[Finding]:
    words = (*scenario.pack.words, *scenario.words)
    if not words:
        yield from _language_without_words(scenario.language)
        return
    places = set(map(fold, texts(scenario.board.node))) if scenario.board else set()
    forms = _Forms([wording for _, wording in words])
    strays = []
    for phrase, wording in words:
        if fold(phrase) in fixed_words() or fold(phrase) in _NO_LONGER_PRINTED:
            yield from _placeholders(phrase, wording)
            yield from forms.check(wording)
        elif "{" in phrase or not (fold(phrase) in places or _PLACE.search(fold(phrase))):
            strays.append(phrase)
    for phrase in strays[:_MOST_REPORTED]:
        message, hint = f'"{phrase}" is not a fixed word', "`kit template words` writes a list of them."
        # Only a warning, since an author's own template may say it.
        yield unknown_name(phrase, message, fixed_words().values(), hint)._replace(graded="warning")


def _language_without_words(language: Text) -> Iterator[Finding]:
    code = language_code(language)
    if code != ENGLISH and code not in bundled_languages():
        message = f'There are no fixed words for "{language}", so headings print in English'
        hint = f"Write {', '.join(bundled_languages())}, or run `kit template words .` and translate that."
        yield Finding(language.at, Code.UNKNOWN_REF, message, hint, graded="note")


def _placeholders(phrase: Text, wording: Text) -> Iterator[Finding]:
    wanted = _IN_BRACES.findall(fold(phrase))
    if invented := [each for each in _IN_BRACES.finditer(wording) if _without_forms(each[0]) not in wanted]:
        hint = f"Keep {' and '.join(wanted)} as it is, in English." if wanted else "Leave out the braces."
        for each in invented:
            message = f'"{phrase}" has nothing to put in place of {each[0]}'
            yield Finding(wording.place_of(*each.span()), Code.SCHEMA, message, hint)
    elif not wording:
        yield Finding(
            phrase.at, Code.SCHEMA, f'"{phrase}" has no wording', "Write yours, or delete the line."
        )
    elif dropped := _left_out(wanted, wording):
        message = f"This wording leaves out {' and '.join(dropped)}"
        yield Finding(wording.at, Code.SCHEMA, message, "Put it back: a name or a number is printed there.")


def _left_out(wanted: list[str], wording: str) -> list[str]:
    """A plural form may do without its number, as "the highest" does."""
    usual, forms = read_phrase(_without_forms(wording))
    return [
        each
        for each in wanted
        if each not in usual
        or any(
            each not in text and not (name in PLURALS and each in _COUNTED) for name, text in forms.items()
        )
    ]


def _without_forms(text: str) -> str:
    return PLACEHOLDER.sub(r"{\1}", text)


class _Forms:
    """A form must be given by some phrase, and asked for by some. A pack may serve any bundled language."""

    def __init__(self, own: list[str]) -> None:
        uses_forms = any(_given([each]) or _asked([each]) for each in own)
        codes = bundled_languages() if uses_forms else []
        wordings = [*own, *(each for code in codes for each in bundled_words(code).values())]
        self.given, self.asked = _given(wordings) | {"*"}, _asked(wordings) | set(PLURALS)

    def check(self, wording: Text) -> Iterator[Finding]:
        for name in sorted(_asked([wording]) - self.given):
            hint = _hint(name, self.given, f"Give it in the line of each place, after `|| {name}=`.")
            yield Finding(
                wording.at, Code.UNKNOWN_REF, f'No phrase has a form "{name}"', hint, graded="warning"
            )
        for name in sorted(_given([wording]) - self.asked):
            hint = _hint(name, self.asked, f"The plural forms are {', '.join(PLURALS)}.")
            yield Finding(
                wording.at, Code.UNKNOWN_REF, f'The form "{name}" is never used', hint, graded="warning"
            )


def _hint(name: str, known: Collection[str], otherwise: str) -> str:
    return did_you_mean(name, sorted(known), otherwise)


def _given(wordings: Iterable[str]) -> set[str]:
    return {name for each in wordings for name in read_phrase(each).forms}


def _asked(wordings: Iterable[str]) -> set[str]:
    return {form for each in wordings for _, form in PLACEHOLDER.findall(each) if form}
