"""Finding the causes of a file's syntax errors, by trying mends until the parser gets further."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

import yaml

from kit.findings import Code, Finding, Location, Source
from kit.read.yaml.line_fixes import LONGEST_LINE, LineFix, SourceLine, likely_fixes

# Each trial parses the file again, so a large file gets fewer.
_TRIAL_CHARACTERS = 5_000_000
_TRIALS = 600
_LOOK_BACK = 200

Error = yaml.MarkedYAMLError


def recover(
    source: Source, text: str, error: Error, trial: Callable[[str], Error | None]
) -> tuple[list[Finding], str | None]:
    """A finding for each error, and the mended text if every one could be mended."""
    lines = text.split("\n")
    findings: list[Finding] = []
    trials = max(2, min(_TRIALS, _TRIAL_CHARACTERS // len(text)))
    left: Error | None = error
    while left:
        best, after = None, left
        for fix in islice(_candidates(lines, left), trials):
            trials -= 1
            result = trial("\n".join(fix.changes.get(number, line) for number, line in enumerate(lines)))
            if _progress(result) > _progress(after) or (not best and _uncovers(fix, result, left)):
                best, after = fix, result  # type: ignore[assignment]
            if not result:
                break
        if not best:
            return findings if findings and not trials else [*findings, _unexplained(source, left)], None
        findings.append(best.finding(source))
        lines, left = [best.changes.get(number, line) for number, line in enumerate(lines)], after
    return findings, "\n".join(lines)


def _marks(error: Error) -> tuple[int, int]:
    """The line where the parser gave up, and the line where what it was reading began."""
    line = error.problem_mark.line if error.problem_mark else 0
    began = error.context_mark.line if error.context_mark and "block" not in (error.context or "") else line
    return line, began


def _progress(error: Error | None) -> float:
    return min(_marks(error)) if error else float("inf")


def _uncovers(fix: LineFix, result: Error | None, error: Error) -> bool:
    """Closing a quote shows the errors in the lines that it had swallowed."""
    return fix.closes_quote and fix.line < _progress(result) < _progress(error)


def _unexplained(source: Source, error: Error) -> Finding:
    line, began = _marks(error)
    column = error.problem_mark.column if error.problem_mark and line == began else 0
    hint = "Line it up with the lines of its kind, and check that each quote and bracket is closed."
    at = Location(source, min(began + 1, len(source.lines)), column + 1)
    return Finding(at, Code.SYNTAX, f"YAML cannot read this line ({error.problem})", hint)


def _candidates(lines: list[str], error: Error) -> Iterator[LineFix]:
    stopped, began = (min(number, len(lines) - 1) for number in _marks(error))
    if max(len(lines[stopped]), len(lines[began])) > LONGEST_LINE:
        return
    if re.match(r" *\t", lines[stopped]):
        yield from _tabs(lines, stopped)
        return
    ended = next((n for n in range(began, max(-1, began - _LOOK_BACK), -1) if lines[n] == "..."), None)
    if ended is not None and "document start" in str(error.problem):
        yield LineFix(ended, 0, "YAML reads ... as the end of the file", "Delete this line.", {ended: ""})
        return
    if re.fullmatch(r"```\w*", lines[began]):
        cause = "This line marks where a sample begins or ends on a web page, and is not part of it"
        yield LineFix(began, 0, cause, "Delete it.", {began: ""})
        return
    above = [
        SourceLine.of(number, lines[number])
        for number in range(began - 1, max(-1, began - _LOOK_BACK), -1)
        if lines[number].lstrip()[:1] not in "#" and len(lines[number]) <= LONGEST_LINE
    ]
    line = SourceLine.of(began, lines[began])
    below = next((text for text in lines[began + 1 : began + _LOOK_BACK] if text), "")
    runs_on = _indent(below) > len(line.lead)
    for earlier in above:
        if earlier.value[:1] in ("'", '"') and earlier.value.count(earlier.value[0]) % 2:
            yield from likely_fixes(earlier, False)
            break
    if above and above[0].value in ("|", ">") and not line.key and len(line.lead) <= len(above[0].lead):
        yield _under_bar(lines, began, above[0])
    yield from likely_fixes(line, runs_on)
    if stopped != began and "flow" in (error.context or ""):
        yield from likely_fixes(SourceLine.of(stopped, lines[stopped]), False)
    if above:
        yield from likely_fixes(above[0], len(line.lead) > len(above[0].lead))
        yield from _running_on(line, above)
    if line.value and not line.key and "-" not in line.lead:
        yield from _keyless(line, runs_on, above)
    if above and not above[0].key and "-" not in above[0].lead:
        yield from _keyless(above[0], len(line.lead) > len(above[0].lead), [])
    yield from _indents(lines, line, above)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _under_bar(lines: list[str], first: int, opening: SourceLine) -> LineFix:
    """Its text runs to the next line that has a key."""
    indent, changes = " " * (len(opening.lead) + 2), {}
    for number in range(first, min(len(lines), first + _LOOK_BACK)):
        if SourceLine.of(number, lines[number][:LONGEST_LINE]).key:
            break
        changes[number] = indent + lines[number].lstrip()
    cause = f"The text below a {opening.value} is not indented further than its key"
    return LineFix(
        first, _indent(lines[first]), cause, f"Indent each of its lines:\n{changes[first]}", changes
    )


def _tabs(lines: list[str], first: int) -> Iterator[LineFix]:
    tabbed = {n: found[0] for n in range(first, len(lines)) if (found := re.match(r" *\t\s*", lines[n]))}
    others = {1: "", 2: ", as is one more"}.get(len(tabbed), f", as are {len(tabbed) - 1} more")
    for width in (2, 4, 8, 6):
        changes = {n: lead.expandtabs(width) + lines[n].lstrip() for n, lead in tabbed.items()}
        hint = f"Indent with spaces, {width} for each tab:\n{changes[first]}"
        yield LineFix(
            first, lines[first].index("\t"), f"This line is indented with a tab{others}", hint, changes
        )


def _running_on(line: SourceLine, above: list[SourceLine]) -> Iterator[LineFix]:
    """A line that YAML takes for more of the text above it."""
    owner = next((each for each in above if each.key or "-" in each.lead), None)
    if not owner or len(line.lead) < len(owner.lead) + bool(owner.key) or not (line.key or "-" in line.lead):
        return
    if owner.value[:1] in ("|", ">") or not (owner.value or owner is not above[0]):
        return
    is_keyword = re.fullmatch(r"[a-z]+(?: to)?: *", line.key)
    if is_keyword and owner is above[0] and owner.key and len(line.lead) > len(owner.lead) + 1:
        if owner.key[0].islower():
            return
        opening = (owner.lead + owner.key).rstrip()
        hint = f"Move the text to a line of its own:\n{opening}\n{line.lead}text: {owner.value}"
        cause = f"{owner.key.strip(': ')} has text after its colon, and keys below it too"
        yield LineFix(owner.number, owner.column, cause, hint, {owner.number: opening}, complete=False)
    elif line.key and len(line.lead) > len(owner.lead) + 1 - (not owner.key) and not line.key[0].isdigit():
        cause = "This line goes on from the text above, but holds a colon, which YAML reads as a key"
        first = owner if owner.value else owner._replace(value=above[above.index(owner) - 1].value)
        yield first.as_block(line.number, len(line.lead + line.key.rstrip()) - 1, cause)


def _keyless(line: SourceLine, opens: bool, above: list[SourceLine]) -> Iterator[LineFix]:
    if found := re.fullmatch(r"([\w+–-]+(?: \w+)?) ?[=;] ?(.*)|([\d+–-]+|[a-z]+(?= \S+$)) (.+)", line.value):
        typed = f"{line.lead}{found[1] or found[3]}: {found[2] or found[4] or ''}".rstrip()
        yield line.fix(line.column, "This line has no colon after its key", "Add one:", typed)
    if opens:
        yield line.fix(
            line.column, "This name has no colon after it", "Add one:", f"{line.lead}{line.value}:"
        )
    if above and above[0].value:
        indent = len(above[0].lead) + (2 if above[0].key else 0)
        cause = "This line has no key, and is not indented under the text above"
        advice = "If it goes on from that text, indent it; if it is a name, put a colon after it:"
        yield line.fix(line.column, cause, advice, " " * indent + line.value)
    yield line.fix(line.column, "This name has no colon after it", "Add one:", f"{line.lead}{line.value}:")


def _indents(lines: list[str], line: SourceLine, above: list[SourceLine]) -> Iterator[LineFix]:
    text, own = lines[line.number], _indent(lines[line.number])
    levels = {level for each in above for level in (_indent(each.lead), len(each.lead))} | {0}
    if above:
        levels.add(len(above[0].lead) + 2)
    for level in sorted(levels - {own}, key=lambda level: (abs(level - own), -level))[:5]:
        yield _shift(lines, line.number, level, children=False)
        yield _shift(lines, line.number, level, children=True)
    if above and _indent(above[0].lead) != own:
        yield _shift(lines, above[0].number, own, children=False)
    if above and ("-" in above[0].lead) != ("-" in line.lead):
        typed = text.replace("- ", "", 1) if "-" in line.lead else f"{line.lead}- {text.lstrip()}"
        cause = "Either every line at this level starts with a dash, or none does"
        yield line.fix(own, cause, "Type it like the line above:", typed)


def _shift(lines: list[str], first: int, level: int, children: bool) -> LineFix:
    own = _indent(lines[first])
    changes = {first: " " * level + lines[first].lstrip()}
    for number in range(first + 1, len(lines) if children else 0):
        if lines[number] and _indent(lines[number]) <= own:
            break
        changes[number] = " " * (_indent(lines[number]) + level - own) + lines[number].lstrip()
    start = f"Indent it by {level} spaces" if level else "Start it at the margin"
    hint = f"{start}{', and move the lines under it too' if len(changes) > 1 else ''}:\n{changes[first]}"
    return LineFix(
        first, own, "This line's indentation does not line up with the lines around it", hint, changes
    )
