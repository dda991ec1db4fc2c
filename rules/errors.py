"""The one way in which the rules say no."""


class Refusal(Exception):
    """The input cannot be played. The message names the cause, in plain text fit to show a user."""


class IllegalAnswer(Refusal):
    """A choice is not open to its side. `key` names the answer, so that it can be asked for again."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
