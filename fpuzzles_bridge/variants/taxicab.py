"""Anti-taxicab."""

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.grid_rules import bind_grid_rule
from fpuzzles_bridge.rules.text.vocabulary import add_wordings


class AntiTaxicab(GridRule, frozen=True, tag="anti-taxicab"):
    """A digit X is never exactly X orthogonal steps from another X."""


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
