"""How to print: the `print` section, which the command line overrides key by key."""

import re
from typing import Annotated

from kit import units
from kit.drawing import Point
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.reader import ReadBy
from kit.model.keys.sizes import CardSize, PaperSize, named_sizes
from kit.model.keys.values import Flag, Line, NamedFile, choice, read_file, read_line, read_measure, whole
from kit.names import keyword
from kit.read.tree import BLANK, Node, Seq, Text

_MOST_MM = 10
_WIDEST_SPINE_MM = 100


def _slight(text: Text) -> float:
    """A few millimetres, either way."""
    points = read_measure(lambda typed: units.length(typed, "mm"), text)
    if abs(points) > _MOST_MM * units.MM:
        raise Mistake(text.at, f"{text} is too far", f"The most is {_MOST_MM}mm.")
    return points


def _offset(node: Node) -> Point:
    typed = " ".join(map(read_line, node.items)) if isinstance(node, Seq) else read_line(node)
    typed = re.sub(r"[()]|\s+(?=mm|cm|in|pt)", "", typed).strip()
    # Commas may mark decimals too, so one alone parts the two only where nothing else does.
    parts = re.split(r"\s*[,;x×]\s+|\s*[;x×]\s*|\s+", typed)
    parts = typed.split(",") if len(parts) == 1 else parts
    if len(parts) != 2:
        raise Mistake(node.at, "An offset is two lengths", "Write right, then down: 1.5mm, -2mm.")
    unit = re.sub(r"^.*[\d.]", "", parts[1]) if parts[0][-1:].isdigit() else ""
    return _slight(Text.placed(parts[0] + unit, node.at)), _slight(Text.placed(parts[1], node.at))


def _bleed(node: Node) -> float:
    points = 0.0 if keyword(read_line(node)) in ("no", "none") else _slight(read_line(node))
    if points < 0:
        raise Mistake(node.at, "A bleed cannot be less than nothing", "Leave out the minus sign.")
    return points


def _spine(node: Node) -> float:
    text = read_line(node)
    points = 0.0 if keyword(text) in ("no", "none") else read_measure(units.length, text)
    if not 0 <= points <= _WIDEST_SPINE_MM * units.MM:
        hint = f"Write from 0 to {_WIDEST_SPINE_MM}mm."
        raise Mistake(text.at, f"{text} cannot be the width of a spine", hint)
    return points


_LONG = dict.fromkeys(["duplex", "long", "duplexlong", "duplexlongedge", "yes", "true"], "long edge")
_SHORT = dict.fromkeys(["short", "duplexshort", "duplexshortedge"], "short edge")
Backs = Annotated[
    str,
    choice(
        "none", "long edge", "short edge", "fold", no="none", false="none", foldover="fold", **_LONG, **_SHORT
    ),
]
Cutter = Annotated[str, choice("no", "yes", "cricut", false="no", none="no", true="yes", laser="yes")]
Outlet = Annotated[
    str,
    choice(
        *("home", "print shop", "drivethru", "lulu", "tabletop"),
        **dict.fromkeys(["drivethrurpg", "drivethrucards", "wargamevault"], "drivethru"),
        **dict.fromkeys(["tts", "tabletopsimulator", "vtt"], "tabletop"),
    ),
]


class Settings(Entry):
    paper: PaperSize = key(named_sizes("paper")["a4"], "The paper: a4, letter, a3, or a measure.")
    cards: CardSize = key(named_sizes("card")["poker"], "The card size: a name such as tarot, or a measure.")
    backs: Backs = key("none", "How backs are printed: none, long-edge (or duplex), short-edge or fold.")
    offset: Annotated[Point, ReadBy(_offset)] = key(
        (0.0, 0.0), "How far to move duplex backs, right and down: 1.5mm, -2mm."
    )
    bleed: Annotated[float | None, ReadBy(_bleed)] = key(
        None, "How far the art of cards and tokens runs past the cut."
    )
    theme: Line = key(BLANK, "A bundled theme's name, or your own theme file.")
    ink: Annotated[str, choice("full", "low")] = key("full", "`low` gives white grounds and line art.")
    for_: Outlet = key("home", "Where it goes: home, print-shop, drivethru, lulu or tabletop.")
    colour_profile: Annotated[NamedFile | None, ReadBy(read_file)] = key(
        None, "For drivethru: the printer's own CMYK profile, an ICC file."
    )
    address: Line = key(BLANK, "For tabletop: the web address or the folder where the pictures will be.")
    png: Flag = key(False, "Whether to write 300 dpi pictures too.")
    tables: Annotated[int, whole(1, 99)] = key(1, "How many tables to print sets for.")
    cut_file: Cutter = key("no", "Whether to write the tokens' outlines for a cutter: yes, no or cricut.")
    odds: Flag = key(True, "Whether to print odds.")

    @property
    def shop(self) -> bool:
        """Whether a printer trims it, so that it needs a bleed and no marks."""
        return self.for_ not in ("home", "tabletop")

    @property
    def duplex(self) -> bool:
        """Whether each page of cards is followed by a page of their backs."""
        return self.backs != "none" and (self.shop or self.backs != "fold")


class BookSettings(Settings):
    flip: Annotated[str, choice("short edge", "long edge")] = key(
        "short edge", "The edge on which your printer turns a booklet's sheets over."
    )
    creep: Annotated[float, ReadBy(_bleed)] = key(
        0.1 * units.MM, "The thickness of the paper: each sheet's pages move this much to the fold."
    )
    spine: Annotated[float | None, ReadBy(_spine)] = key(
        None, "The width of the cover's spine, in place of the one that is worked out. 0 is saddle stitch."
    )
