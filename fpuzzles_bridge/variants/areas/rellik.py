"""Rellik rules: no choice of one or more of some cells, adjacent or not, sums to a value."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.draw.looks.pieces import centres
from fpuzzles_bridge.logic.evaluation.evaluator import Board, choices
from fpuzzles_bridge.logic.evaluation.walks import adjacent
from fpuzzles_bridge.logic.layers import Route, Walkable
from fpuzzles_bridge.logic.parts import Faults, Part, no_repeats, written_sum
from fpuzzles_bridge.logic.patterns import Makes
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.shapes import box_runs
from fpuzzles_bridge.logic.terms import Cond, Expr, all_of, any_of, implies, total
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example, at
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Point, names
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.binders.defaults import settled
from fpuzzles_bridge.rules.binding.binders.tracing import paths_of
from fpuzzles_bridge.rules.binding.registry import (
    Rule,
    binds,
    binds_each,
    is_blank,
    number_of,
    require,
)
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.paths import ON_PATH, PATH, PathRule


class RellikCage(Constraint, frozen=True, tag="rellik-cage"):
    """No choice of the digits sums to `value`. None repeats, unless `repeats`."""

    value: int = 0
    repeats: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the Rellik cage at {min(self.cells)}"
        yield _never_makes(scope, dict.fromkeys(self.cells, True), self.value, what)
        if not self.repeats:
            yield no_repeats("cage-repeat", scope.digit, self.cells, f"in {what}")


class RellikLine(Line, frozen=True, tag="rellik-line"):
    """No choice of the digits on a run sums to `value`, to its box's number, or to its length.

    The line is one run, unless box borders cut it: with `by_box`, or where the value is "box".
    No digit repeats on a run, unless `repeats`.
    """

    value: int | Literal["box", "length"] = "length"
    by_box: bool = False
    repeats: bool = True

    def runs(self, grid: Grid) -> list[tuple[Cells, int]]:
        """Each run with the sum that it avoids. A cell in no box has no number to avoid."""
        cut = self.by_box or self.value == "box"
        found = []
        for box, run in groupby(self.cells, grid.box_of.get if cut else lambda _: None):
            cells = tuple(dict.fromkeys(run))
            named: dict[int | str, int | None] = {"box": box, "length": len(cells)}
            value = self.value if isinstance(self.value, int) else named[self.value]
            if value is not None:
                found.append((cells, value))
        return found

    def parts(self, scope: Scope) -> Iterator[Part]:
        if scope.regions and (self.by_box or self.value == "box"):
            for is_run, cells in box_runs(scope, self.cells):
                run = tuple(dict.fromkeys(cells))
                named = {"box": scope.box_number(run[0]), "length": len(run)}
                barred = self.value if isinstance(self.value, int) else named[self.value]
                for part in self._on_run(scope, run, barred):
                    yield part._replace(term=implies(is_run, part.term))
        else:
            for run, value in self.runs(scope.grid):
                yield from self._on_run(scope, run, value)

    def _on_run(self, scope: Scope, run: Cells, value: Expr) -> Iterator[Part]:
        what = f"the Rellik line from {run[0]}"
        yield _never_makes(scope, dict.fromkeys(run, True), value, what)
        if not self.repeats:
            yield no_repeats("rellik-repeat", scope.digit, run, f"on {what}")


class RellikRun(PathRule, frozen=True, tag="rellik-run"):
    """No choice of the path's digits within `cells`, as a rule a box, sums to `value`.

    With no value, the sum to avoid is the number of those digits. Where visits are `separate`,
    each unbroken run of the path through the cells is judged by itself, and `closed` says
    whether the path is a loop.
    """

    value: int | None = None
    separate: bool = False
    closed: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        area = sorted(set(self.cells))
        houses = (name for name, house in scope.grid.houses.items() if sorted(house) == area)
        what = f"the path in {next(houses, f'the area at {area[0]}')}"
        runs: list[dict[Cell, Cond]] = [{cell: ON_PATH(cell) for cell in area}]
        if self.separate:
            route = Route(PATH, self.closed, may_touch=False)
            yield Part(Walkable(route))
            runs = [_visit(first, area, route) for first in area]
        for run in runs:
            yield _never_makes(
                scope, run, total(run.values()) if self.value is None else self.value, what
            )


def _never_makes(scope: Scope, members: dict[Cell, Cond], barred: Expr, what: str) -> Part:
    """No choice of the cells whose members hold makes the barred sum."""
    cells = tuple(members)
    makes = Makes(scope.values_in(cells), tuple(members.values()), barred)

    def faults(board: Board) -> Faults:
        value = board.known(barred) or 0
        chosen = [cells[place] for place in choices(makes, board)[value]]
        has = f"{written_sum(board, chosen)} at {names(chosen)}"
        yield chosen, f"{what} must not make {value}, but has {has}"

    return Part(~makes, "rellik-sum", cells, faults)


def _visit(first: Cell, area: Sequence[Cell], route: Route) -> dict[Cell, Cond]:
    """For each cell, that the path reaches it from `first` without leaving the area."""
    reached: dict[Cell, Cond] = {cell: cell == first and route.visits(cell) for cell in area}
    ways = {a: [(b, route.joins(a, b)) for b in area if adjacent(a, b)] for a in area}
    for _ in area[1:]:
        onward = {a: [all_of((reached[b], step)) for b, step in ways[a]] for a in area}
        reached = {cell: reached[first] if cell == first else any_of(onward[cell]) for cell in area}
    return reached


def _paint_cage(rule: RellikCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(rule.cells, rule.value, colour, not rule.repeats)


def _paint_line(rule: RellikLine, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A value that is printed stands in the top left corner of the line's first cell."""
    yield Stroke(centres(rule.cells), colour, 10)
    if isinstance(rule.value, int):
        y, x = rule.cells[0].centre
        yield Shape(Point(y - 0.3, x - 0.3), text=str(rule.value), font_size=14)


