"""A booklet file, and the scenarios and chapters that it names."""

import glob
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, ValidationInfo

from kit import limits
from kit.assets import bundled, icons
from kit.findings import Finding, Place, Refused
from kit.names import as_typed, fold, keyword, on_disk, slug
from kit.scenario.charts import Chart
from kit.scenario.entry import Entry, key, validate
from kit.scenario.files import YAML, locate, read_source
from kit.scenario.front import front_matter
from kit.scenario.library import mapping
from kit.scenario.load import ScenarioFile, from_tree
from kit.scenario.model import Scenario
from kit.scenario.paths import is_scenario
from kit.scenario.prose import REFERENCE
from kit.scenario.settings import BookSettings
from kit.scenario.sizes import PaperSize, named
from kit.scenario.things import Note
from kit.scenario.tree import BLANK, Map, Node, Text
from kit.scenario.values import Line, Listed, NamedFile, Notes, Pairs, Prose, file, line, whole
from kit.scenario.values import icon as read_icon
from kit.units import Size

_CHAPTERS = (".md", ".markdown", ".txt")
_HALF_LETTER = keyword("half-letter")
_TITLE = re.compile(r"\s*(?:# +(.+?)[ #]*|(.+)\n=+ *)(?:\n|$)")
# What note-taking and site programs put first in a Markdown file.
_FRONT_MATTER = re.compile(r"---\n(?:.+\n){0,40}?title: *([\"']?)(.+?)\1 *\n(?:.+\n){0,40}?--- *(?:\n|$)")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`)(\S.{0,200}?)\1(?!\w)")


def _cover(node: Node, info: ValidationInfo) -> Text | NamedFile:
    text = line(node)
    return file(node, info) if "." in text and not icons.exists(text) else read_icon(node)


class Booklet(Entry):
    title: Line = key(..., "The booklet's name.")
    format: Annotated[int, whole(1, 1)] = key(1, "The version of this file format.")
    subtitle: Line = key(BLANK, "A line below the title.")
    authors: Listed[Line] = key((), "Who is named on the cover.")
    version: Line = key(BLANK, "Printed with the credits.")
    language: Line = key(BLANK, "The language of the text, such as en-GB or de.")
    cover: Annotated[Text | NamedFile, PlainValidator(_cover)] = key(
        BLANK, "An icon's name, or your own picture."
    )
    size: PaperSize | None = key(None, "The page: a5, half-letter, a4, letter, or a measure.")
    text: Prose = key(BLANK, "What the back cover says.")
    scenarios: Listed[Line] = key(..., "Scenario files and Markdown chapters, in order; * matches many.")
    chart: Chart | None = key(None, "A chart that picks a scenario by dice.")
    credits: Notes[Note] = key((), "Who made the booklet.")
    words: Pairs = key((), "Your own wording for the fixed words that are printed.")
    print: BookSettings = key(None, "How to print it.")

    def page(self, paper: Size) -> Size:
        """Its own size, or else the one that folds from the paper in use."""
        return self.size or named("paper")[_HALF_LETTER if _is_american(paper) else "a5"]


def _is_american(size: Size | None) -> bool:
    return size is not None and size[:2] in (named("paper")[name][:2] for name in ("letter", _HALF_LETTER))


class Chapter(NamedTuple):
    title: Text
    text: Text


class Part(NamedTuple):
    """A scenario or a chapter, and the line of the booklet that names it."""

    named: Text
    content: ScenarioFile | Chapter

    @property
    def title(self) -> Text:
        return self.content.title if isinstance(self.content, Chapter) else self.content.plain.title


@dataclass(frozen=True)
class BookletFile:
    """`findings` are those of the parts that could not be read."""

    booklet: Booklet
    parts: list[Part]
    root: Path
    findings: list[Finding]

    @cached_property
    def scenarios(self) -> dict[int, Scenario]:
        files = {number: part.content for number, part in enumerate(self.parts)}
        return {
            n: each.scenario(each.edition()) for n, each in files.items() if isinstance(each, ScenarioFile)
        }

    @cached_property
    def front(self) -> Scenario:
        chapters = [part.content.text for part in self.parts if isinstance(part.content, Chapter)]
        titles = [part.title for part in self.parts]
        front = front_matter(self.booklet.node, chapters, titles, self.names, self._shared_words(), self.root)
        arts = [self.booklet.cover, *(each.icon for each in self.scenarios.values())]
        icon = next((art for art in arts if art and not isinstance(art, NamedFile)), BLANK)
        return front.model_copy(update={"icon": icon})

    def _shared_words(self) -> list[tuple[Text, Text]]:
        """The wording on which all its scenarios agree, such as a pack's translation."""
        first, *others = [dict([*each.pack.words, *each.words]) for each in self.scenarios.values()] or [{}]
        return [(word, own) for word, own in first.items() if all(each.get(word) == own for each in others)]

    @property
    def trees(self) -> list[Node]:
        trees: list[Node] = [self.booklet.node]
        for _, part in self.parts:
            trees += [part.title, part.text] if isinstance(part, Chapter) else [part.tree, part.pack_tree]
        return trees

    @cached_property
    def names(self) -> dict[str, list[tuple[int, str]]]:
        """What a chapter may refer to, each with its parts and its name there; a title's name is empty."""
        found: dict[str, list[tuple[int, str]]] = {}
        for number, scenario in self.scenarios.items():
            lent = scenario.pack_things
            for name, (entry, *_) in scenario.by_name.items():
                if name not in found or name not in lent or getattr(entry, "text", "") != lent[name].text:
                    found.setdefault(name, []).append((number, name))
                found[f"{fold(scenario.title)}: {name}"] = [(number, name)]
        return found | {
            fold(part.title): [(number, "")] for number, part in reversed([*enumerate(self.parts)])
        }


def open_booklet(tree: Map, root: Path) -> BookletFile:
    booklet = validate(Booklet, tree, root)
    booklet = booklet.model_copy(update={"print": _settings(booklet, root)})
    parts: list[Part] = []
    findings: list[Finding] = []
    if not booklet.scenarios:
        findings.append(
            Finding(booklet.place("scenarios"), "schema", "The list is empty", "Name a scenario file.")
        )
    for name, path in list(_listed(booklet, tree.source.path, root, findings)):
        try:
            parts.append(Part(name, _read(path, root)))
        except Refused as refused:
            findings += [broken(name, path), *refused.findings]
    languages = [part.content.plain.language for part in parts if isinstance(part.content, ScenarioFile)]
    language = next(filter(None, [booklet.language, *languages]), BLANK)
    return BookletFile(booklet.model_copy(update={"language": language}), parts, root, findings)


def _listed(booklet: Booklet, own: Path, root: Path, findings: list[Finding]) -> Iterator[tuple[Text, Path]]:
    """Each file, with the line that names it. A line that names none joins `findings`."""
    names = booklet.scenarios[: limits.BOOKLET_PARTS + 1]
    taken = {own.resolve(), *(_real(own.parent, name) for name in names)}
    count = size = 0
    for name in names:
        try:
            paths = _matches(name, root, taken) if glob.has_magic(name) else [_file(name, root)]
        except Refused as refused:
            findings += refused.findings
            paths = []
        count, size = count + max(1, len(paths)), size + sum(path.stat().st_size for path in paths)
        if count > limits.BOOKLET_PARTS or size > limits.FILE_BYTES:
            most = (
                f"{limits.FILE_BYTES // 1_000_000} MB of"
                if size > limits.FILE_BYTES
                else f"{limits.BOOKLET_PARTS:,}"
            )
            message = f"This makes more than {most} scenarios and chapters"
            raise Refused(Finding(name.at, "limit", message, "Make several booklets."))
        yield from ((name, path) for path in paths)


def _settings(booklet: Booklet, root: Path) -> BookSettings:
    """Whoever folds Letter paper prints the cards on it too."""
    typed = booklet.print.node if booklet.print else BLANK
    pairs = list(typed.pairs) if isinstance(typed, Map) else []
    if _is_american(booklet.size) and not any(keyword(word) == "paper" for word, _ in pairs):
        at = booklet.place("size")
        pairs.append((Text.placed("paper", at), Text.placed("letter", at)))
    return validate(BookSettings, Map.of(pairs, typed or booklet.node), root)


def broken(name: Text, path: Path) -> Finding:
    return Finding(
        name.at, "broken-scenario", f"{path.name} has errors", "Mend them, or take it off this list."
    )


def _real(folder: Path, name: str) -> Path:
    """Unlike `resolve`, this does not raise on links that run in a circle."""
    return Path(os.path.realpath(folder / on_disk(name.replace("\\", "/"))))


def _file(name: Text, root: Path) -> Path:
    shipped = bundled("scenarios") / on_disk(f"{slug(name)}.yaml")
    return shipped if "." not in name and shipped.is_file() else locate(name, name.at, root)


def _matches(pattern: Text, root: Path, taken: set[Path]) -> list[Path]:
    """In name order, numbers by value. A pattern passes over files that the list has elsewhere."""
    folder, typed = pattern.source.path.parent, on_disk(pattern.replace("\\", "/"))
    if os.path.isfile(folder / typed):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return [locate(pattern, pattern.at, root)]
    if not _real(folder, typed).is_relative_to(root.resolve()):
        locate(pattern, pattern.at, root)
    names = sorted(_found(typed, folder), key=_natural)
    paths = [locate(name, pattern.at, root) for name in names if name.lower().endswith(YAML + _CHAPTERS)]
    paths = [path for path in paths if path.resolve() not in taken]
    paths = [path for path in paths if path.suffix.lower() in _CHAPTERS or is_scenario(path)]
    if not paths:
        hint = f"Check the pattern. It is looked for from the folder of {pattern.source.path.name}."
        raise Refused(
            Finding(pattern.at, "missing-file", f"No further scenario or chapter matches {pattern}", hint)
        )
    taken |= {path.resolve() for path in paths}
    return paths


def _found(pattern: str, folder: Path) -> Iterator[str]:
    """`**/` is any depth of folders. glob's own would follow links, which may run in a circle."""
    head, deep, tail = pattern.partition("**/")
    for name in glob.glob(head or ".", root_dir=folder):  # noqa: PTH207
        if not deep:
            yield name
            continue
        for parent, folders, _ in os.walk(folder / name):
            folders[:] = [each for each in folders if not each.startswith(".")]
            for each in glob.glob(tail, root_dir=parent):  # noqa: PTH207
                yield os.path.relpath(Path(parent, each), folder)


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(as_typed(name)))


def _read(path: Path, root: Path) -> ScenarioFile | Chapter:
    source = read_source(path)
    if path.suffix.lower() not in _CHAPTERS:
        return from_tree(mapping(source), root)
    title, start = _title_from(path), 0
    if matter := _FRONT_MATTER.match(source.text):
        title, start = matter[2], matter.end()
    if (heading := _TITLE.match(source.text, start)) and (not matter or heading[1] == title):
        title, start = _bare(heading[1] or heading[2]), heading.end()
    body = Text.placed(source.text[start:], Place(source, source.text.count("\n", 0, start) + 1))
    return Chapter(Text.placed(title, Place(source)), body)


def _bare(heading: str) -> str:
    """Without its Markdown, since it is also a bookmark, a running head and a name to refer to."""
    return _EMPHASIS.sub(r"\2", REFERENCE.sub(lambda found: found[2] or found[1], heading)).strip()


def _title_from(path: Path) -> str:
    """03-house-rules.md is House Rules."""
    stem = as_typed(path.stem)
    words = re.split("[-_ ]+", re.sub(r"^\d{1,3}[-_. ]+(?=\D)", "", stem))
    return " ".join(word[:1].upper() + word[1:] for word in words).strip() or stem
