"""A checked file and what was asked of it, ready to be drawn."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kit.check import check_combination, check_file
from kit.check.theme import check_colours, check_theme
from kit.compose import pieces
from kit.compose.job import Job
from kit.compose.markup.templates import templates_in
from kit.compose.outputs import Output
from kit.compose.secrets import secret_outputs
from kit.compose.typefaces import check_fonts
from kit.figures.art.gallery import Gallery
from kit.findings import Finding, InputError, Location, Source, has_errors
from kit.kept import kept
from kit.model.content import content
from kit.model.keys.entry import validate
from kit.model.printing.settings import Settings
from kit.model.scenario import Edition, Scenario
from kit.model.secrets import REFEREE
from kit.names import slug
from kit.read.tree import Map, Node, Text
from kit.resolve.editions import NoSuchEdition, choose_edition, saved_edition
from kit.resolve.scenario_file import ScenarioFile, from_tree
from kit.resolve.theme_file import load_theme
from kit.typeset.theme import ResolvedTheme

if TYPE_CHECKING:
    from kit.compose.booklet.book import Book
    from kit.resolve.booklet_file import BookletFile

COMMAND_LINE = Source(Path("command line"), "")
SECRETS = "secret"  # the piece that is written under secret/
BOOKLET_PIECES = ("booklet", "print", "components")

S = TypeVar("S", bound=Settings)


@dataclass(frozen=True)
class Request:
    """What the command line asks for. `settings` overrides the file's `print` section, key by key."""

    root: Path | None = None
    templates: Path | None = None
    only: tuple[str, ...] = ()
    players: int | None = None
    variants: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)
    all_cores: bool = False


def _no_progress(_: str) -> None:
    pass


@dataclass
class Plan:
    folder: str
    title: str
    author: str
    language: str
    job: Job
    trees: Sequence[Node]  # all the text that it may print
    checked: list[Finding]
    file: "ScenarioFile | BookletFile"
    only: tuple[str, ...]  # the pieces that were asked for, if not all
    draw_open: Callable[[Collection[str]], Iterator[Output]]
    book: "Book | None" = None
    warnings: list[Finding] = field(default_factory=list)  # of what an outlet may reject
    on_page: Callable[[str], None] = _no_progress  # told the name of the file being made

    def __getstate__(self) -> dict[str, object]:
        """A worker shows no progress."""
        return vars(self) | {"on_page": _no_progress}

    @property
    def pieces(self) -> Sequence[str]:
        return self.only or (*(BOOKLET_PIECES if self.book else pieces.PIECE_NAMES), SECRETS)

    @property
    def open_jobs(self) -> list[Job]:
        return list(self.book.jobs.values()) if self.book else [self.job]

    def outputs(self) -> Iterator[Output]:
        return self.draw(self.pieces)

    def draw(self, names: Collection[str]) -> Iterator[Output]:
        yield from self.draw_open(names)
        if SECRETS in names:
            yield from secret_outputs(self.job, self.open_jobs)

    @property
    def at(self) -> Location:
        return self.job.scenario.title.at

    @property
    def findings(self) -> list[Finding]:
        return self.checked + self.found_in_drawing

    @property
    def found_in_drawing(self) -> list[Finding]:
        """The warnings about the pictures and pages that have been drawn so far."""
        return self.job.gallery.findings + self.warnings


class BadRequest(Exception):
    """The command line asks for something that the file does not have."""


def plan_scenario(tree: Map, root: Path, request: Request) -> Plan:
    file = from_tree(tree, root)
    findings, plain = _without_errors(check_file(file)), file.edition()
    edition = _edition(file, request)
    findings += _without_errors(check_combination(file, edition))
    scenario = file.scenario(edition)
    settings = _settings(scenario.print, request, root)
    theme = _resolve_theme(settings, root, request, [file.scenario(edition, REFEREE)], findings)
    job = _job(scenario, file, settings, theme, Gallery(theme.low_ink, theme.font_files), root, request, ())
    words = [name for name in edition.variants if slug(name) in map(slug, request.variants)]
    if request.players and edition.players != (file.edition(None, tuple(words)) if words else plain).players:
        words.append(f"{edition.players} players")
    folder = "-".join([tree.source.path.stem, *map(slug, words)])
    only, draw = request.only, partial(pieces.kit_outputs, job)
    return Plan(
        folder,
        job.caption,
        "",
        scenario.language,
        job,
        [file.tree, file.pack_tree],
        findings,
        file,
        only,
        draw,
    )


