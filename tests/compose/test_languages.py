"""Kits in the bundled languages."""

import pickle
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from kit.build import plan
from kit.check.any_file import check_path
from kit.compose.markup.spoken_flowchart import spoken_flowchart
from kit.compose.markup.spoken_map import spoken_map
from kit.compose.pieces.cards.dealing import card_markup, deal_cards
from kit.compose.plans import Request
from kit.dice.afresh import printed_roll
from kit.dice.notation import dice_phrase
from kit.read.tree import Map, Text
from kit.resolve.words.languages import bundled_languages, bundled_words, words_file
from kit.resolve.words.phrases import PLACEHOLDER, PLURALS, read_phrase
from kit.resolve.words.wording import Wording
from kit.typeset.theme import ResolvedTheme
from tests.compose import russian
from tests.compose.phrases import TOP
from tests.compose.spoken import latin_words, text_of
from tests.press.printed import built, texts

LANGUAGES = bundled_languages()
EXAMPLES = sorted(
    path
    for path in [
        *TOP.glob("scenarios/*.yaml"),
        *TOP.glob("examples/*.yaml"),
        *TOP.glob("examples/*/the-*.yaml"),
    ]
    if "\nscenarios:" not in path.read_text(encoding="utf-8")
)
# Keys whose values must be typed in English.
NOTATION = {
    "dice",
    "limit",
    "at",
    "from",
    "to",
    "via",
    "points",
    "place",
    "count",
    "facing",
    "around",
    "along",
}
NOTATION |= {"edge", "corner", "half", "quarter", "exit", "shape", "icon", "go to", "size"}


@cache
def vocabulary(language):
    wordings = (read_phrase(each) for each in bundled_words(language).values())
    said = " ".join(text for usual, forms in wordings for text in (usual, *forms.values()))
    # German joins a point of the compass to its noun.
    points = [Wording(language).say(each) for each in ("north", "south", "north-west", "west", "east")]
    points += [Wording(language).say(each) for each in ("north-east", "south-east", "south-west")]
    return latin_words(" ".join(PLACEHOLDER.sub(" ", said.replace("{point}", each)) for each in points))


def test_five_languages_are_bundled():
    assert LANGUAGES == ["de", "es", "fr", "it", "pl"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_phrase_with_its_placeholders(language):
    words = bundled_words(language)
    assert list(words) == list(bundled_words("en"))
    assert check_path(words_file(language)).findings == []
    assert [
        each for each in words if words[each] == each and len(latin_words(PLACEHOLDER.sub("", each))) > 1
    ] == []
    given = {name for each in words.values() for name in read_phrase(each).forms}
    asked = {form for each in words.values() for _, form in PLACEHOLDER.findall(each)}
    assert given - set(PLURALS) == asked - {"", "*"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_a_whole_kit_is_of_its_language(write, language):
    text = text_of(write(f"{russian.SCENARIO}language: {language}"), "kit")
    assert len(latin_words(text)) > 200
    assert latin_words(text) - vocabulary(language) == set()
    assert set(re.findall(r"([DKW])[36]\b", text)) == {{"de": "W", "pl": "K"}.get(language, "D")}


def prose_of(node):
    """All that was typed, but for notation."""
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Map):
        for key, value in node.pairs:
            if key not in NOTATION:
                yield key if key[:1].isupper() else ""
                yield from prose_of(value)
    else:
        for item in node.items:
            yield from prose_of(item)


def composed(job):
    """The text of the handout, the cards, the map's key and the flowcharts, before it is laid out."""
    scenario = job.scenario
    roots = [job.markup("handout.xml"), *card_markup(job, deal_cards(job))]
    parts = [text for root in roots for text in root.itertext()]
    parts += [spoken_flowchart(each, scenario, job.theme) for each in scenario.creatures if each.behaviour]
    return " ".join(" ".join([*parts, spoken_map(scenario, job.compiler, "", "")]).split())


@cache
def english_fragments(language):
    """Runs of two or more words of the English phrases, but for any that the language shares."""
    runs = {
        run.strip()
        for each in bundled_words("en")
        for run in re.findall(r"[a-z' -]+", PLACEHOLDER.sub("|", each.lower()))
    }
    return [run for run in runs if " " in run and not latin_words(run) <= vocabulary(language)]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_no_fixed_word_of_an_example_is_left_in_english(path):
    kit = plan(path, Request())
    prose = " ".join(" ".join(text for tree in kit.trees for text in prose_of(tree)).lower().split())
    prose = re.sub(r"[][*_]", "", prose)
    for language in LANGUAGES:
        text = composed(replace(kit.job, theme=kit.job.theme.saying([], language)))
        assert latin_words(text) - latin_words(prose) - vocabulary(language) == set(), language
        lower = text.lower().replace("’", "'")
        left = [run for run in english_fragments(language) if run in lower and run not in prose]
        assert [run for run in left if re.search(rf"\b{run}\b", lower)] == [], language


BOARD = """
title: T
board:
  size: 90cm x 90cm
  zones:
    A: {edge: south, depth: 7.5cm}
  features:
    Turm: {at: north-west corner, size: 5cm}
    Weg: {from: west edge, to: east edge}
    Fass: {count: 2, place: [at least 10cm from centre and north edge, outside any zone]}
"""


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "de",
            [
                "7,5 cm tief",
                "in der Nordwestecke",
                "Von der Westkante bis zur Ostkante",
                "10 cm von der Spielfeldmitte und von der Nordkante entfernt",
            ],
        ),
        ("de-CH", ["7.5 cm tief"]),
        ("Deutsch", ["7,5 cm tief"]),
        ("fr", ["dans le coin nord-ouest", "à au moins 10 cm du centre et du bord nord"]),
        ("es", ["en la esquina noroeste", "10 cm del centro y del borde norte"]),
        ("it", ["nell’angolo nord-ovest", "Dal bordo ovest al bordo est", "dal centro e dal bordo nord"]),
        ("pl", ["w narożniku płn.-zach. ", "10 cm od środka stołu i krawędzi płn."]),
    ],
)
def test_a_place_takes_the_form_that_its_sentence_needs(write, language, expected):
    job = plan(write(f"{BOARD}language: {language}"), Request()).job
    key = " ".join(spoken_map(job.scenario, job.compiler, "", "").split())
    assert [each for each in expected if each not in key] == []


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("5 or less", "5 oder weniger"),
        ("at least 4", "4+"),
        ("1, 3 or 5", "1, 3 oder 5"),
        ("-2 to 0", "−2 bis 0"),
        ("Anything else", "Sonst"),
        ("Auto", "Immer"),
        ("2 to 6 (selten)", "2–6 (selten)"),
        ("Schädel or Krone", "Schädel oder Krone"),
        ("Draw", "Draw"),
        ("ab 5", "ab 5"),
        ("96-00", "96–00"),
    ],
)
def test_only_a_roll_that_was_typed_in_english_is_said_afresh(typed, printed):
    assert printed_roll(typed, Wording("de").say) == printed


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("de", "2d6+1", "2W6+1"),
        ("de", "2D6 keep highest", "2W6 (der höchste)"),
        ("pl", "4D6 drop lowest", "4K6 (3 najwyższe)"),
        ("pl", "8D6 keep highest 5", "8K6 (5 najwyższych)"),
        ("fr", "D6 vs D8", "D6 contre D8"),
        ("en-GB", "4D6 drop lowest", "4D6 drop lowest"),
    ],
)
def test_dice_are_said_in_the_language(language, typed, printed):
    assert dice_phrase(typed).said(Wording(language).say) == printed


