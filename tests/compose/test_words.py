"""The fixed words, and an author's own wording for them."""

import re

import pytest
import yaml

from kit.check.any_file import check_path
from kit.check.scenario.words import fixed_words
from kit.names import fold
from kit.resolve.words.languages import bundled_words, words_file
from kit.resolve.words.wording import ANY_TEXT
from tests.compose import russian
from tests.compose.phrases import TOP, said
from tests.compose.spoken import latin_words, text_of
from tests.press.printed import built, texts

LISTED = bundled_words("en")


def test_the_list_has_every_phrase_and_no_other():
    phrases = {fold(phrase): phrase for _, phrase in said() if phrase} | {ANY_TEXT: ANY_TEXT}
    assert [phrase for folded, phrase in phrases.items() if folded not in fixed_words()] == []
    assert [phrase for phrase in LISTED if fold(phrase) not in phrases] == []
    assert [phrase for phrase, wording in LISTED.items() if phrase != wording] == []


def test_only_an_authors_own_places_are_said_unseen():
    assert [file for file, phrase in said() if phrase is None] == ["kit/resolve/words/wording.py"]


@pytest.mark.parametrize("path", [words_file("en"), TOP / "tests/fixtures/format-1/words.yaml"])
def test_the_list_is_a_sound_pack_and_so_is_that_of_format_1(path):
    assert check_path(path).findings == []


@pytest.mark.parametrize(
    ("stem", "chosen"),
    [
        ("crypt", {"for_": "tabletop"}),
        ("book", {"for_": "print-shop"}),
        ("book", {"backs": "duplex", "tables": "2"}),
        ("book", {"for_": "drivethru"}),
    ],
)
def test_no_english_is_left_once_every_word_is_replaced(write, stem, chosen):
    words = {phrase: " ".join(["Ж", *re.findall(r"\{\w+\}", phrase)]) for phrase in LISTED}
    pack = write(yaml.safe_dump({"words": words}, allow_unicode=True), "russian.yaml")
    paths = {
        "crypt": write(f"{russian.SCENARIO}language: ru\nsystem: {pack.name}", "crypt.yaml"),
        "book": write(russian.BOOKLET, "book.yaml"),
    }
    assert [each for each in check_path(paths[stem]).findings if each.severity != "note"] == []
    text = text_of(paths[stem], **chosen)
    assert "Склеп" in text
    assert latin_words(text) - {"drivethru", "drivethrucards"} == set()


def test_a_scenarios_words_override_its_packs_and_print_as_typed(write):
    write("words: {Rule: Regel, Items: Sachen, Item: Sache}", "pack.yaml")
    source = """
        title: Gruft
        system: pack.yaml
        words:
          ITEM: <b>Ding & {{
          Roll on {chart}: "{chart} würfeln"
        rules:
          Nacht: {text: Dunkel., icon: skull, roll: "{part}"}
        charts:
          "{part}": {dice: D6, rows: {1-6: Nichts.}}
        items:
          Lampe: Hell.
    """
    cards = " ".join(texts(built(write(source), "cards")["cards.pdf"]))
    assert [word for word in ("REGEL", "<B>DING & {{", "{part} würfeln") if word not in cards] == []


@pytest.mark.parametrize(
    ("line", "severity", "message", "hint"),
    [
        ("Speshul Rules: Regeln", "warning", "not a fixed word", 'Did you mean "Special Rules"?'),
        ("Player {n}: Spieler {n}", "warning", "not a fixed word", 'Did you mean "Player {number}"?'),
        ("Zzyzx: Nichts", "warning", "not a fixed word", "kit template words"),
        ("Player {number}: Spieler", "error", "leaves out {number}", "Put it back"),
        ("Player {number}: Spieler {Nummer}", "error", "in place of {Nummer}", "Keep {number}"),
        ("Winner: Sieger {name}", "error", "in place of {name}", "Leave out the braces"),
        ("Winner:", "error", "has no wording", "delete the line"),
        ("Player {number}: Hráč {number} || fwe=Hráči {number}", "warning", "never used", 'mean "few"?'),
        ("around {place}: kolem {place:gentive}", "warning", "No phrase has", 'mean "genitive"?'),
        ("around {place}: kolem {place} || genitive=kolem", "error", "leaves out {place}", "Put it back"),
    ],
)
def test_a_mistake_is_reported_at_its_line(write, line, severity, message, hint):
    [found] = check_path(write(f"title: Gruft\nwords:\n  Odds: Chance\n  {line}\n")).findings
    assert (found.at.line, found.severity) == (4, severity)
    assert message in found.message and hint in found.hint
