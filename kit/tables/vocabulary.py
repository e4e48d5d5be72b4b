"""Words that say what a column holds. In a language that is not here, the dice and the rows decide."""

import re


def _any_of(words: str, unspaced: str = "") -> re.Pattern[str]:
    """`unspaced` are of scripts that put no space between words."""
    spaced = rf"(?<!\w)(?:{'|'.join(words.split())})(?!\w)".replace("_", " ")
    return re.compile("|".join([spaced, *unspaced.split()]))


ROLL = _any_of(
    r"""
    (?:re-?)?roll(?:s|ed|ing)? throws? checks? random_number dr \d*[dw][x?] 🎲
    \w*wurf \w*würfe\w* tiradas? tira tirar tiro lanza\w* lancio jet lancer lancez rolagem rolar role
    lançamento rzut\w* hod worp gooi slag kast heit[tä]\w+ dobás брос\w+ кид\w+
    """,
    "[掷擲][骰点]? [檢检判]定 出目 骰[值点點] 굴림 ロール",
)
# These may also head how many dice to throw.
DICE = _any_of(
    r"dice die d dad[oi]s? daus? dés? kość kostka dobbelsteen tärning terning noppa zar куб\w* кость",
    "骰子? ダイス 주사위",
)
RESULT = _any_of(
    r"results? ergebnis resultados? r[eé]sultat risultato wynik tulos результат", "[结結]果 결과"
)
NUMBER = _any_of(r"scores? totals? values? range number no nr num n[o°]")
FILLER = _any_of(r"of on an? the your one modified adjusted de du del di")
MODIFIED = _any_of(r"modified adjusted")
NEEDED = _any_of(r"needed needs? required to_find target")
OF_ROLLS = (ROLL, DICE, NEEDED, RESULT, NUMBER, FILLER)  # a heading of these alone says nothing else
AMOUNT = _any_of(
    r"""
    hit_di\w+ hd hp damage dmg qty quantity amount appearing bonus modifiers? average mean max\w* min chances?
    cost price levels? lvl tier rank rounds? turns? days? weeks? years? age steps? pages? version xp cr dc
    stufe runde schaden anzahl nivel niveau livello nível poziom уровень daño dégâts
    """,
    "等级 等級 レベル",
)
FOOT_OF_TABLE = _any_of(r"(?:grand_|sub)?totals? sum summe average notes? source")
# In prose: that something may be added to a roll.
MODIFIER = re.compile(r"[+±] ?\w|(?<![\w)-])-[0-9]|\b(?:mod[iy]f|dms?\b|drms?\b|add|plus\b|bonus|subtract)")
