"""What a scenario takes from elsewhere: empty values from the pack, and `like` from another creature."""

from kit import limits
from kit.findings import Code, Finding, refuse
from kit.model.creatures import Creature, Weapon
from kit.model.keys.key_types import key_types
from kit.model.sections import NOTES, SECTIONS
from kit.model.system import System
from kit.model.things import Note, Thing
from kit.names import fold, keyword
from kit.read.suggestions import unknown_name
from kit.read.tree import BLANK, Map, Node, Seq, Text, entries, inherited, weight
from kit.resolve.overlay import Overlay, long_form

# An entry that gives none of these keys only adds to the pack's entry. Elsewhere the key is `text`.
_SUBSTANCE = {
    "charts": ("rows", "each", "need"),
    "creatures": ("profile", "like"),
    "items": ("text", "profile"),
}
_AS_ACTION = "If this is what it does, put it on the next line, further in, after a dash and a space."

Index = dict[str, tuple[Text, Node]]


class Inheritance:
    def __init__(self, tree: Map, pack: Map) -> None:
        self.tree = tree
        self.findings: list[Finding] = []
        self.pack = {each.key: _index(pack.get(each.key)) for each in SECTIONS if each.in_pack}
        self._weapons = _index(pack.get("weapons")) or _index(tree.get("weapons"))
        self._overlay = Overlay()
        self._overlay.missed = self.findings
        self._resolved: dict[Map, Map] = {}
        self._copied = 0

    def with_pack_entries(self) -> Map:
        """The tree with its empty values filled from the pack, ready for a variant to change."""
        return Map.of(
            [(key, self._section(keyword(key), value)) for key, value in self.tree.pairs], self.tree
        )

    def in_full(self) -> Map:
        """The same, with each creature and item written out in full."""
        tree = self.with_pack_entries()
        self._creatures = self.pack["creatures"] | _index(tree.get("creatures"))
        self._rules = self.pack["rules"] | _index(tree.get("rules"))
        for section in ("creatures", "items"):
            if isinstance(node := tree.get(section), Map):
                pairs = node.pairs
                if section == "creatures":
                    pairs = ((name, self._creature(body, ())) for name, body in pairs)
                tree = _with(
                    tree,
                    section,
                    Map.of([(n, self._with_weapons(self._with_rules(body))) for n, body in pairs], node),
                )
        return tree

    def _section(self, section: str, node: Node) -> Node:
        if section not in self.pack or not node:
            return node
        if section in NOTES and not isinstance(node, Map):
            items = node.items if isinstance(node, Seq) else [node]
            taken = [self._list_item(item, self.pack[section]) for item in items]
            return node if taken == items else Seq(taken, node)
        offered = self.pack[section]
        return Map.of(
            [(_spelling(n, b, offered), self._own(n, b, offered, section)) for n, b in entries(node)], node
        )

    def _list_item(self, item: Node, offered: Index) -> Node:
        """In a plain list, a line that is only the name of one of the pack's entries."""
        name, *rest = item.items if isinstance(item, Map) and item.items else [item]
        if isinstance(name, Text) and not any(rest) and fold(name) in offered:
            return Map.of(
                [
                    (
                        _spelling(name, BLANK, offered),
                        long_form(self._copy(offered[fold(name)][1], name), Note),
                    )
                ],
                name,
            )
        return item

    def _own(self, name: Text, body: Node, offered: Index, section: str) -> Node:
        if body and body not in ("null", "~"):  # as programs that write YAML spell an empty value
            model = key_types(System)[section].model
            assert model
            stands_alone = any(map(long_form(body, model).get, _SUBSTANCE.get(section, ("text",))))
            if fold(name) in offered and not stands_alone:
                return self._overlay.lay(self._copy(offered[fold(name)][1], name), body, model)
        elif fold(name) in offered:
            return self._copy(offered[fold(name)][1], name)
        elif not body and section != "creatures":
            hint = "Write its text after the colon."
            if ":" not in name.at.quoted[name.column :]:
                hint = "Give each a line of its own, with a name, a colon and its text:\nFog: Nobody may run."
            message = f'"{name}" has no text, and no system pack gives it one'
            self.findings.append(unknown_name(name, message, [each for each, _ in offered.values()], hint))
        return body

    def _with_rules(self, body: Node) -> Node:
        if not isinstance(body, Map) or not (node := body.get("rules")):
            return body
        rules = []
        for name, own in entries(node):
            rule = self._own(name, own, self._rules, "rules")
            if rule is not own and isinstance(rule, Map):
                rule = rule.without(*Thing.keywords().keys() - Note.keywords().keys())
            rules.append((_spelling(name, own, self._rules), rule))
        return _with(body, "rules", Map.of(rules, node))

    def _with_weapons(self, body: Node) -> Node:
        """A weapon that the pack has takes from it whatever it does not give itself."""
        if not isinstance(body, Map) or not (node := body.get("weapons")):
            return body
        weapons = []
        for name, own in entries(node):
            standard = (
                self._copy(self._weapons[fold(name)][1], name) if fold(name) in self._weapons else BLANK
            )
            merged = self._overlay.lay(long_form(standard, Weapon), long_form(own, Weapon), Weapon)
            weapons.append((_spelling(name, own, self._weapons), merged))
        return _with(body, "weapons", Map.of(weapons, node))

    def _creature(self, body: Node, chain: tuple[Map, ...]) -> Node:
        if not isinstance(body, Map):
            return body
        if body not in self._resolved:
            self._resolved[body] = self._written_out(body, (*chain, body))
        return self._resolved[body]

    def _written_out(self, body: Map, chain: tuple[Map, ...]) -> Map:
        unshared = ["story", "copies", "like", "secret"]
        if isinstance(name := body.get("behaviour"), Text) and name and fold(name) != "remove":
            model = self._model(name, chain)
            if model.items and not model.get("behaviour"):
                hint = "Name a creature that has one, or write the behaviour out below this line."
                self.findings.append(Finding(name.at, Code.UNKNOWN_REF, f'"{name}" has no behaviour', hint))
            body = _with(body, "behaviour", self._copy(model.get("behaviour"), name))
            if not body.get("states"):
                body = _with(body, "states", model.get("states"))
            unshared += ["behaviour", "states"]
        if isinstance(name := body.get("like"), Text) and name and (model := self._model(name, chain)).items:
            merged = self._overlay.lay(self._copy(model.without(*unshared), name), body, Creature)
            return long_form(merged, Creature)
        return body

    def _model(self, name: Text, chain: tuple[Map, ...]) -> Map:
        """A creature that names itself means the pack's creature of that name."""
        bodies = [
            each[fold(name)][1] for each in (self._creatures, self.pack["creatures"]) if fold(name) in each
        ]
        if bodies[1:] and bodies[0] is chain[-1]:
            del bodies[0]
        if not bodies:
            known = [each for each, _ in self._creatures.values()]
            action = name is chain[-1].get("behaviour") and " " in name
            hint = _AS_ACTION if action else "Write it out under `creatures`."
            self.findings.append(unknown_name(name, f'There is no creature "{name}" to copy', known, hint))
        elif bodies[0] in chain:
            message = f'"{name}" is copied from a creature that copies it'
            self.findings.append(Finding(name.at, Code.CYCLE, message, "Write one of them out in full."))
        elif len(chain) > limits.NESTING:
            message = f"This is a copy of a copy, more than {limits.NESTING} times over"
            refuse(name.at, Code.LIMIT, message, "Copy the first creature directly.")
        else:
            return long_form(self._creature(bodies[0], chain), Creature)
        return Map.of([], name)

    def _copy(self, node: Node, name: Text) -> Node:
        self._copied += weight(node)
        if self._copied > limits.VALUES:
            message = f"This file copies more than {limits.VALUES:,} values from one entry to another"
            refuse(name.at, Code.LIMIT, message, "Split it into several files.")
        return inherited(node)


def _index(section: Node) -> Index:
    return {fold(name): (name, body) for name, body in entries(section) if body}


def _spelling(name: Text, body: Node, offered: Index) -> Text:
    """An entry that is taken whole brings the spelling of its name."""
    return name if body or fold(name) not in offered else Text.placed(offered[fold(name)][0], name.at)


def _with(body: Map, word: str, value: Node) -> Map:
    """A second key of that name stays, to be reported."""
    items = list(body.items)
    for number, (key, _) in enumerate(body.pairs):
        if keyword(key) == word:
            items[2 * number + 1] = value
            break
    else:
        items += Text.placed(word, body.at), value
    return Map(items, body)
