"""Anti-taxicab."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, unequal
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Vector
from fpuzzles_bridge.rules.binding.binders.grid_rules import bind_grid_rule
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class AntiTaxicab(GridRule, frozen=True, tag="anti-taxicab"):
    """A digit X is never exactly X orthogonal steps from another X."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} repeats at a taxicab distance of {x}: {a} {b}"
        for digit in (digit for digit in scope.grid.digits if digit > 0):
            steps = ((down, digit - down) for down in range(digit + 1))
            moves = sorted(
                {Vector(down, right * side) for down, right in steps for side in (-1, 1)}
            )
            not_both = any_of((unequal(X, digit), unequal(Y, digit)))
            yield each_pair("taxicab-repeat", scope.digit, scope.pairs(moves), not_both, say)


add_look(AntiTaxicab, "anti-taxicab")


add_wordings(
    __name__,
    r"""
part taxicab
    taxicab/manhattan distance [\( digit of orthogonal move/step [[need to] pass] \)]
phrase taxicabs
    <taxicab> between [any] 2 same digit not (equal | be [equal]) that/this digit
    (no 2 same digit [may] | [2] same digit not) be (that/this digit of orthogonal move/step apart | join by <taxicab> equal [that/this] digit)
    digit n not be [exactly] n orthogonal move/step [away] from another/other n
    digit x not be [exactly] x orthogonal move/step [away] from another/other x
    digit x/n not be [at] [exactly] <taxicab> of x/n from another/other x/n
rule anti-taxicab
    needs taxicabs
    on nothing
say anti-taxicab: The taxicab distance between two identical digits cannot equal that digit.
""",  # noqa: E501
)


bind_grid_rule(AntiTaxicab)


def examples() -> list[Example]:
    return [Example(AntiTaxicab(), "22", {"taxicab-repeat": "33"}, at("r1c1 r2c3"))]
