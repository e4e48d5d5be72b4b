"""What a creature does by itself: phases in order, and in each the first line that applies."""

from kit.scenario.entry import Entry, key
from kit.scenario.tree import BLANK
from kit.scenario.values import ByName, Icon, Line, Listed


class Step(Entry):
    """A line of a phase, or what one answer of a roll leads to. Under `rows`, its name is its roll."""

    short = "do"

    while_: Line = key(BLANK, "The state in which this line applies.")
    if_: Line = key(BLANK, "A question; the line applies when the answer is yes.")
    else_: Listed[Line] = key((), "What to do when no line above applies.")
    dice: Line = key(BLANK, "Dice to roll, with `rows`.")
    rows: ByName["Step"] = key((), "What each roll leads to.")
    roll: Line = key(BLANK, "A chart to roll on.")
    pass_: "Step | None" = key(None, "What follows when the chart's target is met.")
    fail: "Step | None" = key(None, "What follows when it is not.")
    do: Listed[Line] = key((), "An action, or a list of them.")
    become: Line = key(BLANK, "The state that the creature is now in.")
    go_to: Line = key(BLANK, "The phase to go to, or `end`.")


class Phase(Entry):
    short = "steps"

    steps: Listed[Step] = key((), "Its lines; the first that applies wins.")
    icon: Icon = key(BLANK, "A bundled icon.")
