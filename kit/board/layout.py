"""Working out a whole board: each zone and feature after those that it is placed by."""

from collections.abc import Callable
from dataclasses import replace

import shapely

from kit import limits, units
from kit.board import areas, markers, paths, rules
from kit.board.plan import BoardItem, BoardLayout
from kit.board.resolver import BoardResolver, Waiting, plain
from kit.findings import Code, Finding, InputError, refuse
from kit.model.board import Board, Feature, Zone
from kit.model.scenario import Scenario

Maker = Callable[[BoardResolver], BoardItem]

# The key that makes each kind of thing, and the other keys of position that it reads.
_MAKERS: tuple[tuple[str, Maker, str], ...] = (
    ("along", markers.row, "spacing"),
    ("ring", markers.circle, "at_ around"),
    ("grid", markers.grid, "at_ spacing"),
    ("points", areas.polygon, ""),
    ("start_of", paths.stretch, "depth length"),
    ("end_of", paths.stretch, "depth length"),
    ("from_", paths.path, "to via width length spacing"),
    ("to", paths.path, "via width length"),
    ("edge", areas.strip, "of depth within width length"),
    ("corner", areas.corner, "of depth within length"),
    ("half", areas.share, "of"),
    ("quarter", areas.share, "of"),
    ("around", areas.ring, "within beyond"),
    ("within", areas.ring, "at_ beyond"),
    ("at_", areas.solid, ""),
)
_POSITION = tuple(dict.fromkeys(word for key, _, others in _MAKERS for word in (key, *others.split())))
_ALIKE = {
    "edge": ("depth", "within", "width"),
    "corner": ("depth", "within", "length"),
    **dict.fromkeys(("start_of", "end_of"), ("depth", "length")),
}
_ONE_MEASURE = 'Delete one of the two. For an oblong, give only a `size` such as 24" x 8".'
_UNSIZED = {
    **dict.fromkeys(("from_", "to"), "Write `width` for a path, or add a `count` for a row of markers."),
    **dict.fromkeys(("start_of", "end_of"), "Write `depth` for how much of the path it covers."),
    **dict.fromkeys(("around", "within"), "Delete it: `within` says how far the ring reaches."),
    **dict.fromkeys(("half", "quarter", "points"), "Delete it, or add a `count` for what is placed there."),
}
_last: list[tuple[Scenario, BoardLayout]] = []


def lay_out_board(scenario: Scenario) -> BoardLayout:
    """The checks and every piece of a kit ask for the same plan, so the last one is kept."""
    for known, plan in _last[:]:
        if known is scenario:
            return plan
    assert scenario.board
    plan = _lay_out(scenario, scenario.board)
    _last[:] = [(scenario, plan)]
    return plan


def _lay_out(scenario: Scenario, board: Board) -> BoardLayout:
    entries = (*board.zones, *board.features)
    width, height, _ = board.size
    table = shapely.box(0, 0, width, height)
    if past := _past_limits(board, entries):
        return BoardLayout(board, table, (), (past,))
    if not entries:
        return BoardLayout(board, table, (), ())
    resolver = BoardResolver(scenario, table, board.unit, entries, entries[0])
    findings: list[Finding] = []
    for entry in entries:
        chain = [] if id(entry) in resolver.done else [entry]
        while chain:
            resolver.entry, resolver.per_player = chain[-1], False
            try:
                piece = _piece(resolver)
            except Waiting as waiting:
                start = next((n for n, each in enumerate(chain) if each is waiting.entry), None)
                if start is None:
                    chain.append(waiting.entry)
                    continue
                findings.append(_cycle(chain[start:], waiting))
                piece = BoardItem(resolver.entry, "solid", ())
            except InputError as refused:
                findings += refused.findings
                piece = BoardItem(resolver.entry, "solid", ())
            resolver.done[id(chain.pop())] = replace(piece, per_player=resolver.per_player)
    return BoardLayout(board, table, tuple(resolver.done[id(entry)] for entry in entries), tuple(findings))


