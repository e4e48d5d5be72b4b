"""Faults that show only in typesetting, traced back to the author's line."""

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager

from kit.compose.plans import Plan
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.read.files import read_source
from kit.read.tree import Text, texts
from kit.typeset.blocks import NoRoom
from kit.typeset.fonts import MissingGlyph
from kit.typeset.scripts import Need

_MOST_REPORTED = 20
_LONGEST_CLUSTER = 8
_ENTITY = re.compile(r"&#?\w+;")
_REMEDIES = {
    Need.MERGING: "Use one plain character or an icon in its place.",
    Need.MOVING_A_MARK: "Leave the accent out, or use a font whose accents stand in place by themselves.",
}


@contextmanager
def tracing_faults(kit: Plan) -> Iterator[None]:
    try:
        yield
    except MissingGlyph as error:
        raise InputError(*(_unprintable(kit) or [_trace(error, kit)])) from error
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
            findings.append(_missing(error, text))
    return findings[:_MOST_REPORTED]


def _trace(error: MissingGlyph, kit: Plan) -> Finding:
    """For what only another style, such as capitals, cannot print. At the title, if nothing holds it."""
    values = [text for tree in kit.trees for text in texts(tree)]
    templates = [Text.placed(each.text, Location(each)) for each in _own_templates(kit)]
    holders = (text for text in [*values, *templates] if _find(error.cluster, text))
    return _missing(error, next(holders, kit.job.scenario.title))


def _find(cluster: str, text: str) -> re.Match[str] | None:
    """In either case, and with any joiners that were taken out of it; or else as an entity."""
    typed = re.search(".?".join(map(re.escape, cluster)), text, re.IGNORECASE)
    entities = (each for each in _ENTITY.finditer(text) if cluster[0] in html.unescape(each[0]))
    return typed or next(entities, None)


def _missing(error: MissingGlyph, text: Text) -> Finding:
    found = _find(error.cluster, text)
    at = text.place_of(*found.span()) if found else text.at
    codes = " ".join(f"U+{ord(character):04X}" for character in error.cluster[:_LONGEST_CLUSTER])
    named = f"{error.cluster[:_LONGEST_CLUSTER]} ({codes})"
    if error.need is None:
        hint = "Replace it, or use a theme whose `fallback` font has it."
        return Finding(at, Code.MISSING_GLYPH, f"No font has the character {named}", hint)
    hint = _REMEDIES.get(error.need, "Write it in another script, or put it in a picture. No font will help.")
    return Finding(
        at, Code.CANNOT_TYPESET, f"{named} {error.need.value}, which kit cannot print correctly", hint
    )
