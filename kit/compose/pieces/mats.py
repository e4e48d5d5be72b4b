"""Mats: features, or the whole table, at true size."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from kit import limits
from kit.compose.job import Job
from kit.compose.outputs import Pdf
from kit.findings import Code, refuse
from kit.model.references import all_words
from kit.model.scenario import Scenario
from kit.names import FileNames
from kit.press.sheet import BLEED
from kit.press.tiles import tile_pages, tiling
from kit.units import INCH

if TYPE_CHECKING:
    from kit.board.items import BoardItem


class _Wanted(NamedTuple):
    layout: int
    feature: "BoardItem | None"
    file: str
    name: str
    content: Hashable  # the same for two mats that look the same


def outputs(job: Job, known: Scenario | None = None) -> Iterator[Pdf]:
    """Those that the `known` edition has too are left out."""
    had = {each.content for each in _wanted(known, job)} if known else set()
    for layout, feature, file, name, content in _wanted(job.scenario, job):
        if content not in had:
            yield _mat(job, layout, feature, file, name)


def _wanted(scenario: Scenario, job: Job) -> Iterator[_Wanted]:
    layouts = scenario.board.every_layout if scenario.board else ()
    if not any(layout.mat or any(each.mat for each in layout.entries) for layout in layouts):
        return
    from kit.board.layout import lay_out_all
    from kit.figures.board.scene import lying_on

    names, seen = FileNames(), set[tuple[str, Hashable]]()
    for number, layout in enumerate(lay_out_all(scenario)):
        own = layout.board.name
        if layout.board.mat:
            whole = tuple(all_words(layout.board.node)), _content(layout.features)
            yield _Wanted(
                number, None, names.new("mat", own or "board"), own or job.theme.say("Table"), whole
            )
        for feature in (each for each in layout.features if each.entry.mat):
            # Layouts share the mat of a feature, unless they put different things on it.
            content = _content([feature, *lying_on(feature, layout)])
            if (feature.entry.name, content) not in seen:
                is_repeat = any(name == feature.entry.name for name, _ in seen)
                seen.add((feature.entry.name, content))
                name = f"{feature.entry.name} ({own})" if is_repeat and own else feature.entry.name
                yield _Wanted(number, feature, names.new("mat", name), name, content)


def _content(features: "Iterable[BoardItem]") -> Hashable:
    return tuple((each.entry.name, len(each.parts), *all_words(each.entry.node)) for each in features)


def _mat(job: Job, layout: int, feature: "BoardItem | None", file: str, name: str) -> Pdf:
    from kit.figures.board.mat import mat

    assert job.scenario.board
    say, settings = job.theme.say, job.settings
    title, at = (
        say("{name} mat", name=name),
        (feature.entry if feature else job.scenario.board.every_layout[layout]).place("mat"),
    )
    made = mat(job.scenario, feature, job.theme, job.gallery, BLEED if settings.shop else 0, layout)
    if settings.shop:
        if max(made.drawing.width, made.drawing.height) > limits.MAT_PAGE_INCHES * INCH:
            hint = f"The most is {limits.MAT_PAGE_INCHES}″ a side. Make mats of its features instead."
            refuse(at, Code.LIMIT, "This mat is larger than a PDF page can be", hint)
        return Pdf(file, title, [made.drawing], say("Print it at full size, and trim it to its outline."))
    sheets = tiling(made.drawing.width, made.drawing.height, settings.paper, made.shows_in, made.seams)
    if len(sheets.tiles) > limits.MAT_SHEETS:
        hint = f"The most is {limits.MAT_SHEETS}. Use larger paper, or `--for print-shop`."
        refuse(at, Code.LIMIT, f"This mat needs {len(sheets.tiles):,} sheets", hint)
    advice = say("Print at 100%. Join the sheets by their targets, then cut round the outline.")
    advice = advice if len(sheets.tiles) > 1 else say("Print at 100%, and cut round the outline.")
    if feature and len(feature.parts) > 1 and not feature.where.is_choice:
        advice += " " + say("You need {count} of it.", count=len(feature.parts))
    return Pdf(
        file, title, tile_pages(made.drawing, sheets, title, job.caption, job.theme), advice, each_table=True
    )
