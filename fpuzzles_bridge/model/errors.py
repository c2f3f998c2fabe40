"""The errors that a user can cause, and the one that only we can."""


class InputError(ValueError):
    """The input cannot be read. `code` is for programs and `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class AmbiguousInputError(InputError):
    """The input can be read in more than one way, and nothing says which is meant."""


class LimitError(InputError):
    """The input is larger than any real puzzle needs."""


class InternalError(RuntimeError):
    """A fault of ours, such as a solver answer that the evaluator rejects."""
