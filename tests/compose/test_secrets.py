"""A secret is in the files of those who may know it, and leaves no trace in any other."""

import random

import pytest
import yaml

from kit.check.any_file import check_path
from tests.press.printed import built, texts

SIDES = ["Red", "Blue"]
AUDIENCES = ["referee", "Red", "Blue", ["Red", "Blue"]]
ICONS = ["wolf-head", "two-coins", "anvil", "bat", "crown"]
MODES = [{}, {"png": "yes", "cut_file": "yes", "backs": "long edge"}, {"for_": "print shop"}, {"ink": "low"}]
MODES += [{"for_": outlet} for outlet in ("drivethru", "lulu", "tabletop")]


def entries(name, chance):
    """For each place where something named can stand: the keys that lead there, and an entry."""
    icon, place = chance.choice(ICONS), f'{chance.randint(8, 28)}" x {chance.randint(8, 28)}"'
    text = f"About {name}text."
    return [
        (["rules"], {"when": f"At {name}time", "text": text, "icon": icon}),
        (["charts"], {"when": "Dawn", "dice": "D6", "rows": {"1-6": text}}),
        (["creatures"], {"text": text, "behaviour": [f"Do {name}deed"], "rules": {"Fear": None}}),
        (["creatures", "Guard", "rules"], {"text": text}),
        (["creatures", "Guard", "weapons"], {"Range": f"{name}far", "text": text}),
        (["items"], {"text": text}),
        (["decks"], {"cards": {f"{name}card": text}}),
        (["decks", "Events", "cards"], {"text": text}),
        (["tokens"], {"icon": icon, "count": 2}),
        (["tracks"], {"to": 4, "text": text}),
        (["board", "features"], {"at": place, "size": '2"', "icon": icon, "mat": "yes"}),
        (["setup"], {"text": text}),
        (["scoring"], {"points": 2, "text": text}),
        (["ending"], {"text": text}),
        (["variants", "Night", "rules"], {"text": text}),
    ]


def scenarios(seed):
    """One with secrets, the same without them, and who keeps each."""
    chance, keepers = random.Random(seed), {}
    common = """
        title: Heist
        system: mordheim
        sides: [Red, Blue]
        creatures: {Guard: {profile: {M: 4}, weapons: {Club: {Range: Close}}}}
        decks: {Events: {cards: {Calm: Nothing stirs.}}}
        board: {size: 36" x 36", zones: {Gang: {edge: each player, depth: 4"}}}
        variants: {Night: {rules: {Dark: Nobody sees.}}}
    """
    secret, plain = yaml.safe_load(common), yaml.safe_load(common)
    for count in range(len(entries("", chance))):
        name = f"Zq{'abcdefghijklmnop'[count]}x"
        keys, entry = entries(name, chance)[count]
        keeper = chance.choice([None, *AUDIENCES])
        for tree in [secret] if keeper else [secret, plain]:
            for key in keys:
                tree = tree.setdefault(key, {})
            tree[name] = entry | {"secret": keeper} if keeper else entry
        if keeper and "variants" not in keys:
            keepers[name] = keeper
    return secret, plain, keepers


def build(folder, tree, booklet, mode):
    folder.mkdir()
    (folder / "heist.yaml").write_text(yaml.safe_dump(tree, sort_keys=False))
    (folder / "book.yaml").write_text("title: Book\nscenarios: [heist.yaml]")
    return built(folder / ("book.yaml" if booklet else "heist.yaml"), "", **mode)


def words(pdf):
    return "".join("".join(texts(pdf)).lower().split())


@pytest.mark.parametrize(("seed", "mode"), [*enumerate(MODES), (9, "booklet")])
def test_random_secrets_leave_no_trace(tmp_path, seed, mode):
    booklet, mode = (True, {}) if mode == "booklet" else (False, mode)
    secret, plain, keepers = scenarios(seed)
    files, without = build(tmp_path / "a", secret, booklet, mode), build(tmp_path / "b", plain, booklet, mode)
    assert [name for name in files if not name.startswith("secret/")] == list(without)
    # These list the secret files. Every other is the same, byte for byte, as if the secrets were never typed.
    lists = {"kit.pdf", "booklet-components.pdf", "what-goes-where.txt"}
    assert [name for name in without if name not in lists and files[name] != without[name]] == []
    for name in lists & set(files):
        said = words(files[name]) if name.endswith(".pdf") else files[name].decode().lower()
        assert [each for each in keepers if each.lower() in said] == []
    for audience in ["referee", *SIDES]:
        own = [data for name, data in files.items() if name.startswith(f"secret/{audience.lower()}")]
        said = "".join(words(data) for data in own if data.startswith(b"%PDF"))
        known = {name for name, keeper in keepers.items() if audience == "referee" or audience in keeper}
        assert {name for name in keepers if name.lower() in said} == known


def test_the_first_page_says_who_gets_which_file():
    source = "title: T\nsides: [Aux, Blue]\nrules: {Fog: Thick., Plot: {text: Run., secret: Aux}}"
    files = built(source, "kit secret")
    assert list(files) == ["kit.pdf", "secret/aux-2.pdf", "secret/referee.pdf"]
    first = " ".join(texts(files["kit.pdf"])[0].split())
    assert "Aux secret/aux-2.pdf" in first and "Referee secret/referee.pdf" in first


def test_everything_of_one_name_shares_a_secret():
    files = built("title: T\ncreatures: {Mole: {secret: yes}}\ntokens: Gold, Mole", "kit secret")
    assert ("mole" in words(files["kit.pdf"]), "gold" in words(files["kit.pdf"])) == (False, True)


SECRETS = """title: T
sides: [Red, Blue]
charts: {Ambush: {secret: Red, when: Dawn, dice: D6, need: 4+}}
items: {Key: {secret: Red, text: Iron.}}
"""


@pytest.mark.parametrize(
    "line",
    [
        "rules: {A: 'Take the [[Key]].'}",
        "rules: {A: {roll: Ambush}}",
        "rules: {A: {secret: Blue, text: 'Take the [[Key]].'}}",
        "tokens: {A: {chart: Ambush}}",
        "creatures: {Boss: {secret: yes, text: Huge.}, Cub: {like: Boss}}",
        "creatures: {Boss: {secret: yes, behaviour: [Roar]}, Cub: {behaviour: Boss}}",
        "board: {size: 3ft x 3ft, features: {Key: centre, Pit: 4in south of Key}}",
        "board: {size: 3ft x 3ft, features: {Key: centre, Pit: {place: at least 4in from Key}}}",
        "variants: {Hard: 'The [[Key]] is gone.'}",
    ],
)
def test_an_open_thing_that_needs_a_secret_is_a_leak(write, line):
    findings = check_path(write(SECRETS + line)).findings
    assert [(each.code, each.severity, each.at.line) for each in findings] == [("leak", "error", 5)]


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("rules: {A: {secret: Red, text: 'Take the [[Key]].'}}", []),
        ("rules: {A: Take the Key.}", [("leak", "warning")]),
        ("rules: {A: {secret: Rde, text: Go.}}", [("unknown-ref", "error")]),
        ("rules: {A: {side: Green, text: Go.}}", [("unknown-ref", "error")]),
        ("tokens: {Key: {secret: Blue}}", [("schema", "error")]),
    ],
)
def test_sides_and_secrets_are_checked(write, line, found):
    assert [(each.code, each.severity) for each in check_path(write(SECRETS + line)).findings] == found
