"""Binding the rules along lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from fpuzzles_bridge.model.bases import Line, Loopable
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.lines import links_of, steps_of, trails
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.variants.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.entropy import EntropicLine
from fpuzzles_bridge.variants.modular import ModularLine
from fpuzzles_bridge.variants.palindromes import Palindrome
from fpuzzles_bridge.variants.parity import ParityLine
from fpuzzles_bridge.variants.region_sums import RegionSumLine
from fpuzzles_bridge.variants.renbans import Nabner, Renban
from fpuzzles_bridge.variants.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.sum_lines import SumLine
from fpuzzles_bridge.variants.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.zippers import ZipperLine

TOUCHING = add_option(
    "touching-lines",
    {
        "as-seen": "lines of one colour that meet are one line, and run straight on at a crossing",
        "joined": "lines of one colour that meet or cross are one line",
        "separate": "each stroke is a line of its own, whatever it touches",
    },
)
VISITS = add_option(
    "region-sum-visits",
    {
        "separate": "each visit of a region sum line to a box has the sum by itself",
        "merged": "all visits of a region sum line to one box share the sum",
    },
)
_RIDES = ("thermometer", "arrow", "diagonal")
_USUAL_DIGITS = 9


def _touching(figure: Figure, rule: Rule) -> str:
    """How to read the figure's strokes. The question arises only where they meet."""
    [first, *others] = figure.pieces
    is_simple = not others and len(set(first)) >= len(first) - (first[0] == first[-1])
    if is_simple or figure.native or figure.form != "line":
        return "separate"
    is_straight_on = rule.ledger.courses.get(figure) in ("straight", "through")
    if is_straight_on and not rule.ledger.is_chosen(TOUCHING):
        return "straight-on"
    if "separate" in rule.ledger.remarked and not rule.ledger.is_chosen(TOUCHING):
        return "separate"
    return rule.ledger.choose(TOUCHING)


def _strokes(figure: Figure, rule: Rule, stops: frozenset[Cell] = frozenset()) -> list[Cells]:
    """Each stroke as a line. A solver sees no strokes, so the eye must find the same lines."""
    found = [part for piece in figure.pieces for part in _cut(piece, stops)]
    is_told = rule.ledger.is_chosen(TOUCHING) or rule.ledger.courses.get(figure) == "apart"
    if figure.form == "line" and not figure.native and not is_told:
        followed = trails(figure.pieces, stops, straight_on=True) or found
        is_same = {frozenset(steps_of([p])) for p in followed} == {
            frozenset(steps_of([p])) for p in found
        }
        require(is_same, f"its strokes do not run as it seems to (see --option {TOUCHING.name})")
    return found


def is_straight(figure: Figure) -> bool:
    """Whether none of the figure's lines bends, but at a circle or the like that ends it."""
    stops = {cell for part in figure.parts for cell in part.cells}
    paths = figure.pieces
    if figure.form == "line" and not figure.native:
        paths = tuple(trails(paths, stops, straight_on=True) or paths)
    elif figure.form == "arrow":
        paths = (figure.cells,) if len(stops) == 1 else paths
    return all(len({a.to(b) for a, b in pairwise(path)}) <= 1 for path in paths)


def paths_of(figure: Figure, rule: Rule, stops: frozenset[Cell] = frozenset()) -> list[Cells]:
    """The figure's lines from end to end, cut at each of `stops`. A loop repeats its first cell."""
    require(figure.form != "arrow", "it is not clear whether the rule takes in the arrow's bulb")
    reading = _touching(figure, rule)
    if reading == "separate":
        return _strokes(figure, rule, stops)
    found = trails(figure.pieces, stops, straight_on=reading == "straight-on")
    if found is None and reading == "straight-on" and _cross_straight(figure.pieces, stops):
        return _strokes(figure, rule, stops)
    if found is None:
        raise Doubt(f"it forks, so its course is not clear (see --option {TOUCHING.name})")
    return found


def _cross_straight(pieces: Sequence[Cells], stops: frozenset[Cell]) -> bool:
    """Whether strokes meet only where each goes straight on, or ends on another that does."""
    links = links_of(pieces)
    forks = {cell for cell, others in links.items() if len(others) > 2} - stops
    triples = [
        triple for piece in pieces for triple in zip(piece, piece[1:], piece[2:], strict=False)
    ]
    if any(b in forks and a.to(b) != b.to(c) for a, b, c in triples):
        return False
    ends = Counter(end for piece in pieces for end in (piece[0], piece[-1]) if end not in stops)
    return max(ends.values(), default=0) < 2


