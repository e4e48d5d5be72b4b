"""A booklet: each of its scenarios, its chart, and what its chapters refer to."""

import glob
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kit.check import check_combination, check_file, check_scenario
from kit.check.prose_layout import check_prose_layout
from kit.check.tables import table_findings
from kit.findings import Code, Finding, InputError, has_errors
from kit.kept import Same, kept
from kit.model.booklet import BookletLine
from kit.model.references import Reference, mentions
from kit.model.secrets import REFEREE
from kit.names import fold, nearest
from kit.parallel import map_in_parallel
from kit.read.prose_marks import cells
from kit.read.tree import texts
from kit.resolve.audiences import secrets_of
from kit.resolve.booklet_file import BookletFile, BookletPart, Chapter, broken_part
from kit.resolve.scenario_file import ScenarioFile


def check_booklet(file: BookletFile, all_cores: bool = False) -> list[Finding]:
    findings = list(file.findings)
    findings += check_prose_layout(file.booklet.node, file.root)
    for part in file.parts:
        findings += _check_part(part)
    chapters = [part.content for part in file.parts if isinstance(part.content, Chapter)]
    for own in (map_in_parallel if all_cores else map)(partial(_check_chapter, root=file.root), chapters):
        findings += own
    if has_errors(findings):
        return findings  # with a scenario missing, every mention of it would be reported too
    leaks = _leaks(file)
    told = {leak.at for leak in leaks}
    findings += leaks
    findings += [
        each for each in check_scenario(file.front) if each.code != Code.UNUSED and each.at not in told
    ]
    return findings + _ambiguous(file) + _misspelt_picks(file)


def _check_part(part: BookletPart) -> list[Finding]:
    line, content = part
    if isinstance(content, Chapter):
        return _settings_on_a_chapter(line)
    own = kept(lambda: ("checked", Same(content)), lambda: check_file(content))
    if has_errors(own):
        return [broken_part(line.scenario, content.tree.source.path), *own]
    try:
        return own + check_combination(content, part.edition)
    except InputError as refused:
        return own + refused.findings


def _check_chapter(chapter: Chapter, root: Path) -> list[Finding]:
    def check() -> list[Finding]:
        return [*table_findings(chapter.text.source), *check_prose_layout(chapter.text, root, chapter=True)]

    return kept(lambda: ("checked", Same(chapter)), check)


def _settings_on_a_chapter(line: BookletLine) -> list[Finding]:
    """A pattern may match chapters along with the scenarios that the settings are for."""
    if glob.has_magic(line.scenario):
        return []
    given = [word for word in ("players", "variant", "tables") if line.typed(word)]
    return [
        Finding(line.place(word), Code.SCHEMA, f"A chapter has no `{word}`", "Delete the key.")
        for word in given
    ]


def _mentions(file: BookletFile) -> Iterator[Reference]:
    """The references in the booklet's own text."""
    chapters = [part.content.printed_text for part in file.parts if isinstance(part.content, Chapter)]
    return (each for text in (*texts(file.booklet.node), *chapters) for each in mentions(text))


def _leaks(file: BookletFile) -> list[Finding]:
    unknown = [mention for mention in _mentions(file) if fold(mention.name) not in file.names]
    secrets: set[str] = set()
    for part in file.parts if unknown else ():
        if isinstance(part.content, ScenarioFile):
            for entry, _ in secrets_of(part.content.scenario(part.edition, REFEREE)):
                secrets |= {fold(entry.name), fold(f"{part.title}: {entry.name}")}
    message, hint = "Everyone may read this, but it names a secret", "Reword it, or make that entry open."
    return [Finding(each.at, Code.LEAK, message, hint) for each in unknown if fold(each.name) in secrets]


def _ambiguous(file: BookletFile) -> list[Finding]:
    findings = []
    for mention in _mentions(file):
        if len(owners := file.names.get(fold(mention.name), ())) > 1:
            titles = [file.parts[number].title for number, _ in owners]
            message = f'"{mention.name}" names something in each of {", ".join(titles)}'
            hint = f"Say which: [[{titles[0]}: {mention.name}|{mention.name}]]."
            findings.append(Finding(mention.at, Code.UNKNOWN_REF, message, hint))
    return findings


def _misspelt_picks(file: BookletFile) -> list[Finding]:
    """A row may be any text, but one that is nearly a scenario's title was meant to be it."""
    titles = [part.title for part in file.parts]
    findings = []
    for row in file.booklet.chart.rows if file.booklet.chart else ():
        pick = cells(row.text, 2)[0]
        close = nearest(pick, titles)
        if close and fold(pick) not in file.names and "[[" not in pick and fold(close) not in fold(pick):
            message = f'The booklet has no scenario "{pick}"'
            findings.append(Finding(row.text.at, Code.UNKNOWN_REF, message, f'Did you mean "{close}"?'))
    return findings
