"""What every printed entry has."""

from kit.model.keys.counts import ONE, Count
from kit.model.keys.entry import key
from kit.model.keys.pictures import PictureKey
from kit.model.keys.values import Icon, Line, Prose, Sentence
from kit.model.secrets import Concealable
from kit.read.tree import BLANK


class Note(Concealable):
    """A step of set-up, an ending, a reward or a ruling."""

    short = "text"

    text: Prose = key(BLANK, "What it says, in Markdown.")
    card: Prose = key(BLANK, "Shorter wording for its card.")
    side: Line = key(BLANK, "The side that it belongs to. Everyone may still read it.")
    when: Sentence = key(BLANK, "When it happens, for the turn summary.")
    roll: Line = key(BLANK, "The chart to roll on.")
    draw: Line = key(BLANK, "The deck to draw a card from.")


class Pictured(Concealable):
    """Things of one name share these, whichever of them gives them."""

    icon: Icon = key(BLANK, "A bundled icon; `kit icons WORD` finds one.")
    image: PictureKey = key(None, "Your own SVG, PNG, JPEG or WebP picture.")
    colour: Line = key(BLANK, 'A colour of the theme, such as red, or your own in quotes: "#336699".')


class Thing(Pictured, Note):
    """A rule, chart, creature or item: something with a card."""

    short = "text"

    story: Prose = key(BLANK, "Background, left off its card.")
    face: PictureKey = key(None, "Your own picture, which fills the face of its card.")
    copies: Count = key(ONE, "How many of its card to print: 2, 1 per player, or 0 for none.")
