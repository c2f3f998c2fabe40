"""Rules on which digits may share an edge, anywhere in the grid."""

from fpuzzles_bridge.model.bases import GridRule


class NotNeighbours(GridRule, frozen=True, tag="not-neighbours"):
    """No two orthogonal neighbours both hold one of `digits`."""

    digits: tuple[int, ...] = ()


class CloseNeighbours(GridRule, frozen=True, tag="close-neighbours"):
    """Orthogonal neighbours differ by at most `difference`."""

    difference: int = 5
