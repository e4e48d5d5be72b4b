"""Places, rules and counts, said from their values in the kit's language."""

from collections.abc import Iterable
from functools import reduce

from kit.dice.notation import dice_phrase
from kit.figures.board.scene import Scene
from kit.model.keys.counts import Amount
from kit.places import values as v


class PlaceWords:
    """`own` is the number of the entry that the words are about."""

    def __init__(self, scene: Scene, own: int) -> None:
        self.say, self.length = scene.theme.say, scene.length
        self.grid, self.own = scene.layout.board.grid, own
        self._join = scene.theme.words.join

    def listed(self, words: Iterable[str], either: bool) -> str:
        def join(first: str, second: str) -> str:
            if either:
                return self.say("{first} or {second}", first=first, second=second)
            return self.say("{first} and {second}", first=first, second=second)

        *most, last = words
        return reduce(join, [self._join(", ", most), last]) if most else last

    def point(self, bearing: int) -> str:
        say = self.say
        points = say("north"), say("north-east"), say("east"), say("south-east")
        return (*points, say("south"), say("south-west"), say("west"), say("north-west"))[bearing // 45]

    def side_of(self, bearing: int, place: str) -> str:
        say = self.say
        return (
            say("north of {place}", place=place),
            say("north-east of {place}", place=place),
            say("east of {place}", place=place),
            say("south-east of {place}", place=place),
            say("south of {place}", place=place),
            say("south-west of {place}", place=place),
            say("west of {place}", place=place),
            say("north-west of {place}", place=place),
        )[bearing // 45]

    def target(self, target: v.Target, either: bool = False) -> str:
        """With `either`, any one of several things is meant."""
        say = self.say
        match target:
            case v.Landmark():
                return {
                    v.Landmark.TABLE: say("the table"),
                    v.Landmark.CENTRE: say("the centre"),
                    v.Landmark.ZONES: say("any zone") if either else say("each zone"),
                    v.Landmark.PLAYERS: say("each player"),
                }[target]
            case v.Named(name, entry):
                return say("another {name}", name=name) if entry == self.own else say("{name}", name=name)
            case v.Numbered(markers, number):
                return say("{name}", name=f"{markers.name} {number}")
            case v.Region(_, _, v.Landmark.TABLE):
                return self.region(target, either)
            case v.Region():
                return say(
                    "{part} of {place}", part=self.region(target, either), place=self.target(target.of)
                )
            case v.PointOf(which, of):
                place = self.target(of, either)
                return {
                    "centre": say("the middle of {place}", place=place),
                    "start": say("the start of {place}", place=place),
                    "end": say("the end of {place}", place=place),
                }[which]
            case v.Between(first, second):
                return say(
                    "between {first} and {second}", first=self.target(first), second=self.target(second)
                )
            case v.Crossing(first, second):
                return say(
                    "where {first} meets {second}", first=self.target(first), second=self.target(second)
                )
            case v.CentreLine(bearing):
                return say("the diagonal") if bearing % 90 else say("the centre line")
            case v.Coordinates(east, south):
                far, down = self.length(east), self.length(south)
                return say("{east} from the west and {south} from the north", east=far, south=down)
            case v.CellBlock():
                assert self.grid
                return "–".join(map(self.grid.name, dict.fromkeys(target)))
            case v.SideOf(bearing, of):
                return self.side_of(bearing, self.target(of))

    def region(self, region: v.Region, either: bool) -> str:
        say, kind = self.say, region.kind

        def of_kind(edge: str, corner: str, half: str, quarter: str) -> str:
            return {"edge": edge, "corner": corner, "half": half, "quarter": quarter}[kind]

        def one(point: str) -> str:
            edge, corner = say("{point} edge", point=point), say("{point} corner", point=point)
            return of_kind(
                edge, corner, say("{point} half", point=point), say("{point} quarter", point=point)
            )

        match region.which:
            case v.Pick.LONG:
                return say("a long edge") if either else say("each long edge")
            case v.Pick.SHORT:
                return say("a short edge") if either else say("each short edge")
            case v.Pick.EACH if either:
                return of_kind(say("any edge"), say("any corner"), say("any half"), say("any quarter"))
            case v.Pick.EACH:
                return of_kind(say("each edge"), say("each corner"), say("each half"), say("each quarter"))
            case v.Pick.PLAYERS:
                edge, corner = say("each player's edge"), say("each player's corner")
                return of_kind(edge, corner, say("each player's half"), say("each player's quarter"))
            case bearings:
                return self.listed((one(self.point(each)) for each in bearings), either)

    def place(self, place: v.Place | int, either: bool = False) -> str:
        say = self.say
        match place:
            case int():
                return self.point(place)
            case v.On(target) | v.Against(target):
                return self.target(target, either)
            case v.Beside(gap, bearings, target):
                return self.listed(
                    (self._after(gap, self.side_of(each, self.target(target))) for each in bearings), either
                )
            case v.TwoSteps(steps, target):
                return self.listed((self.place(v.Beside(gap, (way,), target)) for gap, way in steps), False)
            case v.Turned(gap, side, target):
                name = self.target(target)
                sides = say("in front of {place}", place=name), say("to the right of {place}", place=name)
                others = say("behind {place}", place=name), say("to the left of {place}", place=name)
                return self._after(gap, (*sides, *others)[v.SIDES.index(side)])
            case v.FromEdges(edges):
                return self.listed((self.place(v.Away(gap, edge, None)) for gap, edge in edges), False)
            case v.Away(0, target, None):
                return say("at {place}", place=self.target(target))
            case v.Away(gap, target, aim):
                length, start = self.length(gap), self.target(target, either)
                if aim is None:
                    return say("{length} from {place}", length=length, place=start)
                return say(
                    "{length} from {place} towards {aim}", length=length, place=start, aim=self.place(aim)
                )
        return self.target(place, either)

    def _after(self, gap: float, words: str) -> str:
        return self.say("{length} {side}", length=self.length(gap), side=words) if gap else words

    def rule(self, conditions: v.Conditions) -> str:
        said = [self.listed(map(self._limit, condition), True) for condition in conditions]
        return ", ".join(said) or self.say("anywhere")

    def _limit(self, limit: v.Limit) -> str:
        say, length, [first, *others] = self.say, self.length(limit.gap), limit.targets
        place = self.listed((self.target(each, not limit.far) for each in limit.targets), not limit.far)
        if not limit.gap and limit.far:
            return say("outside {place}", place=place)
        if not limit.gap:
            return place if isinstance(first, v.SideOf) else say("inside {place}", place=place)
        if limit.far and limit.strictly:
            return say("more than {length} from {place}", length=length, place=place)
        if limit.far and isinstance(first, v.Named) and first.entry == self.own and not others:
            return say("at least {length} apart", length=length)
        if limit.far:
            return say("at least {length} from {place}", length=length, place=place)
        if limit.wholly:
            return say("wholly within {length} of {place}", length=length, place=place)
        if limit.strictly:
            return say("less than {length} from {place}", length=length, place=place)
        return say("within {length} of {place}", length=length, place=place)

    def count(self, amount: Amount) -> str:
        say, words = self.say, str(amount.number)
        if amount.dice:
            words = dice_phrase(amount.dice).said(say)
        elif amount.least is not None:
            words = f"{amount.least}–{words}" if amount.least else say("up to {count}", count=words)
        if amount.per == "player":
            return say("{count} per player", count=words)
        if amount.per == "side":
            return say("{count} per side", count=words)
        return say("{count} per player of {side}", count=words, side=amount.per) if amount.per else words
