"""One scenario on its way to paper: what every piece of its kit draws on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element

from kit.compose.kept_markup import kept_by_markup
from kit.compose.markup.descriptions import describe_figures
from kit.compose.markup.elements import Elements, elastic
from kit.compose.markup.facts import Facts, template_functions
from kit.compose.markup.pictures import Pictures
from kit.compose.markup.templates import Templates
from kit.compose.other_editions import OtherEditions
from kit.compose.pages import Paper, loose_pages, one_picture
from kit.drawing import Drawing, Group, Item, marks
from kit.figures.art.gallery import Gallery, Softness
from kit.figures.emblems import emblem_of
from kit.findings import Source
from kit.model.printing.settings import Settings
from kit.model.scenario import Scenario
from kit.parallel import map_in_parallel
from kit.render.operators import OperatorWriter
from kit.resolve.scenario_file import ScenarioFile
from kit.typeset.blocks import Content
from kit.typeset.links import Links
from kit.typeset.markup import MarkupCompiler
from kit.typeset.paragraph import Hyphenator
from kit.typeset.roles import TaggingCompiler
from kit.typeset.styles import Style
from kit.typeset.theme import ResolvedTheme

T = TypeVar("T")
R = TypeVar("R")


@dataclass
class Job:
    scenario: Scenario
    settings: Settings
    theme: ResolvedTheme
    templates: Templates
    gallery: Gallery
    root: Path
    home: Source  # the file from which pictures in prose are looked for
    file: ScenarioFile | None = None  # for the scenario's other editions; no template is given it
    all_cores: bool = False  # whether long work is shared out; its pages can then not be drawn as SVG
    tagged: bool = False  # whether its pages say how they are read aloud
    given: Mapping[str, object] = field(default_factory=dict)  # further values for its templates

    def __reduce__(self) -> tuple[object, ...]:
        """A worker gets the resolved scenario, and none of what was cached while drawing it."""
        return Job, tuple(getattr(self, each.name) for each in fields(self))

    def each(self, work: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R]:
        """Each task's result, in order, from several cores if that pays. Items in it must be `portable`."""
        for result, soft in (map_in_parallel if self.all_cores else map)(
            partial(_with_soft_pictures, self, work), tasks
        ):
            self.gallery.soft += soft
            yield result

    def portable(self, items: Sequence[Item]) -> list[Item]:
        """The same in print, in a form that can pass between processes."""
        if not self.all_cores:
            return [Group(items)]
        return [self._operator_writer.cast([Group(items)], self.tagged), *marks(items)]

    @cached_property
    def _operator_writer(self) -> OperatorWriter:
        return OperatorWriter()

    @cached_property
    def pictures(self) -> Pictures:
        return Pictures(self.scenario, self.gallery, self.root, self.home)

    @cached_property
    def compiler(self) -> MarkupCompiler:
        return self.compiler_for("")

    def compiler_for(
        self, kind: str, links: Links | None = None, scope: str = "", hyphenate: Hyphenator | None = None
    ) -> MarkupCompiler:
        compiler = (TaggingCompiler if self.tagged else MarkupCompiler)(
            self.theme, kind, links, scope, hyphenate
        )
        compiler.makers |= Elements(self.scenario, compiler, self.pictures, on_card=kind == "card").makers()
        compiler.makers["edition"] = partial(self._other_edition, kind, compiler, {})
        compiler.inline_picture = self.pictures.inline
        if self.tagged:
            describe_figures(compiler, self.scenario)
        compiler.makers["board"] = partial(elastic, compiler.makers["board"])
        return compiler

    def for_scenario(self, scenario: Scenario) -> "Job":
        """The same job for another edition or audience of its scenario, or for an excerpt."""
        same = {"print": self.settings, "language": self.scenario.language}
        return replace(self, scenario=scenario.model_copy(update=same))

    @cached_property
    def others(self) -> OtherEditions:
        return OtherEditions(self.file, self.scenario)

    def _other_edition(
        self,
        kind: str,
        outer: MarkupCompiler,
        made: dict[Element, tuple[Element, MarkupCompiler]],
        element: Element,
        style: Style,
    ) -> Content:
        """<edition of template> is that template, run on one of the other editions."""
        if element not in made:
            job = self.for_scenario(self.others.scenarios[element.get("of", "")])
            root = job.markup(element.get("template", ""), **element.attrib)
            scope = f"{outer.scope} {element.get('of')}"
            if outer.links:
                outer.links.open_scope(scope, root)
                outer.links.inherit(scope, outer.scope, self.scenario.by_name)
            made[element] = root, job.compiler_for(kind, outer.links, scope, outer.hyphenate)
        root, compiler = made[element]
        content = compiler.inside(root, style)
        outer.refers |= outer.links is not None
        return content

    @cached_property
    def caption(self) -> str:
        """The scenario's name, version and variant, which every sheet carries."""
        scenario, say = self.scenario, self.theme.say
        version = scenario.version and say("Version {version}", version=scenario.version)
        varied = scenario.edition.variants or len(scenario.players) > 1
        players = self.facts.players(scenario.head_count) if varied else ""
        return " · ".join(
            filter(
                None, [scenario.title, version, *scenario.edition.variants, players, self.facts.secret_mark]
            )
        )

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.scenario, self.theme, self.others)

    @cached_property
    def context(self) -> Mapping[str, object]:
        """What every template can use."""
        known = {
            "scenario": self.scenario,
            "settings": self.settings,
            "caption": self.caption,
            "facts": self.facts,
            "emblem_of": partial(emblem_of),
        }
        return {
            **known,
            **self.given,
            "say": partial(self.theme.say),
            **template_functions(self.scenario, self.theme.say),
        }

    def markup(self, template: str, /, **context: object) -> Element:
        return self.templates.render(template, **{**self.context, **context})

    def pages(self, template: str, **context: object) -> list[Drawing]:
        """A template whose root is <pages>, flowed over the paper, with the caption at each foot."""
        root = self.markup(template, **context)
        paper = Paper(self.settings.paper, self.settings.shop)
        with self.templates.blaming(template):
            make = partial(loose_pages, root, self.compiler, self.pictures, paper, self.caption)
            return list(kept_by_markup(self, root, "pages", make))

    def picture(self, template: str, gap: float, **context: object) -> Drawing:
        """The same template on one sheet, as large as it needs."""
        root = self.markup(template, **context)
        with self.templates.blaming(template):
            return kept_by_markup(
                self, root, gap, partial(one_picture, root, self.compiler, self.caption, gap)
            )


def _with_soft_pictures(job: Job, work: Callable[[T], R], task: T) -> tuple[R, list[Softness]]:
    """A task's result, and what it found out about the pictures. `each` puts that in the gallery."""
    known, result = len(job.gallery.soft), work(task)
    soft, job.gallery.soft[known:] = job.gallery.soft[known:], []
    return result, soft