add_look(
    RellikCage,
    "Rellik cage",
    "a purple cage with the barred sum in the corner",
    _paint_cage,
    form="cage",
    colour=("purple", "#8030B0"),
)
add_look(
    RellikLine, "Rellik line", "a pink line", _paint_line, form="line", colour=("pink", "#FF9EC8")
)
add_look(RellikRun, "Rellik run of the path")


add_wordings(
    __name__,
    r"""
name rellik
    called rellik/relik/relick/rellick
    called anti killer | antikiller | sum free
    means rellik-cage on cage
    means rellik-line on line
name rellik-line
    called rellik/relik cage \( line \)
    means rellik-line on line

# "Run" and "sequence" are spelt "set" too, but they speak only of adjacent cells.
part choice-noun
    <unordered> [possible] [non empty | nonempty] (combination/subset/set/selection/choice/combo/grouping | sub set)
part some-of
    (1 or more | at least 1 | 1 or several | any 1 or more | some or all | any digit of) [of]
part its-digits
    [it/this/that/cage/line/cage] [own] [different {unrepeated}] digit/cell | it/that/this
part chosen
    [<some-of>] <its-digits> [\( 1 or more [of it] \)] | <some-of>
part one-digit
    [any] [single/individual/lone/1] digit/cell [<chosen-from>]
part several
    [any/no] (<choice-noun> | sum) [of (<chosen> | (2 or more | several | multiple) [digit/cell | of it])]
    [any/no] (2 or more | several | multiple) (digit/cell | of it)
part any-choice
    [any/each] <choice-noun> [of <chosen> | \( of <chosen> \)]
    <one-digit> [,] or/nor/and <several>
    [any] <some-of> <its-digits>
    (some/any of <its-digits> | <chosen>) \( or [by] <one-digit> [alone/separately] \)
    [any] digit [,] (alone | by it | separately) or (together | in combination | sum [together] | combined | with other)
    [any] digit/cell \( 1 or more [of it] \)
part wherever
    [,/\(/-] <any-such> [,/\)/-]
part side-by-side: adjacent/contiguous/join
part any-such
    [whether [or not] [it be]] (<side-by-side> [or not] [whether] or not | not necessarily <side-by-side>)
    whether or not [it be] <side-by-side>
    (have | [not] even) [<choice-noun> of] (single/lone/1/individual digit/cell [alone/separately] | digit alone/separately)
    (single/lone/1 digit/cell | whole cage/line) have/count [also]
    [whether] 1 [digit/cell] or several/more/many
    of any size/length | in any order/position | but many/large/small | large or small
part chosen-from
    [take/taken/choose/chosen/pick/given/select] (<at> | of | from) (<mark> | it | same/1/single cage/line | <one-segment>)
part chosen-there
    <any-choice> [<wherever>] [<chosen-from>] [<wherever>]
    <any-choice> of <mark> [own] digit/cell [<wherever>]
    <any-choice> of <some-of> <mark> digit/cell
part one-segment
    [each/any/same/this/1] [line] segment [of <mark>] {segment-sums}
    [each/any/same/this/1] [line] segment [of <mark>] (between box border | in [each/same/1] box) {by_box=yes}
part owner
    [this/that/same] [rellik] cage/line
part of-owner: (of/for | given in/for) <owner>
part barred-sum
    <cage-clue> | <line-clue>
    [this/that | <owner>] [own] [given/forbidden] (clue [digit] | digit !in | sum/n/it/label/target) [<of-owner>]
    [sum/digit of] <number:value>
    [sum/digit of] n
    [this/that | <owner> | segment] length [of (<owner> | [this/that] segment/it)] {value=length}
    digit of cell (in/of (<owner> | [this/that] segment/it) | it have/cover) {value=length}
    [that/this] box digit {value=box}
    digit of [that/this] box [[that] it lie/be in | [that] have it] {value=box}
part on-or-by: in/at/beside/by/near | next/attached to | at/in start/end of
part line-clue
    (<the> [small/given] digit | [small/given] clue/sum) [[that] [be] given] <on-or-by> (<owner> | <the-line>)
    [small/given] digit/clue/sum [given] at/in start/end
part its-clue
    [each] (<cage-clue> | <line-clue> | <clue-of-cage>) [(<at> | of) <mark>]
    [each] [small/given] (digit/clue [given] (<at> | of | by | beside | next to) <mark> | <mark> clue/digit/sum)
part makes
    [be] [together | combined] sum [together] [to/equal] [exactly]
    have/with sum (of | equal | that be/equal) | sum be | equal/be or sum to | [be] equal | make/reach/produce/yield/show
    have digit (that sum to | whose sum be)
    be (sum | combined | use) [together] to (make/reach/show/equal/get/have | sum to)
part obtain
    make/made/obtain/reach/have/get/achieve/produce/given/express/build/built
part by-adding
    (by/from/with/use/as) [sum [of]]
part picked
    pick/choose/select/find/take/sum
part no-way
    [it] be (not possible | impossible) to | there be no direction to | [you] not [be able to]
part forbidden
    be/show (forbidden/banned/barred/excluded/impossible sum/digit | forbidden)
    be/show sum ((to | [that] you) avoid | that be forbidden/avoid)
part any-digits
    <chosen-there> | [any/some [of]] <its-digits> [<chosen-from>] [<wherever>]
part none-of
    no/neither <chosen-there> | none of <chosen-there>
    no <its-digits> [<chosen-from>] <wherever>
part bare-none
    no [cage/line] digit [<chosen-from>] | none of <its-digits> [<chosen-from>]
part none-makes
    <none-of> [may] [ever] <makes> <barred-sum> [<wherever>]
part valued
    <mark> [of] n
    <mark> (with/have/given | with given) [digit/clue/sum] [of] n [in <corner>]
    <mark> [that/whose] digit/clue/sum be n
part has-none
    (not have | have no | there (be no | not be) | no <mark> [may] have) <any-digits> [that/whose] [may] [together] <makes>
part is-not: not be/equal | be not [equal] | not be equal | differ from | be different from
part out-of-reach: no <chosen-there> may (sum to | make/reach) | not be <obtain> <by-adding> <any-digits>
part any-pick: (whichever/whatever | regardless that/how) [<choice-noun> of] digit/cell [you | be] <picked>
part in-halves
    no <one-digit> [may] (be | [be] equal) <barred-sum> [,] and/or/nor <several> [<chosen-from>] [may] <makes> <barred-sum>
phrase distinct
    nor may it have repeat digit
phrase rellik
    [unlike [in] [normal] killer cage ,] <none-makes> | <in-halves>
    (not have | have no) repeat digit [,] or/nor <any-digits> [that/whose] <makes> <barred-sum> {unrepeated}
    <bare-none> may/together sum [together] to <barred-sum>
    <chosen-there> have sum (different from | other than | that be not) <barred-sum>
    <chosen-there> (not | be not allow to) [ever] <makes> <barred-sum> [<wherever>]
    <has-none> <barred-sum> [<wherever>]
    nor may <chosen-there> <makes> <barred-sum>
    not have <barred-sum> [,] or/nor <several> that <makes> <barred-sum>
    no sum of <chosen-there> [may] (be | [be] equal) <barred-sum>
    (sum of <chosen-there> | each subset sum) <is-not> <barred-sum>
    no subset/partial sum [<chosen-from>] [may] (be | [be] equal) <barred-sum>
    not sum to <barred-sum> [,] in any combination [<wherever>]
    (<its-clue> | <barred-sum>) (<is-not> sum of <chosen-there> | (not be | be not) <obtain> <by-adding> <any-digits>)
    (<its-clue> be/show | <mark> show/have) [forbidden] sum/digit that <out-of-reach>
    (<its-clue> <forbidden> | <mark> show/have forbidden sum) :/,/-/; [ie] <none-makes>
    <no-way> (<obtain> | sum to) <barred-sum> <by-adding> <any-digits>
    <no-way> <picked> <any-digits> ((where it | that | whose) <makes> | to <obtain> | and <obtain>) <barred-sum>
    <any-pick> [<chosen-from>] [<wherever>] , (sum <is-not> | it not <makes>) <barred-sum>
    (if/in/for | <start> | %a/an/the) <valued> [:/,] [then | show [that] | ie] (<none-makes> | <in-halves> | <has-none> n)
    [have] different digit [,] no <choice-noun> of that <makes> <barred-sum> {unrepeated}
    no <choice-noun> of that <makes> <barred-sum>
rule rellik-cage value
    needs rellik
    allows unrepeated
    also distinct if:unrepeated
    on cage
rule rellik-line value by_box
    needs rellik
    allows unrepeated
    also distinct if:unrepeated
    on line
rule rellik-line value by_box=yes
    needs rellik segment-sums
    on line
    after segments
rule rellik-line value
    needs rellik segment-sums value=box
    on line

list topical: rellik relik combination subset

say rellik-cage: No combination of one or more digits in {marks} sums to the number in its corner.
add rellik-cage repeats=no: Digits do not repeat in {marks}.
add rellik-cage repeats=yes: Digits may repeat in {marks}.
say rellik-line value=box: No combination of digits on a segment of {marks} sums to its box number.
say rellik-line value=length by_box=no: No combination of digits on {marks} sums to its length.
say rellik-line value=length: Box borders divide {marks} into segments, and no combination of digits
    on a segment of {marks} sums to its length.
say rellik-line by_box=no: No combination of digits on {marks} sums to the number on the line.
say rellik-line: Box borders divide {marks} into segments, and no combination of digits on a segment
    of {marks} sums to the number on the line.
add rellik-line repeats=no: Digits do not repeat on {marks}.
add rellik-line repeats=yes: Digits may repeat on {marks}.

# What follows from the rule, and is often said again.
part that-number: <cage-clue> | this/that digit | n
phrase rellik-alone
    [in particular ,] <that-number> [also/so] not (appear | be [place/use]) [as digit] [in <owner> | in it]
    [in particular ,] [it] not have <that-number> [as digit]
    no [single] digit [<chosen-from>] [may] [be] equal (<cage-clue> | <line-clue> | <owner> digit | n)
    lone/single n be [so] barred/forbidden
    this [also] (have | apply to) (single/individual/lone digit | any digit of digit [, even 1])
    single/lone digit [also] count as <choice-noun>
    [digit/cell in/of <choice-noun> | it | digit/cell] not necessarily [be] <side-by-side>
    \( killer spelled/spelt/given/read backward \)
    [work like | be] (reverse | opposite of | inverse [of]) killer cage
    (show/have | <its-clue> be) (forbidden/banned/barred sum/digit | sum (to | [that] you) avoid)
    have/show [small] clue/digit in <corner>
    so [in] <numbered-cage> not have <number> (,/and/or/plus/both/single | <number>)*
part numbered-cage: cage/line (given | with [clue/digit/sum] [of]) <number> | <number> cage/line
aside rellik-alone
    needs rellik-alone
    on cage, line
    awaits rellik

say rellik-run separate=no value==box: In box N, no combination of one or more of the path's digits sums to N.
say rellik-run separate=no value=no: In each box, no combination of one or more of the path's digits sums to the number of cells.
say rellik-run separate=no: In each box, no combination of one or more of the path's digits sums to {value}.
say rellik-run value==box: Box borders divide the path into segments, and no combination of one or more digits
    on a segment sums to its box number.
say rellik-run value=no: Box borders divide the path into segments, and no combination of one or more digits on
    a segment sums to its length.
say rellik-run: Box borders divide the path into segments, and no combination of one or more digits on a segment
    sums to {value}.
add rellik-run value==box: Boxes are numbered in reading order.
""",  # noqa: E501
)


