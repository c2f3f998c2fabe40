"""How the strokes of a figure are followed: as lines from end to end, or as sets of cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.lines import Links, links_of, steps_of, trails

TOUCHING = add_option(
    "touching-lines",
    {
        "as-seen": "lines of one colour that meet are one line, and run straight on at a crossing",
        "joined": "lines of one colour that meet or cross are one line",
        "separate": "each stroke is a line of its own, whatever it touches",
    },
)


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


def is_diagonal(figure: Figure) -> bool:
    """A line from centre to centre is one if it runs straight and slanting, or is such a cross."""
    steps = [{a.to(b) for a, b in pairwise(p)} for p in figure.pieces]
    is_slanting = all(len(ways) == 1 and all(*ways) for ways in steps)
    return figure.form == "diagonal" or (is_slanting and min(map(len, figure.pieces)) > 3)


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


def branches_of(figure: Figure, rule: Rule) -> Links | None:
    """Each cell's neighbours on a line that forks, and None for one that does not.

    Where four ways meet, two lines may cross or touch, so that is no fork unless an option says so.
    """
    reading = _touching(figure, rule) if figure.form == "line" else "separate"
    if reading not in ("as-seen", "joined") or trails(figure.pieces) is not None:
        return None
    links = links_of(figure.pieces)
    return links if reading == "joined" or max(map(len, links.values())) == 3 else None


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
    if crossing and len(crossing) > 1 and len(figure.cells) <= room and _is_the_line(rule):
        rule.ledger.assume("the text speaks of one line, so strokes that cross are that one line")
    elif crossing and len(crossing) > 1:
        hint = f"lines cross here, and may be one line or several (see --option {TOUCHING.name})"
        require(len(figure.cells) > room, hint)
        found = crossing
    sets = [tuple(dict.fromkeys(cells)) for cells in found]
    require(all(len(cells) <= room for cells in sets), "it has more cells than there are digits")
    return sets


def _is_the_line(rule: Rule) -> bool:
    """Whether the rule has one figure, which the text only ever calls "the purple line" or so."""
    words = {word for mark in rule.marks for word in mark.colours}
    if len(rule.figures) != 1 or len(words) != 1:
        return False
    text = rule.ledger.puzzle.rules.lower()
    definite = len(re.findall(rf"\bthe {min(words)} (?:\w+ )?line\b(?!\()", text))
    return 0 < definite == text.count(min(words)) and not re.search(r"\blines\b", text)


def step_paths(figure: Figure) -> list[Cells]:
    """Paths for a rule on each two neighbours, to which a fork makes no difference."""
    require(figure.form != "arrow", "it is not clear whether the rule takes in the arrow's bulb")
    is_whole = figure.native or figure.form != "line" or len(figure.pieces) == 1
    return list(figure.pieces) if is_whole else trails(figure.pieces) or list(figure.pieces)
