"""The roles that players take, and what earns them points."""

from typing import Annotated

from kit import limits
from kit.model.keys.entry import Entry, key
from kit.model.keys.values import Line, Prose, Sentence, whole
from kit.model.things import Note
from kit.read.tree import BLANK


class PlayingSide(Entry):
    short = "text"

    text: Prose = key(BLANK, "Who they are, and what they want.")
    players: Annotated[int, whole(1, limits.PLAYERS)] = key(
        0, "How many play it. The other sides share the rest of the players."
    )


class Score(Note):
    """A line of the scoring table."""

    points: Line = key(BLANK, "What it is worth, such as 3, -1 or D3.")
    per: Sentence = key(BLANK, "It is scored once for each of these.")
    max: Line = key(BLANK, "The most that it can score in the game.")
