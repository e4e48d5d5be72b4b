"""Where in a game a `when` falls, as far as its words show. They may be in any bundled language."""

import re
from enum import IntEnum

from kit.names import fold


class Stage(IntEnum):
    BEFORE_GAME = 0
    START_OF_GAME = 1
    START_OF_ROUND = 2
    START_OF_TURN = 3
    IN_PLAY = 4
    END_OF_TURN = 5
    END_OF_ROUND = 6
    END_OF_GAME = 7
    AFTER_GAME = 8


_BEFORE = "before|vor|avant|antes|prima|przed"
_START = r"start|beginning|beginn|anfang|d[ée]but|comienzo|inicio|principio|inizio|począt\w+"
_END = "end|ende|fin|final|fine|koniec|końcu"
_AFTER = "after|nach|apr[èe]s|después|tras|dopo|po"
_GAME = (
    r"game|battle|spiel\w?\w?|schlacht|partie|bataille|partida|batalla|partita|battaglia|gr[ayąz]e?|bitw\w+"
)
_ROUND = r"rounds?|\w*runde|manche|ronda|rund\w+"
_TURN = r"turns?|\w*zug\w?\w?|tour|turno|tur[ayąz]e?"


def _phrase(edge: str, span: str) -> str:
    """Up to four words may stand between the two, as in "end of the last player's turn"."""
    return rf"\b(?:{edge})\b(?: [^ ,]+){{0,4}}? (?:{span})\b"


_PHRASES = {
    Stage.BEFORE_GAME: rf"{_phrase(_BEFORE, _GAME)}|^(?:during |in |at )?(?:set-?up|deployment)",
    Stage.START_OF_GAME: rf"{_phrase(_START, _GAME)}|spielbeginn",
    Stage.START_OF_ROUND: rf"{_phrase(f'{_START}|{_BEFORE}', _ROUND)}|round (?:starts|begins)|rundenbeginn",
    Stage.START_OF_TURN: rf"{_phrase(_START, _TURN)}|turn (?:starts|begins)",
    Stage.END_OF_TURN: rf"{_phrase(f'{_END}|{_AFTER}', _TURN)}|turn ends",
    Stage.END_OF_ROUND: rf"{_phrase(f'{_END}|{_AFTER}', _ROUND)}|round ends|rundenende",
    Stage.END_OF_GAME: rf"{_phrase(_END, _GAME)}|game end|spielende",
    Stage.AFTER_GAME: _phrase(_AFTER, _GAME),
}


def stage_of(when: str) -> Stage:
    """The phrase that comes first decides."""
    words = fold(when)
    found = [
        (match.span(), stage) for stage, phrase in _PHRASES.items() if (match := re.search(phrase, words))
    ]
    return min(found)[1] if found else Stage.IN_PLAY
