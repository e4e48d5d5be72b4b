"""The tokens: a PDF, SVG sheets, and on request cut files and pictures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit import limits
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs, Svg
from kit.compose.pieces.tokens.faces import TokenFaces
from kit.drawing import Drawing
from kit.figures.token.face import Finish
from kit.figures.token.kinds import TokenKind, token_kinds
from kit.findings import Code, InputError, refuse
from kit.names import FileNames
from kit.press.backs import flip_words
from kit.press.tokens import PrintedToken, TokenSheets, alone, shop_finish, shop_pages


class TokenCutout(NamedTuple):
    name: str
    front: Drawing
    back: Drawing | None
    copies: int
    form: str


def outputs(job: Job) -> Iterator[Output]:
    yield from token_files([job], job.caption)
    if job.settings.png and job.scenario.tokens:
        yield Pngs(token_pictures(job), clear=True)


def token_files(jobs: Sequence[Job], caption: str) -> Iterator[Pdf | Svg]:
    """The tokens of all these scenarios on one run of sheets: the PDF, and then each sheet as an SVG."""
    pieces = [piece for job in jobs for piece in _pieces(job)]
    if not pieces:
        return
    settings, theme, say = jobs[0].settings, jobs[0].theme, jobs[0].theme.say
    two_sided = any(piece.back for piece in pieces)
    press = TokenSheets(pieces, settings, theme)
    duplex = two_sided and not press.fold
    pages: list[Drawing] = []
    sheets: list[Svg] = []
    for number, sheet in enumerate(press.sheets, 1):
        name = f"tokens-{number}"
        title = say("Tokens {number} of {count}", number=number, count=len(press.sheets))
        own = f"{caption} · {title}"
        pages.append(press.front(sheet, f"{own} · {flip_words(settings, theme)}" if duplex else own))
        sheets.append(Svg(name, title, pages[-1]))
        if duplex:
            pages.append(press.back(sheet, f"{own} · {say('Back')}"))
            sheets += [Svg(f"{name}-back", title, pages[-1])] * any(piece.back for piece, _ in sheet)
        if not press.by_hand:
            sheets.append(Svg(f"{name}-cut", title, press.cuts(sheet)))
    if settings.shop:
        advice = say("One face a page, with bleed.")
        yield Pdf("tokens", say("Tokens"), shop_pages(pieces, settings, two_sided), advice, two_sided)
    else:
        yield Pdf("tokens", say("Tokens"), pages, _advice(jobs[0], pieces, press, duplex), duplex)
    yield from sheets


def _kinds_to_print(job: Job) -> list[TokenKind]:
    wanted, total, area, paper = [], 0, 0.0, job.settings.paper
    for kind in token_kinds(job.scenario):
        wanted.append(kind)
        total += kind.copies * job.settings.tables
        area += kind.copies * job.settings.tables * kind.token.size.width * kind.token.size.height
        if total > limits.COUNT or area > limits.PAGES * paper.width * paper.height:
            most = f"{limits.COUNT:,} tokens" if total > limits.COUNT else f"{limits.PAGES:,} pages of tokens"
            message = f"This makes more than {most}"
            hint = "Print fewer, or print the same sheets again."
            refuse(kind.token.place("count"), Code.LIMIT, message, hint)
    return wanted


def _pieces(job: Job) -> list[PrintedToken]:
    count, wanted = job.settings.tables, _kinds_to_print(job)
    tables = [job.theme.say("T{number}", number=n) if count > 1 else "" for n in range(1, count + 1)]
    faces, drawn, faults = TokenFaces(job, tables[-1]), [], []
    for kind in wanted:
        try:
            drawn.append((kind, *faces.of(kind), kind.token.place("size")))
        except InputError as refused:
            faults += refused.findings
    if faults:
        raise InputError(*faults)
    return [
        PrintedToken(front, back, str(number), table, at)
        for table in tables
        for kind, front, back, at in drawn
        for number in range(1, kind.copies + 1)
    ]


def _advice(job: Job, pieces: list[PrintedToken], press: TokenSheets, duplex: bool) -> str:
    say = job.theme.say
    steps = [f"{flip_words(job.settings, job.theme)}."] * duplex
    if press.fold:
        steps.append(
            say("Fold and glue each sheet that has a dashed line across it, then cut out the tokens.")
        )
    else:
        steps.append(say("Print on card at 100%, then cut or punch on the fine lines."))
    if any(piece.front.behind for piece in pieces):
        steps.append(say("Fold each standee at its head, glue it, and bend its feet outwards."))
    return " ".join(steps)


def token_pictures(job: Job) -> Iterator[tuple[str, Drawing]]:
    """Each different token once, cut out; for a print shop, with its bleed."""
    finish = shop_finish(job.settings) if job.settings.shop else Finish(guide=job.theme.low_ink)
    faces, names = TokenFaces(job, ""), FileNames()
    for kind in _kinds_to_print(job):
        front, back = faces.of(kind)
        for face, side in [(front, ""), (back, "back")] if back else [(front, "")]:
            for number in map(str, range(1, kind.copies + 1)) if face.art.number else [""]:
                yield names.new("png/token", kind.name, number, side), alone(face, number, "", finish)


def token_cutouts(job: Job) -> Iterator[TokenCutout]:
    """Each different token once, for a screen. A standee's sides are apart, and both upright."""
    faces, finish = TokenFaces(job, ""), Finish(guide=job.theme.low_ink)
    for kind in _kinds_to_print(job):
        front, back = faces.sides(kind)
        for number in map(str, range(1, kind.copies + 1)) if front.art.number else [""]:
            yield TokenCutout(
                f"{kind.name} {number}".strip(),
                alone(front, number, "", finish),
                alone(back, number, "", finish) if back else None,
                1 if number else kind.copies,
                kind.token.form,
            )
