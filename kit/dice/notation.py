"""Dice as their author typed them, with what they mean."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from kit.dice import languages
from kit.dice.afresh import has_own_words, with_die_letter
from kit.dice.arithmetic import Name, names_in, with_names
from kit.dice.expression import Dice, Die, Say, Sum
from kit.dice.grammar import Grammar, NotDice
from kit.dice.plain import Unreadable, attempt, normalise
from kit.findings import Code
from kit.names import did_you_mean, fold

NamedDice = tuple[Die, ...]  # as a system pack gives them

DIE_LETTERS = languages.DIE_LETTERS
NUMBER_WORDS = {word: str(n) for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(NUMBER_WORDS)})(?:e?s)?\b")
_NOT_NAME = re.compile(r"^(the|an?|1|one) | (die|dice)$")
_ROLLER = re.compile(r"^(?:[/!]r(?:oll)?|roll) |^\[\[(?:/r(?:oll)? )?|\]\]$")
_PLAIN = re.compile(r"(?:[-+() 0-9]|[x*](?=.)|d(?:[0-9]++|[%f])(?! ?d))+", re.IGNORECASE)
_ENGLISH = re.compile(
    r"\b(?:keep|take|pick|choose|use|drop|discard|of|count|re-?roll|explod|round|hal[fv]|vs)"
)
_WORD = re.compile(r"\b[^\W\d]{2,}\b")  # by itself, and so no shorthand such as 4d6kh3
_FORMS = "Write dice such as D6, 2D6+1, D66, 3D6 keep highest 2, 5D6 count 4+, D6! or 2D6 vs D12."
_LONGEST = 200
_MOST_BRACKETS = 20


class DicePhrase(NamedTuple):
    """Dice as read from their words alone. Their names, or all of them, may be those of a pack's dice."""

    text: str
    name: str
    notation: Dice | Unreadable | None
    second: Dice | None = None  # where they have two readings
    names: tuple[Name, ...] = ()  # that stand in them

    def __hash__(self) -> int:
        return hash(self.text)  # the rest follows from it, and is slow to hash

    def dice(self, named: NamedDice = (), values: Mapping[str, int] | None = None) -> Dice:
        """Raises `Unreadable`. `values` are those of characteristics, under their folded names."""
        if die := _find_die(self.name, named):
            return die
        if isinstance(self.notation, Unreadable):
            raise self.notation.with_traceback(None)
        if not self.notation:
            raise self._unknown(self.name, named)
        if not self.names:
            return self.notation
        return with_names(self.notation, partial(self.meaning_of, named=named, values=values or {}))

    def otherwise(self, named: NamedDice = (), values: Mapping[str, int] | None = None) -> Dice | None:
        return self.second and self._replace(notation=self.second).dice(named, values)

    def meaning_of(self, name: Name, named: NamedDice, values: Mapping[str, int]) -> Dice:
        if not name.pool and (die := _find_die(name.name, named)):
            return die
        if name.name not in values:
            raise self._unknown(name.name, named)
        if not name.pool:
            return Sum((), values[name.name])
        return name.pool.with_more_dice(values[name.name] - 1) or name.pool

    def other_names(self, named: NamedDice) -> list[str]:
        """Those that are no dice of the pack."""
        names = () if _find_die(self.name, named) else self.names
        return list(
            dict.fromkeys(each.name for each in names if each.pool or not _find_die(each.name, named))
        )

    @lru_cache(maxsize=1024)  # noqa: B019
    def said(self, say: Say = str.format) -> str:
        """As typed, tidied for print. Words such as "keep highest" are put into the kit's language."""
        typed = _ROLLER.sub("", normalise(self.text))
        if not isinstance(dice := self.notation, Dice):
            return typed
        afresh = dice.said(say)
        is_reworded = afresh != str(dice) and _ENGLISH.search(fold(typed))
        has_words = _WORD.search(typed) and not (isinstance(dice, Name) and not dice.pool)
        if is_reworded or (has_words and has_own_words(say)):
            return with_die_letter(_with_authors_words(afresh, typed), say).replace("-", "−")
        if _PLAIN.fullmatch(typed):
            typed = str(dice) if self.second else re.sub("[xX*]", "×", typed).upper()
        elif _ENGLISH.search(fold(typed)):
            typed = re.sub(r"(?<![^\W\d])d(?=[0-9%])", "D", typed)
        return re.sub(r"(?<![a-z])-(?![a-zA-Z]\b)", "−", with_die_letter(typed, say))

    def _unknown(self, name: str, named: NamedDice) -> Unreadable:
        names = [die.name for die in named]
        hint = _FORMS + (f" The system pack has: {', '.join(names)}." if names else "")
        if "@" in name or (isinstance(self.notation, Sum) and name != self.name):
            hint = "Write a number in place of a name. In a chart, a modifier may name one: `+ his Strength`."
        return Unreadable(
            Code.BAD_DICE, f'"{self.text}" cannot be read as dice', did_you_mean(name, names, hint)
        )


