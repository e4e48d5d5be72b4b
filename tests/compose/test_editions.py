"""What the pages say of a scenario's variants and head counts."""

from tests.press.printed import built, texts

CONVENT = """
    title: The Convent
    players: 2-4
    setup: {Table: Put the gate at the centre.}
    creatures: {Abbess: {when: Dusk, behaviour: [Ring the bell]}}
    tokens: {Candle: 3 per player, Key: 1}
    tracks: {Heat: {to: 10, spaces: {8: Shut down on 4+}}}
    board: {size: 3ft x 3ft, zones: {Gang: {edge: each player, depth: 4in}}}
    ending: {Inside: Pass the gate.}
    variants:
      Indoors:
        players: 4
        setup: {Table: Pick one room as the library.}
        creatures: {Abbess: {when: Midnight}}
        board: {size: 2ft x 2ft}
        ending: {Inside: remove, Away: Carry off the scroll.}
"""


def words(pdf):
    return " ".join(" ".join(texts(pdf)).split())


def test_a_booklet_prints_a_variant_in_full(write):
    write(CONVENT, "convent.yaml")
    booklet = built(write("title: Book\nscenarios: [convent.yaml]"), "booklet")["booklet.pdf"]
    plain, variant = words(booklet).split("Variant: Indoors")
    assert "Shut down on 4+" in plain
    for said in ("4 players", "Leave out: Inside", "the library", "the scroll", "24″", "Midnight"):
        assert said in variant
    assert "Ring the bell" not in variant


def test_the_handout_shows_what_changes_with_the_head_count():
    _, section = words(built(CONVENT, "handout")["handout.pdf"]).split("By Number of Players")
    assert section.startswith(" Players 2 3 4 Candle 6 9 12 3 players")
    assert "4 players" in section and "Key" not in section
