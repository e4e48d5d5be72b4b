"""A saved object for Tabletop Simulator. One of its units is about an inch."""

import json
import re
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from urllib.parse import quote

from kit.drawing import Drawing
from kit.outlets.card_sheets import CardSheet
from kit.units import INCH

State = dict[str, object]

_TILE_TYPES = {"hex": 1, "round": 2}  # any other form is a box, 0
_TILE_SIDE = 2 * INCH  # the shorter one, at a scale of 1
_STANDEE_HEIGHT = 2 * INCH
_ROW_STEP = 4.0


class DeckCard(NamedTuple):
    name: str
    copies: int


class SavedObject:
    """Its decks and its bag of tokens stand in a row, in front of the map."""

    def __init__(self, title: str, address: str, home: Path) -> None:
        """An address that is a folder is looked for from `home`."""
        self.title, self.address, self.home = title, address, home
        self.states: list[State] = []
        self._sheets = 0
        self._row = 0.0  # how far the row stands from the middle of the map
        self._west = 0.0  # where the maps so far end

    def add_map(self, name: str, picture: str, table: Drawing) -> None:
        """Each further map lies west of the last, away from the row."""
        tile, width = self._tile(name, picture, picture, table, "oblong"), table.width / INCH
        middle = self._west - width / 2 if self._west else 0.0
        scale = min(table.width, table.height) / _TILE_SIDE
        self.states.append(
            tile | {"Locked": True, "Transform": _transform(scale, 1) | {"posX": round(middle, 2)}}
        )
        self._west = middle - width / 2 - _ROW_STEP
        self._row = max(self._row, table.height / INCH / 2 + _ROW_STEP)

    def add_deck(
        self, name: str, cards: Sequence[DeckCard], sheets: dict[str, CardSheet], back: str, sets: int
    ) -> None:
        """`sheets` are under the names of their pictures."""
        pictures: dict[str, State] = {}
        held: list[State] = []
        for picture, sheet in sheets.items():
            self._sheets += 1
            own: State = {
                "FaceURL": self._url(picture),
                "BackURL": self._url(back),
                "NumWidth": sheet.across,
                "NumHeight": sheet.down,
                "BackIsHidden": True,  # or else a sheet's last place would be kept for a hidden face
                "UniqueBack": False,
            }
            pictures[str(self._sheets)] = own
            for place, number in enumerate(sheet.faces):
                keys = {"CardID": 100 * self._sheets + place, "CustomDeck": {str(self._sheets): own}}
                held += [_state("Card", cards[number].name) | keys] * cards[number].copies
        keys = {
            "DeckIDs": [card["CardID"] for card in held],
            "CustomDeck": pictures,
            "ContainedObjects": held,
        }
        whole = held[0] if len(held) == 1 else _state("Deck", name) | keys  # a deck needs two cards
        for _ in range(sets):
            self._add_to_row(whole, face_down=True)

    def token(self, name: str, front: str, back: str, face: Drawing, form: str) -> State:
        if form != "standee":
            return self._tile(name, front, back, face, form)
        pictures = {"ImageURL": self._url(front), "ImageSecondaryURL": self._url(back)}
        return _state("Figurine_Custom", name, face.height / _STANDEE_HEIGHT) | {"CustomImage": pictures}

    def add_bag(self, name: str, held: list[State]) -> None:
        self._add_to_row(_state("Bag", name) | {"ContainedObjects": held}, face_down=False)

    def text(self) -> str:
        return (
            json.dumps({"SaveName": self.title, "ObjectStates": self.states}, indent=1, ensure_ascii=False)
            + "\n"
        )

    def _tile(self, name: str, front: str, back: str, face: Drawing, form: str) -> State:
        shape = {"Type": _TILE_TYPES.get(form, 0), "Thickness": 0.1, "Stackable": False, "Stretch": True}
        pictures = {"ImageURL": self._url(front), "ImageSecondaryURL": self._url(back), "CustomTile": shape}
        scale = min(face.width, face.height) / _TILE_SIDE
        return _state("Custom_Tile", name, scale, is_flat=True) | {"CustomImage": pictures}

    def _add_to_row(self, state: State, face_down: bool) -> None:
        place = {"posX": _ROW_STEP * len(self.states), "posZ": -round(self._row, 2), "rotZ": 180 * face_down}
        self.states.append(state | {"Transform": _transform(1, 1) | place})

    def _url(self, picture: str) -> str:
        file, address = f"{picture}.png", self.address
        if re.match(r"\w\w+://", address):
            return f"{address.rstrip('/')}/{quote(file)}"
        if not address:
            return file
        folder = (
            PureWindowsPath(address) if PureWindowsPath(address).drive else (self.home / address).resolve()
        )
        return f"file:///{folder.as_posix().strip('/')}/{file}"


def _state(kind: str, name: str, scale: float = 1, is_flat: bool = False) -> State:
    return {"Name": kind, "Nickname": name, "Transform": _transform(scale, 1 if is_flat else scale)}


def _transform(across: float, up: float) -> dict[str, float]:
    place = {"posX": 0.0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return place | {"scaleX": round(across, 3), "scaleY": round(up, 3), "scaleZ": round(across, 3)}
