"""A board's layouts, each laid over what they have in common."""

from kit.findings import Finding
from kit.model.board import Layout
from kit.names import keyword
from kit.read.tree import Map, Node, entries
from kit.resolve.overlay import Overlay


def with_whole_layouts(tree: Map) -> tuple[Map, list[Finding]]:
    """The scenario with each layout written out in full, and any `remove` that found nothing."""
    board = tree.get("board")
    if not (isinstance(board, Map) and board.get("layouts")):
        return tree, []
    # The board's own note is printed beside that of each layout.
    common, layer = board.without("layouts", "text"), Overlay()
    whole = [(name, layer.lay(common, body, Layout)) for name, body in entries(board.get("layouts"))]
    return _with(tree, "board", _with(board, "layouts", Map.of(whole, board.get("layouts")))), layer.missed


def _with(node: Map, word: str, value: Node) -> Map:
    return Map.of([(name, value if keyword(name) == word else old) for name, old in node.pairs], node)
