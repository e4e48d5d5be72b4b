"""The author's own pictures."""

from kit.findings import Finding


class Gallery:
    """Each picture is read once, so that it is embedded once."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
