"""`kit icons`."""

from pathlib import Path

import click

from kit.cli import examples
from kit.names import nearest, slug

_SHEETS = (".pdf", ".svg", ".png")


@click.command(
    epilog=examples(
        "kit icons dragon  # the best for this word, then the names that hold it",
        "kit icons skull bones  # those that hold both",
        "kit icons sword --sheet swords.pdf  # see them",
    )
)
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option(
    "-o",
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw them in a new .pdf, .svg or .png file.",
)
def icons(words: tuple[str, ...], sheet: Path | None) -> None:
    """Search the bundled icons by name.

    Write a name after `icon:` in a scenario. A plain word such as skull will do there too, and gives the
    first that is listed here. With no WORD, all are listed.
    """
    if sheet and sheet.suffix.lower() not in _SHEETS:
        raise click.BadParameter("End its name in .pdf, .svg or .png.", param_hint="--sheet")
    found = _search([part for word in words for part in slug(word).split("-")])
    click.echo("\n".join(found))
    if sheet:
        from kit.output_folder import create

        create(sheet, _sheet(found, " ".join(words), sheet.suffix.lower()))
        click.echo(f"wrote {sheet}", err=True)


def _search(words: list[str]) -> list[str]:
    from kit.assets.icons import find, names
    from kit.model.keys.values import icons_with

    best, found = find("-".join(words)), icons_with(words)
    if best:
        return [best, *(name for name in found if name != best)]
    if found:
        return found
    vocabulary = {word for name in names() for word in name.split("-")}
    close = " ".join(nearest(word, vocabulary) or word for word in words)
    hint = f'Did you mean "{close}"?' if close != " ".join(words) else "Try fewer words, or others."
    raise click.ClickException(f'No icon has "{" ".join(words)}" in its name. {hint}')


def _sheet(names: list[str], words: str, suffix: str) -> bytes:
    from kit import limits
    from kit.figures.contact import contact_sheets

    title = f"Icons: {slug(words).replace('-', ' ') or 'all'}"
    if suffix == ".pdf":
        from kit.render.pdf import to_pdf

        return to_pdf(contact_sheets(names, title, paged=True), title)
    if len(names) > limits.SHEET_ICONS:
        raise click.UsageError(f"One picture holds at most {limits.SHEET_ICONS} icons. Write a .pdf instead.")
    [drawing] = contact_sheets(names, title, paged=False)
    if suffix == ".svg":
        from kit.render.svg import to_svg

        return to_svg(drawing, title)
    from kit.render.png import to_pngs

    [picture] = to_pngs([drawing], dpi=150)
    return picture
