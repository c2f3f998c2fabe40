"""The names of directions and of moves."""

from fpuzzles_bridge.model.geometry import (
    DIAGONAL,
    DOWN,
    KING,
    KNIGHT,
    LEFT,
    ORTHOGONAL,
    RIGHT,
    UP,
    Vector,
)

DIRECTIONS = {
    "up": UP,
    "right": RIGHT,
    "down": DOWN,
    "left": LEFT,
    "up-left": Vector(-1, -1),
    "up-right": Vector(-1, 1),
    "down-right": Vector(1, 1),
    "down-left": Vector(1, -1),
}
MOVES = {"orthogonal": ORTHOGONAL, "diagonal": DIAGONAL, "king": KING, "knight": KNIGHT}
_NAMES: dict[Vector | None, str] = {step: name for name, step in DIRECTIONS.items()}


def direction_name(step: Vector | None) -> str | None:
    """The name of a step to a touching cell, and None for any other."""
    return _NAMES.get(step)
