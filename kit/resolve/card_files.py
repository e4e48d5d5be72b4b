"""Cards that a deck takes from a CSV file, put into the tree as if they were typed there."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from kit import limits
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.model.decks import Card
from kit.model.sections import THINGS
from kit.names import fold, keyword, nearest
from kit.read.files import locate, read_source
from kit.read.spreadsheet import SEPARATORS, csv_rows
from kit.read.tree import Map, Node, Text, entries
from kit.read.yaml.line_fixes import retyped

_SHEETS = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
# Headings that spreadsheets of cards often have, in each bundled language, under the key that they give.
# The earlier wins: "nombre" is a name in Spanish, and beside a French "nom" it is a number.
_HEADINGS = {
    "name": "name, title, card name, card title, titel, nom, titre, nombre, título, nome, titolo, "
    "nazwa, card",
    "copies": "copies, qty, quantity, count, anzahl, menge, exemplaires, quantité, nombre, copias, cantidad, "
    "copie, quantità, kopie, ilość, liczba",
    "text": "text, card text, rules text, effect, description, rules, rule, body, effekt, beschreibung, "
    "texte, effet, texto, efecto, descripción, testo, effetto, descrizione, tekst, efekt, opis",
    "story": "story, flavour, flavor, flavour text, flavor text, fluff",
    "image": "image, picture, art, bild, imagen, immagine, obraz",
}
_MOST_ROWS_ABOVE = 20  # of titles and notes, above the headings
_SHORTEST_MISSPELT = 5  # shorter headings are alike by chance: Cost, Type, Role
_TOTALS = ("total", "totals", "sum", "grand total")

Pairs = list[tuple[Text, Node]]


def with_card_files(tree: Map, root: Path) -> Map:
    """The scenario, and each of its variants, with the cards of every file that a deck names."""
    pairs: Pairs = []
    for word, value in tree.pairs:
        if keyword(word) == "decks" and value:
            value = Map.of([(name, _deck(body, root)) for name, body in entries(value)], value)
        elif keyword(word) == "variants" and value:
            value = Map.of([(name, _variant(body, root)) for name, body in entries(value)], value)
        pairs.append((word, value))
    changed = tree.get("decks") or any(
        isinstance(body, Map) and body.get("decks") for _, body in entries(tree.get("variants"))
    )
    tree = Map.of(pairs, tree) if changed else tree
    _need_few_cards(tree)
    return tree


def _need_few_cards(tree: Map) -> None:
    """Counted before any is read, so that a vast file is refused at once."""
    decks = (body.get("cards") if isinstance(body, Map) else body for _, body in entries(tree.get("decks")))
    for sections in ([tree.get(key) for key in THINGS], *([cards] for cards in decks)):
        named = [entry for section in sections for entry in entries(section)]
        listed = [name for name, body in named if not _has_no_copies(body)] if named[limits.COUNT :] else []
        if len(listed) > limits.COUNT:
            hint = "Split it, and build each part by itself."
            refuse(listed[limits.COUNT].at, Code.LIMIT, f"This makes more than {limits.COUNT:,} cards", hint)


def _has_no_copies(body: Node) -> bool:
    return isinstance(body, Map) and body.get("copies") == "0"


def _variant(body: Node, root: Path) -> Node:
    return with_card_files(body, root) if isinstance(body, Map) else body


def _deck(body: Node, root: Path) -> Node:
    if isinstance(body, Map):
        pairs = [
            (word, _cards(each, root) if keyword(word) == "cards" else each) for word, each in body.pairs
        ]
        return Map.of(pairs, body)
    cards = _cards(body, root)
    return body if cards is body else Map.of([(Text.placed("cards", body.at), cards)], body)


def _cards(named: Node, root: Path) -> Node:
    if isinstance(named, Text) and named.lower().endswith(_WORKBOOKS):
        hint = f"Save its sheet of cards as CSV, and name that: {Path(named).stem}.csv"
        refuse(named.at, Code.SCHEMA, f"{named} is a workbook, which kit does not read", hint)
    if not isinstance(named, Text) or not named.lower().endswith(_SHEETS):
        return named
    source = read_source(locate(named, named.at, root))
    headings, rows = _table(source)
    listed = list(islice((row for row in rows if any(row)), limits.COUNT + 1))
    if len(listed) > limits.COUNT:
        message = f"This file has more than {limits.COUNT:,} cards"
        refuse(listed[-1][0].at, Code.LIMIT, message, "Split it, and build each part by itself.")
    columns = _Columns(headings)
    listed = [row for row in listed if row != headings]  # a long sheet may repeat them
    if listed and columns.is_total(listed[-1]):
        listed.pop()
    if faults := [*columns.misspelt(), *(fault for row in listed for fault in columns.faults(row))]:
        raise InputError(*faults)
    return Map.of(columns.cards(listed), named)


def _table(source: Source) -> tuple[list[Text], Iterator[list[Text]]]:
    """The headings, and the rows below them. The separator is the one that gives the most known keys."""
    found = []
    for separator in SEPARATORS:
        # With the wrong separator, a quoted cell seems to be broken.
        with suppress(InputError):
            for place, row in enumerate(islice(csv_rows(source, separator), _MOST_ROWS_ABOVE)):
                if "name" in (keys := _keys(row)):
                    found.append((len(keys), sum(map(bool, row)), -place, separator))
    if not found:
        hint = "Put a row of headings above the cards, such as: Name, Copies, Text"
        refuse(Location(source), Code.SCHEMA, "No column of this file is headed Name", hint)
    _, _, place, separator = max(found, key=lambda each: each[:3])
    rows = islice(csv_rows(source, separator), -place, None)
    return next(rows), rows


def _keys(headings: list[Text]) -> dict[str, int]:
    """The column that gives each key."""
    places: dict[str, int] = {}
    for place, heading in enumerate(headings):
        places.setdefault(keyword(heading[:100]), place)
    keys = {}
    for key, words in _HEADINGS.items():
        if word := next((word for word in words.split(", ") if word in places), None):
            keys[key] = places.pop(word)
    return keys | {
        word: place for word, place in places.items() if word in Card.keywords() and word != "profile"
    }


class _Columns:
    """A column that gives no key is a value of each card's profile."""

    def __init__(self, headings: list[Text]) -> None:
        self.headings, self.keys = headings, _keys(headings)
        self.name = self.keys.pop("name")
        self.words = {place: Text(key).standing_for(headings[place]) for key, place in self.keys.items()}
        self.others = [
            place
            for place, heading in enumerate(headings)
            if heading and place not in (self.name, *self.words)
        ]

    def misspelt(self) -> Iterator[Finding]:
        unused = [key for key in Card.keywords() if key not in self.keys]
        for heading in (self.headings[place] for place in self.others):
            if keyword(heading) in self.keys:
                yield Finding(heading.at, Code.SCHEMA, f'Two columns are headed "{heading}"', "Rename one.")
            elif (close := nearest(heading, unused)) and _is_slip(keyword(heading), close):
                hint = f'Did you mean "{close}"? If not, give it a heading that is less like that.'
                finding = Finding(heading.at, Code.SCHEMA, f'"{heading}" is nearly a key of a card', hint)
                yield finding._replace(edit=retyped(heading, close.capitalize()))

    def is_total(self, row: list[Text]) -> bool:
        numbers = all(re.fullmatch(r"[\d.,]*", cell) for place, cell in enumerate(row) if place != self.name)
        return numbers and fold(self._cell(row, self.name)).rstrip(":") in _TOTALS

    def faults(self, row: list[Text]) -> Iterator[Finding]:
        if not self._cell(row, self.name):
            first = next(cell for cell in row if cell)
            yield Finding(first.at, Code.SCHEMA, "This card has no name", "Name it, or delete its row.")
        if len(row) == 1 < len(self.headings):
            hint = "If it is a note, delete it. If it is a card, end it with the sign that parts the cells."
            yield Finding(row[0].at, Code.SCHEMA, "This line has no cells, so it may not be a card", hint)
        for place, cell in enumerate(row):
            if cell and not self._cell(self.headings, place):
                hint = "Give its column a heading. If it is part of the cell before it, quote that cell."
                yield Finding(cell.at, Code.SCHEMA, "This cell stands under no heading", hint)
                return

    def cards(self, rows: list[list[Text]]) -> Pairs:
        """Where no column gives copies, a row that is repeated is a copy."""
        if "copies" in self.keys:
            return [(row[self.name], self._card(row)) for row in rows]
        alike: dict[tuple[str, ...], list[list[Text]]] = {}
        for row in rows:
            alike.setdefault(tuple(row), []).append(row)
        return [(same[0][self.name], self._card(same[0], len(same))) for same in alike.values()]

    def _card(self, row: list[Text], copies: int = 1) -> Map:
        name = row[self.name]
        pairs: Pairs = [
            (word, _value(word, row[place])) for place, word in self.words.items() if self._cell(row, place)
        ]
        if profile := [(self.headings[place], row[place]) for place in self.others if self._cell(row, place)]:
            pairs.append((Text.placed("profile", name.at), Map.of([*profile], name)))
        if copies > 1:
            pairs.append((Text.placed("copies", name.at), Text.placed(str(copies), name.at)))
        return Map.of(pairs, name)

    @staticmethod
    def _cell(row: list[Text], place: int) -> str:
        return row[place] if place < len(row) else ""


def _is_slip(heading: str, key: str) -> bool:
    from difflib import SequenceMatcher

    swapped = sorted(heading) == sorted(key)
    return swapped or (
        len(heading) >= _SHORTEST_MISSPELT and SequenceMatcher(None, heading, key).ratio() > 0.72
    )


def _value(key: str, cell: Text) -> Text:
    if key == "copies" and (whole := re.fullmatch(r"(\d+)[.,]00?", cell)):
        return Text(whole[1]).standing_for(cell)
    if "\n" in cell:
        # Markdown would join the lines that the cell shows apart.
        return Text(re.sub(r"(?<=\S) *\n(?=\S)", "  \n", cell)).standing_for(cell)
    return cell
