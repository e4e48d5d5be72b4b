"""Cards from a CSV file, as spreadsheets save it."""

import pytest

from kit import limits
from kit.check.any_file import check_path
from kit.resolve.scenario_file import load, open_scenario

SCENARIO = "title: T\ndecks:\n  Jobs: jobs.csv\n"
PLAIN = 'Name,Copies,Text\nCafé,2,"Move 6"", then stop."\nGrudge,1,Fight.\n'


@pytest.fixture
def saved(write, tmp_path):
    def saved(text, encoding="utf-8", scenario=SCENARIO):
        (tmp_path / "jobs.csv").write_bytes(text.encode(encoding))
        return write(scenario)

    return saved


def cards(scenario):
    return [(card.name, card.copies.number, card.text) for card in scenario.decks[0].cards]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PLAIN, "utf-8-sig"),
        (PLAIN.replace("\n", "\r\n"), "cp1252"),
        ('sep=;\nName;Copies;Text\nCafé;2,0;"Move 6"", then stop."\nGrudge;1;Fight.\n', "utf-8"),
        ('Title\tQty\tEffect\nCafé\t2\tMove 6", then stop.\nGrudge\t\tFight.\n', "utf-16"),
        ('Nom;Nombre;Texte\nCafé;2;Move 6", then stop.\nGrudge;1;Fight.\n', "utf-8"),
        (f"My jobs,,\n,,\n{PLAIN},,\nTotal,3,\n", "utf-8"),
        ('TEXT, name\n"Move 6"", then stop.", Café\nFight., Grudge\n"Move 6"", then stop.", Café\n', "utf-8"),
    ],
)
def test_every_way_to_save_it_gives_the_same_cards(saved, text, encoding):
    assert cards(load(saved(text, encoding))) == [("Café", 2, 'Move 6", then stop.'), ("Grudge", 1, "Fight.")]


def test_other_columns_are_values_of_the_card(saved):
    [card] = load(saved("Name,Cost,Type,Text\nAxe,2,,Chop.\n")).decks[0].cards
    assert card.profile == (("Cost", "2"),)


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ('Name,Text,Icon\nA,"Two\nlines",fog\nB,Go.,no-such\n', "unknown-ref", 4, 7),
        ('Name,Text\nA,"Fine.\nSee [[Nobody]]."\n', "unknown-ref", 3, 5),
        ("Name,Copies\nA,lots\n", "schema", 2, 3),
        ("Name,Copys\nA,2\n", "schema", 1, 6),
        ("Name,Text\nA,One, two.\n", "schema", 2, 8),
        ("Name,Text\n,Nameless.\n", "schema", 2, 2),
        ("Name,Text\nA,One.\nA,Two.\n", "schema", 3, 1),
        ("Name,Text\nA,One.\n\nSaved on Monday\n", "schema", 4, 1),
        ('Name,Text\nA,"Never closed\nB,Two.\n', "syntax", 2, 1),
        ("A,One.\n", "schema", 1, 1),
    ],
)
def test_a_finding_is_at_its_place_in_the_file(saved, text, code, line, column):
    [finding] = check_path(saved(text)).findings
    assert (finding.code, finding.at.source.path.name, *finding.at[1:3]) == (code, "jobs.csv", line, column)


def test_a_variant_changes_a_card_of_the_file(saved):
    variant = "variants:\n  Calm:\n    decks: {Jobs: {cards: {Grudge: remove, Café: {copies: 5}}}}\n"
    file = open_scenario(saved(PLAIN, scenario=SCENARIO + variant))
    assert cards(file.scenario(file.edition(None, ("Calm",)))) == [("Café", 5, 'Move 6", then stop.')]


def test_too_many_cards_are_refused_at_the_first_of_them(saved, monkeypatch):
    monkeypatch.setattr(limits, "COUNT", 3)
    [finding] = check_path(saved("Name\nA\nB\nC\nD\nE\n")).findings
    assert (finding.code, finding.at.line) == ("limit", 5)


def test_too_many_rules_are_refused_before_they_are_read(write, monkeypatch):
    monkeypatch.setattr(limits, "COUNT", 2)
    source = "title: T\nrules:\n  A: {icon: no-such}\n  B: {text: X, copies: 0}\n  C: X\nitems:\n  D: X\n"
    [finding] = check_path(write(source)).findings
    assert (finding.code, finding.at.line) == ("limit", 7)
