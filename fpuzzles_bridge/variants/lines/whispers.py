"""Whisper lines, which bound the difference between neighbours."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.line_rules import (
    LINE_RIDES,
    bind_stepwise,
    loopable,
    stated_value,
)
from fpuzzles_bridge.rules.binding.binders.tracing import step_paths
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Whisper(Loopable, frozen=True, tag="whisper"):
    """Neighbours on the line differ by at least `difference`: 5 is German, 4 Dutch."""

    difference: int = 5

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        apart = abs(X - Y) >= self.difference
        say = f"{BOTH} differ by less than {self.difference} on a whisper"
        yield each_pair("whisper-too-close", scope.value, self.steps(), apart, say)


class CloseWhisper(Loopable, frozen=True, tag="close-whisper"):
    """Neighbours on the line differ by at most `difference`."""

    difference: int = 2

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        close = abs(X - Y) <= self.difference
        say = f"{BOTH} differ by more than {self.difference}"
        yield each_pair("whisper-too-far", scope.value, self.steps(), close, say)


add_line(Whisper, "German whisper", ("green", "#67F067"), values={"difference": 5})
add_line(Whisper, "Dutch whisper", ("orange", "#FF9A00"), values={"difference": 4})
add_line(Whisper, "whisper line", ("green", "#2E9E4F"))
add_line(CloseWhisper, "close whisper", ("beige", "#DDCDA5"))


add_wordings(
    __name__,
    r"""
name german-whisper
    called german [whisper] | whisper 5
    means whisper difference=5 on line
name dutch-whisper
    called dutch whisper | whisper 4
    called dutch line
    means whisper difference=4 on line
name whisper
    called whisper
    means whisper on line

rule whisper difference
    means (is (difference it) (>= 5)) {difference=5}
    means (is (difference it) (>= 4)) {difference=4}
    means (all (steps/links it) (is (difference this) (>= $difference)))
    on line, thermometer, diagonal
say whisper: Adjacent digits on {marks} differ by at least {difference}.

rule close-whisper difference
    means (all (steps/links it) (is (difference this) (<= $difference)))
    on line
say close-whisper: Adjacent digits on {marks} differ by at most {difference}.
""",
)


@binds_each(Whisper, "line", rides=LINE_RIDES)
def _bind_whisper(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    fields = stated_value("difference", rule, figure)
    if not fields and "difference" not in rule.values:
        is_green = figure.colour.green >= max(figure.colour.red, figure.colour.blue)
        require(is_green, "the text does not say by how much its digits differ")
        rule.ledger.assume("digits on a whisper line differ by at least 5")
    return (loopable(Whisper, path, rule, **fields) for path in step_paths(figure))


bind_stepwise(CloseWhisper)


def examples() -> list[Example]:
    return [
        Example(Whisper(at("r1c2 r2c3 r3c4"), difference=2), "314", {"whisper-too-close": "324"}),
        Example(
            Whisper(at("r2c2 r2c3 r3c3"), closed=True, difference=1),
            "123",
            {"whisper-too-close": "121"},
        ),
        Example(
            CloseWhisper(at("r1c2 r2c3 r3c4"), difference=1), "232", {"whisper-too-far": "24."}
        ),
    ]
