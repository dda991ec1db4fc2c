"""A refusal that can point at its cause."""

from rules.errors import Refusal


class NotationError(Refusal):
    """An expression cannot be read or rolled.

    `position` is an index into `source`, the text as typed. It is `len(source)` if the text ends too soon.
    """

    def __init__(self, message: str, source: str, position: int) -> None:
        super().__init__(message)
        self.source = source
        self.position = position
