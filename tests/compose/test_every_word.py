"""A different word in every place that takes words: each is found in the kit, and in a booklet of it."""

import random
import re
from itertools import product

import pytest
import yaml

from kit.model.keys.key_types import key_types
from kit.model.keys.values import read_prose, read_sentence
from kit.model.scenario import Scenario
from tests.press.printed import built, texts

# Each ? becomes a word. Every key for prose that is not given here gets one too, unless it is null.
SKELETON = """
title: "?"
number: "?"
version: "?"
sides: {"?": {}, Others: {}}
credits: {"?": {}}
bring: {"?": {}}
setup: {"?": {}}
rules: {"?": {}}
charts:
  "?": {dice: D6, columns: "? | ?", rows: {1-3: {text: "? | ?", card: "? | ?"}, 4-6: {}}}
  "?.": {dice: D6, need: 4+, pass: {}, fail: {}, modifiers: [{add: "+1", per: "?", if: "?"}, "-1 if ?"]}
  "?!": {dice: D6, each: {4+: {}}}
creatures:
  "?":
    profile: {"?": "?"}
    rules: {"?": {}}
    weapons: {"?": {profile: {"?": "?"}}}
    behaviour: {"?": {steps: [{if: "?", pick: "?", ties: "?", do: "?"}, {if: null, ties: null, do: "?"}]}}
items: {"?": {profile: {"?": "?"}, rules: {"?": {}}}}
decks: {"?": {back: {label: "?"}, cards: {"?": {profile: {"?": "?"}}}}}
tokens:
  "?": {size: 40mm, label: "?", value: "?", back: {label: "?", value: "?"}}
  "?.": {size: 40mm, shape: square, label: "?", faces: {"?": {}}}
tracks:
  "?": {to: 4, spaces: {2: {}}}
  "?.": {spaces: {"?": {}, "?.": {}}}
  "?!": {columns: "? | ?", rows: "?, ?"}
  "?,": {boxes: 3, rows: "?, ?"}
turns: {limit: 4, called: "?", events: {2: {}}}
board:
  size: 24" x 24"
  zones: {"?": {edge: north, depth: 6"}}
  features: {"?": {at: centre, size: 4"}}
  layouts: {"?": {features: {"?": {at: south edge, size: 2"}}}}
templates: {"?": {shape: round}}
scoring: {"?": {points: "?", max: "?"}}
ending: {"?": {}}
experience: {"?": {}}
rewards: {"?": {}}
rulings: {"?": {}}
variants: {"?": {}}
"""


class Author:
    def __init__(self, seed):
        self.chance, self.places, self.models = random.Random(seed), {}, set()
        self.words = ("Zq" + "".join(letters) for letters in product("abcdeghkmnop", repeat=3))

    def fill(self, value, place):
        if isinstance(value, dict):
            return {self.fill(name, place): self.fill(each, place) for name, each in value.items()}
        if isinstance(value, list):
            return [self.fill(each, place) for each in value]
        return re.sub(r"\?", lambda _: self.word(place), value) if isinstance(value, str) else value

    def word(self, place):
        self.places[word := next(self.words)] = place
        return word

    def entry(self, model, given, place=""):
        if not isinstance(given, dict):
            return self.fill(given, place)
        self.models.add(model)
        written = {}
        for key, held in key_types(model).items():
            value, here = given.get(key), f"{place}/{key}"
            if key not in given and is_prose(held) and self.wants(key):
                written[key] = self.word(here)
            elif value is not None and not held.model:
                written[key] = self.fill(value, here)
            elif value is not None:
                written[key] = self.entries(held, value, here)
        return written

    def wants(self, key):
        """With a seed, some entries have only one wording."""
        return key != "text" or self.chance.random() > 0.3

    def entries(self, held, value, place):
        if isinstance(value, list):
            return [self.entry(held.model, each, place) for each in value]
        if not held.many:
            return self.entry(held.model, value, place)
        return {self.fill(name, place): self.entry(held.model, each, place) for name, each in value.items()}


def is_prose(held):
    return read_prose in held.readers or read_sentence in held.readers


def models_with_prose(model, found):
    for held in key_types(model).values():
        if held.model and held.model not in found:
            found[held.model] = any(map(is_prose, key_types(held.model).values()))
            models_with_prose(held.model, found)
    return {each for each, has_prose in found.items() if has_prose}


@pytest.mark.parametrize(
    ("seed", "job"), list(enumerate(product(["game.yaml", "book.yaml"], ["home", "print shop"])))
)
def test_every_word_is_printed(tmp_path, seed, job):
    author, (name, outlet) = Author(seed), job
    scenario = author.entry(Scenario, yaml.safe_load(SKELETON))
    if name == "book.yaml":
        changes = author.entry(Scenario, yaml.safe_load(SKELETON), "/variant")
        fixed = ("title", "number", "version", "sides", "variants")
        scenario["variants"]["Other"] = {key: value for key, value in changes.items() if key not in fixed}
        changes["board"]["zones"] = {
            zone: body | {"edge": "south"} for zone, body in changes["board"]["zones"].items()
        }
        author.places = {word: place for word, place in author.places.items() if word in str(scenario)}
    (tmp_path / "game.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False))
    (tmp_path / "book.yaml").write_text("title: Book\nscenarios: [game.yaml]")
    files = built(tmp_path / name, "", for_=outlet, backs="long edge")
    printed = "".join(page for name, data in files.items() if name.endswith(".pdf") for page in texts(data))
    letters = re.sub(r"[\W_]", "", printed).lower()
    assert sorted({place for word, place in author.places.items() if word.lower() not in letters}) == []


def test_the_skeleton_has_every_kind_of_entry_that_takes_prose():
    author = Author(0)
    author.entry(Scenario, yaml.safe_load(SKELETON))
    assert models_with_prose(Scenario, {}) <= author.models
