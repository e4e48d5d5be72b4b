"""A theme file: colours, fonts and text styles."""

from pathlib import Path
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from kit.assets import ASSETS, bundled
from kit.scenario.entry import Entry, key, validate
from kit.scenario.library import fetch
from kit.scenario.overlay import overlay
from kit.scenario.tree import BLANK, Node, Text
from kit.scenario.values import ByName, Flag, Length, Line, NamedFile, Pairs, choice, file, line, whole

THEMES = bundled("templates") / "themes"
DEFAULT = "gothic"


def _font(node: Node, info: ValidationInfo) -> NamedFile:
    text = line(node)
    shipped = {path.stem: path for path in (ASSETS / "fonts").iterdir()}
    return NamedFile(shipped[text], text) if text in shipped else file(node, info)


FontFile = Annotated[NamedFile | None, PlainValidator(_font)]


class Typeface(Entry):
    short = "regular"

    regular: FontFile = key(..., "A bundled font's name, or your own TrueType file.")
    bold: FontFile = key(None, "The bold face.")
    italic: FontFile = key(None, "The italic face.")
    bold_italic: FontFile = key(None, "The bold italic face.")


class TextStyle(Entry):
    font: Line = key(BLANK, "One of the theme's fonts.")
    size: Length = key(9.5, "The size of the type.")
    leading: Annotated[int, whole(80, 300)] = key(125, "Line spacing, as a percentage of the size.")
    colour: Line = key(BLANK, "One of the theme's colours.")
    bold: Flag = key(False, "Whether it is bold.")
    italic: Flag = key(False, "Whether it is italic.")
    capitals: Flag = key(False, "Whether it is set in spaced capitals.")
    align: Annotated[str, choice("left", "centre", "right", "justify")] = key("left", "How lines align.")
    above: Length = key(0, "Space above.")
    below: Length = key(0, "Space below.")


class Theme(Entry):
    extends: Line = key(BLANK, "The theme that this one changes.")
    fonts: ByName[Typeface] = key((), "The body, sans and display fonts.")
    colours: Pairs = key((), 'Colours by name: another colour\'s name, or "#rrggbb" in quotes.')
    styles: ByName[TextStyle] = key((), "Text styles by name.")
    ornament: Annotated[str, choice("diamond", "plain", "chevron")] = key("diamond", "How rules are dressed.")
    corners: Length = key(3, "The radius of the corners of panels.")
    card_floor: Length = key(7.5, "The smallest size to which a card's text shrinks.")
    card_ceiling: Length = key(9.5, "The largest size to which a short card's text grows.")


def load_theme(name: Text, root: Path) -> Theme:
    """Whatever a theme leaves unsaid is as in the default one."""
    tree: Node = fetch(Text.placed(DEFAULT, name.at), THEMES, root)
    if name and name != DEFAULT:
        tree = overlay(tree, fetch(name, THEMES, root, Theme), Theme)
    return validate(Theme, tree, root)
