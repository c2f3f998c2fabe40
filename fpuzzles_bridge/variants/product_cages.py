"""Product cages."""

from fpuzzles_bridge.model.constraint import Constraint


class ProductCage(Constraint, frozen=True, tag="product-cage"):
    """The digits multiply to `product`. None repeats, unless `repeats`."""

    product: int = 1
    repeats: bool = False
