"""Seeded prose whose words recur as those of real text do, so that caches see a fair hit rate."""

from itertools import accumulate, cycle
from random import Random

_EVERYDAY = """the a of to and in is he it at on for with his each may must any one all if when roll
move turn round warrior table edge token zone test hit wound save charge within takes place first
building treasure enemy leader against after before nearest further difficult ground objective"""
_VOCABULARY = 5000
_MARKS = {"plain": "", "bold": "**", "italic": "*"}

Runs = list[tuple[str, str]]


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        starts = [*"bcdfghklmnprstvw", "br", "gr", "sk"]
        syllables = [
            start + vowel + end for start in starts for vowel in "aeiou" for end in ["", "", "", *"nrl"]
        ]
        words = dict.fromkeys(_EVERYDAY.split())
        while len(words) < _VOCABULARY:
            words["".join(self.random.choices(syllables, k=self.random.choice([2, 2, 2, 3])))] = None
        self.vocabulary = list(words)
        self.zipf = list(accumulate(1 / rank for rank in range(2, _VOCABULARY + 2)))

    def words(self, count: int) -> list[str]:
        return self.random.choices(self.vocabulary, cum_weights=self.zipf, k=count)

    def phrase(self, count: int, longest: int = 200) -> str:
        words = self.words(count)
        while len(" ".join(words)) > longest:
            words.pop()
        return " ".join(words).capitalize()

    def runs(self, count: int) -> Runs:
        """Sentences, with a few words in bold or italics every line or two."""
        words: list[str] = []
        while len(words) < count:
            words += f"{self.phrase(min(self.random.randint(7, 15), count - len(words)))}.".split()
        runs, styles = [], cycle(["plain", "bold", "plain", "italic"])
        while words:
            style = next(styles)
            length = self.random.randint(8, 16) if style == "plain" else self.random.randint(1, 3)
            runs.append((style, " ".join(words[:length])))
            del words[:length]
        return runs


def markdown(runs: Runs) -> str:
    return " ".join(f"{_MARKS[style]}{text}{_MARKS[style]}" for style, text in runs)
