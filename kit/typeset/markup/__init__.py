"""Page markup, which the templates write, as content for the typesetter."""

from kit.typeset.markup.attributes import BadMarkup, extent, is_empty, number
from kit.typeset.markup.compiler import SHARES, MarkupCompiler
from kit.typeset.markup.text import Maker

__all__ = ["SHARES", "BadMarkup", "Maker", "MarkupCompiler", "extent", "is_empty", "number"]
