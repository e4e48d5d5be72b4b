"""Faults that show only in typesetting, traced back to the author's line."""

from collections.abc import Iterator
from contextlib import contextmanager

from kit.compose.plans import Plan
from kit.findings import Finding, Place, Refused
from kit.scenario.tree import texts
from kit.typeset.blocks import NoRoom
from kit.typeset.fonts import MissingGlyph

_MOST_REPORTED = 20


@contextmanager
def explained(kit: Plan) -> Iterator[None]:
    try:
        yield
    except MissingGlyph as error:
        raise Refused(*(_unprintable(kit) or [_missing(error.character, kit.at)])) from error
    except NoRoom as error:
        hint = "Choose larger cards or paper, or smaller sizes in the theme."
        raise Refused(
            Finding(kit.at, "no-room", "A line of text is taller than the room for it", hint)
        ) from error


def _unprintable(kit: Plan) -> list[Finding]:
    """The first such character of each value, so that one run finds them all."""
    style, findings = kit.job.look.style("body"), []
    for text in (text for tree in kit.trees for text in texts(tree)):
        try:
            style.stretches(text.replace("\n", " ").replace("\t", " "))
        except MissingGlyph as error:
            at = text.index(error.character)
            findings.append(_missing(error.character, text.place_of(at, at + 1)))
    return findings[:_MOST_REPORTED]


def _missing(character: str, at: Place) -> Finding:
    hint = "Replace it, or use a theme whose `fallback` font has it."
    return Finding(
        at, "missing-glyph", f"No font has the character {character} (U+{ord(character):04X})", hint
    )
