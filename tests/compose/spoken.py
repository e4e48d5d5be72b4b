"""The words of a kit, read from its drawings. That is much quicker than rendering them."""

import re
import unicodedata

from kit.build import outputs, plan
from kit.compose.outputs import Pdf, Svg, TextFile
from kit.compose.plans import Request
from kit.drawing import Anchor, Group, Run, Use

# Names and units, which are the same in every language.
CREDIT = "game-icons.net (Lorc, Delapouite et al.), CC BY 3.0"
_FILE_NAME = re.compile(r"\S+\.(?:pdf|png|json)")


def _texts(items):
    for item in items:
        if isinstance(item, Run):
            yield item.text
        elif isinstance(item, Anchor):
            yield item.title
        elif isinstance(item, Use):
            yield from _texts(item.symbol.items)
        elif isinstance(item, Group):
            yield item.label
            yield item.passage.tag.description if item.passage and item.passage.tag else ""
            yield from _texts(item.items)


def text_of(path, only="", **settings):
    """All that is printed, with the files' titles, bookmarks, labels and descriptions."""
    given = {word.strip("_"): value for word, value in settings.items()}
    texts = []
    for output in outputs(plan(path, Request(only=tuple(only.split()), settings=given))):
        if isinstance(output, TextFile) and output.name.endswith(".txt"):
            texts.append(output.text)
        elif isinstance(output, Pdf | Svg):
            pages = output.pages if isinstance(output, Pdf) else [output.drawing]
            texts += [output.title, *(text for page in pages for text in _texts(page.items))]
    return " ".join(" ".join(texts).split())


def latin_words(text):
    """Folded, and of two letters or more."""
    text = _FILE_NAME.sub("", unicodedata.normalize("NFC", text).replace(CREDIT, ""))
    return set(re.findall(r"[a-zà-öø-ž]{2,}", text.casefold())) - {"mm", "cm"}
