"""Bundled files, damaged at random, end in findings or a kit: never in a traceback."""

import os
import random
import re
import shutil

import pytest

from kit import build
from kit.assets import bundled
from kit.check.any_file import check_path
from kit.compose.plans import Request
from kit.findings import InputError, has_errors

TOP = bundled("scenarios").parent
FILES = sorted(
    path.relative_to(TOP) for each in ("scenarios", "examples") for path in (TOP / each).rglob("*.yaml")
)
# Set MUTATIONS for a longer run.
ROUNDS = int(os.environ.get("MUTATIONS", "15"))
SIGNS = [*"\t\"'[]{}*&!|>#:,-?%\\\x00\x1b²", ": ", " #", "[[", "]]", "\n", "  ", "---\n", "<<: "]
VALUES = [
    *[
        "",
        "0",
        "-1",
        "9" * 30,
        "[]",
        "{}",
        "[a, [b]]",
        "{a: b}",
        "{text: [a]}",
        "remove",
        "null",
        "yes",
        '0"',
    ],
    *[
        "9999m",
        "D0",
        "1000D1000",
        "D6xD6",
        "6-1",
        "[[x]]",
        "end",
        "centre",
        "each player",
        "x" * 300,
        "١٢",
        '""',
    ],
]


def mutated(text, chance):
    lines = text.split("\n")
    for _ in range(chance.randint(1, 3)):
        number, other = chance.randrange(len(lines)), chance.choice(lines)
        line = lines[number]
        cut, key = chance.randint(0, len(line)), line.partition(":")[0]
        lines[number] = chance.choice(
            [
                "",
                f"{line}\n{line}",
                other,
                line[:cut],
                line[chance.randint(1, 2) :],
                f"  {line}",
                line[:cut] + chance.choice(SIGNS) + line[cut:],
                f"{key}: {chance.choice(VALUES)}",
                f"{key}: {chance.choice(VALUES)}",
                f"{key}:{other.partition(':')[2]}",
                re.sub(r"\d+", lambda _: chance.choice(["0", "1", "7", "99", "100000"]), line),
                re.sub(r"(?<=: )[^,{}]+(?=[,}])", lambda _: chance.choice(VALUES), line, count=1),
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("name", FILES, ids=lambda name: name.stem)
def test_a_damaged_file_gives_findings_or_a_kit(tmp_path, name):
    shutil.copytree(TOP / name.parts[0], tmp_path / name.parts[0])
    path, chance, builds = tmp_path / name, random.Random(name.stem), ROUNDS // 15
    text, refusals = path.read_text(encoding="utf-8"), 0
    for _ in range(ROUNDS):
        path.write_text(mutated(text, chance), encoding="utf-8")
        findings = check_path(path).findings
        refusals += has_errors(findings)
        if builds and not has_errors(findings) and name.parent.name != "systems" and name.stem != "booklet":
            builds -= 1
            try:
                kit = build.plan(path, Request(only=("kit",)))
                assert all(data for made in build.outputs(kit) for _, data in build.files(kit, made))
            except InputError as refused:
                findings = refused.findings
        for finding in findings:
            assert finding.message and finding.hint
            assert 1 <= finding.at.line <= len(finding.at.source.lines) + 1
    assert refusals
