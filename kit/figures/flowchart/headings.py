"""The banner that opens a phase of a flowchart, and the tags that point to one."""

from dataclasses import replace

from kit.assets import icons
from kit.drawing import Box, Item, Path, fit_symbol, rectangle
from kit.figures.flowchart.boxes import BoxStyles, pointed
from kit.figures.flowchart.rows import ChartBox
from kit.model.behaviour import Phase
from kit.typeset.blocks import Content
from kit.typeset.table import Table, TableRow
from kit.typeset.theme import mix


def phase_heading(
    number: str, phase: Phase, width: float, plates: BoxStyles, on_card: bool
) -> list[ChartBox]:
    """A phase's note stands in its banner if one line holds both, and otherwise below it."""
    parts = [phase_banner(number, phase.name, width, plates, phase.icon)] if phase.name else []
    note = (on_card and phase.card) or phase.text or phase.card
    if note and parts:
        both = phase_banner(number, phase.name, width, plates, phase.icon, note)
        if both.height <= parts[0].height:
            return [both]
    return [*parts, _note(note, width, plates)] if note else parts


def phase_banner(
    number: str, name: str, width: float, plates: BoxStyles, icon: str = "", note: str = ""
) -> ChartBox:
    theme, em, tight = plates.theme, plates.em, plates.tight
    tone, trim = theme.tone("banner"), theme.tone("ornament")
    style = theme.style("display").but(size=(1.3 if tight else 1.5) * em, colour=tone.on)
    figure = plates.text.but(bold=True, size=(1 if tight else 1.15) * em, colour=tone.on)
    side, edge = style.line_height, tone.line if theme.low_ink else None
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
            items.append(fit_symbol(icons.symbol(icon), spot, edge or mix(trim.solid, tone.on, 0.35)))
        return items

    text: Content = plates.compiler.plain(name, style)
    if note:
        aside = plates.compiler.prose(note, plates.text.but(italic=True, colour=tone.on, align="right"))
        text = Table([TableRow([text, aside])], [1], 0, em, 0, bands=False)
    plate = plates.plate(0, width, text, ring + 0.85 * em, (side + 0.3 * em if icon else 0) + 0.8 * em, paint)
    return replace(plate, down=(0.2 if tight else 0.3) * em, least_height=side + 0.4 * em)


def _note(text: str, width: float, plates: BoxStyles) -> ChartBox:
    fill, edge = plates.theme.colour("panel"), plates.theme.colour("hairline")

    def paint(box: Box) -> list[Item]:
        return [Path(rectangle(*box, plates.corner), fill, edge, 0.4)]

    words = plates.compiler.prose(text, plates.text.but(italic=True))
    plate = plates.plate(0, width, words, plates.across, plates.across, paint)
    return replace(plate, down=0.25 * plates.em, least_height=0)


def tag_text(label: str, colour: str, plates: BoxStyles) -> Content:
    on = plates.theme.tone(colour).on
    return plates.compiler.plain(label, plates.text.but(bold=True, align="centre", colour=on, below=0))


def tag_padding(plates: BoxStyles) -> tuple[float, float]:
    return (0.28 * plates.em, 0.5 * plates.em) if plates.tight else (0.6 * plates.em, 0.95 * plates.em)


def tag_plate(label: str, colour: str, x: float, right: float, plates: BoxStyles) -> ChartBox:
    tone, (left, end) = plates.theme.tone(colour), tag_padding(plates)
    edge = tone.line if plates.theme.low_ink else None

    def paint(box: Box) -> list[Item]:
        return [Path(pointed(box, 0, end), tone.solid, edge, 0.07 * plates.em, rounded=True)]

    block = tag_text(label, colour, plates).lay(right - x - left - end + 0.01)
    return ChartBox(x, right - x, block, left, 0.2 * plates.em, paint, is_tag=True)
