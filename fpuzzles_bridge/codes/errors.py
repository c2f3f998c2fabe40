"""The two ways in which an instruction is refused."""

from fpuzzles_bridge.model.errors import AmbiguousInputError, InputError


def refuse(message: str) -> InputError:
    return InputError("bad-spec", message)


def ambiguous(message: str) -> InputError:
    return AmbiguousInputError("ambiguous-spec", message)
