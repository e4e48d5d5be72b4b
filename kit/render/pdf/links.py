"""Links, the places that they lead to, and bookmarks."""

from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFString
from reportlab.pdfgen.canvas import Canvas

from kit.drawing import Anchor, Link

# Any other kind of address could open a file or a program on the reader's computer.
_SCHEMES = ("http://", "https://", "mailto:")
_ADDRESS_SIGNS = "%/:?#[]@!$&'()*+,;="


def can_be_followed(link: Link) -> bool:
    return bool(link.target) or link.address.lower().startswith(_SCHEMES)


class Links:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self._level = canvas, -1
        self._titles: dict[str, str] = {}
        self._described: list[tuple[PDFDictionary, Link]] = []

    def add_anchor(self, anchor: Anchor) -> None:
        self.canvas.bookmarkPage(anchor.name, fit="XYZ", left=anchor.x, top=anchor.y + 12)
        if anchor.title:
            self._titles[anchor.name] = anchor.title
            self._level = min(anchor.level, self._level + 1)
            self.canvas.addOutlineEntry(anchor.title, anchor.name, self._level)

    def annotation(self, link: Link, described: bool) -> PDFDictionary:
        x, y, width, height = link.box
        made = PDFDictionary({"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"})
        made["Rect"] = PDFArray([x, y, x + width, y + height])
        if link.target:
            made["Dest"] = self.canvas._bookmarkReference(link.target)
        else:
            made["A"] = PDFDictionary({"S": "/URI", "URI": PDFString(quote(link.address, _ADDRESS_SIGNS))})
        if described:
            self._described.append((made, link))
        return made

    def describe(self) -> None:
        """Last of all, since a page number is described by the title of a page that may come later."""
        for annotation, link in self._described:
            words = link.tag.description.strip() if link.tag else ""
            annotation["Contents"] = PDFString(
                words or link.address or self._titles.get(link.target, link.target)
            )
