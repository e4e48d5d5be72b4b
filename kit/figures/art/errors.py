"""Why a picture cannot be printed."""

from kit.findings import Code

AS_PNG = "Export the picture as a PNG, at 300 dpi or more, and name that file."
AS_PLAIN_SVG = "Save it again as plain SVG."


class BadPicture(Exception):
    """`reason` follows the file's name in a message."""

    def __init__(self, reason: str, hint: str, code: Code = Code.BAD_IMAGE) -> None:
        super().__init__(reason)
        self.hint, self.code = hint, code
