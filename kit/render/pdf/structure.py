"""The tree of tags that a screen reader follows, in the order in which the pages first show each tag.

A long booklet has tens of thousands of tags, too many for reportlab's objects, so they are written as text.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kit.drawing import COLUMN_HEAD, ROW_HEAD, Passage, Tag
from kit.render.operators import DECORATION, READ

_TYPES = {COLUMN_HEAD: "TH", ROW_HEAD: "TH"}
_ATTRIBUTES = {COLUMN_HEAD: "/A<</O/Table/Scope/Column>>", ROW_HEAD: "/A<</O/Table/Scope/Row>>"}
_HEADINGS = frozenset(["H1", "H2", "H3", "H4", "H5", "H6"])


class _Page(NamedTuple):
    """Objects are given by their numbers in the file."""

    number: int
    key: int  # in the tree that leads from content back to its tags
    tags: list[Tag]  # of each marked stretch in turn
    links: list[tuple[Tag, int, int]]  # each one's tag, annotation and key


class Structure:
    def __init__(self) -> None:
        self._pages: list[_Page] = []
        self._first_drawn: dict[Passage, Passage] = {}
        self._keys = 0

    def start_page(self, number: int) -> int:
        """Gives the page's key."""
        self._pages.append(_Page(number, self._next_key(), [], []))
        return self._pages[-1].key

    def add_link(self, tag: Tag | None, annotation: int) -> int:
        """Gives the annotation's key."""
        key = self._next_key()
        self._pages[-1].links.append((tag or Tag("Link"), annotation, key))
        return key

    def _next_key(self) -> int:
        self._keys += 1
        return self._keys - 1

    def number_marks(self, operators: str, passages: list[Passage]) -> str:
        """The page's operators, with a number on each stretch that is to be read."""
        tags, first_drawn = self._pages[-1].tags, self._first_drawn.setdefault
        start, *stretches = operators.split(READ)
        written = [start]
        for passage, stretch in zip(passages, stretches, strict=True):
            tag = passage.tag
            if tag and first_drawn(passage, passage) is passage:
                written.append(f"\n/{_TYPES.get(tag.role, tag.role)}<</MCID {len(tags)}>>BDC{stretch}")
                tags.append(tag)
            else:
                written.append(DECORATION + stretch)
        return "".join(written)

    def objects(self, root: int, first: int) -> Iterator[tuple[int, str]]:
        """Each object's number and text. `root` is kept for the root, and all from `first` are free."""
        tree, owners = _Tree(first), []
        for page in self._pages:
            marked = [tree.add_content(tag, page.number, mark) for mark, tag in enumerate(page.tags)]
            owners.append(f"{page.key}[{' '.join(marked)}]")
            for tag, annotation, key in page.links:
                owners.append(f"{key} {tree.add_annotation(tag, page.number, annotation)}")
        back = f"/ParentTree<</Nums[{' '.join(owners)}]>>/ParentTreeNextKey {self._keys}"
        yield root, f"<</Type/StructTreeRoot/K {tree.document.reference}{back}>>"
        yield first, f"<</S/Document/P {root} 0 R/K[{' '.join(tree.document.kids)}]>>"
        for number, element in enumerate(tree.elements.values(), first + 1):
            yield number, f"<<{element.keys}/K[{' '.join(element.kids)}]>>"


class _Element:
    __slots__ = ("keys", "kids", "page", "reference")

    def __init__(self, number: int, keys: str) -> None:
        self.reference, self.keys, self.page = f"{number} 0 R", keys, 0
        self.kids: list[str] = []


class _Tree:
    def __init__(self, first: int) -> None:
        self.first, self.document = first, _Element(first, "")
        self.elements: dict[Tag, _Element] = {}
        self._open_headings: list[str] = []

    def add_content(self, tag: Tag, page: int, mark: int) -> str:
        element = self.elements.get(tag) or self._element(tag)
        if not element.page:
            element.page = page
            element.keys += f"/Pg {page} 0 R"
        element.kids.append(str(mark) if element.page == page else f"<</Type/MCR/Pg {page} 0 R/MCID {mark}>>")
        return element.reference

    def add_annotation(self, tag: Tag, page: int, annotation: int) -> str:
        element = self._element(tag)
        element.kids.append(f"<</Type/OBJR/Pg {page} 0 R/Obj {annotation} 0 R>>")
        return element.reference

    def _element(self, tag: Tag) -> _Element:
        parent = (self.elements.get(tag.parent) or self._element(tag.parent)) if tag.parent else self.document
        # A table brings its rows and cells with it, so this tag may have just been added.
        return self.elements.get(tag) or self._add(tag, parent)

    def _add(self, tag: Tag, parent: _Element) -> _Element:
        role = self._heading(tag.role) if tag.role in _HEADINGS else _TYPES.get(tag.role, tag.role)
        keys = f"/S/{role}/P {parent.reference}{_ATTRIBUTES.get(tag.role, '')}"
        if role == "Figure":
            keys += f"/Alt<feff{tag.description.encode('utf-16-be', 'replace').hex()}>"
        element = self.elements[tag] = _Element(self.first + len(self.elements) + 1, keys)
        parent.kids.append(element.reference)
        for part in tag.parts:
            self._add(part, element)
        return element

    def _heading(self, rank: str) -> str:
        """No level may be skipped, so a heading is one level below the last that outranks it."""
        self._open_headings = [*(each for each in self._open_headings if each < rank), rank]
        return f"H{len(self._open_headings)}"
