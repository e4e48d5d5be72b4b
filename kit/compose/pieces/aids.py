"""The play aids, the score sheet and the result slip, with a set for each table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf
from kit.compose.pieces.cutouts import cutout_sheets
from kit.compose.pieces.marks import table_marks
from kit.drawing import Drawing
from kit.figures.aids.headings import owners
from kit.odds.tracks import last_turns
from kit.press.cutouts import GAP, cutout_room
from kit.typeset.blocks import drawn, flow

_SIDE_MARGIN = 9.0
_LEAST_HALF = 220.0  # the narrowest that a narrow aid may be
_LABEL_ROOM = 10.0  # under each, for its scenario's title where several share a sheet


class Aids(NamedTuple):
    """A template whose root is <pages> fills `pages`; any other gives `cutouts`, which share sheets."""

    cutouts: list[Drawing]
    pages: list[Drawing]


class Rounds(NamedTuple):
    called: str
    most: int  # 0 with no limit


def outputs(job: Job) -> Iterator[Output]:
    say, (cutouts, pages) = job.theme.say, aids_of(job)
    if cutouts or pages:
        title = say("Play aids")
        pages += cutout_sheets(job, cutouts, f"{job.caption} · {title}")
        advice = say("Cut them apart, and keep them beside the table with a pencil.")
        yield Pdf("aids", title, pages, advice, optional=are_optional(job))


def are_optional(job: Job) -> bool:
    """A slip can be kept on any scrap of paper, but a track is part of the game."""
    return not any(track.copies.number for track in job.scenario.tracks)


def aids_of(job: Job) -> Aids:
    scenario, aids = job.scenario, Aids([], [])
    has_slip = scenario.ending or scenario.experience or scenario.rewards or scenario.scoring
    if are_optional(job) and not (scenario.turns or has_slip):
        return aids
    names = {"owners": partial(owners, scenario=scenario, theme=job.theme), "rounds": _rounds(job)}
    for table in table_marks(job):
        root = job.markup("aids.xml", table=table, **names)
        if root.tag == "pages":
            aids.pages.extend(job.pages("aids.xml", table=table, **names))
        else:
            with job.templates.blaming("aids.xml"):
                aids.cutouts.extend(part for element in root for part in _cutouts(job, element))
    return aids


def _rounds(job: Job) -> Rounds:
    """An excerpt leaves out a turn limit that it does not change."""
    scenario = job.scenario
    if scenario.is_excerpt and job.file and not scenario.turns:
        scenario = job.file.scenario(scenario.edition, scenario.audience)
    turns = scenario.turns
    called = (turns.called or job.theme.say("Turn")) if turns else job.theme.say("Round")
    return Rounds(called, max(last_turns(turns, scenario), default=0) if turns else 0)


def _cutouts(job: Job, element: Element) -> list[Drawing]:
    """A `narrow` one takes half the width, unless that wastes paper. A very tall one is cut in parts."""
    room = cutout_room(job.settings.paper)
    width, height = room.width - 2 * _SIDE_MARGIN, room.height - _LABEL_ROOM
    content = job.compiler.content(element, job.theme.style("body"))
    block, half = content.lay(width, height), (width - GAP) / 2
    if element.get("narrow") == "yes" and half >= max(_LEAST_HALF, content.least):
        narrow = content.lay(half, height)
        if narrow.height <= min(height, 2 * block.height):
            block, width = narrow, half
    return [Drawing(width, part.height, drawn(part)) for part in flow(block, height) if part.height]