def _cut(piece: Cells, stops: frozenset[Cell]) -> Iterator[Cells]:
    if piece[0] == piece[-1] and stops and piece[0] not in stops:
        first = next((i for i, cell in enumerate(piece) if cell in stops), 0)
        piece = piece[first:-1] + piece[: first + 1]
    start = 0
    for index, cell in enumerate(piece[1:], 1):
        if cell in stops or index == len(piece) - 1:
            yield piece[start : index + 1]
            start = index


def sets_of(figure: Figure, rule: Rule, *, distinct: bool = True) -> list[Cells]:
    """The cells of each of the figure's lines, where their order does not matter.

    A line of `distinct` digits cannot be longer than there are digits.
    """
    if not figure.pieces:
        return [figure.cells]
    if figure.form == "thermometer":
        require(len(figure.pieces) == 1, "it is not clear whether its branches count together")
    reading = _touching(figure, rule)
    room = len(rule.grid.digits if distinct else figure.cells)
    found = _strokes(figure, rule) if reading == "separate" else [figure.cells]
    if reading == "straight-on":
        found = paths_of(figure, rule)
    crossing = trails(figure.pieces) if reading == "as-seen" else None
    if crossing and len(crossing) > 1:
        hint = f"lines cross here, and may be one line or several (see --option {TOUCHING.name})"
        require(len(figure.cells) > room, hint)
        found = crossing
    sets = [tuple(dict.fromkeys(cells)) for cells in found]
    require(all(len(cells) <= room for cells in sets), "it has more cells than there are digits")
    return sets


def _loopable(kind: type[Loopable], path: Cells, rule: Rule, **fields: object) -> Constraint:
    closed = len(path) > 3 and path[0] == path[-1]
    values: dict[str, Any] = rule.fields(kind) | fields | {"closed": closed}
    return kind(path[:-1] if closed else path, **values)


def _stated(name: str, rule: Rule, figure: Figure) -> dict[str, object]:
    """A difference that a rule's name implies is the usual one only among nine digits."""
    if len(rule.grid.digits) == _USUAL_DIGITS or (name in rule.values and not rule.named):
        return {}
    if figure.native and figure.native.kind == rule.name:
        return {name: getattr(figure.native, name)}
    raise Doubt(f"the text does not give the {name}, which is not settled for these digits")


def _add_thermometer(kind: type[Line]) -> None:
    @binds_each(kind, "thermometer")
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return map(kind, figure.pieces)


def _add_open_line(kind: type[Line]) -> None:
    @binds_each(kind, "line", rides=_RIDES)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        for path in paths_of(figure, rule):
            require(path[0] != path[-1], "it is a loop, and the rule needs two ends")
            yield kind(path)


def _add_set_line(kind: type[Constraint]) -> None:
    @binds_each(kind, "line", "region", rides=(*_RIDES, "cage"), values=["length"])
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        require(figure.form != "arrow", "it is not clear whether the rule takes in its bulb")
        for cells in sets_of(figure, rule):
            length = rule.values.get("length", len(cells))
            require(len(cells) == length, f"it does not have the {length} cells that the text says")
            yield kind(cells)


def add_loopable(kind: type[Loopable]) -> None:
    """Enter a kind whose rule holds on each line from end to end."""

    @binds_each(kind, "line", rides=_RIDES)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return (_loopable(kind, path, rule) for path in paths_of(figure, rule))


def _add_line_between(kind: type[Line], *outlines: str) -> None:
    @binds_each(kind, "line")
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        ends = [part for part in figure.parts if part.form in outlines and not part.text]
        stops = frozenset(end.cells[0] for end in ends)
        rule.ledger.explained.update(_own_ends(ends))
        fields = rule.fields(kind)
        if "difference" in kind.__struct_fields__:
            fields |= _stated("difference", rule, figure)
        for path in paths_of(figure, rule, stops):
            is_capped = path[0] in stops and path[-1] in stops and path[0] != path[-1]
            require(is_capped, f"it does not run from one {outlines[0]} to another")
            yield kind(path, **fields)


