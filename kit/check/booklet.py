"""A booklet: each of its scenarios, its chart, and what its chapters refer to."""

from kit.check import check_file, check_scenario
from kit.findings import Code, Finding, has_errors
from kit.model.references import mentions
from kit.names import fold, nearest
from kit.read.prose_marks import cells
from kit.read.tree import texts
from kit.resolve.booklet_file import BookletFile, Chapter, broken_part
from kit.resolve.scenario_file import ScenarioFile


def check_booklet(file: BookletFile) -> list[Finding]:
    findings = list(file.findings)
    for name, content in file.parts:
        if isinstance(content, ScenarioFile):
            own = check_file(content)
            findings += [broken_part(name, content.tree.source.path), *own] if has_errors(own) else own
    if has_errors(findings):
        return findings  # with a scenario missing, every mention of it would be reported too
    findings += [each for each in check_scenario(file.front) if each.code != Code.UNUSED]
    return findings + _ambiguous(file) + _misspelt_picks(file)


def _ambiguous(file: BookletFile) -> list[Finding]:
    findings = []
    chapters = [part.content.text for part in file.parts if isinstance(part.content, Chapter)]
    for mention in (each for text in (*texts(file.booklet.node), *chapters) for each in mentions(text)):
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