@lru_cache(maxsize=4096)
def dice_phrase(text: str) -> DicePhrase:
    first, name = attempt(_notation, text), _bare(text[:_LONGEST])
    if not isinstance(first, Dice):
        return DicePhrase(text, name, first)
    second = attempt(partial(_notation, second=True), text)
    otherwise = second if isinstance(second, Dice) and second != first else None
    return DicePhrase(text, name, first, otherwise, tuple(names_in(first)))


@lru_cache(maxsize=4096)
def read_dice(text: str, named: NamedDice = ()) -> Dice:
    """Raises `Unreadable`."""
    return dice_phrase(text).dice(named)


def named_die(name: str, faces: Sequence[str]) -> Die:
    totals = tuple(int(face) if re.fullmatch(r"[-+]?[0-9]{1,9}", face) else str(face) for face in faces)
    return Die(str(name), sorted(total for total in totals if isinstance(total, int)), totals)


def _find_die(name: str, named: NamedDice) -> Die | None:
    return next((die for die in named if name == _NOT_NAME.sub("", fold(die.name))), None)


def _bare(text: str) -> str:
    return _NOT_NAME.sub("", _ROLLER.sub("", fold(normalise(text))))


def _notation(text: str, second: bool = False) -> Dice | None:
    if len(text) > _LONGEST or text.count("(") + text.count("{") > _MOST_BRACKETS:
        message = f"These dice have more than {_LONGEST} characters, or {_MOST_BRACKETS} brackets"
        raise Unreadable(Code.LIMIT, message, _FORMS)
    words = _NUMBER_WORD.sub(lambda word: NUMBER_WORDS[word[1]], _bare(text))
    words = re.sub(r"(?<=[0-9]),(?=000)", "", words)
    if re.search("[0-9]{10}", words):
        raise Unreadable(Code.LIMIT, f"{text} holds too large a number", "The most is nine digits.")
    try:
        dice = Grammar(words, text, second).read()
    except NotDice:
        return None
    return None if not re.search(r"[^\W\dx]", words) else dice


def _with_authors_words(afresh: str, typed: str) -> str:
    """With the author's letter for a die, and the capitals of the author's names."""
    if letter := re.search(rf"(?<![^\W\d])[{languages.DIE_LETTERS}](?=[0-9])", typed, re.IGNORECASE):
        afresh = re.sub(r"D(?=[0-9])", letter[0].replace("d", "D"), afresh)
    spelt = {form: word for word in re.findall(r"[^\W\d]{2,}", typed) for form in _forms(word)}
    return re.sub(r"[^\W\d]{2,}", lambda word: spelt.get(word[0], word[0]), afresh)


def _forms(word: str) -> tuple[str, str]:
    return fold(word), fold(word).removesuffix("s")
