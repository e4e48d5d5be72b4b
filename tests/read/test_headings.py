import pytest

from kit.read.headings import split_heading


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Pit. It is deep.", "Pit"),
        ("St. Anne's relic. It heals.", "St. Anne's relic"),
        ("Capt. Flint: he shoots.", "Capt. Flint"),
        ("J. Smith arrives. Run.", "J. Smith arrives"),
        ("Plan B. Run.", "Plan B"),
        ("No. 5 shot. It stings.", "No. 5 shot"),
        ("3 gc. Take them.", "3 gc"),
        ("1.5 tons. Heavy.", "1.5 tons"),
        ("**Fall!** He is hurt.", "**Fall**"),
        ("[[Mr. Grim]] waits. Hide.", "[[Mr. Grim]] waits"),
        ("Who goes there? A guard.", "Who goes there?"),
        ("Nothing", "Nothing"),
    ],
)
def test_a_heading_ends_where_its_sentence_does(text, heading):
    assert split_heading(text)[0] == heading
