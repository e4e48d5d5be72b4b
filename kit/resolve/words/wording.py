"""Saying a fixed phrase: in the author's own wording, or else in the kit's language."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from kit.names import fold
from kit.resolve.words.languages import ENGLISH, bundled_words, decimal_sign, language_code, plural_of
from kit.resolve.words.phrases import PLACEHOLDER, Phrase, read_phrase

ANY_TEXT = "{text}"
_UNCHANGED = ANY_TEXT, read_phrase(ANY_TEXT)
_LAST_NUMBER = re.compile(r"([0-9]{1,9})\D*$")
_DECIMAL_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")
_WITH_DOTTED_I = ("tr", "az", "crh")


class _Inflected(str):
    """What was said, which can say itself again in the form that a longer phrase needs."""

    __slots__ = ("_in_form",)
    _in_form: Callable[[str], str]

    @staticmethod
    def of(in_form: Callable[[str], str]) -> "_Inflected":
        text = _Inflected(in_form(""))
        text._in_form = in_form
        return text

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


class Wording:
    def __init__(self, language: str = "", own: Iterable[tuple[str, str]] = ()) -> None:
        self._language, code = str(language), language_code(language)
        self.is_english = code == ENGLISH
        self.has_dotted_i = code in _WITH_DOTTED_I  # its capital of i is İ
        self._own = {fold(english): (str(english), read_phrase(wording)) for english, wording in own}
        self._phrases = self._own if self.is_english else _translation(code) | self._own

    def say(self, english: str, /, **values: object) -> str:
        if not (found := self._phrases and self._phrases.get(fold(english))):
            return self._filled(english, values) if values else english
        listed, phrase = found
        if phrase.forms or phrase.passes_form_on:
            words: str = _Inflected.of(partial(self._said, phrase, values))
        else:
            words = self._filled(phrase.usual, values)
        # "per {thing}" also serves for "Per {thing}".
        needs_capital = english[:1].isupper() and listed[:1].islower() and english[1:] == listed[1:]
        return self.with_capital(words) if needs_capital else words

    def own(self, typed: str) -> str:
        """What the author's `words` put in its place, or blank."""
        words = self.say(typed) if fold(typed) in self._own else typed
        return "" if words == typed else words

    def join(self, between: str, parts: Iterable[str]) -> str:
        """Like `str.join`, but each part still takes the form that is asked of the whole."""
        listed = list(parts)
        if not any(isinstance(part, _Inflected) for part in listed):
            return between.join(listed)  # "on A1, B2", and not "on A1, on B2"
        return _Inflected.of(lambda form: between.join(self._in_form(part, form) for part in listed))

    def measure(self, figures: str) -> str:
        """A length that we worked out, with the language's decimal sign."""
        if self.is_english or "." not in figures:
            return figures
        return _DECIMAL_POINT.sub(decimal_sign(self._language), figures)

    def with_capital(self, text: str) -> str:
        first = "İ" if self.has_dotted_i and text[:1] == "i" else text[:1].upper()
        return first + text[1:]

    def _said(self, phrase: Phrase, values: Mapping[str, object], form: str) -> str:
        if form in phrase.forms:
            return self._filled(phrase.forms[form], values, form)
        words = self._filled(self._for_count(phrase, values), values, form)
        return words if phrase.passes_form_on else self._in_form(words, form)

    def _for_count(self, phrase: Phrase, values: Mapping[str, object]) -> str:
        """A range such as 2–4 goes by its end."""
        counted = str(values.get("count", values.get("number", "")))
        if phrase.has_plurals and (number := _LAST_NUMBER.search(counted)):
            return phrase.forms.get(plural_of(int(number[1]), self._language), phrase.usual)
        return phrase.usual

    def _filled(self, text: str, values: Mapping[str, object], asked: str = "") -> str:
        def value_for(found: re.Match[str]) -> str:
            name, form = found.groups()
            if name not in values:
                return found[0]
            return self._in_form(values[name], asked if form == "*" else form or "")

        return PLACEHOLDER.sub(value_for, text) if values else text

    def _in_form(self, value: object, form: str) -> str:
        """What has no such form of its own takes that of the phrase "{text}", such as `de {text}`."""
        if not form:
            return str(value)
        if isinstance(value, _Inflected):
            return value._in_form(form)
        _, any_text = self._phrases.get(ANY_TEXT, _UNCHANGED)
        return any_text.forms.get(form, ANY_TEXT).replace(ANY_TEXT, str(value))


@cache
def _translation(code: str) -> dict[str, tuple[str, Phrase]]:
    return {fold(english): (english, read_phrase(text)) for english, text in bundled_words(code).items()}
