"""Tracks and the turn track: their charts, their limit, and the spaces that their events fall on."""

from collections.abc import Collection, Iterator, Sequence

from kit import limits
from kit.dice.plain import Unreadable
from kit.findings import Code, Finding
from kit.model.scenario import Scenario
from kit.model.tracks import Heading, Space, Track
from kit.names import fold
from kit.odds.tracks import falls_on, last_turns, turn_numbers
from kit.read.suggestions import unknown_name
from kit.read.tree import Parsed


def check_tracks(scenario: Scenario) -> Iterator[Finding]:
    for track in scenario.tracks:
        yield from _track(track, scenario)
    yield from _too_many(scenario)
    if turns := scenario.turns:
        try:
            ends = last_turns(turns, scenario)
        except Unreadable as error:
            yield error.finding(turns.limit.at)
        else:
            yield from _events(turns.events, turn_numbers(turns, ends), ends)


def _too_many(scenario: Scenario) -> Iterator[Finding]:
    total = 0
    for track in scenario.tracks:
        lines = _how_many(track.rows, scenario) or (track.lines if track.columns else 1)
        boxes = max([track.boxes, *(row.meaning.boxes for row in track.rows)])
        total += (
            lines * (len(track.labels) or boxes or 1) * track.copies.total(scenario.heads(track.copies.per))
        )
        if total > limits.COUNT:
            message = f"This makes more than {limits.COUNT:,} spaces, boxes and lines"
            hint = "Print fewer copies, or print the same file again."
            yield Finding(track.place("copies"), Code.LIMIT, message, hint)
            return


def _how_many(headings: Sequence[Parsed[Heading]], scenario: Scenario) -> int:
    counts = (each.meaning.several for each in headings)
    return sum(count.total(scenario.heads(count.per)) if count else 1 for count in counts)


def _track(track: Track, scenario: Scenario) -> Iterator[Finding]:
    if track.odds and (chart := scenario.chart(track.odds)) and not chart.need:
        hint = "Name a chart that has `need`, or leave out `odds`."
        yield Finding(track.odds.at, Code.SCHEMA, f'"{chart.name}" has no target to give the odds of', hint)
    if track.start and track.first is None:
        message = f'"{track.name}" has no space "{track.start}"'
        yield unknown_name(track.start, message, track.labels, "Name one of its spaces.")
    if _how_many(track.columns, scenario) > max(limits.LEDGER_COLUMNS, scenario.head_count + 2):
        hint = f"The most is {limits.LEDGER_COLUMNS}. Make two ledgers of it."
        yield Finding(track.place("columns"), Code.LIMIT, f'"{track.name}" has too many columns', hint)
    counted_for = {"", "player", "side", *(fold(side.name) for side in scenario.sides)}
    for heading in (*track.rows, *track.columns):
        if (count := heading.meaning.several) and fold(count.per) not in counted_for:
            hint = "Name each one, or write a number, `1 per player` or `1 per side`."
            yield Finding(heading.at, Code.SCHEMA, f'There is no telling how many "{heading}" is', hint)
    if track.numbers:
        yield from _events(track.spaces, track.numbers, ())


def _events(events: Sequence[Space], numbers: Sequence[int], ends: Collection[int]) -> Iterator[Finding]:
    for place, event in enumerate(events):
        try:
            if not falls_on(event, place, numbers, ends):
                message = f"This falls on no space: the track runs from {numbers[0]} to {numbers[-1]}"
                yield Finding(event.at, Code.UNREACHABLE, message, "Move it, or make the track longer.")
        except Unreadable as error:
            yield error.finding(event.at)