REPEATS = add_option(
    "rellik-repeats",
    {
        "yes": "digits may repeat in a Rellik cage or line, as the text does not forbid it",
        "no": "no digit repeats in a Rellik cage or line",
    },
)


def _repeats(cells: Cells, rule: Rule) -> bool:
    """The question arises only for cells that share no house."""
    is_moot = any(set(cells) <= set(house) for house in rule.grid.houses.values())
    if is_moot and "repeats" not in rule.values:
        return REPEATS.default == "yes"
    return bool((dict(rule.values) | settled({"repeats": REPEATS}, rule))["repeats"])


def _require_numbered_boxes(grid: Grid) -> None:
    is_regular = grid.regions and all(map(_is_rectangle, grid.regions))
    in_order = sorted(grid.regions, key=min) == list(grid.regions)
    require(is_regular and in_order, "it is not clear how this grid's boxes are numbered")


def _is_rectangle(cells: Cells) -> bool:
    return len(cells) == len({cell.row for cell in cells}) * len({cell.column for cell in cells})


@binds_each(RellikCage, "cage")
def _bind_cage(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    value, cells = rule.values.get("value", "printed"), figure.cells
    require(value == "printed" or is_blank(figure), "it has a number besides the one in the text")
    if value == "box":
        _require_numbered_boxes(rule.grid)
        value, *others = {rule.grid.box_of.get(cell, 0) for cell in cells}
        require(value and not others, "it does not lie in one box")
    elif value == "length":
        value = len(cells)
    elif value == "printed":
        value = number_of(figure)
    yield RellikCage(cells, value, _repeats(cells, rule))


def _label(line: Figure, rule: Rule) -> Figure:
    """The one number that is written in a cell of the line, and of no other Rellik line."""
    labels = [
        figure
        for figure in rule.ledger.figures
        if figure.form in ("text", "circle", "square", "cage") and figure.number is not None
        if len(figure.cells) == 1 and figure.cells[0] in line.cells
        if figure not in rule.ledger.explained
    ]
    require(len(labels) == 1, "it does not have exactly one number")
    hosts = [other for other in rule.figures if labels[0].cells[0] in other.cells]
    require(hosts == [line], "its number could belong to another line")
    return labels[0]


@binds(RellikLine, "line", late=True)
def _bind_line(rule: Rule) -> None:
    value, by_box = rule.values.get("value"), bool(rule.values.get("by_box"))
    if value == "box":
        _require_numbered_boxes(rule.grid)
    for figure in rule.figures:
        labels = [_label(figure, rule)] if value is None else []
        ways = paths_of(figure, rule)
        require(len(ways) == 1 or not labels, "lines meet, and there is only one number for them")
        for cells in ways:
            if cells[0] == cells[-1]:
                require(not by_box and value != "box", "a loop cut by boxes is not modelled")
            barred = number_of(labels[0]) if value is None else value
            line = RellikLine(cells, barred, by_box and value != "box", _repeats(cells, rule))
            rule.add(line, figure, *labels)
        rule.ledger.explained.update(labels)


@binds(RellikRun)
def _bind_run(rule: Rule) -> None:
    value = rule.values["value"]
    require(rule.grid.regions, "the grid has no boxes")
    if value == "box":
        _require_numbered_boxes(rule.grid)
    separate = bool(rule.values.get("separate"))
    closed = separate and bool(rule.values.get("closed"))
    for number, box in enumerate(rule.grid.regions, 1):
        barred = {"box": number, "length": None}.get(value, value)
        rule.add(RellikRun(box, barred, separate, closed))


def examples() -> list[Example]:
    return [
        Example(
            RellikCage(at("r1c2 r1c3 r2c3"), 8),
            "124",
            {"rellik-sum": "134", "cage-repeat": "313"},
        ),
        Example(RellikCage(at("r1c2 r1c3 r2c3"), 4, repeats=True), "323", {"rellik-sum": "2.2"}),
        Example(RellikLine(at("r1c2 r2c3 r3c4")), "242", {"rellik-sum": "1.2"}),
        Example(RellikLine(at("r1c1 r1c2 r2c3 r3c3"), "box"), "2313", {"rellik-sum": "..2."}),
        Example(
            RellikLine(at("r1c2 r2c3 r3c4"), 8, repeats=False),
            "124",
            {"rellik-sum": "134", "rellik-repeat": "1.1"},
        ),
        Example(RellikRun(FOUR.regions[0], 3), "1234", {"rellik-sum": "12..; path=r1c1 r1c2"}),
    ]