def _past_limits(board: Board, entries: tuple[Feature, ...]) -> Finding | None:
    if max(board.size[:2]) > limits.BOARD_FEET * 12 * units.INCH or min(board.size[:2]) < units.INCH:
        hint = f"Each side is from 1″ to {limits.BOARD_FEET}′. Note that \" is inches, and ' is feet."
        return Finding(board.place("size"), Code.LIMIT, "No table is this size", hint)
    if len(entries) > limits.BOARD_ENTRIES:
        hint = f"The most is {limits.BOARD_ENTRIES}. A set of markers counts as one."
        return Finding(
            entries[limits.BOARD_ENTRIES].at, Code.LIMIT, "The board has too many zones and features", hint
        )
    return None


def _cycle(chain: list[Feature], waiting: Waiting) -> Finding:
    names = [f'"{entry.name}"' for entry in (*chain, chain[0])]
    message = f"{names[0]} is placed by " + (
        ", which is placed by ".join(names[1:]) if chain[1:] else "itself"
    )
    return Finding(waiting.at, Code.CYCLE, message, "Place one of them by the centre, an edge or a corner.")


def _piece(resolver: BoardResolver) -> BoardItem:
    entry = resolver.entry
    given = {word for word in _POSITION if getattr(entry, word)}
    if any(map(rules.is_rule, entry.at_)):
        given.remove("at_")
    key, make, reads = next((row for row in _MAKERS if row[0] in given), ("", None, ""))
    for word in _POSITION:
        if word in given and word != key and word not in reads.split():
            name, other = (each.replace("_", " ").strip() for each in (word, key))
            message = (
                f"`{name}` means nothing beside `{other}`" if key else f"`{name}` alone does not place it"
            )
            hint = "Delete one of the two." if key else "Add `at`, `edge`, `around`, or `from` and `to`."
            if key == "at_" and word in ("width", "length", "depth"):
                hint = 'Give it a `size` such as 8" x 6", or write a strip as `{edge: north, depth: 8"}`.'
            refuse(entry.place(name), Code.SCHEMA, message, hint)
    _need_one_measure(entry, key)
    if make in (markers.row, markers.circle, markers.grid) or (make is paths.path and entry.count):
        return markers.row(resolver) if make is paths.path else make(resolver)
    is_zone, loose = isinstance(entry, Zone), bool(rules.phrases(entry))
    if make is None:
        if is_zone and not loose:
            hint = 'Add keys such as `edge: north` and `depth: 8"`.'
            refuse(entry.at, Code.SCHEMA, f'The zone "{entry.name}" has no place', hint)
        return rules.placed(resolver, None)
    piece = make(resolver)
    if not (loose or entry.count) or (not loose and markers.fixed_count(resolver) == len(piece.parts)):
        return piece
    if make is areas.solid and not is_zone:
        piece = _region(resolver)
    return rules.placed(resolver, replace(piece, per_player=resolver.per_player))


def _need_one_measure(entry: Feature, key: str) -> None:
    """Of two keys that give the same measure, one would be passed over."""
    alike = _ALIKE.get(key, ())
    # With a count or a rule, `size` is that of the things which stand in the area.
    sized = entry.size and not (entry.count or (rules.phrases(entry) and not isinstance(entry, Zone)))
    given = [word for word in alike if getattr(entry, word)]
    if given[1:] or (sized and given and key in ("edge", "corner")):
        word = given[1] if given[1:] else "size"
        refuse(entry.place(word), Code.SCHEMA, f"`{word}` means nothing beside `{given[0]}`", _ONE_MEASURE)
    if sized and key in _UNSIZED:
        name = key.replace("_", " ").strip()
        refuse(entry.place("size"), Code.SCHEMA, f"`size` means nothing beside `{name}`", _UNSIZED[key])


def _region(resolver: BoardResolver) -> BoardItem:
    """With a count or a rule, `at` names the area in which the players place it."""
    entry = resolver.entry
    found = [resolver.find(plain(phrase), phrase.at) for phrase in entry.at_]
    if any(parts is None or not all(part.shape.area for part in parts) for parts in found):
        hint = "Use `ring`, `grid` or `along` for a set of markers; or name an area, for the players to fill."
        refuse(
            entry.place("at"),
            Code.SCHEMA,
            f'"{entry.name}" has a fixed place, so it takes no count or rule',
            hint,
        )
    return BoardItem(entry, "area", tuple(part for parts in found for part in parts or ()))
