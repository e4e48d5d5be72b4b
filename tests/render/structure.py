"""Reading a tagged PDF back, as a screen reader would."""

from collections import defaultdict
from io import BytesIO
from typing import NamedTuple

import pdfplumber
import pikepdf


class Node(NamedTuple):
    role: str
    kids: list  # nodes and text
    element: pikepdf.Dictionary

    @property
    def text(self):
        if self.role == "Figure":
            return str(self.element.Alt)
        inline = self.role in ("P", "Link") or self.role[0] == "H"
        parts = [kid if isinstance(kid, str) else kid.text for kid in self.kids]
        return " ".join(("" if inline else " ").join(parts).split()) + " " * (
            self.role == "Link" and parts[-1][-1:] == " "
        )

    def walk(self):
        yield self
        for kid in self.kids:
            if isinstance(kid, Node):
                yield from kid.walk()

    def all(self, *roles):
        return [node for node in self.walk() if node.role in roles]

    @property
    def grid(self):
        return [[cell.text for cell in row.kids] for row in self.kids]


class Tagged:
    """`decoration` is the text on each page that is not read."""

    def __init__(self, data):
        self.pdf = pikepdf.open(BytesIO(data))
        self._texts, self.decoration = defaultdict(str), []
        for page, read in zip(self.pdf.pages, pdfplumber.open(BytesIO(data)).pages, strict=True):
            self.decoration.append("".join(char["text"] for char in read.chars if char["mcid"] is None))
            for char in read.chars:
                self._texts[page.objgen, char["mcid"]] += char["text"]
        self.root = self._node(self.pdf.Root.StructTreeRoot.K)

    def _node(self, element):
        kids = []
        for kid in element.K:
            if isinstance(kid, int):
                kids.append(self._texts[element.Pg.objgen, kid])
            elif kid.get("/Type") == "/MCR":
                kids.append(self._texts[kid.Pg.objgen, int(kid.MCID)])
            elif kid.get("/Type") != "/OBJR":
                kids.append(self._node(kid))
        return Node(str(element.S)[1:], kids, element)