def _own_ends(ends: list[Figure]) -> list[Figure]:
    """The marks that are the line's own. Of several in a cell, those are the hollow ones, in the
    style that its ends most often have."""
    usual = Counter(map(_end_style, ends))

    def rank(end: Figure) -> tuple[bool, int]:
        return "hollow" in end.qualities, usual[_end_style(end)]

    stacks = grouped(ends, lambda end: end.cells).values()
    return [end for stack in stacks for end in stack if rank(end) == max(map(rank, stack))]


def _end_style(end: Figure) -> object:
    return end.colours, round(end.size, 1)


_add_thermometer(Thermometer)
_add_thermometer(SlowThermometer)
_add_open_line(Palindrome)
_add_open_line(ZipperLine)
_add_open_line(SequenceLine)
_add_set_line(Renban)
_add_set_line(Nabner)
add_loopable(ModularLine)
add_loopable(SumLine)
_add_line_between(BetweenLine, "circle", "square")
_add_line_between(DoubleArrow, "circle")
_add_line_between(LockoutLine, "diamond", "square", "circle")


def _steps(figure: Figure, rule: Rule) -> list[Cells]:
    """Paths for a rule on each two neighbours, to which a fork makes no difference."""
    require(figure.form != "arrow", "it is not clear whether the rule takes in the arrow's bulb")
    is_whole = figure.native or figure.form != "line" or len(figure.pieces) == 1
    return list(figure.pieces) if is_whole else trails(figure.pieces) or list(figure.pieces)


@binds_each(Whisper, "line", rides=_RIDES)
def _whisper(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    fields = _stated("difference", rule, figure)
    if not fields and "difference" not in rule.values:
        is_green = figure.colour.green >= max(figure.colour.red, figure.colour.blue)
        require(is_green, "the text does not say by how much its digits differ")
        rule.ledger.assume("digits on a whisper line differ by at least 5")
    return (_loopable(Whisper, path, rule, **fields) for path in _steps(figure, rule))


def add_stepwise(kind: type[Loopable]) -> None:
    """Enter a kind whose rule is on each two neighbours, so that its line may fork."""

    @binds_each(kind, "line", rides=_RIDES)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return (_loopable(kind, path, rule) for path in _steps(figure, rule))


add_stepwise(ParityLine)


@binds_each(SameDifferenceLine, "line", rides=_RIDES)
def _same_difference(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    return (_loopable(SameDifferenceLine, path, rule) for path in paths_of(figure, rule))


@binds_each(EntropicLine, "line", rides=_RIDES)
def _entropic(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    require(len(rule.grid.digits) % 3 == 0, "the digits do not split into three equal groups")
    return (_loopable(EntropicLine, path, rule) for path in paths_of(figure, rule))


@binds_each(RegionSumLine, "line", rides=_RIDES)
def _region_sum(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    box_of = rule.grid.box_of
    require(all(cell in box_of for cell in figure.cells), "some of its cells are in no box")
    for path in paths_of(figure, rule):
        boxes = [box for box, _ in groupby(path, box_of.get)]
        returns = len(boxes) - (path[0] == path[-1] and len(boxes) > 1) > len(set(boxes))
        is_open = returns and "merge_visits" not in rule.values
        fields = {"merge_visits": rule.ledger.choose(VISITS) == "merged"} if is_open else {}
        yield _loopable(RegionSumLine, path, rule, **fields)


@binds_each(Arrow, "arrow", values=["pill"])
def _arrow(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    [bulb], [shaft] = figure.parts, figure.pieces
    if len(bulb.cells) > 1 and not rule.values.get("pill"):
        rule.ledger.assume("a pill is a number, read from left to right or downward")
    yield Arrow(shaft, bulb.cells)


@binds_each("rising-arrow", "arrow", values=["towards"], late=True)
def _rising_arrow(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    """A circle that holds the sum exceeds each digit of its shaft, so only the shaft is bound."""
    [bulb], [shaft] = figure.parts, figure.pieces
    is_summed = Arrow(shaft, bulb.cells) in rule.ledger.constraints
    is_plain = is_summed and len(bulb.cells) == 1 < len(shaft) and rule.grid.digits[0] > 0
    require(is_plain, "it is not clear whether the rise takes in the arrow's bulb")
    yield Thermometer(shaft if rule.values["towards"] == "tip" else shaft[::-1])


add_loopable(CloseWhisper)
