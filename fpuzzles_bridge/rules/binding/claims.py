"""One statement of a rule on one mark, and the figures that it has been given."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct

from fpuzzles_bridge.draw.looks import LOOKS, Look
from fpuzzles_bridge.rules.binding.ledger import Ledger, Source
from fpuzzles_bridge.rules.binding.registry import Binder
from fpuzzles_bridge.rules.meaning import Mark, Value
from fpuzzles_bridge.rules.shapes.figure import Figure


class Claim(Struct, eq=False):
    """`position` counts the sentences that state anything, so neighbours differ by one."""

    sentence: str
    position: int
    binder: Binder
    mark: Mark
    values: Mapping[str, Value]
    named: bool
    figures: list[Figure] = []
    sources: tuple[Source, ...] = ()

    @property
    def name(self) -> str:
        return self.binder.name

    @property
    def look(self) -> Look | None:
        looks = LOOKS.get(self.name, [])
        suited = (k for k in looks if all(self.values.get(f, v) == v for f, v in k.values.items()))
        return next(suited, None)

    @property
    def is_on_all(self) -> bool:
        """Whether it speaks of "lines" as such, and not of those that are called after a rule."""
        return bool(self.mark.form) and not self.mark.called

    def agrees_with(self, other: "Claim") -> bool:
        shared = self.values.keys() & other.values.keys()
        return self.name == other.name and all(self.values[k] == other.values[k] for k in shared)

    def is_own(self, figure: Figure) -> bool:
        """Whether the figure is a native constraint of this kind, with these values."""
        native = figure.native
        if native is None or native.kind != self.name:
            return False
        return all(getattr(native, name, value) == value for name, value in self.values.items())

    @property
    def forms(self) -> tuple[str, ...]:
        """The forms that it can be given. It rides only on marks that its sentence names."""
        return self.binder.forms + (self.binder.rides if self.mark.form else ())

    def structured(self, figures: Iterable[Figure]) -> list[Figure]:
        """Those with the ends or the small arrows that the rule's look has."""
        wanted = set(look.qualities) - {"outside", "corner"} if (look := self.look) else set()
        return [figure for figure in figures if wanted and wanted <= figure.qualities]


Adjuster = Callable[[Sequence[Claim], Ledger], None]
ADJUSTERS: list[Adjuster] = []


def adjusts(adjust: Adjuster) -> Adjuster:
    """Enter a function that may recast claims or figures, before any claim is given figures."""
    ADJUSTERS.append(adjust)
    return adjust


def forms_of(claims: Sequence[Claim]) -> set[str]:
    """The forms that the claims name, and the likeliest form of each one's rule."""
    return {claim.mark.form for claim in claims} | {f for c in claims for f in c.binder.forms[:1]}


def holders_of(claims: Iterable[Claim]) -> dict[Figure, list[Claim]]:
    """The claims that have been given each figure."""
    holders: dict[Figure, list[Claim]] = {}
    for claim in claims:
        for figure in claim.figures:
            holders.setdefault(figure, []).append(claim)
    return holders
