"""The errors that lie behind a file's first errors, so that one run reports them all."""

from bisect import bisect_right
from pathlib import Path

from kit.check import check_file
from kit.findings import Code, Finding, InputError, in_order
from kit.model.sections import THINGS
from kit.names import fold, keyword
from kit.read.files import read_source
from kit.read.tree import Map, Node, Text
from kit.read.yaml.parser import RecoveredError
from kit.resolve.input_files import is_scenario
from kit.resolve.library import mapping
from kit.resolve.scenario_file import from_tree

# A fault in one chart's dice is a fault whatever else the file holds.
_CERTAIN = (Code.GAP, Code.OVERLAP, Code.REVERSED_RANGE, Code.BAD_DICE, Code.BAD_ROLL)


def with_remaining(refused: InputError, path: Path, root: Path | None) -> list[Finding]:
    """The findings of a scenario that could not be read, with those of the parts that can."""
    findings, root = refused.findings, root or path.parent
    if not is_scenario(path) or any(finding.code == Code.LIMIT for finding in findings):
        return in_order(findings)
    try:
        tree = refused.tree if isinstance(refused, RecoveredError) else mapping(read_source(path))
        if isinstance(tree, Map):
            if isinstance(refused, RecoveredError):
                mended = {finding.at.line for finding in findings}
                findings = findings + [
                    each for each in _model_errors(tree, root) if each.at.line not in mended
                ]
            findings = findings + _in_sound_parts(tree, root, findings)
    except InputError:
        pass  # nothing more can be told until the first errors are mended
    return in_order(findings)


def _model_errors(tree: Map, root: Path) -> list[Finding]:
    try:
        from_tree(tree, root)
    except InputError as refused:
        return refused.findings
    return []


def _in_sound_parts(tree: Map, root: Path, findings: list[Finding]) -> list[Finding]:
    """Each damaged entry keeps only its name, and any other damaged section is left out."""
    damaged = {each.at.line - 1 for each in findings if each.at.source.path == tree.source.path}
    kept: list[tuple[Text, Node]] = []
    stubs: dict[int, Text] = {}
    names_lost = False
    for (key, value), lines in zip(tree.pairs, _lines_by_key(tree, damaged), strict=True):
        if not lines:
            kept.append((key, value))
        elif keyword(key) in THINGS and isinstance(value, Map) and key.line not in lines:
            pairs = list(zip(value.pairs, _lines_by_key(value, lines), strict=True))
            stubs |= {name.line + 1: name for (name, _), hurt in pairs if hurt}
            kept.append(
                (key, Map.of([(name, name if hurt else body) for (name, body), hurt in pairs], value))
            )
            names_lost |= keyword(key) in ("creatures", "items")
        elif keyword(key) == "title":
            kept.append((key, key))
        else:
            names_lost |= keyword(key) == "system" or not isinstance(value, Text)
    stub_names = set(map(fold, stubs.values()))
    return [
        finding
        for finding in check_file(from_tree(Map.of(kept, tree), root))
        if finding.at.line not in stubs
        and stub_names.isdisjoint(map(fold, finding.names))
        and _is_certain(finding, names_lost)
    ]


def _is_certain(finding: Finding, names_lost: bool) -> bool:
    """A name that is unknown now may stand in a part that could not be read."""
    if finding.code == Code.UNKNOWN_REF:
        return not names_lost and "[[" in finding.at.quoted
    return finding.code in _CERTAIN and not (names_lost and finding.code == Code.BAD_DICE)


def _lines_by_key(node: Map, lines: set[int]) -> list[set[int]]:
    """Which of the lines fall to each of the mapping's keys."""
    starts = [key.line for key, _ in node.pairs]
    shares: list[set[int]] = [set() for _ in starts]
    for line in lines if starts else ():
        shares[max(0, bisect_right(starts, line) - 1)].add(line)
    return shares
