"""The open points of the rules, for which `--option NAME=VALUE` chooses another reading.

A variant's module enters its own with `add_option`.
"""

from collections.abc import Mapping
from typing import NamedTuple

from fpuzzles_bridge.model.errors import InputError


class Option(NamedTuple):
    """An open point. `readings` says what each value means, and the first is the default."""

    name: str
    readings: Mapping[str, str]

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(self.readings)

    @property
    def default(self) -> str:
        return self.values[0]


OPTIONS: dict[str, Option] = {}


def add_option(name: str, readings: Mapping[str, str]) -> Option:
    OPTIONS[name] = Option(name, readings)
    return OPTIONS[name]


def check_options(chosen: Mapping[str, str]) -> None:
    """Raise `InputError` for a name or a value that is not in the table."""
    for name, value in chosen.items():
        if name not in OPTIONS:
            known = ", ".join(sorted(OPTIONS))
            raise InputError("bad-option", f"there is no option {name[:40]!r}; there are {known}")
        if value not in OPTIONS[name].readings:
            known = " or ".join(OPTIONS[name].values)
            raise InputError("bad-option", f"{name} is {known}, not {value[:40]!r}")
