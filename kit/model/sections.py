"""The one list of a scenario's sections: the keys under which entries stand by name."""

from typing import Literal, NamedTuple


class Section(NamedTuple):
    key: str
    kind: Literal["things", "parts", "notes"]  # things have cards; parts are other pieces of the kit
    referable: bool = True  # whether [[a name]] may lead to one of its entries
    in_pack: bool = False  # whether a system pack may lend its entries


# Where two entries share a name, a reference leads to the earlier.
SECTIONS = (
    *(Section(key, "things", in_pack=True) for key in ("rules", "charts", "creatures", "items")),
    Section("decks", "things"),
    *(Section(key, "parts") for key in ("tokens", "board", "tracks", "templates")),
    *(Section(key, "notes", in_pack=True) for key in ("setup", "ending", "experience", "rewards")),
    *(Section(key, "notes", referable=False) for key in ("rulings", "bring", "credits")),
    Section("scoring", "notes"),
    Section("variants", "parts"),
    Section("sides", "parts"),
)
THINGS = tuple(section.key for section in SECTIONS if section.kind == "things")
NOTES = tuple(section.key for section in SECTIONS if section.kind == "notes")
