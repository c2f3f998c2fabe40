"""Region sum lines."""

from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.layers import Numbering, Route
from fpuzzles_bridge.logic.parts import Part, equal_sums
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.shapes import so_far
from fpuzzles_bridge.logic.terms import (
    Cond,
    Expr,
    all_of,
    any_of,
    choice,
    equal,
    implies,
    negation,
    total,
)
from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import KING, STEPS, Cells, Grid
from fpuzzles_bridge.rules.binding.binders.line_rules import LINE_RIDES, loopable
from fpuzzles_bridge.rules.binding.binders.tracing import branches_of, paths_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.lines import Links
from fpuzzles_bridge.rules.shapes.places import grouped, patches
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.areas.unknown_totals import EqualSums


class RegionSumLine(Loopable, frozen=True, tag="region-sum-line"):
    """Box borders cut the line into segments that all have the same sum.

    With `merge_visits`, the segments within one box count as one.
    """

    merge_visits: bool = False

    def segments(self, grid: Grid) -> list[Cells]:
        runs = [(box, tuple(run)) for box, run in groupby(self.cells, grid.box_of.get)]
        if self.merge_visits:
            merged: dict[int | None, Cells] = {}
            for box, run in runs:
                merged[box] = merged.get(box, ()) + run
            return list(merged.values())
        if self.closed and len(runs) > 1 and runs[0][0] == runs[-1][0]:
            box, last = runs.pop()
            runs[0] = (box, last + runs[0][1])
        return [run for _, run in runs]

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the region sum line from {self.cells[0]}"
        if not scope.regions:
            yield equal_sums("region-sums-unequal", scope, self.segments(scope.grid), what)
            return
        # Each segment is summed at its last cell, and compared with the last segment before it.
        ends = list(self._segment_ends(scope))
        truths, before, has_one = [], ends[0][1], ends[0][0]
        for is_end, amount in ends[1:]:
            truths.append(implies(all_of((has_one, is_end)), equal(amount, before)))
            before, has_one = choice(is_end, amount, before), any_of((has_one, is_end))
        yield Part(all_of(truths), "region-sums-unequal", self.cells, f"{what} has unequal sums")

    def _segment_ends(self, scope: Scope) -> Iterator[tuple[Cond, Expr]]:
        """For each cell, the truth that it is the last of its segment, and the sum up to it."""
        cells, count = self.cells, len(self.cells)
        most = scope.regions.size if scope.regions and len(set(cells)) == count else count
        for place, cell in enumerate(cells):
            later = cells[place + 1 :]
            if self.merge_visits:
                mates = [(scope.together(cell, other), other) for other in cells[: place + 1]]
            else:
                back = cells[place::-1] + (later[::-1] if self.closed else ())
                joins = (scope.together(a, b) for a, b in pairwise(back[:most]))
                runs = so_far((True, *joins))
                mates = list(zip(runs, back, strict=False))
                later = later[:1] or cells[: self.closed]
            is_end = negation(any_of(scope.together(cell, other) for other in later))
            yield is_end, total(choice(is_in, scope.value(other), 0) for is_in, other in mates)

    def along(self, scope: Scope, route: Route) -> Iterator[Cond] | None:
        """A helper layer holds the sum of each segment so far."""
        sizes = [scope.regions.size] if scope.regions else list(map(len, scope.grid.regions))
        if self.merge_visits or (not scope.regions and sum(sizes) < len(scope.grid.cells)):
            return None
        low, high = min(scope.values[0], 0) * max(sizes), max(scope.values[-1], 0) * max(sizes)
        if scope.is_plain and not scope.grid.blanks:
            high = sum(digit for digit in scope.values if digit > 0)
        return (
            _running_sums(scope, route, tuple(range(low, high + 1))) if high - low < 200 else None
        )


def _running_sums(scope: Scope, route: Route, sums: tuple[int, ...]) -> Iterator[Cond]:
    grid = scope.grid
    running, goal = (
        Numbering(f"_sums {route.name}", sums),
        Numbering(f"_sum {route.name}", sums, 1)(0),
    )
    arcs = [two for a, b in scope.pairs(STEPS[route.moves]) for two in ((a, b), (b, a))]
    within = {(a, b): all_of((route.goes(a, b), scope.together(a, b))) for a, b in arcs}
    is_cut = any_of(all_of((route.goes(a, b), negation(scope.together(a, b)))) for a, b in arcs)
    for cell in grid.cells:
        near = grid.neighbours(cell, STEPS[route.moves])
        carried: Expr = 0
        for other in near:
            carried = choice(within[other, cell], running(other), carried)
        is_on = all_of((route.visits(cell), is_cut))
        yield implies(is_on, equal(running(cell), carried + scope.value(cell)))
        goes_on = (within[cell, other] for other in near)
        yield any_of((negation(is_on), *goes_on, equal(running(cell), goal)))


add_line(RegionSumLine, "region sum line", ("blue", "#2ECBFF"))


