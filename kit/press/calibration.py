"""A two-sided sheet that measures how far a printer's backs miss their fronts."""

from collections.abc import Iterator

from kit.drawing import Drawing, Item, Path, joined, line, moved
from kit.model.printing.settings import Settings
from kit.press.backs import back_page, flip_words
from kit.press.sheet import sheet_foot
from kit.typeset.blocks import Column, drawn
from kit.typeset.paragraph import plain_paragraph
from kit.typeset.theme import BLACK, ResolvedTheme
from kit.units import MM

_REACH = 10
# How far each ruler lies from the centre, so that the two never cross.
_APART = 20 * MM


def calibration_pages(settings: Settings, theme: ResolvedTheme) -> Iterator[Drawing]:
    """A cross through the middle of the front, and rulers on the back that read off the offset to set."""
    paper = settings.paper
    x, y, arm = paper.width / 2, paper.height / 2, 32 * MM
    cross = joined([line((x - arm, y), (x + arm, y)), line((x, y - arm), (x, y + arm))])
    steps = [
        f"{flip_words(settings, theme)}.",
        theme.say("Hold the sheet to a light, with the rulers towards you and their numbers upright."),
        theme.say("Read each ruler where the cross shows through it."),
        theme.say(
            "Add the two readings to the offset, which is now {offset}: first Right, then Down.",
            offset=", ".join(f"{round(each / MM, 2):g}mm" for each in settings.offset),
        ),
    ]
    body, margin = theme.style("body"), 12 * MM
    words = Column(
        [
            plain_paragraph(theme.say("Lining up the backs"), theme.style("heading")),
            *(plain_paragraph(f"{number}. {step}", body) for number, step in enumerate(steps, 1)),
        ]
    ).lay(paper.width - 2 * margin)
    front = [*drawn(words, margin, margin), Path(cross, None, BLACK, 0.7)]
    yield Drawing(paper.width, paper.height, [*front, *sheet_foot(paper, theme, theme.say("Calibration"))])
    rulers = [
        moved(_ruler(theme.say("Right"), theme, 0), x, y - _APART),
        moved(_ruler(theme.say("Down"), theme, -90), x + _APART, y, 90),
    ]
    yield back_page(paper, rulers, settings.offset)


def _ruler(name: str, theme: ResolvedTheme, turn: float) -> list[Item]:
    """Millimetres along the x axis. `turn` keeps its numbers upright once it is in place."""
    style = theme.style("label").but(size=7, colour=BLACK)
    marks = range(-_REACH, _REACH + 1)
    ticks = joined(line((n * MM, 0), (n * MM, -5 if n % 5 else -9)) for n in marks)
    items: list[Item] = [Path(ticks, None, BLACK, 0.3)]
    for text, x, y in [(name, 0, -34), *((f"{n:+}" if n else "0", n * MM, -17) for n in marks[::5])]:
        items.append(moved(style.runs(text, 0, style.cap_height / 2, "centre"), x, y, turn))
    return items
