"""Finding one way to place all that is left to the players. It proves their rules, and the map shows it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Generic, cast

import numpy as np
import shapely

from kit.board.bodies import TablePose
from kit.board.cell_sets import Numbers
from kit.board.items import SLACK, Allowed, BoardItem, Layer, Tie
from kit.board.spaces import Flags, P, Shapes, Space, TableSpace
from kit.findings import Code, Finding

# Loose looks best on a map. The others fit more in.
_TRIES = ["loose"] * 3 + ["spread"] * 3 + ["packed"] * 6 + ["spread"] * 6
_COMPARED = {"loose": 12, "spread": 400}  # spots, of which the most open is taken
_RECENT = 200
_MOST_MOVED = 120  # things that are placed afresh, when those placed first leave no room for the next
_MOST_JOSTLED, _JOSTLES, _JOSTLE_STEPS = 120, 10, 200

# For each entry, a row for each thing: its two coordinates, and the number of its pose.
Arrangement = dict[int, Numbers]


def with_examples(features: Sequence[BoardItem], space: Space[P]) -> tuple[list[BoardItem], list[Finding]]:
    loose = {
        number: each.allowed for number, each in enumerate(features) if each.allowed and each.allowed.most
    }
    arranged, findings, shown = list(features), [], np.empty((0, 2))
    standing: dict[int, Shapes] = {}
    searched: list[int] = []
    for group in _tied_groups(loose):
        obstacles = {
            layer: shapely.STRtree(np.concatenate(shapes))
            for layer in {loose[number].layer for number in group}
            if (shapes := [own for number, own in standing.items() if loose[number].layer == layer])
        }
        search = _Search({number: loose[number] for number in group}, space, shown[-_RECENT:], obstacles)
        found, rivals = search.run(), list[int]()
        if not found and obstacles:
            rivals = [number for number in standing if _are_rivals(loose[number], search.group.values())]
            if sum(loose[number].most for number in (*searched, *group)) <= _MOST_MOVED:
                everything = {number: loose[number] for number in _hosts_first([*searched, *group], loose)}
                again = _Search(everything, space, np.empty((0, 2)), {})
                if found := again.run():
                    search = again
        if not found:
            findings.append(_no_room(features, loose, search.failures, [*group, *rivals]))
            continue
        searched += group
        for number, spots in found.items():
            poses = tuple(search.poses[number][int(pose)] for pose in spots[:, 2])
            allowed = loose[number]._replace(examples=space.true_points(spots[:, :2]), example_poses=poses)
            arranged[number] = replace(features[number], allowed=allowed)
            shown = np.concatenate([shown, spots[:, :2]])
            if allowed.layer:
                standing[number] = search.shapes(number, spots)
    return arranged, findings


def _are_rivals(one: Allowed, others: Iterable[Allowed]) -> bool:
    return any(one.layer == other.layer and one.area.intersects(other.area) for other in others)


def _no_room(
    features: Sequence[BoardItem], loose: dict[int, Allowed], failures: Counter[int], together: list[int]
) -> Finding:
    [(worst, _)] = failures.most_common(1)
    others = [f'"{features[number].entry.name}"' for number in together if number != worst]
    entry, beside = features[worst].entry, f" together with {', '.join(others[:5])}" * bool(others)
    message = f'No way was found to place {loose[worst].most} of "{entry.name}"{beside} by the rules'
    return Finding(entry.place("count"), Code.NO_ROOM, message, "Use fewer, or loosen the rules.")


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
        ordered.append(min(needs, key=lambda n: (len(needs[n] & needs.keys()), loose[n].poses[0].room, n)))
        del needs[ordered[-1]]
    return ordered


def _in_pose(spots: Numbers, pose: int) -> Numbers:
    return np.column_stack([spots, np.full(len(spots), pose)])


@dataclass
class _Search(Generic[P]):
    group: dict[int, Allowed]
    space: Space[P]
    shown: Numbers  # earlier examples, which these keep away from if they can
    obstacles: dict[Layer | None, shapely.STRtree]  # earlier examples, which these must not overlap

    def __post_init__(self) -> None:
        self.failures = Counter[int]()
        self.random = np.random.default_rng(1)
        self.poses = {number: cast(list[P], [allowed.poses[0]]) for number, allowed in self.group.items()}
        # What keeps two things apart binds them both.
        self.apart: dict[tuple[int, int], list[Tie]] = {}
        for number, allowed in self.group.items():
            far = [(tie, host) for tie in allowed.ties if tie.far for host in tie.hosts]
            for tie, host in far:
                for pair in {(number, host), (host, number)} if host in self.group else ():
                    self.apart.setdefault(pair, []).append(tie)
        for one, other in permutations(self.group, 2):
            if (one, other) not in self.apart and self._would_collide(one, other):
                self.apart[one, other] = [Tie((other,), True, self.space.touching)]

    def _would_collide(self, one: int, other: int) -> bool:
        """Two of one layer do, unless a rule puts one inside the other."""
        first, second = self.group[one], self.group[other]
        is_inside = any(
            tie.wholly and host in tie.hosts
            for guest, host in ((first, other), (second, one))
            for tie in guest.ties
        )
        return bool(first.layer) and first.layer == second.layer and not is_inside

    def shapes(self, number: int, spots: Numbers) -> Shapes:
        shapes = np.empty(len(spots), object)
        for index, pose in enumerate(self.poses[number]):
            if (is_own := spots[:, 2] == index).any():
                shapes[is_own] = self.space.shapes(pose, spots[is_own, :2])
        return shapes

    def _clear_of_obstacles(self, number: int, spots: Numbers) -> Numbers:
        if (tree := self.obstacles.get(self.group[number].layer)) is None:
            return spots
        return np.delete(spots, tree.query(self.shapes(number, spots), "intersects")[0], axis=0)

    def run(self) -> Arrangement | None:
        """Things are turned only if they do not fit as they were typed."""
        found = self._try_each_manner() or self._try_jostling()
        if found or all(len(allowed.poses) == 1 for allowed in self.group.values()):
            return found
        for number, allowed in self.group.items():
            self.poses[number] = cast(list[P], [pose for pose in allowed.poses if pose.room])
        return self._try_each_manner()

    def _try_each_manner(self) -> Arrangement | None:
        for turn, manner in enumerate(_TRIES):
            placed: Arrangement = {}
            if all(self._place(number, placed, manner, turn) for number in self.group):
                if self._are_near(self._before_their_hosts(), placed):
                    return placed
                self.failures[next(iter(self.group))] += 1
        return None

    def _before_their_hosts(self) -> list[int]:
        """Of things that must be near each other, one had to be placed with nothing to be near."""
        order = list(self.group)
        return [
            number
            for index, number in enumerate(order)
            if any(
                not tie.far and set(tie.hosts) & set(order[index + 1 :]) for tie in self.group[number].ties
            )
        ]

    def _try_jostling(self) -> Arrangement | None:
        count, space = sum(each.most for each in self.group.values()), self.space
        if not isinstance(space, TableSpace) or count > _MOST_JOSTLED:
            return None
        return next(filter(None, (self._jostle(space) for _ in range(_JOSTLES))), None)

    def _spots(self, number: int, manner: str, turn: int) -> Numbers:
        """The poses take turns at coming first."""
        own_ties, count = self.apart.get((number, number), []), self.group[number].most
        by_pose = [
            _in_pose(
                self.space.packed_spots(pose, own_ties, turn)
                if manner == "packed"
                else self.space.spots(pose, count, self.random, is_loose=manner == "loose"),
                index,
            )
            for index, pose in enumerate(self.poses[number])
        ]
        first = (turn // 3 + 1) % len(by_pose)
        return np.concatenate([*by_pose[first:], *by_pose[:first]])

    def _place(self, number: int, placed: Arrangement, manner: str, turn: int) -> bool:
        placed[number] = np.empty((0, 3))
        spots = self._open_to_guests(number, self._spots(number, manner, turn))
        spots = self._clear_of_obstacles(number, self._far_enough(number, spots, placed))
        for _ in range(self.group[number].most):
            choices = self._near_enough(number, spots, placed)
            if len(choices) < _COMPARED["loose"] and (around := self._around_hosts(number, placed)):
                more = self._far_enough(number, np.concatenate(around), placed)
                spots = np.concatenate([spots, self._clear_of_obstacles(number, more)])
                choices = self._near_enough(number, spots, placed)
            if not len(choices):
                self.failures[number] += 1
                return False
            spot = self._choose(choices, placed, manner)
            placed[number] = np.concatenate([placed[number], [spot]])
            if (number, number) in self.apart:
                spots = self._far_enough(number, spots, {number: spot[None]})
            elif len(spots) > 1:
                spots = spots[self.space.between(spots[:, :2], spot[:2]) >= SLACK]
        return True

    def _choose(self, choices: Numbers, placed: Arrangement, manner: str) -> Numbers:
        own = [points[-_RECENT:, :2] for points in placed.values()]
        others = np.concatenate([*([self.shown] if manner == "loose" else []), *own])[-_RECENT:]
        best = 0
        if manner != "packed" and len(others):
            compared = choices[: _COMPARED[manner], None, :2]
            best = int(self.space.between(compared, others).min(axis=1).argmax())
        spot: Numbers = choices[best]
        return spot

    def _open_to_guests(self, number: int, spots: Numbers) -> Numbers:
        """Those spots first from which the things that must be near this one can reach their own areas."""
        is_open = np.ones(len(spots), bool)
        for guest, allowed in self.group.items():
            for tie in allowed.ties:
                if not tie.far and number in tie.hosts and guest != number:
                    is_open &= self.space.reaches(tie, self.poses[guest][0], spots[:, :2])
        return (
            spots[is_open]
            if is_open.sum() >= len(spots) / 2
            else np.concatenate([spots[is_open], spots[~is_open]])
        )

    def _by_pose(self, number: int, points: Numbers) -> list[tuple[P, Numbers]]:
        groups = [(pose, points[points[:, 2] == index, :2]) for index, pose in enumerate(self.poses[number])]
        return [(pose, own) for pose, own in groups if len(own)]

    def _keeps(self, tie: Tie, number: int, spots: Numbers, host: P, hosts: Numbers) -> Flags:
        if len(poses := self.poses[number]) == 1:
            return self.space.keeps(tie, poses[0], spots[:, :2], host, hosts)
        keeps = np.zeros(len(spots), bool)
        for index, pose in enumerate(poses):
            is_own = spots[:, 2] == index
            keeps[is_own] = self.space.keeps(tie, pose, spots[is_own, :2], host, hosts)
        return keeps

    def _far_enough(self, number: int, spots: Numbers, placed: Arrangement) -> Numbers:
        for other, points in placed.items():
            for tie in self.apart.get((number, other), ()):
                for point in points:
                    host = self.poses[other][int(point[2])]
                    spots = spots[self._keeps(tie, number, spots, host, point[None, :2])]
        return spots

    def _near_rules(self, number: int, placed: Arrangement) -> Iterator[tuple[Tie, list[tuple[P, Numbers]]]]:
        """Each rule to be near something, and where such things stand so far."""
        for tie in (each for each in self.group[number].ties if not each.far):
            standing = [host for host in tie.hosts if host in placed]
            if hosts := [each for host in standing for each in self._by_pose(host, placed[host][-_RECENT:])]:
                yield tie, hosts

    def _around_hosts(self, number: int, placed: Arrangement) -> list[Numbers]:
        return [
            _in_pose(self.space.around(tie, pose, host, points, self.random), index)
            for index, pose in enumerate(self.poses[number])
            for tie, hosts in self._near_rules(number, placed)
            for host, points in hosts
        ]

    def _near_enough(self, number: int, spots: Numbers, placed: Arrangement) -> Numbers:
        for tie, hosts in self._near_rules(number, placed):
            spots = spots[np.logical_or.reduce([self._keeps(tie, number, spots, *each) for each in hosts])]
        return spots

    def _jostle(self, space: TableSpace) -> Arrangement | None:
        """Things that are too close push each other apart, which finds tight fits that choosing misses.

        Each pushes as the circle round it, so what is found holds for its true shape too."""
        poses = {number: cast(TablePose, own[0]) for number, own in self.poses.items()}
        owners = [number for number, allowed in self.group.items() for _ in range(allowed.most)]
        apart = {
            (one, other): max(space.farthest(tie, poses[one], poses[other]) for tie in ties)
            for (one, other), ties in self.apart.items()
        }
        least = np.array([[apart.get((one, other), 0.0) for other in owners] for one in owners])
        np.fill_diagonal(least, 0)
        own = {number: np.array(owners) == number for number in self.group}
        points = np.empty((len(owners), 2))
        for number, allowed in self.group.items():
            spots = space.spots(poses[number], allowed.most, self.random, False)
            points[own[number]] = self.random.choice(spots, allowed.most)
        points += self.random.random(points.shape)
        for _ in range(_JOSTLE_STEPS):
            for number, pose in poses.items():
                points[own[number]] = space.pull_inside(points[own[number]], pose)
            gaps = space.between(points[:, None], points)
            if (gaps >= least).all():
                placed = {number: _in_pose(points[own[number]], 0) for number in self.group}
                are_clear = all(
                    len(self._clear_of_obstacles(*each)) == len(each[1]) for each in placed.items()
                )
                return placed if are_clear and self._are_near(self.group, placed) else None
            push = np.maximum(least * 1.002 - gaps, 0) / np.maximum(gaps, SLACK)
            points += ((points[:, None] - points) * push[..., None]).sum(axis=1) * 0.7
        return None

    def _are_near(self, numbers: Collection[int], placed: Arrangement) -> bool:
        for number in numbers:
            for index, point in enumerate(placed[number]):
                others = placed | {number: np.delete(placed[number], index, axis=0)}
                if not len(self._near_enough(number, point[None], others)):
                    return False
        return True
