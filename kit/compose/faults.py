"""Faults that show only in typesetting, traced back to the author's line."""

from collections.abc import Iterator
from contextlib import contextmanager

from kit.compose.plans import Plan
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.read.files import read_source
from kit.read.tree import Text, texts
from kit.typeset.blocks import NoRoom
from kit.typeset.fonts import MissingGlyph

_MOST_REPORTED = 20


@contextmanager
def tracing_faults(kit: Plan) -> Iterator[None]:
    try:
        yield
    except MissingGlyph as error:
        raise InputError(*(_unprintable(kit) or [_in_templates(error.character, kit)])) from error
    except NoRoom:
        hint = "Choose larger cards or paper, or smaller sizes in the theme."
        refuse(kit.at, Code.NO_ROOM, "A line of text is taller than the room for it", hint)
    except (ArithmeticError, LookupError, ValueError) as error:
        # An author's markup can be wrong in more ways than the typesetter has messages for.
        if not (own := _own_templates(kit)):
            raise
        names = ", ".join(each.path.name for each in own)
        message = f"The pages cannot be made from your templates ({type(error).__name__}: {error})"
        hint = f"Compare {names} with the built-in ones, or build without --templates to rule them out."
        refuse(Location(own[0]), Code.TEMPLATE, message, hint)


def _own_templates(kit: Plan) -> list[Source]:
    folders = kit.job.templates.folders[:-1]
    return [read_source(path) for folder in folders for path in sorted(folder.glob("*.xml"))]


def _unprintable(kit: Plan) -> list[Finding]:
    """The first such character of each value, so that one run finds them all."""
    style, findings = kit.job.theme.style("body"), []
    for text in (text for tree in kit.trees for text in texts(tree)):
        try:
            style.stretches(text.replace("\n", " ").replace("\t", " "))
        except MissingGlyph as error:
            findings.append(_missing(error.character, text))
    return findings[:_MOST_REPORTED]


def _in_templates(character: str, kit: Plan) -> Finding:
    """At the scenario's title, if no template has the character either."""
    own = (Text.placed(each.text, Location(each)) for each in _own_templates(kit) if character in each.text)
    return _missing(character, next(own, kit.job.scenario.title))


def _missing(character: str, text: Text) -> Finding:
    start = text.find(character)
    at = text.place_of(start, start + 1) if start >= 0 else text.at
    hint = "Replace it, or use a theme whose `fallback` font has it."
    return Finding(
        at, Code.MISSING_GLYPH, f"No font has the character {character} (U+{ord(character):04X})", hint
    )
