"""The tokens: a PDF, SVG sheets, and on request cut files and pictures."""

from collections.abc import Iterator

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


def outputs(job: Job) -> Iterator[Output]:
    wanted = _kinds_to_print(job)
    if not wanted:
        return
    settings, say = job.settings, job.theme.say
    tables = [say("T{number}", number=number) for number in range(1, settings.tables + 1)]
    pieces = _pieces(job, wanted, tables if settings.tables > 1 else [""])
    two_sided = any(piece.back for piece in pieces)
    press = TokenSheets(pieces, settings, job.theme)
    duplex = two_sided and not press.fold
    pages: list[Drawing] = []
    sheets: list[Svg] = []
    for number, sheet in enumerate(press.sheets, 1):
        name = f"tokens-{number}"
        title = say("Tokens {number} of {count}", number=number, count=len(press.sheets))
        caption = f"{job.caption} · {title}"
        pages.append(
            press.front(sheet, f"{caption} · {flip_words(settings, job.theme)}" if duplex else caption)
        )
        sheets.append(Svg(name, title, pages[-1]))
        if duplex:
            pages.append(press.back(sheet, f"{caption} · {say('Back')}"))
            sheets += [Svg(f"{name}-back", title, pages[-1])] * any(piece.back for piece, _ in sheet)
        if not press.by_hand:
            sheets.append(Svg(f"{name}-cut", title, press.cuts(sheet)))
    if settings.shop:
        advice = say("One face a page, with bleed.")
        yield Pdf("tokens", say("Tokens"), shop_pages(pieces, settings, two_sided), advice, two_sided)
    else:
        yield Pdf("tokens", say("Tokens"), pages, _advice(job, wanted, press, duplex), duplex)
    yield from sheets
    if settings.png:
        yield Pngs(_pictures(job, wanted), clear=True)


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


def _pieces(job: Job, wanted: list[TokenKind], tables: list[str]) -> list[PrintedToken]:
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


def _advice(job: Job, wanted: list[TokenKind], press: TokenSheets, duplex: bool) -> str:
    say = job.theme.say
    steps = [f"{flip_words(job.settings, job.theme)}."] * duplex
    if press.fold:
        steps.append(
            say("Fold and glue each sheet that has a dashed line across it, then cut out the tokens.")
        )
    else:
        steps.append(say("Print on card at 100%, then cut or punch on the fine lines."))
    if any(kind.token.form == "standee" for kind in wanted):
        steps.append(say("Fold each standee at its head, glue it, and bend its feet outwards."))
    return " ".join(steps)


def _pictures(job: Job, wanted: list[TokenKind]) -> Iterator[tuple[str, Drawing]]:
    """Each different token once, cut out; for a print shop, with its bleed."""
    finish = shop_finish(job.settings) if job.settings.shop else Finish(guide=job.theme.low_ink)
    faces, names = TokenFaces(job, ""), FileNames()
    for kind in wanted:
        front, back = faces.of(kind)
        for face, side in [(front, ""), (back, "back")] if back else [(front, "")]:
            for number in map(str, range(1, kind.copies + 1)) if face.art.number else [""]:
                yield names.new("png/token", kind.name, number, side), alone(face, number, "", finish)
