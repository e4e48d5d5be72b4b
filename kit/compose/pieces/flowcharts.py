"""Each creature's flowchart, as pages and as one picture."""

from collections.abc import Iterator, Sequence
from itertools import count

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, Svg
from kit.drawing import Drawing, Item, Path, rectangle
from kit.model.creatures import Creature
from kit.names import slug
from kit.typeset.blocks import drawn, flow

_EXTRAS = ("rules", "needs")
_MOST_PAGES_TO_FILL = 3
# The picture is as wide as a page's text, and goes on in another column past this height.
_WIDTH, _HEIGHT, _MARGIN = 540.0, 2400.0, 20.0


def outputs(job: Job) -> Iterator[Output]:
    creatures = [creature for creature in job.scenario.creatures if creature.behaviour]
    sharers: dict[object, list[Creature]] = {}
    for creature in creatures:
        sharers.setdefault(creature.conduct, []).append(creature)
    for creature, name in zip(creatures, _file_names(creatures), strict=True):
        group = sharers[creature.conduct]
        # The first one's pages go into kit.pdf, so they speak for them all.
        first = creature is group[0]
        others = group[1:] if first else []
        title = job.theme.say("{name}: flowchart", name=creature.name)
        advice = job.theme.say("Keep it beside the table, to run {name}.", name=creature.name)
        yield Pdf(name, title, _pages(job, creature, others), advice, in_kit=first)
        picture = _picture(job, creature)
        yield Svg(name, title, picture)
        if job.settings.png:
            yield Pngs([(f"png/{name}", picture)])


def _file_names(creatures: Sequence[Creature]) -> list[str]:
    names: dict[str, None] = {}
    for creature in creatures:
        # A file's name is limited in bytes, and a letter may take four.
        stem = f"flow-{slug(creature.name)[:50].rstrip('-') or 'creature'}"
        choices = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        names[next(name for name in choices if name not in names)] = None
    return list(names)


def _context(creature: Creature, others: Sequence[Creature], extras: Sequence[str]) -> dict[str, object]:
    tables: dict[tuple[str, ...], list[Creature]] = {}
    for each in (creature, *others):
        if each.profile:
            tables.setdefault(tuple(stat for stat, _ in each.profile), []).append(each)
    rules: dict[tuple[str, str], list[str]] = {}
    for each in (creature, *others) if "rules" in extras else ():
        for rule in each.rules:
            rules.setdefault((rule.name, rule.card or rule.text), []).append(each.name)
    return {
        "creature": creature,
        "others": others,
        "extras": extras,
        "by_columns": list(tables.values()),
        "rules": [(*rule, owners if len(owners) <= len(others) else []) for rule, owners in rules.items()],
    }


def _pages(job: Job, creature: Creature, others: Sequence[Creature]) -> Iterator[Drawing]:
    """Their rules come too if they take no further page, and so do the rolls that a lone creature needs."""
    pages = job.pages("flow.xml", **_context(creature, others, ()))
    extras = _EXTRAS[:1] if others else _EXTRAS
    for number in range(1, len(extras) + 1) if len(pages) <= _MOST_PAGES_TO_FILL else ():
        fuller = job.pages("flow.xml", **_context(creature, others, extras[:number]))
        if len(fuller) > len(pages):
            break
        pages = fuller
    yield from pages


def _picture(job: Job, creature: Creature) -> Drawing:
    theme, compiler = job.theme, job.compiler
    root = job.markup("flow.xml", **_context(creature, [], _EXTRAS))
    with job.templates.blaming("flow.xml"):
        content = compiler.inside(root, compiler.styled(root, theme.style("body")))
        columns = list(flow(content.lay(_WIDTH, _HEIGHT), _HEIGHT))
    foot = compiler.plain(job.caption, theme.style("footer")).lay(_WIDTH)
    bottom = _MARGIN + max(column.height for column in columns) + 12
    width, height = _MARGIN + len(columns) * (_WIDTH + _MARGIN), bottom + foot.height + 12
    items: list[Item] = [Path(rectangle(0, 0, width, height), theme.colour("paper"))]
    for number, column in enumerate(columns):
        items += drawn(column, _MARGIN + number * (_WIDTH + _MARGIN), _MARGIN)
    return Drawing(width, height, [*items, *drawn(foot, _MARGIN, bottom)])