def plan_booklet(tree: Map, root: Path, request: Request) -> Plan:
    from kit.check.booklet import check_booklet
    from kit.compose.booklet.book import Book
    from kit.compose.booklet.outputs import outputs
    from kit.resolve.booklet_file import open_booklet

    if request.players or request.variants:
        raise BadRequest("--players and --variant are for scenarios. In a booklet, each line gives its own")
    file = open_booklet(tree, root)
    findings, booklet = _without_errors(check_booklet(file, request.all_cores)), file.booklet
    settings = _settings(booklet.print, request, root)
    scenarios = [file.front, *file.scenarios.values()]
    theme = _resolve_theme(settings, root, request, scenarios, findings)
    gallery = Gallery(theme.low_ink, theme.font_files)
    matter = file.front.model_copy(update={"language": booklet.language})
    front = _job(matter, None, settings, theme, gallery, root, request, booklet.words)
    jobs = {}
    for place, (line, part) in enumerate(file.parts):
        if isinstance(part, ScenarioFile):
            own = settings.model_copy(update={"tables": line.tables or settings.tables})
            scenario = file.scenarios[place]
            if booklet.typed("language") and not scenario.language:
                scenario = scenario.model_copy(update={"language": booklet.language})
            jobs[place] = _job(scenario, part, own, theme, gallery, root, request, booklet.words)
    book = Book(file, settings, front, jobs)
    only, draw = request.only, partial(outputs, book)
    author, language = ", ".join(booklet.authors), booklet.language or "en-GB"
    return Plan(
        tree.source.path.stem,
        booklet.title,
        author,
        language,
        front,
        file.trees,
        findings,
        file,
        only,
        draw,
        book,
    )


def overrides(model: type[S], settings: Mapping[str, str]) -> Map:
    at = Location(COMMAND_LINE)
    pairs = [(word, value) for word, value in settings.items() if word in model.keywords()]
    return Map.of(
        [(Text.placed(word, at), Text.placed(value, at)) for word, value in pairs], Text.placed("", at)
    )


def _without_errors(findings: list[Finding]) -> list[Finding]:
    if has_errors(findings):
        raise InputError(*findings)
    return findings


def _edition(file: ScenarioFile, request: Request) -> Edition:
    if not (request.players or request.variants):
        return saved_edition(file)
    try:
        return choose_edition(file, request.players, request.variants)
    except NoSuchEdition as error:
        raise BadRequest(str(error)) from None


def _settings(own: S, request: Request, root: Path) -> S:
    given = overrides(type(own), request.settings)
    kept = own.tree.without(*request.settings).pairs
    return validate(type(own), Map.of([*kept, *given.pairs], own.node), root)


def _resolve_theme(
    settings: Settings, root: Path, request: Request, scenarios: Sequence[Scenario], findings: list[Finding]
) -> ResolvedTheme:
    """The theme's warnings join `findings`."""
    if settings.theme.source is COMMAND_LINE:
        # It is the user's own choice, wherever it lies.
        folder = Path(settings.theme).parent
        root = root if request.root and folder.resolve().is_relative_to(root.resolve()) else folder
    theme = load_theme(settings.theme, root)
    colours = [finding for scenario in scenarios for finding in check_colours(scenario, theme)]
    findings += _without_errors([*check_theme(theme), *check_fonts(theme), *colours])
    low_ink = settings.ink == "low"
    return kept(
        lambda: (content(settings.theme), content(theme), low_ink), partial(ResolvedTheme, theme, low_ink)
    )


def _job(
    scenario: Scenario,
    file: ScenarioFile | None,
    settings: Settings,
    theme: ResolvedTheme,
    gallery: Gallery,
    root: Path,
    request: Request,
    words: Sequence[tuple[Text, Text]],
) -> Job:
    scenario = scenario.model_copy(update={"print": settings})
    theme = theme.saying([*scenario.pack.words, *scenario.words, *words], scenario.language)
    return Job(
        scenario,
        settings,
        theme,
        templates_in(request.templates),
        gallery,
        root,
        scenario.node.source,
        file,
        request.all_cores,
    )