add_wordings(
    __name__,
    r"""
name region-sum
    called region sum | box/equal sum line | rsl
    means region-sum-line on line
part a-box
    [<size>] [sudoku] box/region [or box/region]
part passes
    pass/move/set [through/in] | be/lie/appear in | place | cross | intersect | touch | cover | span
part box-edges
    [thick] <a-box> border/edge/line/wall
    border/edge of/between <a-box>
part into-segments
    [up] in [multiple/several | 2 or more] [join] [line] segment/part/piece
part divided
    <box-edges> divide/join (<mark> | <marks>) (<into-segments> | in region)
    [be] divide/join <into-segments> by/at/in <box-edges>
    [be] divide/join by/at <box-edges> <into-segments>
    be divide <into-segments> (where/if | each time) it cross <box-edges>
rule region-sum-line
    means (across same (sum this) (pieces it))
    means (across same (sum this) (segments box it))
    forbids whole every
    on line
say region-sum-line merge_visits=no: Box borders divide {marks} into segments with the same sum.
say region-sum-line: Digits on {marks} have the same sum in each box that it visits, and all its digits in one box count as one segment.

phrase segments
    <divided>
aside segments
    means (segmented box it)
    needs segments
    awaits segment-sums
    on line
rule region-sum-line
    means (across same (sum this) (segments some it)) {segment-sums}
    needs segment-sums
    forbids whole
    on line
    after segments
phrase several-boxes
    pass/move [through] (more than 1 | several | multiple | at least 2 | 2 or more) [different] [of] <a-box>
    have (at least 2 | 2 or more) segment
aside several-boxes
    needs several-boxes
    on line

part comes-back
    have (multiple | more than 1 | several | 2) segment in [same/1/single] <a-box>
    <passes> [same/1/single] <a-box> (multiple/several time | twice | more than once | again)
    [leave/leaves and] (re place | reenter/revisit | return to | come back to/in) [same] <a-box>
    leave/leaves/exit <a-box> and [then/later] (re place | reenter/return | come back) [to] [it] [later]
part counts-alone
    [be] (sum to (n | same sum | that sum) | count/sum/treat/calculate/consider) (separately | as [join/own/new/different] segment)
    (be/have/start | count as) [2] join/own/new/different segment [in that <a-box>]
    (be | count as) join/different sum [to/with/of same digit/sum]
part each-visit
    [digit in] (each/this/2/both [individual/join] segment/instance/pass/part | it) [<~of-line>] [in/to/through [that/this/same] <a-box>]
phrase visits-apart
    if/where <some-line> <comes-back> [,] [then] each time it pass [through] <counts-alone>
    if/where <some-line> <comes-back> [,] [then] <each-visit> (<counts-alone> | have own sum | (have | sum to) (that/this sum | n))
    if/where <some-line> <comes-back> [,] [then] this/that <counts-alone>
    <some-line> that <comes-back> <counts-alone>
    line [that] (exist | be | stay/remain) in single/1 box may be/have any sum
    (each | join/different/multiple) pass/segment [of <some-line>] to/in/through/of [same/1/single] <a-box> <counts-alone>
    [some] segment may (be/have [only] single/1 cell/digit [long] | be [of] any length)
aside visits-apart
    needs visits-apart
    on anywhere
    after region-sum-line
phrase merged-visits
    all digit in 1 box count as 1 segment
rule region-sum-line merge_visits=yes
    needs merged-visits
    on line
    after region-sum-line
""",  # noqa: E501
)


VISITS = add_option(
    "region-sum-visits",
    {
        "separate": "each visit of a region sum line to a box has the sum by itself",
        "merged": "all visits of a region sum line to one box share the sum",
    },
)


@binds_each(RegionSumLine, "line", rides=LINE_RIDES)
def _bind_region_sum(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    box_of = rule.grid.box_of
    if "chaos-construction" in rule.ledger.remarked:
        yield from (loopable(RegionSumLine, path, rule) for path in paths_of(figure, rule))
        return
    require(all(cell in box_of for cell in figure.cells), "some of its cells are in no box")
    if links := branches_of(figure, rule):
        yield from _branching(links, rule)
        return
    for path in paths_of(figure, rule):
        boxes = [box for box, _ in groupby(path, box_of.get)]
        returns = len(boxes) - (path[0] == path[-1] and len(boxes) > 1) > len(set(boxes))
        is_open = returns and "merge_visits" not in rule.values
        fields = {"merge_visits": rule.ledger.choose(VISITS) == "merged"} if is_open else {}
        yield loopable(RegionSumLine, path, rule, **fields)


def _branching(links: Links, rule: Rule) -> Iterator[Constraint]:
    """Box borders cut a line that forks into segments too, of which some fork."""
    box_of = rule.grid.box_of
    segments = patches(links, KING, lambda a, b: b in links[a] and box_of[a] == box_of[b])
    by_box = grouped(segments, lambda segment: box_of[segment[0]])
    require(len(by_box) > 1, "it forks within one box, so its segments are not clear")
    is_merged = rule.values.get("merge_visits")
    if is_merged is None and len(by_box) < len(segments):
        is_merged = rule.ledger.choose(VISITS) == "merged"
    if is_merged:
        segments = [tuple(chain(*visits)) for visits in by_box.values()]
    rule.ledger.assume("the branches of a region sum line that join within a box are one segment")
    yield EqualSums((), tuple(segments))


def examples() -> list[Example]:
    return [
        Example(RegionSumLine(at("r1c1 r1c2 r2c3")), "123", {"region-sums-unequal": "124"}),
        Example(
            RegionSumLine(at("r1c2 r1c3 r2c2"), merge_visits=True),
            "132",
            {"region-sums-unequal": "111"},
        ),
    ]
