"""Seeded jobs that draw a board."""

from pathlib import Path

from bench.words import Writer
from bench.workloads import save


def features(folder: Path, count: int, writer: Writer) -> list[str]:
    place = writer.random.randint
    listed = {
        f"{writer.phrase(1)} {number}": {
            "at": f'{place(2, 66)}" from west edge, {place(2, 42)}" from north edge',
            "size": f'{place(1, 3)}"',
        }
        for number in range(count)
    }
    save(folder / "job.yaml", {"title": "Benchmark", "board": {"size": "6' x 4'", "features": listed}})
    return ["build", "job.yaml", "--only", "board"]


def mat(folder: Path, count: int, writer: Writer) -> list[str]:
    """A whole table of `count` square feet."""
    listed = {"Ruin": {"at": "centre", "size": '6" x 4"'}, "Moat": {"around": "Ruin", "within": '2"'}}
    table = {"size": f'{count * 6}" x 24"' if count < 12 else f'{count * 3}" x 48"', "mat": "yes"}
    save(folder / "job.yaml", {"title": writer.phrase(2), "board": table | {"features": listed}})
    return ["build", "job.yaml", "--only", "mats"]


def roads(folder: Path, count: int, writer: Writer) -> list[str]:
    def point() -> str:
        return f'{writer.random.randint(6, 66)}" x {writer.random.randint(6, 42)}"'

    listed = {
        f"{writer.phrase(1)} {number}": {
            "from": point(),
            "via": point(),
            "to": point(),
            "width": '1"',
            "ground": "road",
        }
        for number in range(count)
    }
    save(folder / "job.yaml", {"title": "Benchmark", "board": {"size": "6' x 4'", "features": listed}})
    return ["build", "job.yaml", "--only", "board"]


def hexes(folder: Path, count: int, writer: Writer) -> list[str]:
    """Each feature is three cells of one column."""

    def feature() -> dict:
        column, row = writer.random.randint(1, 60), writer.random.randint(1, 58)
        cells = [f"{column:02}{row + step:02}" for step in range(3)]
        return {"at": cells, "ground": writer.random.choice(["woods", "hill", "water"])}

    listed = {f"{writer.phrase(1)} {number}": feature() for number in range(count)}
    grid = {"shape": "hexes", "columns": 60, "rows": 60, "names": "0304"}
    save(folder / "job.yaml", {"title": "Benchmark", "board": {"grid": grid, "features": listed}})
    return ["build", "job.yaml", "--only", "board"]
