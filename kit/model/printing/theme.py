"""A theme file: colours, fonts and text styles."""

from typing import Annotated, Self

from pydantic import ValidationInfo, model_validator

from kit import units
from kit.assets import ASSETS, bundled
from kit.findings import Code
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import (
    ByName,
    Flag,
    Line,
    NamedFile,
    Pairs,
    choice,
    read_file,
    read_line,
    read_measure,
    whole,
)
from kit.names import did_you_mean, slug
from kit.read.tree import BLANK, Node

THEMES = bundled("templates") / "themes"


def _font(node: Node, info: ValidationInfo) -> NamedFile:
    text = read_line(node)
    if "." in text:
        return read_file(node, info)
    shipped = {path.stem: path for path in sorted((ASSETS / "fonts").glob("*.ttf"))}
    for name, path in shipped.items():
        if slug(name) == slug(text):
            return NamedFile(path, text)
    hint = f"{did_you_mean(text, shipped, '')} For your own, put its .ttf or .otf file beside this one."
    raise Mistake(text.at, f'"{text}" is not a bundled font', hint.strip(), Code.UNKNOWN_REF)


def _points(least: int, most: int) -> ReadBy:
    def read(node: Node) -> float:
        points = read_measure(lambda typed: units.length(typed, "pt"), node)
        if not least <= points <= most:
            message = f"{read_line(node)} is too {'small' if points < least else 'large'}"
            raise Mistake(node.at, message, f"Write from {least}pt to {most}pt.")
        return points

    return ReadBy(read)


FontFile = Annotated[NamedFile | None, ReadBy(_font)]
TypeSize = Annotated[float, _points(5, 100)]
CardType = Annotated[float, _points(5, 20)]
Gap = Annotated[float, _points(0, 72)]


def _is_bundled(face: NamedFile) -> bool:
    """Whether a bundled theme named it."""
    return face.text.source.path.parent == THEMES


class Typeface(Entry):
    short = "regular"

    regular: FontFile = key(..., "A bundled font's name, or your own .ttf or .otf file.")
    bold: FontFile = key(None, "The bold face.")
    italic: FontFile = key(None, "The italic face.")
    bold_italic: FontFile = key(None, "The bold italic face.")

    @model_validator(mode="after")
    def _one_family(self) -> Self:
        """An author's own regular face does not take its bold and italic from the font that it replaces."""
        if not self.regular or _is_bundled(self.regular):
            return self
        faces = {"bold": self.bold, "italic": self.italic, "bold_italic": self.bold_italic}
        return self.model_copy(
            update={name: None for name, face in faces.items() if face and _is_bundled(face)}
        )


class TextStyle(Entry):
    font: Line = key(BLANK, "One of the theme's fonts.")
    size: TypeSize = key(9.5, "The size of the type.")
    leading: Annotated[int, whole(80, 300)] = key(125, "Line spacing, as a percentage of the size.")
    colour: Line = key(BLANK, "One of the theme's colours.")
    bold: Flag = key(False, "Whether it is bold.")
    italic: Flag = key(False, "Whether it is italic.")
    capitals: Flag = key(False, "Whether it is set in spaced capitals.")
    align: Annotated[str, choice("left", "centre", "right", "justify")] = key("left", "How lines align.")
    above: Gap = key(0, "Space above.")
    below: Gap = key(0, "Space below.")


class Theme(Entry):
    extends: Line = key(BLANK, "The theme that this one changes.")
    fonts: ByName[Typeface] = key((), "The body, sans and display fonts.")
    colours: Pairs = key((), 'Colours by name: another colour\'s name, or "#rrggbb" in quotes.')
    styles: ByName[TextStyle] = key((), "Text styles by name.")
    ornament: Annotated[str, choice("diamond", "plain", "chevron")] = key("diamond", "How rules are dressed.")
    corners: Annotated[float, _points(0, 8)] = key(3, "The radius of the corners of panels.")
    card_floor: CardType = key(7.5, "The smallest size to which a card's text shrinks.")
    card_ceiling: CardType = key(9.5, "The largest size to which a short card's text grows.")
