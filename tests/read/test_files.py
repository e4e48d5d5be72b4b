"""Files as people save them, and the files that a scenario may not reach."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit import units
from kit.check.any_file import check_path
from kit.findings import InputError
from kit.model.keys.entry import Entry
from kit.read.files import read_source
from kit.resolve.scenario_file import load

CLEAN = """\
title: Café Noir
story: |
  The king’s men
  have gone.
rules:
  Flood:
    text: Déjà vu.
    colour: red
board:
  size: 48" x 2.5'
"""


def meaning(value):
    if isinstance(value, Entry):
        return {word: meaning(getattr(value, name)) for word, name in value.keywords().items()}
    return [meaning(each) for each in value] if isinstance(value, tuple) else value


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        *(
            text.encode()
            for text in (
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "  \t\n"),
                CLEAN.replace("rules:", "\t\n\nrules:").rstrip(),
                CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
                CLEAN.replace("title", "TITLE").replace("colour", "Color"),
                CLEAN.replace("48\" x 2.5'", "48” × 2,5′"),
                f"---\n{CLEAN}...\n",
                unicodedata.normalize("NFD", CLEAN),
            )
        ),
    ],
    ids=range(13),
)
def test_every_form_reads_as_the_clean_one(tmp_path, write, data):
    (tmp_path / "my café.yml").write_bytes(data)
    assert meaning(load(tmp_path / "my café.yml")) == meaning(load(write(CLEAN)))


@given(st.text("abc é−–″×½’“ßλж\n", max_size=30))
def test_utf_8_is_never_taken_for_another_encoding(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "short.yaml"
    path.write_bytes(f"title: {text}".encode())
    assert read_source(path).text == f"title: {text}"


@pytest.mark.parametrize(
    ("encoding", "story", "named"),
    [
        ("cp1250", "Hráči střídavě umisťují žetony, dokud žádný nezůstane.", "Central European"),
        ("cp1254", "Oyuncular sırayla taşları yerleştirir, ağaçların dışına çıkamaz.", "Turkish"),
        ("mac-roman", "Les joueurs placent à tour de rôle un décor près de l’église.", "Mac Roman"),
        ("cp1251", "Игроки по очереди ставят фишки на стол.", "Cyrillic"),
    ],
)
def test_a_one_byte_file_is_read_and_shown_as_it_was_read(tmp_path, encoding, story, named):
    (path := tmp_path / "a.yaml").write_bytes(f"title: T\nstory: {story}".encode(encoding))
    [finding] = check_path(path).findings
    assert (load(path).story, finding.severity, finding.at.line) == (story, "warning", 2)
    assert named in finding.message and story in finding.message


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_bytes(bytes(range(32)) * 4)
    with pytest.raises(InputError) as refused:
        load(tmp_path / "a.yaml")
    assert "encoding" in refused.value.findings[0].message


@pytest.mark.parametrize("name", ["../club.yaml", "..\\club.yaml", "{top}/club.yaml", "link.yaml"])
def test_a_file_outside_the_folder_needs_a_wider_root(tmp_path, write, name):
    club = write("title: Club", "club.yaml")
    path = write(f"title: T\nsystem: {name.format(top=tmp_path)}", "inner/a.yaml")
    if name == "link.yaml":
        try:
            (path.parent / name).symlink_to(club)
        except OSError:
            pytest.skip("this account cannot make links")
    with pytest.raises(InputError) as refused:
        load(path)
    [finding] = refused.value.findings
    assert (finding.code, "--root" in finding.hint) == ("outside-root", True)
    assert load(path, tmp_path).pack.title == "Club"


@pytest.mark.parametrize(
    "name", ["nothing.png", "x" * 5000, "a.yaml/b.png", ".", "file://x.png"], ids=range(5)
)
def test_a_name_that_is_no_file_is_a_finding(write, name):
    with pytest.raises(InputError) as refused:
        load(write(f"title: T\nimage: {name}", "a.yaml"))
    assert refused.value.findings[0].code == "missing-file"


def test_a_name_typed_on_windows_or_macos_is_found(write):
    write("title: Club", unicodedata.normalize("NFD", "Packs/Règles.yaml"))
    assert load(write("title: T\nsystem: packs\\règles.YAML")).pack.title == "Club"


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        *[
            (each, 8)
            for each in ('8"', "8 in", "8″", "8”", "8''", "8 Inches", "203.2mm", "20,32 centimeters")
        ],
        *[(each, 1.5) for each in ('1½"', '1 1/2"', '1-1/2"', "1,5in")],
        *[(each, 54) for each in ("4' 6\"", "4′6″", "4.5ft", "4'6")],
    ],
)
def test_lengths(text, inches):
    assert units.length(text) == pytest.approx(inches * units.INCH)


@pytest.mark.parametrize("text", ["8", "1,200mm", "4' 6cm", "8 cubits", "1/0in", "1e9mm", "nan", ""])
def test_a_doubtful_length_is_refused(text):
    with pytest.raises(units.BadLength):
        units.length(text)


@given(
    st.lists(st.lists(st.sampled_from([*"0019.,/ '\"x×½-″٣²", "mm", "in", "by"]), max_size=7), min_size=40)
)
def test_any_text_is_a_size_or_a_bad_length(texts):
    for text in map("".join, texts):
        try:
            width, height, _ = units.size(text)
        except units.BadLength as error:
            assert error.hint
        else:
            assert 0 < min(width, height) <= max(width, height) < float("inf")


PLAIN_START = b"title: T\nstory: The river took the chapel in a single night, and all that was in it. "


@pytest.mark.parametrize(
    "text", ["¿Qué pasó?", "SÃO JOÃO", "£5 for 2m³", "Blåbær på øya", "Œuvre, cœur", "1½” – 2×3"]
)
def test_western_text_is_read(tmp_path, text):
    (tmp_path / "a.yaml").write_bytes(PLAIN_START + text.encode("cp1252"))
    assert read_source(tmp_path / "a.yaml").text.endswith(text)


def test_an_entry_from_the_pack_prints_under_the_packs_spelling(write):
    text = "title: T\nsystem: mordheim\nending:\n  ROUT:\nexperience:\n  - survives\n"
    scenario = load(write(text + "creatures:\n  Eel:\n    rules:\n      fear:\n"))
    taken = (*scenario.ending, *scenario.experience, *scenario.creatures[0].rules)
    assert [(each.name, each.at.line) for each in taken] == [("Rout", 4), ("Survives", 6), ("Fear", 10)]


@pytest.mark.parametrize(
    ("typed", "line", "column"),
    [
        ("Eel and Eel", 2, 16),
        ("Eel and Eel  # Eel", 2, 16),
        ('"Eel and Eel"', 2, 17),
        ("Eel\n  and Eel", 3, 7),
        ("|\n  Eel\n  Eel", 4, 3),
        (">\n  Eel\n\n  Eel", 5, 3),
        ("|\n" + "  An Eel.\n" * 5000, 5002, 6),
    ],
    ids=range(7),
)
def test_a_word_of_a_value_knows_its_place(write, typed, line, column):
    story = load(write(f"title: T\nstory: {typed}\n")).story
    start = story.rindex("Eel")
    assert story.place_of(start, start + 3)[1:] == (line, column, 3)
