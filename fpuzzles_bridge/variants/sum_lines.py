"""Sum lines, such as ten lines."""

from fpuzzles_bridge.model.bases import Loopable


class SumLine(Loopable, frozen=True, tag="sum-line"):
    """The line splits into runs that each sum to `total`; with 10 it is a ten line."""

    total: int = 10

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.total >= 1, "needs a total of at least 1")
