"""Play aids: a track, tick boxes or a ledger, each in a frame with its name."""

from collections.abc import Sequence
from fractions import Fraction

from kit.assets import icons
from kit.figures.aids.boxes import Ticks, blank, tick, tick_rows
from kit.figures.aids.events import event_list
from kit.figures.aids.ledger import ledger
from kit.figures.aids.spaces import event_text, spaces, track_spaces, turn_spaces
from kit.figures.appearance import colour_of, icon_of
from kit.figures.tints import rule_colour
from kit.model.scenario import Scenario
from kit.model.tracks import Track
from kit.odds import percent
from kit.odds.tracks import is_last, last_turns
from kit.typeset.blocks import NOTHING, Column, Content, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.paint import ground
from kit.typeset.panels import Adjusted, Panel
from kit.typeset.table import Table, TableRow

__all__ = ["aid_frame", "blank", "tick", "track", "turn_track"]


def track(track: Track, scenario: Scenario, compiler: MarkupCompiler, mark: str = "") -> Content:
    colour = colour_of(scenario, track)
    if track.has_boxes:
        body, icon = tick_rows(track, scenario, compiler, colour), "check-mark"
    elif track.columns:
        body, icon = ledger(track, scenario, compiler, colour), "quill-ink"
    else:
        body, icon = spaces(track_spaces(track, scenario), compiler, colour), "pawn"
    text = _introduced([track.text], body, compiler)
    return aid_frame(track.name, icon_of(scenario, track) or icon, colour, mark, text, compiler)


def turn_track(scenario: Scenario, compiler: MarkupCompiler, mark: str = "", listed: bool = False) -> Content:
    """With `listed`, as in running text, its events stand below one line of boxes."""
    turns, say = scenario.turns, compiler.theme.say
    if not turns:
        return NOTHING
    called = turns.called or say("Turn")
    texts: list[str] = [turns.text]
    ends = last_turns(turns, scenario)
    if len(ends) > 1:
        dice = turns.limit.meaning.said(say)
        texts.append(say("Roll **{dice}** for the limit, and ring that space.", dice=dice))
    if not turns.events:
        return _turn_line(called, ends, texts, mark, scenario, compiler)
    if listed:
        return _turn_line(
            called, ends, texts, mark, scenario, compiler, event_list(turns, scenario, compiler)
        )
    for event in filter(is_last, turns.events) if len(ends) != 1 else ():
        text = " ".join(event_text(event, compiler.theme))
        texts.append(
            say("**At the limit:** {text}", text=text) if ends else say("**Last:** {text}", text=text)
        )
    body = _introduced(
        texts, spaces(turn_spaces(turns, scenario, compiler.theme), compiler, "track"), compiler
    )
    return aid_frame(say("{turn} Track", turn=called), "hourglass", "track", mark, body, compiler)


def _turn_line(
    called: str,
    ends: dict[int, Fraction],
    texts: Sequence[str],
    mark: str,
    scenario: Scenario,
    compiler: MarkupCompiler,
    events: Content = NOTHING,
) -> Content:
    """A box for each turn; or with no limit, a blank to keep count in."""
    theme, tone = compiler.theme, compiler.theme.tone("track")
    shows_odds = len(ends) > 1 and scenario.print.odds
    chances = {turn: percent(chance) for turn, chance in ends.items() if shows_odds}
    boxes = Ticks(max(ends), "track", theme, chances, shrinks=True) if ends else blank(theme)
    names = [compiler.plain(called, theme.style("display").but(colour=tone.on))]
    if mark:
        small = theme.style("card foot").but(bold=True, capitals=True, colour=tone.on)
        names.append(compiler.plain(mark, small))
    tab = Panel(Column(names), 5, 1.5 if mark else 3, ground(tone.solid, radius=theme.corners))
    row = Table([TableRow([tab, boxes])], [1], 0, 6, 0, bands=False)
    notes = [Adjusted(compiler.prose(text, theme.style("body")), above=3) for text in texts if text]
    edge = ground(theme.colour("paper"), rule_colour("track", theme), radius=theme.corners)
    return Adjusted(Panel(Column([row, *notes, events]), 4, 4, edge), 1.0)


def aid_frame(
    name: str, icon: str, colour: str, mark: str, inner: Content, compiler: MarkupCompiler
) -> Content:
    """An aid under its banner. `mark` says whose it is: a table's, or a player's."""
    theme, tone = compiler.theme, compiler.theme.tone(colour)
    cells = [
        Stamp(icons.symbol(icon), 15, tone.on),
        compiler.plain(name, theme.style("display").but(size=14, colour=tone.on)),
        compiler.plain(
            mark, theme.style("label").but(bold=True, capitals=True, colour=tone.on, align="right")
        ),
    ]
    row = Table([TableRow(cells)], [1], 0, 6, 0, bands=False, whole=0)
    corners = theme.corners
    banner = Panel(row, 8, 2.5, ground(tone.solid, rule_colour(colour, theme), radius=corners))
    whole = Column([Adjusted(banner, keep=True), Panel(inner, 8, 6, None)])
    return Adjusted(
        Panel(whole, 0, 0, ground(theme.colour("paper"), rule_colour(colour, theme), radius=corners)), 1.0
    )


def _introduced(texts: Sequence[str], body: Content, compiler: MarkupCompiler) -> Content:
    return Column([*(compiler.prose(text, compiler.theme.style("body")) for text in texts if text), body])
