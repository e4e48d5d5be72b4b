"""What a creature does by itself: phases in order, and in each the first line that applies."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from kit.model.keys.dice import NO_DICE, NO_NEED, NO_ROLL, DiceText, Need, RollText
from kit.model.keys.entry import Entry, Keyed, Mistake, key
from kit.model.keys.short_forms import rolled_dice, written_out
from kit.model.keys.values import ByName, Icon, Line, Listed, Prose, Sentence, Words, without_repeats
from kit.model.secrets import Concealable
from kit.names import fold, keyword
from kit.read.tree import BLANK, Map, Node, Seq, Text, entries

END = "end"


class Step(Entry):
    """A line of a phase, or what one answer of a roll leads to. Under `rows`, its name is its roll."""

    short = "do"

    name: RollText = NO_ROLL
    while_: Words = key((), "The state, or states, in which this line applies.")
    if_: Sentence = key(BLANK, "A question; the line applies when the answer is yes.")
    else_: "Step | None" = key(None, "What to do when no line above applies.")
    pick: Listed[Sentence] = key((), "Whom it targets, in order of priority.")
    ties: Sentence = key(BLANK, "How to choose between equal targets.")
    dice: DiceText = key(NO_DICE, "Dice to roll, with `rows` or `need`.")
    roll: Line = key(BLANK, "A chart to roll on.")
    draw: Line = key(BLANK, "A deck to draw a card from.")
    rows: ByName["Step"] = key((), "What each roll, or each card, leads to.")
    need: Need = key(NO_NEED, "The target of the `dice`, such as 4+.")
    pass_: "Step | None" = key(None, "What follows when the target is met.")
    fail: "Step | None" = key(None, "What follows when it is not.")
    do: Listed[Sentence] = key((), "An action, or a list of them.")
    become: Line = key(BLANK, "The state that the creature is now in.")
    then: Listed["Step"] = key((), "Lines to try next, once this one is done.")
    go_to: Line = key(BLANK, "The phase to go to, or `end`.")

    _short_forms = written_out(rolled_dice)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        for wrong, word, message, hint in (
            (self.dice and self.roll, "roll", "A line has `dice` or `roll`, not both", "Delete one."),
            (
                self.draw and (self.dice or self.roll),
                "draw",
                "A line rolls or draws, not both",
                "Put one under `then`.",
            ),
            (self.rows and not self.rolls, "rows", "These rows have nothing to roll", "Add `dice: D6`."),
            (self.need and not self.dice, "need", "This target has no dice", "Add `dice: D6`."),
            (self.ties and not self.pick, "ties", "There are no targets to tie", "List them under `pick`."),
            (
                self.rows and (self.need or self.pass_ or self.fail),
                "rows",
                "A roll has `rows`, or `pass` and `fail`, not both",
                "Write the other answers as rows too.",
            ),
            (
                (self.pass_ or self.fail) and not (self.need or self.roll),
                "pass" if self.pass_ else "fail",
                "There is no roll here to pass or fail",
                "Add `dice` and `need`, or `roll` with a chart's name. After `if`, write `do` and `else`.",
            ),
            (
                self._else_comes_late and not (self.if_ or self.while_),
                "else",
                "This `else` follows no question",
                "Add an `if` to the line. For a roll that misses its target, write `fail`.",
            ),
        ):
            if wrong:
                raise Mistake(self.place(word), message, hint)
        if self.else_ and not (self.if_ or self._else_comes_late):
            # The keys beside such an `else` join those under it.
            for word, name in self.keywords().items():
                if word not in ("do", "else") and getattr(self, name) and getattr(self.else_, name):
                    message = f"`{word}` stands both under this `else` and beside it"
                    raise Mistake(self.place(word), message, "Join the two, or delete one.")
        return self

    @property
    def _else_comes_late(self) -> bool:
        """It follows something to do, so it is an alternative to that, and does not open the line."""
        words = (keyword(word) for word, _ in self.tree.pairs) if self.else_ else ()
        return next((word for word in words if word != "while"), "else") != "else"

    @property
    def rolls(self) -> bool:
        return bool(self.dice or self.roll or self.draw)

    @property
    def targets(self) -> list[RollText]:
        """The rolls of its rows, or else its `need`."""
        return [need for _, need in self.need.meaning] or [row.name for row in self.rows]

    @property
    def answers(self) -> tuple["Step", ...]:
        """What its roll can lead to, as far as it is written."""
        return self.rows or tuple(each for each in (self.pass_, self.fail) if each)

    @property
    def next_lines(self) -> tuple["Step", ...]:
        """Those under `then`. A list of plain actions is one line."""
        if len(self.then) > 1 and all(isinstance(step.node, Text) for step in self.then):
            actions = tuple(action for step in self.then for action in step.do)
            return (self.then[0].model_copy(update={"do": actions}),)
        return tuple(line for step in self.then for line in step.lines)

    @property
    def is_only_then(self) -> bool:
        return bool(self.then) and not any(
            getattr(self, name) for name in self.keywords().values() if name != "then"
        )

    @property
    def ends(self) -> bool:
        return fold(self.go_to) == END

    def holds_in(self, state: str) -> bool:
        """`state` is folded."""
        return not self.while_ or any(fold(each) == state for each in self.while_)

    @property
    def lines(self) -> tuple["Step", ...]:
        """The step as lines to try in order, none of which has an `else` of its own."""
        if not self.else_:
            return (self,)
        own = self.model_copy(update={"else_": None})
        rest = self.else_.lines
        if self.while_ and not self.if_ and self._else_comes_late:
            return (own, *rest)
        if self.if_:
            return (own, *(each.model_copy(update={"while_": each.while_ or self.while_}) for each in rest))
        # With no question of its own, `else` only opens the line, and the keys beside it finish it.
        beside = {name: getattr(own, name) for name in own.model_fields_set - {"name", "else_", "do"}}
        return (rest[0].model_copy(update=beside | {"do": (*rest[0].do, *own.do)}), *rest[1:])


class Phase(Concealable):
    short = "steps"

    steps: Listed[Step] = key((), "Its lines; the first that applies wins.")
    text: Prose = key(BLANK, "A note under the phase's name.")
    card: Prose = key(BLANK, "Shorter wording of the note, for cards and narrow columns.")
    icon: Icon = key(BLANK, "A bundled icon.")

    @property
    def lines(self) -> tuple[Step, ...]:
        return tuple(line for step in self.steps for line in step.lines)


def every_line(lines: Iterable[Step]) -> Iterator[Step]:
    """These lines, and those that their rolls lead to at any depth."""
    for line in lines:
        yield line
        for answer in line.answers:
            yield from every_line(answer.lines)
        yield from every_line(line.next_lines)


def stages(lines: Iterable[Step]) -> list[list[Step]]:
    """In each, the first line that applies wins. A line with only `then` starts the next."""
    found: list[list[Step]] = [[]]
    for line in lines:
        if line.is_only_then:
            found += stages(line.next_lines)
        else:
            found[-1].append(line)
    return [stage for stage in found if stage]


def _is_line(node: Node) -> bool:
    return isinstance(node, Map) and any(keyword(word) in Step.keywords() for word, _ in node.pairs)


def _phase(body: Node) -> Node:
    """A phase with one line may leave out `steps` and the dash. A list of plain actions is one line."""
    if isinstance(body, Seq) and body.items and all(isinstance(item, Text) for item in body.items):
        return Map.of(
            [(Text.placed("steps", body.at), Map.of([(Text.placed("do", body.at), body)], body))], body
        )
    if not isinstance(body, Map) or not _is_line(body) or body.get("steps"):
        return body
    own = [pair for pair in body.pairs if keyword(pair[0]) in Phase.keywords()]
    return Map.of([*own, (Text.placed("steps", body.at), body.without(*Phase.keywords()))], body)


def _phases(node: Node) -> list[Keyed]:
    """Phases under their names; or a plain list of lines, which is one phase with no name."""
    if isinstance(node, Seq) and any(isinstance(item, Text) or _is_line(item) for item in node.items):
        return [Keyed(BLANK, _phase(node))]
    return [Keyed(name, _phase(body)) for name, body in without_repeats(entries(node))]


Behaviour = Annotated[tuple[Phase, ...], BeforeValidator(_phases)]