def test_plurals_follow_the_languages_rules():
    polish = [Wording("pl").say("{count} cards", count=count) for count in (2, 5, 12, 22, "2–4")]
    assert polish == ["2 karty", "5 kart", "12 kart", "22 karty", "2–4 karty"]
    russian_words = Wording(
        "ru", [("{count} cards", "{count} карт || one={count} карта || few={count} карты")]
    )
    said = [russian_words.say("{count} cards", count=count) for count in (11, 21, 23)]
    assert said == ["11 карт", "21 карта", "23 карты"]


def test_cells_share_one_preposition():
    words = Wording("de")
    assert words.say("at {place}", place=words.join(", ", ["A1", "B2"])) == "auf A1, B2"


def test_an_authors_words_override_the_language(write):
    source = f"""{BOARD}language: de
words:
  Special Rules: Hausregeln
  north-west corner: hinten links
  south edge: vorn
  D{{sides}}: D{{sides}}
rules: {{Nacht: Dunkel.}}
charts: {{Fund: {{dice: 2D6, rows: {{2-12: Nichts.}}}}}}
"""
    text = text_of(write(source), "handout")
    assert [
        each for each in ("Hausregeln", "hinten links", "vorn", "2D6", "Tabellen") if each not in text
    ] == []


def test_a_booklets_scenarios_take_its_language_unless_they_have_their_own(write):
    write("title: Eins\nrules: {Nacht: Dunkel.}", "1.yaml")
    write("title: Deux\nlanguage: fr\nitems: {Lampe: Claire.}", "2.yaml")
    pdf = built(write("title: Heft\nlanguage: de\nscenarios: [1.yaml, 2.yaml]"), "booklet")["booklet.pdf"]
    text = " ".join(texts(pdf))
    assert [each for each in ("Inhalt", "Sonderregeln", "Objets") if each not in text] == []


def test_a_language_with_no_words_is_noted(write):
    [found] = check_path(write("title: Bron\nlanguage: sv")).findings
    assert (found.at.line, found.severity) == (2, "note")


@pytest.mark.parametrize(("language", "capitals"), [("tr", "İYİ KILIÇ"), ("de", "IYI KILIÇ")])
def test_capitals_follow_the_language_in_a_worker_too(language, capitals):
    theme = pickle.loads(pickle.dumps(ResolvedTheme.bundled().saying([], language)))
    stretches = theme.style("body").but(capitals=True).stretches("iyi kılıç")
    assert "".join(text for text, _ in stretches) == capitals


def test_an_english_kit_does_without_babel(write, tmp_path):
    code = "import sys, kit.cli; kit.cli.main(standalone_mode=False); assert 'babel' not in sys.modules"
    command = [sys.executable, "-c", code, "build", write(BOARD), "--only", "board", "-o", tmp_path / "out"]
    assert subprocess.run(command, cwd=TOP, capture_output=True, check=False).returncode == 0
