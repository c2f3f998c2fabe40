"""The table of looks, and the way into it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.scene import Drawing

C = TypeVar("C", bound=Constraint)
Painter = Callable[[C, Grid, str], Iterable[Drawing]]
"""Draws a constraint on a grid in a colour."""


class Look(NamedTuple):
    """How a kind of constraint usually looks. It serves to draw one and to recognise one.

    `form`, `word` (the colour's name), `qualities` and `text` use the words of a rule text's
    marks; a rule that has no mark has no `form`. A kind may have several looks: one with `values`
    is for the constraints whose fields have those values, as orange is for Dutch whispers.
    """

    kind: str
    name: str
    description: str
    form: str
    colour: str
    word: str
    qualities: tuple[str, ...]
    text: str
    values: Mapping[str, object]
    painter: Painter[Any]

    def suits(self, constraint: Constraint) -> bool:
        return all(getattr(constraint, field) == value for field, value in self.values.items())


LOOKS: dict[str, list[Look]] = {}
"""The looks of each kind, by its tag. The usual one comes first."""
TERRAIN: dict[str, Callable[[Cell], Iterable[Drawing]]] = {}
"""What is drawn in each cell of a layer, by its name. Any other layer is a plain shade."""


def _nothing(constraint: Constraint, grid: Grid, colour: str) -> Iterable[Drawing]:
    return ()


def add_look(
    kind: type[C],
    name: str,
    description: str = "no mark",
    painter: Painter[C] = _nothing,
    *,
    form: str = "",
    colour: tuple[str, str] = ("", ""),
    qualities: tuple[str, ...] = (),
    text: str = "",
    values: Mapping[str, object] | None = None,
) -> None:
    """Enter a look in the table. `colour` is its word and its CSS: ("green", "#67F067")."""
    tag = str(kind.__struct_config__.tag)
    word, css = colour
    look = Look(tag, name, description, form, css, word, qualities, text, values or {}, painter)
    LOOKS.setdefault(tag, []).append(look)


def add_terrain(layer: str, painter: Callable[[Cell], Iterable[Drawing]]) -> None:
    TERRAIN[layer] = painter


def look_of(constraint: Constraint) -> Look:
    """The first look that suits the constraint, or else its kind's usual look."""
    looks = LOOKS[constraint.kind]
    if len(looks) == 1:
        return looks[0]
    return next((look for look in looks if look.suits(constraint)), looks[0])


def draw(constraint: Constraint, grid: Grid, colour: str = "") -> tuple[Drawing, ...]:
    """The drawings that show a constraint, in its usual colour unless `colour` gives another."""
    look = look_of(constraint)
    return tuple(look.painter(constraint, grid, colour or look.colour))
