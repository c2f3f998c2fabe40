"""What the reader needs to know of some kinds. Each trait is the set of the tags that have it."""

from fpuzzles_bridge.model.constraint import Constraint

Trait = set[str]

SHOWN_BY_SHADING: Trait = set()
"""Shading that fills its cells exactly only highlights it."""
OUTLINED: Trait = set()
"""A cage with no total around its cells is only its outline."""
ALL_DIFFERENT: Trait = set()
"""Its cells hold different digits, so a hidden cage on them adds nothing."""
BARS_REPEATS: Trait = set()
"""A sentence that bars repeats on its mark adds nothing, and one that allows them is unread."""
HAS_TOTAL: Trait = set()
"""Its cells sum to its field `total`, so a hidden cage with that total adds nothing."""
UNORDERED: Trait = set()
"""A line through its cells shows it, in whatever order."""
CROPPABLE: Trait = set()
"""Where it reaches into the padding around a grid, it holds on the cells inside."""

UNWRITTEN: dict[str, int] = {}
"""The number that a kind's mark stands for when it shows none."""


def add_traits(kind: type[Constraint], *traits: Trait) -> None:
    for trait in traits:
        trait.add(tag_of(kind))


def add_unwritten(kind: type[Constraint], number: int) -> None:
    UNWRITTEN[tag_of(kind)] = number


def tag_of(kind: type[Constraint]) -> str:
    return str(kind.__struct_config__.tag)
