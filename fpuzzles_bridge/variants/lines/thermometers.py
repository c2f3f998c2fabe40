"""Thermometers, along which digits rise from the bulb."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import GREY, centres, disc
from fpuzzles_bridge.logic.parts import Part, each_two
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Grid
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, is_blank, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.places import grouped, patches
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import ALL_DIFFERENT, BARS_REPEATS, add_traits


class Thermometer(Line, frozen=True, tag="thermometer"):
    """Digits rise strictly from the bulb, which is the first cell."""

    is_directed: ClassVar[bool] = True

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"the thermometer from {self.cells[0]} does not rise at {{b}}: {{x}} then {{y}}"
        yield each_two("thermometer-not-rising", scope.value, self.cells, X < Y, say, in_turn=True)


class SlowThermometer(Line, frozen=True, tag="slow-thermometer"):
    """Digits rise or stay the same from the bulb, which is the first cell."""

    is_directed: ClassVar[bool] = True

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        code = "slow-thermometer-falling"
        say = f"the slow thermometer from {self.cells[0]} falls at {{b}}: {{x}} then {{y}}"
        yield each_two(code, scope.value, self.cells, X <= Y, say, in_turn=True)


def _paint_thermometer(line: Line, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield disc(line.cells[0].centre, 0.85, colour)
    yield Stroke(centres(line.cells), colour, 21)


add_look(
    Thermometer,
    "thermometer",
    "a thick grey line with a bulb",
    _paint_thermometer,
    form="thermometer",
    colour=GREY,
)
add_look(
    SlowThermometer,
    "slow thermometer",
    "a thick blue line with a bulb",
    _paint_thermometer,
    form="thermometer",
    colour=("blue", "#9DBCF5"),
)


add_wordings(
    __name__,
    r"""
name thermometer
    called thermometer
    means thermometer on thermometer
    covers slow-thermometer
name slow-thermometer
    called slow [<~colours>] thermometer
    means slow-thermometer on thermometer

part bulb
    [<each> | thermometer | attached] [large] [round/circle/circular] [<~colours>] bulb [\( s/round \)] [end/cell/side] [\( [<~colours>] (circle/round/circular [end] | s) \)] [<of-line>]
    [large] [<~colours>] (round/circle/circular/bulbous/thick end/part/side | circle | base) [\( bulb \)] [<of-line>]
    end (with | that have) bulb/circle [<of-line>]
part tip
    [each/any | thermometer] tip/end/top/tail [end] [\( s \)] [<of-line>]
    [each] other/flat/far/opposite/thin/point end [\( s \)] [<of-line>]
part to-tip
    [,] [and] [move/out/up] to/toward/towards/until <tip>
    [,] and end/finish at/in <tip>
    [[and] move] outward/onward/onwards/up/upward/out
    from there

part least-to-most
    from smallest [digit] in/at <bulb> to greatest [digit] in/at <tip>
part leaving-bulb
    [<walking>] [<along>] [further/farther] [away/outward/out/up] from <bulb> [<to-tip>]
    start [<along>] at/in/with <bulb> [<to-tip>]
    [in direction] [from] bulb to/- <tip>
    in direction (of <tip> | [away] from <bulb> [<to-tip>])
    with distance from <bulb>
    [<walking>] toward/towards (tip [\( s \)] | flat end) [<of-line>]
    [,] [start] with smallest [digit/1] [be] [place] in/at <bulb> [and greatest [digit/1] [be] in/at <tip>]
    <least-to-most>
part nearing-bulb
    [<walking>] [<along>] (from <tip> to/toward/towards | toward/towards) <bulb>

part the-one-before
    previous/precede/last [1/digit/cell]
    [digit in] (1/digit/cell before [it] | previous cell)
    [<each>] 1/digit/this [that be] closer/nearer to <bulb> {from-bulb}
part stays
    stay/remain/be/keep same/equal/constant | repeat
phrase any-step
    <any-step>

rule thermometer
    means (rises it strictly bulb)
    on thermometer, line as thermometer, nothing as thermometer
rule thermometer
    means (rises it strictly unsaid)
    on thermometer
say thermometer: Digits on {marks} strictly increase from the bulb.
rule slow-thermometer
    means (rises it slowly unsaid)
    on thermometer
rule slow-thermometer
    means (rises it slowly bulb)
    on thermometer, line as thermometer
say slow-thermometer: Digits on {marks} increase or stay the same from the bulb.

phrase any-step
    not necessarily increase (by 1 [each time] | consecutive | by same amount)
    may skip [digit]
    increase not necessarily be (by 1 | consecutive/constant)
aside step
    needs any-step
    on thermometer
phrase least-in-bulb
    smallest digit [<along>] be/lie/move [place] in/at <bulb>
    <bulb> be/have smallest [digit]
aside least-in-bulb
    needs least-in-bulb
    on thermometer, nothing
    after thermometer
phrase forks
    may branch/divide/fork
    may have <several> tip/branch/end
    [may] share [same/common/single] bulb
    some <mark> (share [same/common/single] bulb | branch)
aside forks
    needs forks
    on thermometer

part across
    [in [each] row] [from] left to right [in [each] row] {across=yes}
part down
    [in [each] column] [from] top to bottom [in [each] column] {down=yes}
phrase cage-rises
    <rises> <across> [[,] and [<rises>] <down>]
    <rises> <down> [[,] and [<rises>] <across>]
rule rising-cage across down
    needs cage-rises
    on cage
""",  # noqa: E501
)


@binds_each("rising-cage", "cage", values=["across", "down"], suits=is_blank)
def _bind_rising_cage(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    cells = sorted(figure.cells)
    lanes = [*grouped(cells, lambda cell: cell.row).values()] if "across" in rule.values else []
    if "down" in rule.values:
        lanes += grouped(cells, lambda cell: cell.column).values()
    is_clear = len(rule.values) == 2 or len(lanes) == 1
    require(is_clear, "it is not clear whether the rise goes on from one row or column to the next")
    for lane in (tuple(lane) for lane in lanes if len(lane) > 1):
        require(len(patches(lane, ORTHOGONAL)) == 1, "the rise may or may not go on across a gap")
        yield Thermometer(lane)


def _bind_thermometer(kind: type[Line]) -> None:
    @binds_each(kind, "thermometer")
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return map(kind, figure.pieces)


_bind_thermometer(Thermometer)
_bind_thermometer(SlowThermometer)

add_traits(Thermometer, ALL_DIFFERENT, BARS_REPEATS)


def examples() -> list[Example]:
    return [
        Example(Thermometer(at("r1c2 r2c3 r3c4")), "134", {"thermometer-not-rising": "133"}),
        Example(SlowThermometer(at("r1c2 r2c3 r3c4")), "133", {"slow-thermometer-falling": "3.2"}),
    ]
