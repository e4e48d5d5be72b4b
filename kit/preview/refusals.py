"""Why the page cannot have what it asked for."""

from http import HTTPStatus


class Refusal(Exception):
    """The message is shown to the author. The page tells kinds apart by `reason`."""

    def __init__(self, message: str, reason: str = "", status: HTTPStatus = HTTPStatus.CONFLICT) -> None:
        super().__init__(message)
        self.reason, self.status = reason, status
