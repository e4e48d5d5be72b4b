"""The words that open a row and name it: "Pit" in "Pit. It is deep."."""

import re

# A reference, or a stop with the emphasis that closes after it.
_STOP = re.compile(r"\[\[[^\[\]]*\]\]|(?P<stop>[.:!?])(?P<closing>[*_]*)(?:\s+|$)")
_LAST_WORD = re.compile(r"[^\W\d_]*$")
_NO_VOWEL = re.compile(r"[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,3}")  # St, Dr, Sgt, Hl
_TITLES = ("Adm", "Capt", "Col", "Gen", "Lieut", "Maj", "Mlle", "Mme", "Prof", "Rev", "Sra", "Ste", "Św")
_SHORTENED = ("approx", "vs", "cf", "św")


def split_heading(text: str) -> tuple[str, str]:
    """Its first sentence without the stop, and the rest. The full stop of "St. Anne" ends no sentence."""
    text = text.strip()
    for found in _STOP.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        if found["stop"] and not (found["stop"] == "." and _goes_on(before[-30:], after)):
            kept = found["stop"] if found["stop"] == "?" else ""
            return before + kept + found["closing"], after
    return text, ""


def _goes_on(before: str, after: str) -> bool:
    found = _LAST_WORD.search(before)
    if not found or not after:
        return False
    word = found[0]
    if word in ("No", "Nr"):
        return after[0].isdigit()
    is_initial = len(word) == 1 and (not before[:-1].strip("*_") or before[-2] == ".")
    return after[0].islower() or is_initial or word in _TITLES + _SHORTENED or bool(_NO_VOWEL.fullmatch(word))
