"""Boards from a few lines of YAML. Measures are in inches."""

from pathlib import Path
from textwrap import dedent, indent

from kit.board.layout import lay_out_board
from kit.check.scenario.board import check_board
from kit.findings import InputError, Source
from kit.resolve.library import mapping
from kit.resolve.scenario_file import from_tree
from kit.units import INCH


def scenario(features="", zones="", size="", players=2, grid=""):
    size = size or ("" if grid else '48" x 48"')
    text = f"title: Trial\nplayers: {players}\nboard:\n"
    text += f"  size: {size}\n" * bool(size) + f"  grid: {grid}\n" * bool(grid)
    for section, entries in (("zones", zones), ("features", features)):
        text += f"  {section}:\n{indent(dedent(entries).strip(), '    ')}\n" if entries else ""
    file = from_tree(mapping(Source(Path("trial.yaml"), text)), Path())
    return file.scenario(file.edition())


def pieces(*args, **options):
    made = scenario(*args, **options)
    assert not list(check_board(made))
    return {piece.entry.name: piece for piece in lay_out_board(made).features}


def findings(*args, **options):
    try:
        return list(check_board(scenario(*args, **options)))
    except InputError as refused:
        return refused.findings


def inches(*points):
    return tuple(round(each / INCH, 2) for each in points)


def boxes(piece):
    return [inches(*part.shape.bounds) for part in piece.parts]


def middles(piece):
    return [inches(*part.centre) for part in piece.parts]
