"""The fixed words, and an author's own wording for them."""

import re
from xml.etree import ElementTree

import pytest
import yaml

from kit.assets import bundled
from kit.check.any_file import check_path
from kit.names import fold
from tests.compose.phrases import said
from tests.press.printed import built, texts

LISTED = yaml.load((bundled("templates") / "words.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)[
    "words"
]

# Something of every piece, with no English but its keys and its places.
RUSSIAN = """
    title: Склеп
    system: russian.yaml
    version: 2
    number: 1
    players: 2-3
    story: Давно.
    credits: {Автор: Я}
    setup: [Раз., Два.]
    rules:
      Тьма: {when: Утром, text: "См. [[Крыса]] и [[Страх]].", roll: Дверь}
      Сага: {when: Утром, text: %s}
    charts:
      Дверь:
        when: Вечером
        dice: 2D6
        clamp: yes
        modifiers:
          - {add: +1, per: удар, max: +2}
          - one of: [+1 с ломом, +2 с топором]
        rows: {2-6: Нет., 7-12: {text: Да., roll: Клад}}
      Клад: {dice: D6, each: {4+: Меч, 6: Щит}}
      Сон: {dice: D6, need: 5+, modifiers: [{add: +1, if: шум}], pass: Встаёт., fail: Спит.}
    creatures:
      Крыса:
        when: Ночью
        profile: {Д: 6, С: 3}
        states: [Спит, Зла]
        behaviour:
          Покой:
            - {while: Спит, roll: Сон, pass: {become: Зла}, fail: {go to: end}}
          Бой:
            - {pick: [Ближний, Любой], ties: Жребий}
          Удар:
            - {if: Рядом, dice: D6, rows: {1-3: Укус, 4-6: Писк}}
            - else: Бежит
      Мышь: {like: Крыса}
    items:
      Меч: Острый.
    tokens:
      Крыса: {count: 3, numbered: yes, back: Мертва}
      Мышь: {shape: standee}
    tracks:
      Шум: {from: 0, to: 5, start: 1, odds: Сон}
      Раны: {boxes: 3, copies: 1 per player}
      Казна: {columns: Кто | Сколько}
    turns: {limit: D3+3, events: {2: {roll: Клад}}}
    templates:
      Разброс: {shape: rose}
      Мерка: {shape: ruler, length: 6in}
    board:
      size: 36in x 36in
      zones:
        Лагерь: {edge: each player, depth: 6in}
      features:
        Яма: {at: centre, size: 9in, mat: yes, close up: yes}
        Столб: {at: north of Яма, size: 1in}
        Бочка: {count: 3, place: at least 4in from Яма}
    ending: {Конец: Всё.}
    experience: {Жив: Один.}
    rewards: {Золото: Много.}
    rulings: {Почему: Так.}
    variants:
      Ночь: {rules: {Тьма: Темно.}}
""" % ("слово " * 300)
BOOKLET = """
    title: Книга
    scenarios: [crypt.yaml]
    chart: {dice: D6, rows: {1-6: Склеп}}
"""
PLACES = ["north of Яма", "at least 4in from Яма"]
CREDIT = "game-icons.net (Lorc, Delapouite et al.), CC BY 3.0"


def test_the_list_has_every_phrase_and_no_other():
    phrases = {fold(phrase): phrase for _, phrase in said() if phrase}
    assert [phrase for folded, phrase in phrases.items() if folded not in map(fold, LISTED)] == []
    assert [phrase for phrase in LISTED if fold(phrase) not in phrases] == []
    assert [phrase for phrase, wording in LISTED.items() if phrase != wording] == []


def test_only_an_authors_own_places_are_said_unseen():
    assert [file for file, phrase in said() if phrase is None] == ["kit/figures/board/wording.py"]


def test_the_list_is_a_sound_pack():
    assert check_path(bundled("templates") / "words.yaml").findings == []


def printed(name, data):
    if name.endswith(".pdf"):
        return " ".join(texts(data))
    parts = ElementTree.fromstring(data).iter()
    return " ".join(f"{part.get('aria-label', '')} {part.text or ''}" for part in parts)


@pytest.mark.parametrize(
    "chosen", [{"backs": "duplex", "tables": "2"}, {"backs": "fold"}, {"for_": "print-shop"}]
)
@pytest.mark.parametrize("stem", ["crypt", "book"])
def test_no_english_is_left_once_every_word_is_replaced(write, stem, chosen):
    words = {phrase: " ".join(["Ж", *re.findall(r"\{\w+\}", phrase)]) for phrase in [*LISTED, *PLACES]}
    write(yaml.safe_dump({"words": words, "rules": {"Страх": "Жуть."}}, allow_unicode=True), "russian.yaml")
    paths = {
        "crypt": write(RUSSIAN, "crypt.yaml"),
        "book": write(
            yaml.safe_dump(yaml.safe_load(BOOKLET) | {"words": words}, allow_unicode=True), "book.yaml"
        ),
    }
    assert [each for each in check_path(paths[stem]).findings if each.severity != "note"] == []
    files = built(paths[stem], "", **chosen)
    assert len(files) > 2
    for name, data in files.items():
        text = " ".join(printed(name, data).split()).replace(CREDIT, "")
        assert set(re.findall(r"[A-Za-z]{2,}", text)) - {"mm", "cm"} == set(), name


def test_a_scenarios_words_override_its_packs_and_print_as_typed(write):
    write("words: {Rule: Regel, Items: Sachen, Item: Sache}", "pack.yaml")
    source = """
        title: Gruft
        system: pack.yaml
        words:
          ITEM: <b>Ding & {{
          Roll on {chart}: "{chart} würfeln"
        rules:
          Nacht: {text: Dunkel., roll: "{part}"}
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
    ],
)
def test_a_mistake_is_reported_at_its_line(write, line, severity, message, hint):
    [found] = check_path(write(f"title: Gruft\nwords:\n  Odds: Chance\n  {line}\n")).findings
    assert (found.at.line, found.severity) == (4, severity)
    assert message in found.message and hint in found.hint
