"""Text in an SVG, in the bundled fonts and the theme's. This computer's fonts are never used."""

from collections.abc import Callable, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from kit.assets import ASSETS
from kit.figures.art.errors import BadPicture
from kit.figures.art.svg.document import Document
from kit.figures.art.svg.source import FOREIGN, LETTERING, XML_SPACE
from kit.names import slug
from kit.typeset.fonts import load_font
from kit.typeset.scripts import is_invisible

_GENERIC = {
    "serif": "Alegreya",
    "sans-serif": "Alegreya Sans",
    "sans": "Alegreya Sans",
    "system-ui": "Alegreya Sans",
}
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": str.title,
}
_AS_SHAPES = "Turn its text into shapes (in Inkscape: Path > Object to Path), or export it as a PNG."


def choose_fonts(document: Document, drawn: list[Element], theme_fonts: Sequence[Path]) -> list[Path]:
    """Gives each piece of text a family that is here, and returns the files that resvg then needs."""
    for element in drawn:
        if element.tag == "flowRoot" and "".join(element.itertext()).strip():
            raise _needs_fonts("flowed text, which only Inkscape can set.")
        if element.tag in FOREIGN - {"flowRoot"} and len(element):
            raise _needs_fonts("HTML, which only a browser can set.")
    pieces = [each for each in drawn if each.tag in LETTERING and _own_text(each).strip()]
    if not pieces:
        return []
    files = list(dict.fromkeys([*theme_fonts, *sorted((ASSETS / "fonts").glob("*.ttf"))]))
    fonts = [load_font(file) for file in files]
    families = _GENERIC | {slug(font.family): font.family for font in fonts}
    for element in pieces:
        style = document.styles[element]
        _set_case_and_spacing(element, style)
        wanted = style["font-family"].split(",")
        family = next((families[slug(name)] for name in wanted if slug(name) in families), None)
        if family is None:
            here = ", ".join(sorted({font.family for font in fonts}))
            raise _needs_fonts(f"text in {wanted[0][:40]}. The fonts here are {here}.")
        element.set("font-family", '"' + family.replace('"', "") + '"')
        for character in dict.fromkeys(_own_text(element)):
            needs_a_glyph = not (character.isspace() or is_invisible(character))
            if needs_a_glyph and not any(font.has(character) for font in fonts):
                raise _needs_fonts(f"the character {character}, which no font here has.")
    return files


def _own_text(element: Element) -> str:
    """A link inside it is not an element of lettering, so its words count here."""
    links = [link.text or "" for link in element if link.tag == "a"]
    return "".join([element.text or "", *links, *(child.tail or "" for child in element)])


def _set_case_and_spacing(element: Element, style: dict[str, str]) -> None:
    if style["white-space"].startswith("pre"):
        element.set(XML_SPACE, "preserve")
    if change := _CASES.get(style["text-transform"]):
        element.text = change(element.text or "")
        for child in element:
            child.tail = change(child.tail or "")


def _needs_fonts(what: str) -> BadPicture:
    return BadPicture("has text, which needs fonts that may not be here", f"It has {what} {_AS_SHAPES}")
