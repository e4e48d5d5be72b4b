"""Finding one way to place all that is left to the players. It proves their rules, and the map shows it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kit.board.cell_sets import Numbers
from kit.board.items import SLACK, Allowed, BoardItem
from kit.board.spaces import CellSpace, TableSpace
from kit.findings import Code, Finding

# Loose looks best on a map. The others fit more in.
_TRIES = ["loose"] * 3 + ["spread"] * 3 + ["packed"] * 6 + ["spread"] * 6
_COMPARED = {"loose": 12, "spread": 400}  # spots, of which the most open is taken
_RECENT = 200
_MOST_JOSTLED, _JOSTLES, _JOSTLE_STEPS = 120, 10, 200

Arrangement = dict[int, Numbers]


def with_examples(
    features: Sequence[BoardItem], space: TableSpace | CellSpace
) -> tuple[list[BoardItem], list[Finding]]:
    loose = {
        number: each.allowed for number, each in enumerate(features) if each.allowed and each.allowed.most
    }
    arranged, findings, shown = list(features), [], np.empty((0, 2))
    for group in _tied_groups(loose):
        search = _Search({number: loose[number] for number in group}, space, shown[-_RECENT:])
        if found := search.run():
            for number, spots in found.items():
                allowed = loose[number]._replace(examples=space.true_points(spots))
                arranged[number] = replace(features[number], allowed=allowed)
                shown = np.concatenate([shown, spots])
        else:
            [(worst, _)] = search.failures.most_common(1)
            others = [f'"{features[number].entry.name}"' for number in group if number != worst]
            entry, beside = features[worst].entry, f" together with {', '.join(others[:5])}" * bool(others)
            message = f'No way was found to place {loose[worst].most} of "{entry.name}"{beside} by the rules'
            findings.append(
                Finding(entry.place("count"), Code.NO_ROOM, message, "Use fewer, or loosen the rules.")
            )
    return arranged, findings


def _tied_groups(loose: dict[int, Allowed]) -> Iterator[list[int]]:
    """Things whose rules name each other. In each group, what must be near something comes after it."""
    tied: dict[int, set[int]] = {number: set() for number in loose}
    for number, allowed in loose.items():
        for host in (host for tie in allowed.ties for host in tie.hosts if host in loose):
            tied[number].add(host)
            tied[host].add(number)
    left = set(loose)
    for start in loose:
        if start in left:
            group = [start]
            left.remove(start)
            for number in group:
                group += sorted(tied[number] & left)
                left -= tied[number]
            yield _hosts_first(group, loose)


def _hosts_first(group: Collection[int], loose: dict[int, Allowed]) -> list[int]:
    needs = {n: {host for tie in loose[n].ties if not tie.far for host in tie.hosts} - {n} for n in group}
    ordered: list[int] = []
    while needs:
        # Of those that are ready, the one with the least room goes first.
        ordered.append(min(needs, key=lambda n: (len(needs[n] & needs.keys()), loose[n].centres.area, n)))
        del needs[ordered[-1]]
    return ordered


@dataclass
class _Search:
    group: dict[int, Allowed]
    space: TableSpace | CellSpace
    shown: Numbers  # earlier examples, which these keep away from if they can

    def __post_init__(self) -> None:
        self.failures = Counter[int]()
        self.random = np.random.default_rng(1)
        # The least distance between the middles of two things.
        self.apart: dict[tuple[int, int], float] = {}
        for number, allowed in self.group.items():
            for gap, host in ((tie.gap, host) for tie in allowed.ties if tie.far for host in tie.hosts):
                if host in self.group:
                    least = gap + allowed.radius + self.group[host].radius - SLACK
                    least = max(least, self.apart.get((number, host), 0))
                    self.apart[number, host] = self.apart[host, number] = least

    def run(self) -> Arrangement | None:
        for turn, manner in enumerate(_TRIES):
            placed: Arrangement = {}
            if all(self._place(number, placed, manner, turn) for number in self.group):
                return placed
        if (
            isinstance(self.space, TableSpace)
            and sum(each.most for each in self.group.values()) <= _MOST_JOSTLED
        ):
            space = self.space
            return next(filter(None, (self._jostle(space) for _ in range(_JOSTLES))), None)
        return None

    def _place(self, number: int, placed: Arrangement, manner: str, turn: int) -> bool:
        allowed, pitch = self.group[number], self.apart.get((number, number), 0)
        if manner == "packed":
            spots = self.space.packed_spots(allowed, pitch, turn)
        else:
            spots = self.space.spots(allowed, self.random, is_loose=manner == "loose")
        placed[number] = np.empty((0, 2))
        spots = self._far_enough(number, self._open_to_guests(number, spots), placed)
        for _ in range(allowed.most):
            choices = self._near_enough(number, spots, placed)
            if len(choices) < _COMPARED["loose"] and (hosts := self._hosts(number, placed)):
                around = np.concatenate([self.space.around(allowed, *host, self.random) for host in hosts])
                spots = np.concatenate([spots, self._far_enough(number, around, placed)])
                choices = self._near_enough(number, spots, placed)
            if not len(choices):
                self.failures[number] += 1
                return False
            spot = self._choose(choices, placed, manner)
            placed[number] = np.concatenate([placed[number], [spot]])
            spots = (
                spots[self.space.between(spots, spot) >= max(pitch, SLACK)]
                if pitch or len(spots) > 1
                else spots
            )
        return True

    def _choose(self, choices: Numbers, placed: Arrangement, manner: str) -> Numbers:
        others = np.concatenate([*([self.shown] if manner == "loose" else []), *placed.values()])[-_RECENT:]
        best = 0
        if manner != "packed" and len(others):
            best = int(self.space.between(choices[: _COMPARED[manner], None], others).min(axis=1).argmax())
        spot: Numbers = choices[best]
        return spot

    def _open_to_guests(self, number: int, spots: Numbers) -> Numbers:
        """Those spots first from which the things that must be near this one can reach their own areas."""
        is_open = np.ones(len(spots), bool)
        for guest in self.group.values():
            for tie in guest.ties:
                if not tie.far and number in tie.hosts and guest is not self.group[number]:
                    is_open &= self.space.reaches(spots, guest, tie.gap + guest.radius)
        return (
            spots[is_open]
            if is_open.sum() >= len(spots) / 2
            else np.concatenate([spots[is_open], spots[~is_open]])
        )

    def _far_enough(self, number: int, spots: Numbers, placed: Arrangement) -> Numbers:
        for other, points in placed.items():
            for point in points if (number, other) in self.apart else ():
                spots = spots[self.space.between(spots, point) >= self.apart[number, other]]
        return spots

    def _reaches(self, number: int, placed: Arrangement) -> list[list[tuple[Numbers, float]]]:
        """For each rule to be near something: where each such thing stands, and how near is enough."""
        allowed, rules = self.group[number], []
        for tie in (each for each in allowed.ties if not each.far):
            hosts = [host for host in tie.hosts if len(placed.get(host, ()))]
            reaches = [max(0, tie.gap + allowed.radius + self.group[host].radius) + SLACK for host in hosts]
            rules.append(
                [(placed[host][-_RECENT:], reach) for host, reach in zip(hosts, reaches, strict=True)]
            )
        return [rule for rule in rules if rule]

    def _hosts(self, number: int, placed: Arrangement) -> list[tuple[Numbers, float]]:
        return [host for rule in self._reaches(number, placed) for host in rule]

    def _near_enough(self, number: int, spots: Numbers, placed: Arrangement) -> Numbers:
        for rule in self._reaches(number, placed):
            near = [self.space.between(spots[:, None], points).min(axis=1) <= reach for points, reach in rule]
            spots = spots[np.logical_or.reduce(near)]
        return spots

    def _jostle(self, space: TableSpace) -> Arrangement | None:
        """Things that are too close push each other apart, which finds tight fits that choosing misses."""
        owners = [number for number, allowed in self.group.items() for _ in range(allowed.most)]
        least = np.array([[self.apart.get((one, other), 0.0) for other in owners] for one in owners])
        np.fill_diagonal(least, 0)
        own = {number: np.array(owners) == number for number in self.group}
        points = np.empty((len(owners), 2))
        for number, allowed in self.group.items():
            points[own[number]] = self.random.choice(space.spots(allowed, self.random, False), allowed.most)
        points += self.random.random(points.shape)
        for _ in range(_JOSTLE_STEPS):
            for number, allowed in self.group.items():
                points[own[number]] = space.pull_inside(points[own[number]], allowed)
            gaps = space.between(points[:, None], points)
            if (gaps >= least).all():
                placed = {number: points[own[number]] for number in self.group}
                return placed if self._are_near(placed) else None
            push = np.maximum(least * 1.002 - gaps, 0) / np.maximum(gaps, SLACK)
            points += ((points[:, None] - points) * push[..., None]).sum(axis=1) * 0.7
        return None

    def _are_near(self, placed: Arrangement) -> bool:
        for number, points in placed.items():
            for index, point in enumerate(points):
                others = placed | {number: np.delete(points, index, axis=0)}
                if not len(self._near_enough(number, point[None], others)):
                    return False
        return True
