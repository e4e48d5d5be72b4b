"""Each creature's flowchart, as pages and as one picture."""

from collections.abc import Iterator, Sequence

from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, Svg
from kit.drawing import Drawing
from kit.figures.flowchart.decision_tree import Router
from kit.figures.flowchart.routes import Act, Ask, every_route
from kit.model.creatures import Creature
from kit.names import FileNames, slug

_EXTRAS = ("rules", "needs")
_MOST_PAGES_TO_FILL = 3
_MOST_BOXES_WITHOUT_A_PAGE = 3


def outputs(job: Job) -> Iterator[Output]:
    names = FileNames()
    for creature in [creature for creature in job.scenario.creatures if creature.behaviour]:
        name, group = names.new("flow", slug(creature.name) or "creature"), job.facts.sharers(creature)
        # The first one's pages go into kit.pdf, so they speak for them all.
        first = creature is group[0]
        others = group[1:] if first else []
        title = job.theme.say("{name}: flowchart", name=creature.name)
        advice = job.theme.say("Keep it beside the table, to run {name}.", name=creature.name)
        yield Pdf(
            name,
            title,
            _pages(job, creature, others),
            advice,
            in_kit=first and _needs_a_page(job, creature),
        )
        picture = job.picture("flow.xml", 12, **_context(creature, [], _EXTRAS))
        yield Svg(name, title, picture)
        if job.settings.png:
            yield Pngs([(f"png/{name}", picture)])


def _needs_a_page(job: Job, creature: Creature) -> bool:
    """A very small flowchart is as clear in the handout and on its card."""
    boxes = 0
    for first in Router(creature, job.scenario, job.theme, full=True).routes():
        for route in every_route(first):
            if isinstance(route, Ask):
                boxes += len(route.questions)
            elif not (isinstance(route, Act) and route.is_empty):
                boxes += 1
    return boxes > _MOST_BOXES_WITHOUT_A_PAGE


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
