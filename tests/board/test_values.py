"""Phrases are read once, into values that can be sent to a worker."""

import pickle

from kit.model.board.forms import Solid
from kit.places.values import Beside, Limit, Named, Pick, Region
from kit.units import INCH
from tests.board.tables import scenario


def test_a_phrase_keeps_its_words_and_its_meaning():
    board = scenario(
        'Mill: centre\nWell: 4" South of the mill\nWolf: {at least: 6" from any edge or Mill}'
    ).board
    _, well, wolf = pickle.loads(pickle.dumps(board.whereabouts))
    assert isinstance(well.form, Solid)
    [place] = well.form.places
    assert (place, place.meaning) == ('4" South of the mill', Beside(4 * INCH, (180,), Named("Mill", 0)))
    assert wolf.rules[0].meaning == ((Limit(True, 6 * INCH, (Region("edge", Pick.EACH), Named("Mill", 0))),),)
