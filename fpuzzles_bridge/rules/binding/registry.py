"""The table of binders, and what a binder is handed. The variants fill it as they are imported."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger, Source
from fpuzzles_bridge.rules.meaning import Mark, Statement
from fpuzzles_bridge.rules.shapes.figure import Figure, drawings_of
from fpuzzles_bridge.rules.traits import tag_of


class Rule(NamedTuple):
    """A rule of the text with the figures to which it was bound.

    `values` are merged from every sentence that states it for those figures. It is `named` when
    none of them spells it out. `marks` are what the sentences call the figures, and `sources`
    tell the audit which of their statements it carries out.
    """

    name: str
    values: Mapping[str, Any]
    figures: tuple[Figure, ...]
    sentences: tuple[str, ...]
    marks: tuple[Mark, ...]
    named: bool
    ledger: Ledger
    sources: tuple[Source, ...] = ()

    @property
    def binder(self) -> "Binder":
        return self.ledger.binders.get(self.name) or BINDERS[self.name]

    @property
    def grid(self) -> Grid:
        return self.ledger.grid

    def add(self, constraint: Constraint, *figures: Figure) -> None:
        """Record a constraint that this rule's sentences and these figures give."""
        self.ledger.add(constraint, self.sentences, figures)
        self.ledger.heeded.update(self.sources)

    def add_nothing(self, assumption: str, *figures: Figure) -> None:
        """Say why the rule gives no constraint, on these figures or at all."""
        self.ledger.assume(assumption, self.sources)
        self.ledger.pass_over(drawings_of(figures), "")

    def is_split(self, kind: type[Constraint]) -> bool:
        """Whether one of its sentences has given such a constraint already, on other marks."""
        earlier = (said for c, (said, _) in self.ledger.evidence.items() if isinstance(c, kind))
        return any(sentence in said for said in earlier for sentence in self.sentences)

    def fields(self, kind: type[Constraint]) -> dict[str, Any]:
        """The values that are fields of a kind."""
        return {name: v for name, v in self.values.items() if name in kind.__struct_fields__}


class Binder(NamedTuple):
    """How one rule becomes constraints.

    `forms` are those of the figures that the rule accounts for, the likeliest first; a rule on
    the whole grid has none. It may also be laid on figures of the forms in `rides`, which then
    need a rule of their own, as a thermometer does that is also a renban. Only figures that
    `suits` accepts are offered, and the bulbs of arrows and thermometers only with `bulbs`.
    `values` are the names that a statement may carry. A mark in a cell that holds "text" or small
    "arrows" is accounted for only by a rule that `reads` those.

    A rule whose marks are not drawn is a fault, unless it is `optional` or another rule of its
    `pairing` has marks: the text may explain both kinds of dot where only one occurs. A `late`
    rule is built after the others, so it can look at their constraints. One with no
    `forms` takes no marks either, unless it is `marked` and reads `Rule.marks` itself: one at a
    time, or all of a sentence's marks `together`.

    A rule in plain words has no look of its own, so it `takes_all` the marks of a form, and its
    binder is `suited` to each statement. It `accounts_for` only figures whose every part it reads.
    """

    name: str
    build: Callable[[Rule], None]
    forms: tuple[str, ...] = ()
    rides: tuple[str, ...] = ()
    values: frozenset[str] = frozenset()
    suits: Callable[[Figure], bool] = lambda figure: True
    optional: bool = False
    pairing: str = ""
    late: bool = False
    marked: bool = False
    together: bool = False
    bulbs: bool = False
    reads: str = ""
    takes_all: bool = False
    accounts_for: Callable[[Figure], bool] = lambda figure: True
    suited: "Callable[[Binder, Statement, Mark], Binder] | None" = None

    def explains(self, figure: Figure) -> bool:
        """A cage with no total says nothing by itself, so any rule on it accounts for it."""
        if figure.content not in ("", self.reads) or not self.accounts_for(figure):
            return False
        return figure.form in self.forms or (figure.form == "cage" and not figure.text)


BINDERS: dict[str, Binder] = {}

Build = Callable[[Rule], None]
BuildEach = Callable[[Figure, Rule], Iterable[Constraint]]


def binds(
    kind: type[Constraint] | str, *forms: str, values: Sequence[str] = (), **how: Any
) -> Callable[[Build], Build]:
    """Enter a function that gets all of a rule's figures at once, and calls `Rule.add`.

    `kind` is the constraint kind after which the rule is named, or else the rule's name. The
    kind's fields are accepted as values, besides `values`. `how` holds other fields of `Binder`.
    A `Doubt` that the function raises makes the rule's sentences unread.
    """
    name = kind if isinstance(kind, str) else tag_of(kind)
    fields = () if isinstance(kind, str) else kind.__struct_fields__

    def enter(build: Build) -> Build:
        BINDERS[name] = Binder(name, build, forms, values=frozenset((*fields, *values)), **how)
        return build

    return enter


def binds_each(
    kind: type[Constraint] | str, *forms: str, **how: Any
) -> Callable[[BuildEach], BuildEach]:
    """Enter a function that gives the constraints of one figure. A `Doubt` makes it unread."""

    def enter(build_one: BuildEach) -> BuildEach:
        def build(rule: Rule) -> None:
            for figure in rule.figures:
                try:
                    for constraint in list(build_one(figure, rule)):
                        rule.add(constraint, figure, *figure.parts)
                except Doubt as doubt:
                    rule.ledger.doubt([figure], doubt.reason)
                except InputError as error:
                    rule.ledger.doubt([figure], error.message)

        binds(kind, *forms, **how)(build)
        return build_one

    return enter


def require(holds: object, reason: str) -> None:
    """Raise a `Doubt` unless it holds."""
    if not holds:
        raise Doubt(reason)


def number_of(figure: Figure) -> int:
    """The figure's text as a number, or a `Doubt`."""
    if figure.number is None:
        raise Doubt("its text is not a number" if figure.text else "it has no number")
    return figure.number


def digits_in(figure: Figure, rule: Rule) -> tuple[int, ...]:
    """The digits that a figure's text lists. Above 9 they must be set apart."""
    words = figure.text.replace(",", " ").split()
    parts = words if rule.grid.digits[-1] > 9 else list("".join(words))
    require(parts and all(p.isdecimal() and len(p) < 4 for p in parts), "its text is not digits")
    digits = tuple(map(int, parts))
    require(set(digits) <= set(rule.grid.digits), "it lists a digit that the grid does not use")
    return digits


def is_blank(figure: Figure) -> bool:
    """Whether a clue has no text, or one that stands for an unknown number."""
    return not figure.text.strip("?_ ")
