"""The files of a kit, made from the text that the page has now."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from kit import build
from kit.compose.faults import tracing_faults
from kit.compose.outputs import Pdf
from kit.compose.plans import Plan
from kit.preview.builds import is_secret
from kit.preview.refusals import Refusal


def one_pdf(plan: Plan, pieces: Sequence[str], name: str, secrets: bool) -> tuple[str, bytes]:
    """With no `name`, the first PDF of the first of the pieces that has one."""
    with tracing_faults(plan):
        for output in (output for piece in pieces for output in plan.draw([piece])):
            if (
                isinstance(output, Pdf)
                and name in ("", output.name)
                and (secrets or not is_secret(output.name))
            ):
                file_name, data = next(build.files(plan, output))
                return f"{plan.folder}-{PurePosixPath(file_name).name}", data
    raise Refusal("The kit has no such PDF now. Choose Download, then Every file.")


def every_file(plan: Plan, secrets: bool) -> tuple[str, bytes]:
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in _files(plan):
            if secrets or not is_secret(name):
                with archive.open(f"{plan.folder}/{name}", "w") as file:
                    file.write(data)
    return f"{plan.folder}.zip", packed.getvalue()


def _files(plan: Plan) -> Iterator[tuple[str, bytes]]:
    for output in build.outputs(plan):
        yield from build.files(plan, output)
