"""Lines that fix or bar one difference between neighbours."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, unequal
from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_stepwise
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class NonConsecutiveLine(Loopable, frozen=True, tag="non-consecutive-line"):
    """No two neighbours on the line are consecutive. They may be equal."""

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{BOTH} are consecutive neighbours on a line"
        yield each_pair("line-consecutive", scope.value, self.steps(), unequal(abs(X - Y), 1), say)


class StepLine(Loopable, frozen=True, tag="step-line"):
    """Neighbours on the line differ by exactly `difference`: with 1, they are consecutive."""

    difference: int = 1

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        exact = equal(abs(X - Y), self.difference)
        say = f"{BOTH} do not differ by {self.difference}"
        yield each_pair("step-wrong", scope.value, self.steps(), exact, say)


add_line(NonConsecutiveLine, "non-consecutive line", ("gold", "#C9A227"))
add_line(StepLine, "step line", ("magenta", "#E800C8"))


add_wordings(
    __name__,
    r"""
name non-consecutive-line
    called (anti | non) consecutive line
    means non-consecutive-line on line
# Unless the clause says "on a line", it may speak of the whole grid.
rule non-consecutive-line
    means (all (steps/links it) (is (difference this) (not (= 1))))
    on line, thermometer
say non-consecutive-line: Adjacent digits on {marks} are not consecutive.

rule step-line difference
    means (all (steps it) (is (difference this) (= $difference)))
    on line, thermometer
say step-line: Adjacent digits on {marks} differ by exactly {difference}.
""",
)


bind_stepwise(NonConsecutiveLine)
bind_stepwise(StepLine)


def examples() -> list[Example]:
    return [
        Example(NonConsecutiveLine(at("r1c2 r2c3 r3c4")), "241", {"line-consecutive": "23."}),
        Example(StepLine(at("r1c2 r2c3 r3c4"), difference=2), "131", {"step-wrong": "12."}),
    ]
