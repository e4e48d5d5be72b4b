import pytest

from tests.press.printed import built, texts


@pytest.mark.parametrize(
    ("turns", "listed"),
    [
        (
            "{limit: 6, events: {last: Dusk, 3-4: Rain, every 2: Tide}}",
            "1 2 3 4 5 6 2, 4, 6 Tide 3–4 Rain 6 Dusk",
        ),
        ("{limit: D3, events: {last: Dusk, first: Dawn}}", "1 Dawn Last Dusk"),
        ("{events: {4+: Fog, every 2: Tide}}", "2, 4… Tide 4+ Fog"),
    ],
)
def test_the_handout_lists_events_in_the_order_of_their_turns(turns, listed):
    [page] = texts(built(f"title: T\nturns: {turns}", "handout")["handout.pdf"])
    assert listed in " ".join(page.split())
