"""The options that say how to print, and the request that they make."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from kit.compose.plans import Request

F = TypeVar("F", bound=Callable[..., Any])

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_OPTIONS = [
    click.option(
        "--only", metavar="PIECES", help="Only these, such as cards,tokens. Other files stay as they are."
    ),
    click.option("--players", type=click.IntRange(1), metavar="N", help="Build for this many players."),
    click.option("--variant", "variants", multiple=True, metavar="NAME", help="Switch a variant on."),
    click.option("--paper", metavar="SIZE", help="a4 (the default), letter, a3, or a measure."),
    click.option("--cards", metavar="SIZE", help="poker (the default), bridge, tarot, mini, a6, 70x120mm…"),
    click.option("--backs", metavar="HOW", help="none (the default), long-edge, short-edge or fold."),
    click.option("--offset", metavar="X,Y", help="Move duplex backs right and down, such as 1.5mm,-2mm."),
    click.option("--bleed", metavar="LENGTH", help="How far art runs past the cut."),
    click.option("--ink", metavar="full|low", help="low: white grounds and line art."),
    click.option(
        "--for", "for_", metavar="OUTLET", help="home (the default), print-shop, drivethru, lulu or tabletop."
    ),
    click.option("--spine", metavar="LENGTH", help="For an outlet's cover: the spine's width, such as 4mm."),
    click.option("--address", metavar="WHERE", help="For tabletop: the pictures' web address or folder."),
    click.option("--tables", metavar="N", help="A marked set for each of this many tables."),
    click.option("--png/--no-png", default=None, help="Write 300 dpi pictures too."),
    click.option(
        "--cut-file",
        is_flag=True,
        flag_value="yes",
        default=None,
        help="Write tokens' outlines for a cutter.",
    ),
    click.option(
        "--cricut", "cut_file", flag_value="cricut", help="The same, within a Cricut's cutting area."
    ),
    click.option("--odds/--no-odds", default=None, help="Print the odds, or leave them off."),
    click.option("--flip", metavar="EDGE", help="For a booklet: short-edge (the default) or long-edge."),
    click.option("--creep", metavar="LENGTH", help="For a booklet: the paper's thickness, such as 0.1mm."),
    click.option(
        "--theme", metavar="NAME", help="gothic (the default), clean, scifi, or your own theme file."
    ),
    click.option("--templates", type=_FOLDER, help="A folder of templates to use before the built-in ones."),
    click.option("--root", type=_FOLDER, help="Let a file use others from anywhere inside this folder."),
]


def printing_options(command: F) -> F:
    """The options that `request_from` reads."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def request_from(
    only: str | None,
    players: int | None,
    variants: tuple[str, ...],
    templates: Path | None,
    root: Path | None,
    **flags: object,
) -> "Request":
    from kit.compose.pieces import PIECE_NAMES
    from kit.compose.plans import BOOKLET_PIECES, SECRETS, Request, overrides
    from kit.findings import InputError
    from kit.model.keys.entry import validate
    from kit.model.printing.settings import BookSettings
    from kit.model.printing.theme import THEMES
    from kit.names import as_typed, did_you_mean, keyword, slug
    from kit.resolve.library import names_in

    known = {
        spelling: piece
        for piece in (*PIECE_NAMES, *BOOKLET_PIECES, SECRETS)
        for spelling in (piece, f"{piece}s", piece.rstrip("s"))
    }
    pieces = [keyword(name) for name in (only or "").split(",") if name.strip()]
    for name in pieces:
        if name not in known:
            hint = did_you_mean(
                name, known.values(), f"Choose from: {', '.join(dict.fromkeys(known.values()))}."
            )
            raise click.BadParameter(f'There is no piece "{name}". {hint}', param_hint="--only")
    settings = {keyword(name): str(value) for name, value in flags.items() if value is not None}
    for word, value in settings.items():
        try:
            validate(BookSettings, overrides(BookSettings, {word: value}), Path())
        except InputError as refused:
            finding = refused.findings[0]
            raise click.BadParameter(
                f"{finding.message}. {finding.hint}", param_hint=f"--{slug(word)}"
            ) from None
    theme, themes = settings.get("theme"), names_in(THEMES)
    if theme and slug(theme) not in themes and not Path(theme).is_file():
        raise click.BadParameter(
            f"Write {', '.join(themes)} or the name of a theme file.", param_hint="--theme"
        )
    variants = tuple(map(as_typed, variants))
    return Request(root, templates, tuple(known[name] for name in pieces), players, variants, settings)
