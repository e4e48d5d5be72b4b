"""What a scenario takes from elsewhere: empty values from the pack, and `like` from another creature."""

from kit.findings import Finding
from kit.names import did_you_mean, fold, keyword
from kit.scenario.overlay import overlay
from kit.scenario.tree import Map, Node, Seq, Text, entries

_NOTES = ("setup", "ending", "experience", "rewards")
_THINGS = ("rules", "charts", "creatures", "items")


class Borrower:
    def __init__(self, tree: Map, pack: Map) -> None:
        self.tree = tree
        self.findings: list[Finding] = []
        self.pack = {section: _index(pack.get(section)) for section in (*_NOTES, *_THINGS)}
        self.creatures = self.pack["creatures"] | _index(tree.get("creatures"))
        self.rules = self.pack["rules"] | _index(tree.get("rules"))

    def filled(self) -> Map:
        return Map.of(
            [(key, self._section(keyword(key), value)) for key, value in self.tree.pairs], self.tree
        )

    def _section(self, section: str, node: Node) -> Node:
        if section not in self.pack or (section in _NOTES and not isinstance(node, Map)):
            return node
        pairs = [
            (name, body or self._lend(name, self.pack[section], section)) for name, body in entries(node)
        ]
        if section == "creatures":
            pairs = [(name, self._creature(body, (fold(name),))) for name, body in pairs]
        if section in ("creatures", "items"):
            pairs = [(name, self._with_rules(body)) for name, body in pairs]
        return Map.of(pairs, node) if pairs else node

    def _lend(self, name: Text, lender: dict[str, tuple[Text, Node]], section: str) -> Node:
        if fold(name) in lender:
            return lender[fold(name)][1]
        if section != "creatures":
            known = [each for each, _ in lender.values()]
            hint = did_you_mean(name, known, "Write its text after the colon.")
            message = f'"{name}" has no text, and no system pack gives it one'
            self.findings.append(Finding(name.at, "unknown-ref", message, hint))
        return Text.placed("", name.at)

    def _with_rules(self, body: Node) -> Node:
        if not isinstance(body, Map) or not (node := body.get("rules")):
            return body
        rules = [
            (name, own or _as_note(self._lend(name, self.rules, "rules"))) for name, own in entries(node)
        ]
        return _with(body, "rules", Map.of(rules, node))

    def _creature(self, body: Node, chain: tuple[str, ...]) -> Node:
        if not isinstance(body, Map):
            return body
        if isinstance(name := body.get("behaviour"), Text) and name:
            model = self._model(name, chain)
            for word in ("behaviour", "states"):
                if word == "behaviour" or not body.get(word):
                    body = _with(body, word, model.get(word))
        if isinstance(name := body.get("like"), Text) and name:
            model = self._model(name, chain).without("story", "copies")
            return overlay(_named_rules(model), _named_rules(body))
        return body

    def _model(self, name: Text, chain: tuple[str, ...]) -> Map:
        if fold(name) in chain or len(chain) > 20:
            message = f'"{name}" is copied from a creature that copies it'
            self.findings.append(Finding(name.at, "cycle", message, "Write one of them out in full."))
        elif fold(name) not in self.creatures:
            known = [each for each, _ in self.creatures.values()]
            hint = did_you_mean(name, known, "Add it under `creatures`.")
            self.findings.append(Finding(name.at, "unknown-ref", f'There is no creature "{name}"', hint))
        elif isinstance(model := self._creature(self.creatures[fold(name)][1], (*chain, fold(name))), Map):
            return model
        return Map.of([], name)


def _index(section: Node) -> dict[str, tuple[Text, Node]]:
    return {fold(name): (name, body) for name, body in entries(section) if body}


def _with(body: Map, word: str, value: Node) -> Map:
    if not body.get(word):
        return Map.of([*body.without(word).pairs, (Text.placed(word, body.at), value)], body)
    return Map.of([(key, value if keyword(key) == word else old) for key, old in body.pairs], body)


def _named_rules(body: Map) -> Map:
    """Rules written as a list merge by name too."""
    rules = body.get("rules")
    return _with(body, "rules", Map.of(entries(rules), rules)) if isinstance(rules, Seq | Text) else body


def _as_note(rule: Node) -> Node:
    return rule.without("icon", "image", "colour", "story", "copies") if isinstance(rule, Map) else rule
