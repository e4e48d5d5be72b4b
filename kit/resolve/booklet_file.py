"""A booklet file, and the scenarios and chapters that it names."""

import glob
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from kit import limits
from kit.assets import bundled
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.kept import kept
from kit.model.booklet import Booklet, BookletLine, is_american
from kit.model.keys.entry import validate
from kit.model.printing.settings import BookSettings
from kit.model.scenario import Edition, Scenario
from kit.names import as_typed, fold, keyword, on_disk, slug
from kit.read.files import YAML, locate, read_source
from kit.read.prose_marks import REFERENCE
from kit.read.tree import BLANK, Map, Node, Text
from kit.resolve.editions import NoSuchEdition, choose_edition, saved_edition
from kit.resolve.front_matter import front_matter
from kit.resolve.input_files import is_scenario
from kit.resolve.library import mapping
from kit.resolve.scenario_file import ScenarioFile, from_tree

_CHAPTERS = (".md", ".markdown", ".txt")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\ufffe\uffff]")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_UNPRINTED_LINES = re.compile(r"(?:[ \t]*<!--(?:(?!-->).)*-->)?[ \t]*\n", re.DOTALL)
_TITLE = re.compile(r"\s*(?:# +(.+?)[ #]*|(.+)\n=+ *)(?:\n|$)")
# What note-taking and site programs put first in a Markdown file.
_FRONT_MATTER = re.compile(r"---\n(?:.+\n){0,40}?title: *([\"']?)(.+?)\1 *\n(?:.+\n){0,40}?--- *(?:\n|$)")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`)(\S.{0,200}?)\1(?!\w)")


class Chapter(NamedTuple):
    title: Text
    text: Text

    @property
    def printed_text(self) -> Text:
        """With its comments blanked, so that all else keeps its place."""
        if "<!--" not in self.text:
            return self.text
        closed, mark, rest = self.text.rpartition("-->")
        blanked = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), closed + mark)
        return Text(blanked + rest).standing_for(self.text)


class BookletPart(NamedTuple):
    """A scenario or a chapter, and the line of the booklet that names it."""

    line: BookletLine
    content: ScenarioFile | Chapter

    @property
    def title(self) -> Text:
        return self.content.title if isinstance(self.content, Chapter) else self.content.plain.title

    @property
    def edition(self) -> Edition:
        """The one that its line asks for, or else its own file."""
        assert isinstance(self.content, ScenarioFile)
        players, variants = self.line.players, self.line.variant
        if not (players or variants):
            return saved_edition(self.content)
        try:
            return choose_edition(self.content, players, variants)
        except NoSuchEdition as error:
            at = self.line.place("variant" if variants else "players")
            refuse(
                at, Code.UNKNOWN_REF, str(error).rstrip("."), "Change `players` or `variant` on this line."
            )


@dataclass(frozen=True)
class BookletFile:
    """`findings` are those of the parts that could not be read."""

    booklet: Booklet
    parts: list[BookletPart]
    root: Path
    findings: list[Finding]

    @cached_property
    def scenarios(self) -> dict[int, Scenario]:
        return {
            number: part.content.scenario(part.edition)
            for number, part in enumerate(self.parts)
            if isinstance(part.content, ScenarioFile)
        }

    @cached_property
    def front(self) -> Scenario:
        chapters = [part.content.printed_text for part in self.parts if isinstance(part.content, Chapter)]
        titles = [part.title for part in self.parts]
        front = front_matter(self.booklet.tree, chapters, titles, self.names, self._shared_words(), self.root)
        arts = [self.booklet.cover, *(each.icon for each in self.scenarios.values())]
        icon = next((art for art in arts if art and isinstance(art, Text)), BLANK)
        return front.model_copy(update={"icon": icon})

    def _shared_words(self) -> list[tuple[Text, Text]]:
        """The wording on which all its scenarios agree, such as a pack's translation."""
        first, *others = [dict([*each.pack.words, *each.words]) for each in self.scenarios.values()] or [{}]
        return [(word, own) for word, own in first.items() if all(each.get(word) == own for each in others)]

    @property
    def trees(self) -> list[Node]:
        trees: list[Node] = [self.booklet.node]
        for _, part in self.parts:
            if isinstance(part, Chapter):
                trees += [part.title, part.printed_text]
            else:
                trees += [part.tree, part.pack_tree]
        return trees

    @cached_property
    def names(self) -> dict[str, list[tuple[int, str]]]:
        """What a chapter may refer to, each with its parts and its name there; a title's name is empty."""
        found: dict[str, list[tuple[int, str]]] = {}
        seen: set[tuple[Path, str]] = set()
        for number, scenario in self.scenarios.items():
            lent, path = scenario.pack_things, scenario.node.source.path
            for name, (entry, *_) in scenario.by_name.items():
                if (path, name) in seen:  # the same scenario stands twice
                    continue
                seen.add((path, name))
                if name not in found or name not in lent or getattr(entry, "text", "") != lent[name].text:
                    found.setdefault(name, []).append((number, name))
                found[f"{fold(scenario.title)}: {name}"] = [(number, name)]
        return found | {
            fold(part.title): [(number, "")] for number, part in reversed([*enumerate(self.parts)])
        }


def open_booklet(tree: Map, root: Path) -> BookletFile:
    booklet = validate(Booklet, tree, root)
    booklet = booklet.model_copy(update={"print": _settings(booklet, root)})
    parts: list[BookletPart] = []
    findings: list[Finding] = []
    if not booklet.scenarios:
        findings.append(
            Finding(booklet.place("scenarios"), Code.SCHEMA, "The list is empty", "Name a scenario file.")
        )
    for line, path in list(_listed_files(booklet, tree.source.path, root, findings)):
        try:
            parts.append(BookletPart(line, _read(path, root)))
        except InputError as refused:
            findings += [broken_part(line.scenario, path), *refused.findings]
    languages = [part.content.plain.language for part in parts if isinstance(part.content, ScenarioFile)]
    language = next(filter(None, [booklet.language, *languages]), BLANK)
    return BookletFile(booklet.model_copy(update={"language": language}), parts, root, findings)


def _listed_files(
    booklet: Booklet, own: Path, root: Path, findings: list[Finding]
) -> Iterator[tuple[BookletLine, Path]]:
    """Each file, with the line that names it. A line that names none joins `findings`."""
    lines = booklet.scenarios[: limits.BOOKLET_PARTS + 1]
    taken = {own.resolve(), *(_real(own.parent, line.scenario) for line in lines)}
    count = size = 0
    for line in lines:
        name = line.scenario
        try:
            paths = _matches(name, root, taken) if glob.has_magic(name) else [_file(name, root)]
        except InputError as refused:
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
            refuse(name.at, Code.LIMIT, message, "Make several booklets.")
        yield from ((line, path) for path in paths)


def _settings(booklet: Booklet, root: Path) -> BookSettings:
    """Whoever folds Letter paper prints the cards on it too."""
    pairs = list(booklet.print.tree.pairs) if booklet.print else []
    if is_american(booklet.size) and not any(keyword(word) == "paper" for word, _ in pairs):
        at = booklet.place("size")
        pairs.append((Text.placed("paper", at), Text.placed("letter", at)))
    return validate(BookSettings, Map.of(pairs, booklet.typed("print") or booklet.node), root)


def broken_part(name: Text, path: Path) -> Finding:
    return Finding(
        name.at, Code.BROKEN_SCENARIO, f"{path.name} has errors", "Mend them, or take it off this list."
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
        refuse(pattern.at, Code.MISSING_FILE, f"No further scenario or chapter matches {pattern}", hint)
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
    return kept(lambda: ("part", path, root), lambda: _read_afresh(path, root))


def _read_afresh(path: Path, root: Path) -> ScenarioFile | Chapter:
    source = read_source(path)
    if path.suffix.lower() not in _CHAPTERS:
        return from_tree(mapping(source), root)
    source = _without_controls(source)
    title, start = _title_from(path), 0
    if matter := _FRONT_MATTER.match(source.text):
        title, start = matter[2], matter.end()
    start = _past_unprinted(source.text, start)
    if (heading := _TITLE.match(source.text, start)) and (not matter or heading[1] == title):
        title, start = _bare(heading[1] or heading[2]), _past_unprinted(source.text, heading.end())
    body = Text.placed(source.text[start:], Location(source, source.text.count("\n", 0, start) + 1))
    return Chapter(Text.placed(title, Location(source)), body)


def _past_unprinted(text: str, start: int) -> int:
    """Past empty lines and comments. A chapter's words are placed in the file by its first character."""
    while unprinted := _UNPRINTED_LINES.match(text, start):
        start = unprinted.end()
    return start


def _without_controls(source: Source) -> Source:
    """Text taken from a PDF file or a word processor has feeds between its pages and lines."""
    text = source.text.replace("\f", " ").replace("\v", " ")
    if found := _CONTROL.search(text):
        line, column = (
            text.count("\n", 0, found.start()) + 1,
            found.start() - text.rfind("\n", 0, found.start()),
        )
        message = f"This line has a control character (U+{ord(found[0]):04X}), which cannot be printed"
        refuse(Location(source, line, column), Code.SYNTAX, message, "Delete it, or type the line again.")
    return replace(source, text=text)


def _bare(heading: str) -> str:
    """Without its Markdown, since it is also a bookmark, a running head and a name to refer to."""
    return _EMPHASIS.sub(r"\2", REFERENCE.sub(lambda found: found[2] or found[1], heading)).strip()


def _title_from(path: Path) -> str:
    """03-house-rules.md is House Rules."""
    stem = as_typed(path.stem)
    words = re.split("[-_ ]+", re.sub(r"^\d{1,3}[-_. ]+(?=\D)", "", stem))
    return " ".join(word[:1].upper() + word[1:] for word in words).strip() or stem
