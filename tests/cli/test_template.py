"""Copying a template out, changing it, and building with it."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from kit.assets import bundled
from kit.build import plan
from kit.cli import main
from kit.compose.plans import Request
from kit.resolve.theme_file import default_names
from tests.press.printed import texts

SCENARIO = """
    title: Crypt
    setup: [One., Two.]
    rules:
      Dark: Nobody sees.
    creatures:
      Rat: {behaviour: [Bite.]}
    tokens:
      Rat: 2
    tracks:
      Noise: {boxes: 3}
    templates:
      Blast: {shape: round, size: 3in}
    board: {size: 3ft x 3ft}
    print: {backs: duplex}
"""
# What the other templates need, to be run at all.
RARER = """
    title: Vault
    players: 2-3
    rules: {Plot: {secret: yes, text: Run.}}
    decks: {Fate: [Hit]}
    scoring: {Loot: {points: 1}}
    board:
      size: 3ft x 3ft
      layouts: {Edges: {zones: {Gang: {edge: each player, depth: 4in}}}}
    variants: {Night: {rules: {Dark: Nobody sees.}}}
    print: {backs: duplex}
"""
# The smallest job that runs each template. Any other runs in the handout or the cards of crypt.yaml.
JOBS = {
    **dict.fromkeys(["aids", "slips", "board", "flow", "kit", "measure", "token"], "crypt.yaml"),
    **dict.fromkeys(["card-layouts", "card-lists", "deck-back", "deck-card"], "vault.yaml --only cards"),
    "head-count": "vault.yaml --only handout",
    "secret": "vault.yaml --only secret",
    "booklet-components": "book.yaml --only components",
    "variant": "book.yaml --only booklet",
}
TEMPLATES = sorted(path.stem for path in bundled("templates").glob("*.xml"))
MANUAL = (Path(__file__).parents[2] / "docs" / "themes.md").read_text(encoding="utf-8")


def job_for(name):
    return JOBS.get(
        name, "book.yaml --only booklet" if name.startswith("booklet") else "crypt.yaml --only handout,cards"
    ).split()


def has_only_macros(name):
    """A macro that is missing is reported where it is called."""
    imported = re.compile(f'(import|from) "{name}.xml"')
    return any(imported.search(path.read_text("utf-8")) for path in bundled("templates").glob("*.xml"))


@pytest.fixture
def kit(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write(SCENARIO, "crypt.yaml")
    write("# Welcome\n\nSee [[Fear]].\n", "welcome.md")
    write("title: Second\nsystem: mordheim\nrules:\n  Ghost: It causes [[Fear]].\n", "second.yaml")
    write(RARER, "vault.yaml")
    write(
        "title: Book\nindex: yes\ncopyright: Ours\nscenarios: [welcome.md, vault.yaml, second.yaml]\n",
        "book.yaml",
    )
    return lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.fixture
def build(kit, tmp_path):
    return lambda *words: kit("build", *words, "--templates", str(tmp_path / "templates"))


def change(name, old, new):
    """Gives the line of the change."""
    path = Path("templates", f"{name}.xml")
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def blamed(result):
    assert (result.exit_code, Path("output").exists()) == (1, False), result.output
    found = re.search(r"([\w-]+)\.xml:(\d+):\d+  error", result.output)
    assert found, result.output
    return found[1], int(found[2])


def test_copies_build_the_same_kit_until_they_are_changed(kit, build):
    kit("build", "crypt.yaml", "-o", "plain")
    for name in TEMPLATES:
        kit("template", name)
    build("crypt.yaml")
    assert Path("output/crypt/kit.pdf").read_bytes() == Path("plain/crypt/kit.pdf").read_bytes()
    change("card", "</head>", '<p style="kicker">Club night</p></head>')
    build("crypt.yaml")
    assert "CLUB NIGHT" in texts(Path("output/crypt/cards.pdf").read_bytes())[0]


def test_the_fixed_words_are_copied_as_a_pack(kit, write):
    assert "system: words.yaml" in kit("template", "words", ".").output
    words = Path("words.yaml")
    words.write_text(words.read_text("utf-8").replace("Rule: Rule", "Rule: Regel"), "utf-8")
    write("title: Gruft\nsystem: words.yaml\nrules:\n  Nacht: Dunkel.\n", "games.yaml")
    assert kit("build", "games.yaml").exit_code == 0
    assert "REGEL" in texts(Path("output/games/cards.pdf").read_bytes())[0]


@pytest.mark.parametrize("name", TEMPLATES)
def test_bad_jinja_in_any_template_names_it_and_its_line(kit, build, name):
    kit("template", name)
    line = change(name, "#}\n", "#} {{ 1 + }}\n")
    assert blamed(build(*job_for(name))) == (name, line)


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        ("{{ titel }}", "titel"),
        ("{{ scenario.titel }}", "titel"),
        ("{{ scenario.title|shout }}", "shout"),
        ("{{ 1 / 0 }}", "zero"),
        ('{% include "lost.xml" %}', "lost.xml"),
        ("{{ scenario.__class__.__mro__ }}", "unsafe"),
        ("<p>Fish & chips</p>", "not well formed"),
        ("<p><b>Bold</p></b>", "not well formed"),
        ("<marquee>Hello</marquee>", "<marquee>"),
        ('<p style="huge">Hello</p>', "huge"),
        ('<p colour="puce">Hello</p>', "puce"),
        ('<p above="lots">Hello</p>', "lots"),
        ('<icon name="no-such"/>', "no-such"),
        ('<flowchart of="nobody"/>', "nobody"),
        ("<p>龍</p>", "龍"),
    ],
)
@pytest.mark.parametrize(("name", "after"), [("handout", "{{ whole.story() }}"), ("card", "{{ parts.steps(")])
def test_a_mistake_names_the_template_and_its_line(kit, build, name, after, mistake, says):
    kit("template", name)
    line = change(name, after, mistake + after)
    result = build("crypt.yaml", "--only", "handout,cards")
    assert blamed(result) == (name, line)
    assert says in result.output.partition("^")[2]


@pytest.mark.parametrize("text", ["", "<p>Hello</p>"])
@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_with_nothing_of_use_gives_no_traceback(kit, build, write, name, text):
    write(text, f"templates/{name}.xml")
    result = build(*job_for(name))
    assert result.exit_code == 0 or blamed(result)[0] == name or has_only_macros(name)


@pytest.mark.parametrize("markup", ['<p above="nan">Hello</p>', '<bars tone="puce"><bar share="1"/></bars>'])
def test_markup_that_no_message_foresees_is_still_laid_to_its_template(kit, build, markup):
    kit("template", "handout")
    change("handout", "</pages>", f"{markup}</pages>")
    assert blamed(build("crypt.yaml"))[0] == "handout"


def test_the_manuals_template_builds(kit, build, write):
    [sample] = re.findall(r"(?s)```xml\n(.*?)```", MANUAL)
    write(sample, "templates/handout.xml")
    assert build("dragonslayer", "--only", "handout").exit_code == 0
    text = " ".join(texts(Path("output/dragonslayer/handout.pdf").read_bytes()))
    assert ("QUICK REFERENCE" in text, "Waking the Dragon" in text, "Rulings" in text) == (True, True, False)


def test_the_manual_has_every_template_element_colour_and_style(write):
    job = plan(write(SCENARIO), Request()).job
    styles = [name for name in default_names()["styles"] if not name.startswith(("card ", "book "))]
    wanted = [f"{name}.xml" for name in TEMPLATES] + [f"<{tag}>" for tag in job.compiler.makers]
    assert [
        name for name in (*wanted, *default_names()["colours"], *styles) if f"`{name}`" not in MANUAL
    ] == []
