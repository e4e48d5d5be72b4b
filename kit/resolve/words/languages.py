"""The bundled languages, and what Unicode's data says of any language's numbers."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kit.assets import bundled
from kit.names import fold
from kit.read.files import read_source
from kit.read.tree import Text, entries
from kit.resolve.library import mapping, names_in

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
_CODES = {
    name: code
    for code, names in {
        ENGLISH: ("", "english", "eng"),
        "de": ("german", "deutsch", "deu"),
        "es": ("spanish", "español", "castellano", "spa"),
        "fr": ("french", "français", "fra"),
        "it": ("italian", "italiano", "ita"),
        "pl": ("polish", "polski", "pol"),
    }.items()
    for name in names
}


def language_code(language: str) -> str:
    """`de`, for de-AT or Deutsch. With no language, a kit is in English."""
    first = re.split("[-_ ]", fold(language))[0]
    return _CODES.get(first, first)


def bundled_languages() -> list[str]:
    """Their codes, without English."""
    return names_in(bundled("templates") / "languages")


def words_file(code: str) -> Path:
    return bundled("templates") / ("words.yaml" if code == ENGLISH else f"languages/{code}.yaml")


@cache
def bundled_words(code: str) -> dict[str, str]:
    """Each English phrase with its wording. A language that is not bundled has none."""
    if code != ENGLISH and code not in bundled_languages():
        return {}
    listed = entries(mapping(read_source(words_file(code))).get("words"))
    return {str(phrase): str(wording) for phrase, wording in listed if isinstance(wording, Text)}


def plural_of(count: int, language: str) -> str:
    """The name of the form that goes with this number, such as `one` or `few`."""
    return _locale(language).plural_form(count)


@cache
def decimal_sign(language: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(_locale(language))


@cache
def _locale(language: str) -> "Locale":
    """With its region, if that is known: the Swiss write 2.5 where the Germans write 2,5."""
    from babel import Locale, UnknownLocaleError

    for name in (language.replace("-", "_"), language_code(language)):
        try:
            return Locale.parse(name)
        except (ValueError, UnknownLocaleError):
            continue
    return Locale(ENGLISH)
