"""The sheets of measuring templates."""

from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.drawing import Box, Drawing, Item, Point, moved
from kit.figures.aids.measures import draw_template
from kit.model.board import Measure
from kit.press.sheet import BLEED, sheet_foot, usable
from kit.press.tiles import tile_pages, tiling
from kit.typeset.blocks import drawn, flow

_GAP = 12.0
_NOTE = 130.0
_HEAD = 48.0


def outputs(job: Job) -> Iterator[Output]:
    if any(measure.copies for measure in job.scenario.templates):
        advice = job.theme.say("Print at 100% on card, and cut round each outline.")
        yield Pdf("templates", job.theme.say("Measuring templates"), _pages(job), advice, each_table=True)


def _pages(job: Job) -> Iterator[Drawing]:
    paper, theme = job.settings.paper, job.theme
    room, bleed = usable(paper).inset(1), BLEED if job.settings.shop else 0
    small: list[Drawing] = []
    large: list[tuple[Measure, Drawing]] = []
    for measure in job.scenario.templates:
        art = draw_template(measure, job.scenario, theme, job.gallery)
        if art.width > room.width and art.height <= room.width:
            art = Drawing(art.height, art.width, [moved(art.items, art.height, 0, 90)])
        fits = art.width <= room.width and art.height <= room.height
        large += [] if fits else [(measure, art)] * measure.copies
        small += _with_note(job, measure, art if fits else None, room) if measure.copies else []
    title = theme.style("heading")
    for placed in _pack(small, room):
        wide, deep = (
            max(at[0] + art.width for at, art in placed),
            max(at[1] + art.height for at, art in placed),
        )
        headed = deep + _HEAD <= room.height
        x, y = room.x + (room.width - wide) / 2, room.y + _HEAD * headed
        items: list[Item] = [moved(art.items, x + at[0], y + at[1]) for at, art in placed]
        if headed:
            items += title.runs(
                theme.say("Measuring templates"), paper.width / 2, room.y + _HEAD / 2, "centre"
            )
        foot = sheet_foot(paper, theme, f"{job.caption} · {theme.say('Measuring templates')}")
        yield Drawing(paper.width, paper.height, [*items, *foot], bleed)
    for measure, art in large:
        plan = tiling(art.width, art.height, paper)
        yield from (
            [art._replace(bleed=bleed)] if bleed else tile_pages(art, plan, measure.name, job.caption, theme)
        )


def _with_note(job: Job, measure: Measure, art: Drawing | None, room: Box) -> list[Drawing]:
    """Its copies, the first with the note under it, or beside it if it is as tall as the sheet."""
    copies = [art] * measure.copies if art else []
    if not (art or measure.text):
        return []
    root = job.markup("measure.xml", measure=measure)
    with job.templates.blaming("measure.xml"):
        words = job.compiler.body(root)
    wide = min(room.width, max(art.width if art else 0, min(words.most, _NOTE)))
    note = words.lay(wide, room.height)
    if art and art.height + 5 + note.height <= room.height:
        items = [moved(art.items, (wide - art.width) / 2, 0), *drawn(note, 0, art.height + 5)]
        return [Drawing(wide, art.height + 5 + note.height, items), *copies[1:]]
    return [*copies, *(Drawing(wide, part.height, drawn(part)) for part in flow(note, room.height))]


def _pack(arts: list[Drawing], room: Box) -> list[list[tuple[Point, Drawing]]]:
    """Tallest first, each in the first space that holds it; it leaves a space below and one beside."""
    sheets: list[list[tuple[Point, Drawing]]] = []
    spaces: list[tuple[list[tuple[Point, Drawing]], Box]] = []
    for art in sorted(arts, key=lambda each: -each.height):
        fitting = (
            n for n, (_, box) in enumerate(spaces) if art.width <= box.width and art.height <= box.height
        )
        number = next(fitting, len(spaces))
        if number == len(spaces):
            sheets.append([])
            spaces.append((sheets[-1], room._replace(x=0, y=0)))
        sheet, (x, y, width, height) = spaces[number]
        sheet.append(((x, y), art))
        wide, deep = art.width + _GAP, art.height + _GAP
        spaces[number : number + 1] = [
            (sheet, Box(x, y + deep, art.width, height - deep)),
            (sheet, Box(x + wide, y, width - wide, height)),
        ]
    return sheets
