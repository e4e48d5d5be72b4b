"""One plan on its way to an outlet: what was asked for, and what there is to tell the author."""

import textwrap
from collections.abc import Iterator

from kit.compose.job import Job
from kit.compose.outputs import Pdf, TextFile
from kit.compose.plans import SECRETS, Plan
from kit.compose.secrets import secret_kits
from kit.findings import Code, Finding
from kit.names import FileNames, slug

SECRET = "secret/"
_LIST = "what-goes-where.txt"
_LINE = 100


class Order:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.settings = plan, plan.job.settings
        self.words, self.say = plan.job.theme.words, plan.job.theme.say
        self.heading = ""
        self.notes: list[str] = []  # for the end of the open list
        self._files: dict[str, str] = {}

    @property
    def has_files(self) -> bool:
        return bool(self._files)

    def wants(self, piece: str, prefix: str = "") -> bool:
        """`piece` is as --only names it for a scenario, or "booklet". `prefix` is that of its files."""
        if prefix.startswith(SECRET):
            return SECRETS in self.plan.pieces
        return ("components" if self.plan.book and piece != "booklet" else piece) in self.plan.pieces

    def jobs(self, separator: str, with_variants: bool = False) -> Iterator[tuple[str, Job]]:
        """Each scenario's job, open and then secret, after what the names of its files start with.

        `with_variants` adds, in a booklet, a job of just what each variant brings.
        """
        open_jobs, names = self.plan.open_jobs, FileNames()
        names.new("", SECRET)  # no open scenario may take that folder
        for job in open_jobs:
            stem = names.new("", _file_title(job))
            yield (stem + separator if self.plan.book else ""), job
            for each in job.others.variants if with_variants and self.plan.book else ():
                yield names.new(stem, each.variant.name) + separator, job.for_scenario(each.changes.added)
        for kit in secret_kits(open_jobs) if SECRETS in self.plan.pieces else ():
            for job in kit.jobs:
                yield names.new(kit.name, _file_title(job) if self.plan.book else "") + "-", job

    def secret_files(self) -> Iterator[Pdf]:
        drawn = self.plan.draw([SECRETS] if SECRETS in self.plan.pieces else [])
        return (each for each in drawn if isinstance(each, Pdf))

    def add(self, file: str, *sentences: str) -> None:
        """Say what a file is, and what to do with it."""
        self._files[file] = " ".join(filter(None, sentences))

    def warn(self, message: str, hint: str) -> None:
        self.plan.warnings.append(Finding(self.plan.at, Code.OUTLET, message, hint))

    def lists(self) -> Iterator[TextFile]:
        """Secret files have a list of their own, so that the open one gives nothing away."""
        secret = {name: words for name, words in self._files.items() if name.startswith(SECRET)}
        open_files = {name: words for name, words in self._files.items() if name not in secret}
        if open_files:
            yield TextFile(_LIST, self._text(open_files, self.notes))
        if secret:
            yield TextFile(
                SECRET + _LIST,
                self._text(secret, [self.say("The referee's files repeat the open pieces too.")]),
            )

    def _text(self, files: dict[str, str], notes: list[str]) -> str:
        indent = "    "
        paragraphs = [f"{self.plan.title}: {self.heading}"]
        for name, words in files.items():
            paragraphs.append(f"{name}\n{textwrap.indent(_wrap(words), indent)}")
        return "\n\n".join([*paragraphs, *map(_wrap, notes)]) + "\n"


def _file_title(job: Job) -> str:
    return job.scenario.title if slug(job.scenario.title) else "scenario"


def _wrap(words: str) -> str:
    return textwrap.fill(words, _LINE, break_long_words=False, break_on_hyphens=False)
