"""The files of a kit, made from the text that the page has now."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from kit import build
from kit.compose.faults import tracing_faults
from kit.compose.outputs import Pdf
from kit.compose.plans import Plan
from kit.preview.builds import draw_piece, is_secret
from kit.preview.refusals import Refusal

File = tuple[str, bytes]


def one_output(plan: Plan, pieces: Sequence[str], name: str, secrets: bool) -> File:
    """With no `name`, the first open PDF of the pieces."""
    with tracing_faults(plan):
        for shown, output in (each for piece in pieces for each in draw_piece(plan, piece)):
            is_wanted = shown.name == name if name else isinstance(output, Pdf) and not is_secret(shown.name)
            if is_wanted and (secrets or not is_secret(shown.name)):
                (file_name, data), *others = files = list(build.files(plan, output))
                own_name = PurePosixPath(f"{plan.folder}-{file_name.replace('/', '-')}")
                return (f"{own_name.stem}.zip", _pack(files)) if others else (own_name.name, data)
    raise Refusal("The kit has no such file now. To get what it has, choose Download, then Every file.")


def every_file(plan: Plan, secrets: bool) -> File:
    files = (file for output in build.outputs(plan) for file in build.files(plan, output))
    wanted = ((f"{plan.folder}/{name}", data) for name, data in files if secrets or not is_secret(name))
    return f"{plan.folder}.zip", _pack(wanted)


def _pack(files: Iterable[File]) -> bytes:
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in files:
            with archive.open(name, "w") as file:  # with no date, so the bytes are the same each time
                file.write(data)
    return packed.getvalue()
