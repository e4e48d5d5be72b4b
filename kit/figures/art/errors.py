"""Why a picture cannot be printed."""

from kit.findings import Code


class BadPicture(Exception):
    """`reason` follows the file's name in a message."""

    def __init__(self, reason: str, hint: str, code: Code = Code.BAD_IMAGE) -> None:
        super().__init__(reason)
        self.hint, self.code = hint, code
