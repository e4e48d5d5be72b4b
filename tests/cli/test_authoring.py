import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pdfplumber
import pytest
import yaml
from click.testing import CliRunner

from kit import __version__
from kit.assets import bundled
from kit.cli import COMMANDS, main
from kit.resolve.input_files import file_kind
from kit.resolve.scenario_file import load

TOP = bundled("scenarios").parent
SHIPPED = [
    path for each in ("scenarios", "examples", "templates/themes") for path in (TOP / each).rglob("*.yaml")
]


@pytest.fixture
def kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)


def process(*words, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "kit", *words],
        env=os.environ | {"PYTHONPATH": str(TOP)} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_help_and_version(kit):
    assert __version__ in kit("--version").output
    for command in COMMANDS:
        assert f"kit {command}" in kit(command, "--help").output.partition("Examples:")[2]
    wrong = kit("biuld")
    assert (wrong.exit_code, 'Did you mean "build"?' in wrong.output) == (2, True)


def test_a_new_scenario_and_booklet_build_as_they_are(kit):
    assert kit("new", "The Mill: Part #2").exit_code == kit("new", "club", "--booklet").exit_code == 0
    assert "no problems found" in kit("check", ".").output
    assert kit("build", ".", "--only", "handout,booklet").exit_code == 0
    for name in ("the-mill-part-2/handout.pdf", "club/booklet.pdf"):
        with pdfplumber.open(Path("output", name)) as pdf:
            assert "The Mill: Part #2" in " ".join(page.extract_text() for page in pdf.pages)


def test_new_from_a_bundled_scenario(kit):
    assert kit("new", "games/old-wyrm.yml", "--from", "Dragonslayer").exit_code == 0
    scenario = load(Path("games/old-wyrm.yml"))
    assert (scenario.title, scenario.creatures[0].name) == ("Old Wyrm", "Dragon")
    assert "dragonslayer" in kit("new", "x", "--from", "dragonslayr").output


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (["new", "a"], "a.yaml"),
        (["template", "card", "."], "card.xml"),
        (["icons", "eel", "-o", "a.pdf"], "a.pdf"),
    ],
)
def test_no_file_is_overwritten(kit, words, name):
    Path(name).write_bytes(b"mine")
    result = kit(*words)
    assert (result.exit_code, "already exists" in result.output, Path(name).read_bytes()) == (
        1,
        True,
        b"mine",
    )


def test_a_template_is_listed_and_copied(kit):
    assert "card-back" in kit("template").output
    assert kit("template", "card").exit_code == 0
    assert Path("templates/card.xml").read_bytes() == (bundled("templates") / "card.xml").read_bytes()
    assert kit("template", "crad").exit_code == 2


def test_icons_are_found_and_drawn(kit):
    names = kit("icons", "Bats", "--sheet", "bats.pdf").stdout.split()
    assert names[0] == "evil-bat" and "moon-bats" in names
    with pdfplumber.open("bats.pdf") as pdf:
        assert names[0][:8] in pdf.pages[0].extract_text()
    names = kit("icons", "bat").stdout.split()
    assert names.index("evil-bat") < names.index("battle-axe")
    assert 'Did you mean "dragon"?' in kit("icons", "dargon").output


def validator(kit, kind):
    schema = json.loads(kit("schema", kind.replace("pack", "system")).output)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.parametrize("path", [*SHIPPED, TOP / "templates/new/scenario.yaml"], ids=lambda path: path.name)
def test_every_bundled_file_is_valid_under_the_schema(kit, path):
    text = path.read_text(encoding="utf-8")
    # By way of JSON, whose keys are all text, as an editor has them.
    validator(kit, file_kind(text)).validate(json.loads(json.dumps(yaml.safe_load(text))))


@pytest.mark.parametrize(
    "text",
    [
        "story: No title.",
        "{title: T, rulez: x}",
        "{title: T, rules: {A: {txet: x}}}",
        "{title: T, tokens: {A: {numbered: maybe}}}",
        "{title: T, variants: {V: {charts: {C: {dise: D6}}}}}",
    ],
)
def test_the_schema_finds_mistakes(kit, text):
    assert not validator(kit, "scenario").is_valid(yaml.safe_load(text))


def test_ctrl_c_stops_cleanly(kit, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("kit.resolve.json_schema.json_schema", interrupted)
    result = kit("schema")
    assert (result.exit_code, result.output.strip()) == (130, "Stopped.")


def test_a_closed_pipe_is_no_error():
    with process("schema") as running:
        running.stdout.close()
        assert running.stderr.read() == b""


def test_accents_in_an_ascii_locale(write, tmp_path):
    write("rules: {Fear: Test.}", "règles.yaml")
    path = write("title: Café\nsystem: règles.yaml\ncreatures: {König: {behaviour: [Wait]}}", "mon café.yaml")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for _ in range(2):
        with process("build", path, "--only", "flow", "-o", tmp_path / "out", **plain) as running:
            assert (running.communicate()[1], running.returncode) == (b"", 0)
    assert (tmp_path / "out/mon café/flow-könig.pdf").is_file()
