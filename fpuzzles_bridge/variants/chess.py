"""Rules on equal digits a chess move apart."""

from fpuzzles_bridge.model.bases import GridRule


class ChessRule(GridRule, frozen=True):
    """Where `digits` is not None, the rule holds only for those digits."""

    digits: tuple[int, ...] | None = None


class AntiKnight(ChessRule, frozen=True, tag="anti-knight"):
    """Cells a knight's move apart hold different digits."""


class AntiKing(ChessRule, frozen=True, tag="anti-king"):
    """Cells a king's move apart hold different digits."""


class AntiQueen(ChessRule, frozen=True, tag="anti-queen"):
    """Cells on one diagonal, of any length, hold different digits."""


class AntiLeaper(ChessRule, frozen=True, tag="anti-leaper"):
    """Cells `leap` apart, so far one way and so far the other, hold different digits."""

    leap: tuple[int, int] = (1, 3)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(any(self.leap) and min(self.leap) >= 0, "needs a leap to another cell")


class KnightTwins(ChessRule, frozen=True, tag="knight-twins"):
    """Each digit stands again a knight's move away."""
