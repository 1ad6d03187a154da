"""The one family of errors that bad input raises."""


class TablewrightError(Exception):
    """Something was asked that cannot be done.

    `code` is stable and meant for programs; `message` is a sentence for the person who asked.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Refusal(TablewrightError):
    """The table turned a command down. Nothing was changed and nothing was spent."""
