"""Mats: features, or the whole table, at true size."""

from collections.abc import Iterator

from kit import limits
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.findings import Code, refuse
from kit.names import FileNames
from kit.press.sheet import BLEED
from kit.press.tiles import tile_pages, tiling
from kit.units import INCH


def outputs(job: Job) -> Iterator[Output]:
    board, say = job.scenario.board, job.theme.say
    if not board or not (board.mat or any(each.mat for each in board.entries)):
        return
    from kit.board.layout import lay_out_board
    from kit.figures.board.mat import mat

    features = [feature for feature in lay_out_board(job.scenario).features if feature.entry.mat]
    names = FileNames()
    for feature in [None] * board.mat + [*features]:
        name = names.new("mat", feature.entry.name if feature else "board")
        title = say("{name} mat", name=feature.entry.name if feature else say("Table"))
        made = mat(job.scenario, feature, job.theme, job.gallery, BLEED if job.settings.shop else 0)
        at = (feature.entry if feature else board).place("mat")
        if job.settings.shop:
            if max(made.drawing.width, made.drawing.height) > limits.MAT_PAGE_INCHES * INCH:
                hint = f"The most is {limits.MAT_PAGE_INCHES}″ a side. Make mats of its features instead."
                refuse(at, Code.LIMIT, "This mat is larger than a PDF page can be", hint)
            yield Pdf(
                name,
                title,
                [made.drawing],
                say("Print it at full size, and trim it to its outline."),
                in_kit=False,
            )
            continue
        sheets = tiling(made.drawing.width, made.drawing.height, job.settings.paper, made.shows_in)
        if len(sheets.tiles) > limits.MAT_SHEETS:
            hint = f"The most is {limits.MAT_SHEETS}. Use larger paper, or `--for print-shop`."
            refuse(at, Code.LIMIT, f"This mat needs {len(sheets.tiles):,} sheets", hint)
        advice = say("Print at 100%. Join the sheets by their targets, then cut round the outline.")
        advice = advice if len(sheets.tiles) > 1 else say("Print at 100%, and cut round the outline.")
        if feature and len(feature.parts) > 1:
            advice += " " + say("You need {count} of it.", count=len(feature.parts))
        yield Pdf(
            name,
            title,
            tile_pages(made.drawing, sheets, title, job.caption, job.theme),
            advice,
            each_table=True,
        )
