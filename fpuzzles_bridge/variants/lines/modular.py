"""Rules on remainders."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.parts import BOTH, Part, all_unlike, each_two, includes
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal
from fpuzzles_bridge.model.bases import GridRule, Loopable
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.grid_rules import bind_square_rule
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_loopable
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class ModularLine(Loopable, frozen=True, tag="modular-line"):
    """No two of any `modulus` cells in a run leave the same remainder."""

    modulus: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.modulus >= 2, "needs a modulus of at least 2")

    @property
    def reach(self) -> int:
        return self.modulus if 1 < self.modulus <= 5 else 0

    def parts(self, scope: Scope) -> Iterator[Part]:
        remainder = {cell: scope.value(cell) % self.modulus for cell in self.cells}
        why = f"are equal modulo {self.modulus}, within {self.modulus} cells of a modular line"
        for run in self.windows(self.modulus):
            yield all_unlike("modular-repeat", run, remainder, why)


class UnimodularLine(Loopable, frozen=True, tag="unimodular-line"):
    """All digits on the line leave one remainder by `modulus`: with 2, all are odd or all even."""

    modulus: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.modulus >= 2, "needs a modulus of at least 2")

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        alike = equal(X % self.modulus, Y % self.modulus)
        say = f"{BOTH} differ modulo {self.modulus} on one line"
        yield each_two("remainders-differ", scope.value, self.cells, alike, say)


class GlobalModular(GridRule, frozen=True, tag="global-modular"):
    """Every 2x2 square holds a digit of each remainder on division by 3."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        groups = [
            (f"a digit that is {n} modulo 3", frozenset(v for v in scope.values if v % 3 == n))
            for n in range(3)
        ]
        for square in scope.grid.squares():
            what = f"the 2x2 square at {square[0]} lacks"
            yield includes("square-lacks-remainder", scope.value, square, groups, what)


add_line(ModularLine, "modular line", ("teal", "#2BA8A8"))
add_line(UnimodularLine, "unimodular line", ("violet", "#7247EA"))
add_look(GlobalModular, "global modular")


add_wordings(
    __name__,
    r"""
name modular
    called modular [3]
    means modular-line on line
part divided-by
    if divide by | [\(] modular | in/after division by
rule modular-line modulus:window
    means (all (runs $window it) (all-remainders this $residues))
    means (all (steps it) (all-remainders this $residues)) {window=2}
    matches residues window
    on line
say modular-line: Any {modulus} adjacent digits on {marks} have different remainders when divided by {modulus}.
rule modular-line modulus=3
    means (all (runs 3 it) (covers this remainders))
    on line

name unimodular
    called unimodular | uni modular
    means unimodular-line modulus=3 on line
name same-parity
    called same parity line
    means unimodular-line modulus=2 on line
part as-the-others
    as (each other | [all] other [digit] [<along>])
part all-of-a-class
    [all] [digit] [be] from/in/of [set]
part any-one-class
    [either] <all-of-a-class> [\(] <digits=1,4,7> [\)] (, | [,] or) [<all-of-a-class>] [\(] <digits=2,5,8> [\)] [,] or [<all-of-a-class>] [\(] <digits=3,6,9> [\)]
part same-remainder
    [all] (have/share | be [all] of) same parity [<as-the-others>] [\( [ie] [all] (odd or [all] even | even or [all] odd) \)] {modulus=2}
    [all] have/leave/leaves/show/share same remainder/residue [\( leftover \)] [<as-the-others>] <divided-by> <number:modulus>
    [all] be [all] same/equal/congruent modular <number:modulus>
    [all] (be [all] from/in | belong to) same (residue [class/set] | class) modular <number:modulus> [[,/\(] [ie] [,] <any-one-class> {modulus=3}]
phrase one-remainder
    <digit> in/of !all/both <the-line> <same-remainder>
    in/for !all/both <mark> [,] [all [of]] digit <same-remainder>
    <same-remainder> {of-what}
    (be/have [either] all/only | [either] all be) (odd [digit] or [be] all/only [be] even | even [digit] or [be] all/only [be] odd) [digit] {modulus=2}
    be [either] all from/in/of [set] [\(] <digits=1,4,7> [\)] (, | [,] or) <all-of-a-class> [\(] <digits=2,5,8> [\)] [,] or <all-of-a-class> [\(] <digits=3,6,9> [\)] {modulus=3}
    either all [of] digit [<along>] be (odd [,] or all [of] [digit/it] be even | even [,] or all [of] [digit/it] be odd) {modulus=2}
rule unimodular-line modulus
    needs one-remainder of-what
    awaits name
    on line
rule unimodular-line modulus
    means (same-parity it) {modulus=2}
    means (same-remainder it $modulus)
    means (all (steps it) (same-parity this)) {modulus=2}
    needs one-remainder
    allows adjacent
    on line, thermometer
say unimodular-line: Digits on {marks} have the same remainder when divided by {modulus}.
phrase classes-differ
    different <some-line> may have/use different parity/remainder/residue/class
aside classes-differ
    needs classes-differ
    on anywhere
    after unimodular-line

name global-modular
    called global modular [3]
    means global-modular

rule global-modular
    means (all (houses square) (all-remainders this 3))
    means (all (houses square) (covers this remainders))
    on nothing

say global-modular: Every 2x2 square holds a complete set of remainders modulo 3.
""",  # noqa: E501
)


bind_loopable(ModularLine)
bind_loopable(UnimodularLine)
bind_square_rule(GlobalModular)


def examples() -> list[Example]:
    return [
        Example(ModularLine(at("r1c1 r1c2 r2c3 r3c3")), "1234", {"modular-repeat": "1.4."}),
        Example(ModularLine(at("r1c2 r2c3 r3c4"), modulus=2), "121", {"modular-repeat": "13."}),
        Example(
            UnimodularLine(at("r1c2 r2c3 r3c4"), modulus=2), "131", {"remainders-differ": "1.2"}
        ),
        Example(
            GlobalModular(), "1234", {"square-lacks-remainder": "141."}, at("r2c2 r2c3 r3c2 r3c3")
        ),
    ]
