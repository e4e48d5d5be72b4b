"""The banner that opens a phase of a flowchart, and the tags that point to one."""

from dataclasses import replace

from kit.assets import icons
from kit.drawing import Box, Item, Path, fitted, rectangle
from kit.figures.plates import Plates, pointed
from kit.figures.rungs import Plate
from kit.scenario.behaviour import Phase
from kit.typeset.blocks import Content
from kit.typeset.look import mix
from kit.typeset.table import Table, TableRow


def heading(number: str, phase: Phase, width: float, plates: Plates) -> list[Plate]:
    """A phase's note stands in its banner if one line holds both, and otherwise below it."""
    parts = [banner(number, phase.name, width, plates, phase.icon)] if phase.name else []
    note = (plates.tight and phase.card) or phase.text
    if note and parts:
        both = banner(number, phase.name, width, plates, phase.icon, note)
        if both.height <= parts[0].height:
            return [both]
    return [*parts, _note(note, width, plates)] if note else parts


def banner(number: str, name: str, width: float, plates: Plates, icon: str = "", note: str = "") -> Plate:
    look, em, tight = plates.look, plates.em, plates.tight
    tone, trim = look.tone("banner"), look.tone("ornament")
    style = look.style("display").but(size=(1.3 if tight else 1.5) * em, colour=tone.on)
    figure = plates.text.but(bold=True, size=(1 if tight else 1.15) * em, colour=tone.on)
    side, edge = style.line_height, tone.line if look.low_ink else None
    ring = max(side, figure.width(number) + 0.5 * em) if number else 0.0

    def paint(box: Box) -> list[Item]:
        middle, left = box.y + box.height / 2, box.x + 0.4 * em
        items: list[Item] = [Path(rectangle(*box, plates.corner), tone.solid, edge, 0.11 * em)]
        if number:
            medal = rectangle(left, middle - side / 2, ring, side, side)
            items.append(Path(medal, None, edge or trim.solid, 0.09 * em))
            items += figure.runs(number, left + ring / 2, middle + figure.cap_height / 2, "centre")
        if icon:
            spot = Box(box.x + box.width - side - 0.5 * em, middle - side / 2, side, side)
            items.append(fitted(icons.symbol(icon), spot, edge or mix(trim.solid, tone.on, 0.35)))
        return items

    text: Content = plates.setter.plain(name, style)
    if note:
        aside = plates.setter.prose(note, plates.text.but(italic=True, colour=tone.on, align="right"))
        text = Table([TableRow([text, aside])], [1], 0, em, 0, bands=False)
    plate = plates.plate(0, width, text, ring + 0.85 * em, (side + 0.3 * em if icon else 0) + 0.8 * em, paint)
    return replace(plate, down=(0.2 if tight else 0.3) * em, least_height=side + 0.4 * em)


def _note(text: str, width: float, plates: Plates) -> Plate:
    fill, edge = plates.look.colour("panel"), plates.look.colour("hairline")

    def paint(box: Box) -> list[Item]:
        return [Path(rectangle(*box, plates.corner), fill, edge, 0.4)]

    words = plates.setter.prose(text, plates.text.but(italic=True))
    plate = plates.plate(0, width, words, plates.across, plates.across, paint)
    return replace(plate, down=0.25 * plates.em, least_height=0)


def tag_text(label: str, colour: str, plates: Plates) -> Content:
    on = plates.look.tone(colour).on
    return plates.setter.plain(label, plates.text.but(bold=True, align="centre", colour=on, below=0))


def tag_padding(plates: Plates) -> tuple[float, float]:
    return (0.28 * plates.em, 0.5 * plates.em) if plates.tight else (0.6 * plates.em, 0.95 * plates.em)


def tag_plate(label: str, colour: str, x: float, right: float, plates: Plates) -> Plate:
    tone, (left, end) = plates.look.tone(colour), tag_padding(plates)
    edge = tone.line if plates.look.low_ink else None

    def paint(box: Box) -> list[Item]:
        return [Path(pointed(box, 0, end), tone.solid, edge, 0.07 * plates.em, rounded=True)]

    block = tag_text(label, colour, plates).lay(right - x - left - end + 0.01)
    return Plate(x, right - x, block, left, 0.2 * plates.em, paint, is_tag=True)
