"""The way from a file to its kit: read, check, compose, render. Nothing here touches the output folder."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from kit import limits
from kit.compose.faults import tracing_faults
from kit.compose.outputs import Output, Pdf, Svg, TextFile
from kit.compose.plans import Plan, Request, plan_booklet, plan_scenario
from kit.drawing import Drawing
from kit.findings import Code, refuse
from kit.names import keyword
from kit.read.files import read_source
from kit.render.pdf import BadFont, PdfOptions, to_pdf
from kit.resolve.library import mapping
from kit.units import INCH


def plan(path: Path, request: Request) -> Plan:
    """Read and check a scenario or a booklet. Errors raise `InputError`; nothing is drawn yet."""
    tree = mapping(read_source(path))
    make = plan_booklet if any(keyword(word) == "scenarios" for word, _ in tree.pairs) else plan_scenario
    return make(tree, request.root or path.parent, request)


def outputs(kit: Plan) -> Iterator[Output]:
    with tracing_faults(kit):
        if kit.job.settings.for_ == "home":
            yield from kit.outputs()
        else:
            from kit.outlets import outlet_outputs

            yield from outlet_outputs(kit)


def files(kit: Plan, output: Output) -> Iterator[tuple[str, bytes]]:
    """One output rendered, as file names and their bytes."""
    with tracing_faults(kit):
        if isinstance(output, Pdf):
            yield f"{output.name}.pdf", _pdf(kit, output)
        elif isinstance(output, TextFile):
            yield output.name, output.text.encode()
        elif isinstance(output, Svg):
            from kit.render.svg import to_svg

            yield f"{output.name}.svg", to_svg(output.drawing, f"{kit.title}: {output.title}")
        else:
            from kit.render.png import to_pngs

            pictures = dict(output.pictures)
            _need_few_pixels(kit, pictures.values(), output.dpi)
            made = to_pngs(pictures.values(), output.dpi, output.clear)
            yield from zip([f"{name}.png" for name in pictures], made, strict=True)


def _need_few_pixels(kit: Plan, pictures: Iterable[Drawing], dpi: float) -> None:
    if any(each.width * each.height * (dpi / INCH) ** 2 > limits.PICTURE_PIXELS for each in pictures):
        message = f"This makes a PNG of more than {limits.PICTURE_PIXELS // 1_000_000} million pixels"
        refuse(kit.at, Code.LIMIT, message, "Choose a smaller size, or leave out --png.")


def _pdf(kit: Plan, pdf: Pdf) -> bytes:
    title = f"{kit.title}: {pdf.title}" if pdf.title else kit.title
    date = kit.book.file.booklet.date if kit.book else None
    options = PdfOptions(kit.author, kit.language or "en-GB", date, pdf.linked, pdf.tagged, pdf.colours)
    try:
        return to_pdf(_count_pages(kit, pdf), title, options)
    except BadFont as error:
        message = f"The font {error.path.name} cannot be embedded: {error}"
        refuse(kit.at, Code.BAD_FONT, message, "Use a TrueType font that allows embedding.")


def _count_pages(kit: Plan, pdf: Pdf) -> Iterator[Drawing]:
    for count, page in enumerate(pdf.pages, 1):
        if count > limits.PAGES:
            message = f"This makes a PDF of more than {limits.PAGES:,} pages"
            refuse(kit.at, Code.LIMIT, message, "Split the job, or print fewer copies.")
        kit.on_page(pdf.name)
        yield page
