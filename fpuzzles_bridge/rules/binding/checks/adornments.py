"""Drawings that dress a line with a rule: its name, a stroke that retraces it, a stripe within."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Stroke
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.shapes.figure import Figure, alike, ink, parts_of, same_paint
from fpuzzles_bridge.rules.shapes.lines import steps_of
from fpuzzles_bridge.rules.shapes.places import distance, grouped

Segments = list[tuple[Point, Point]]
_ASIDE = 0.06  # How far a retracing may stray, in cells.
_WIDER = 3
_SAMPLES = 8
_MOST_POINTS, _MOST_SEGMENTS, _MOST_FIGURES = 16, 256, 64
_CROWD = 8  # The most lines in a cell that are compared with a drawing.


def adornments(left: Sequence[Figure], ledger: Ledger) -> Iterator[tuple[Figure, str]]:
    """Those of the figures left over that only dress a line, with what each is taken for."""
    known = [f for f in ledger.figures if f.pieces and f.form != "cell" and f in ledger.explained]
    through = grouped(((cell, f) for f in known for cell in f.cells), lambda entry: entry[0])
    strokes = {d.id: d for d in ledger.puzzle.scene.drawings if isinstance(d, Stroke)}
    names = _names(ledger)
    for figure in islice((figure for figure in left if not figure.flaw), _MOST_FIGURES):
        near = list(dict.fromkeys(f for c in figure.cells for _, f in through.get(c, ())[:_CROWD]))
        if figure.form in ("text", "letter"):
            words = (name for line in near for name in names.get(line.native or _first(line), ()))
            if any(_abbreviates(figure.text, name) for name in words):
                yield figure, "the name of a line's rule"
        elif figure.form in ("line", "other") and _retraces(figure, near, strokes):
            yield figure, "an outline or a copy of a clue"
    for figure in (*_stripes(left, known), *_pips(left, known, ledger)):
        yield figure, "a pattern that all thermometers of one style have"


def _first(line: Figure) -> str:
    return line.drawings[0] if line.drawings else ""


def _names(ledger: Ledger) -> dict[object, set[str]]:
    """What the rules on each drawing, by its id, and each native constraint are called."""
    names: dict[object, set[str]] = {}
    for constraint, (_, drawn) in ledger.evidence.items():
        called = {look_of(constraint).name.lower()}
        if getattr(constraint, "total", None) == 10:
            called.add("ten line")
        for key in (constraint, *drawn):
            names.setdefault(key, set()).update(called)
    return names


def _abbreviates(label: str, name: str) -> bool:
    """Whether two letters or more are the initials of a name, or the start of one of its words.

    >>> [_abbreviates(label, "german whisper") for label in ("GW", "Whisp.", "DW", "G")]
    [True, True, False, False]
    """
    letters = "".join(label.lower().rstrip(".").split())
    words = [word for word in name.replace("-", " ").split() if word != "line"]
    initials = "".join(word[0] for word in words)
    wholes = (*words, "".join(words) + "line")
    is_start = any(whole.startswith(letters) for whole in wholes)
    return len(letters) > 1 and (is_start or letters in (initials, initials + "l"))


def _retraces(figure: Figure, near: list[Figure], strokes: dict[str, Stroke]) -> bool:
    """Whether plain strokes run along one line in its colour, and reach no other such line."""
    own = [strokes.get(id_) for id_ in figure.drawings]
    plain = [s for s in own if s and not (s.head or s.fill or "dasharray" in s.extra)]
    colour = ink(plain[0].colour) if plain and len(plain) == len(own) else None
    if not colour or sum(len(stroke.points) for stroke in plain) > _MOST_POINTS:
        return False
    thickness = max(stroke.thickness for stroke in plain)
    spots = [spot for stroke in plain for spot in _spots(stroke)]
    reach = _ASIDE + thickness / PIXELS_PER_CELL
    touched = [
        line
        for line in near
        if same_paint(colour, line.colour)
        if any(_is_on(spot, _drawn(line, strokes), reach) for spot in spots)
    ]
    hosts = [line for line in touched if thickness <= line.size + _WIDER]
    if len(hosts) != 1 or any(line.form != "arrow" for line in touched if line not in hosts):
        return False
    course = _drawn(hosts[0], strokes) + _course(hosts[0])
    return all(_is_on(spot, course, _ASIDE) for spot in spots)


def _spots(stroke: Stroke) -> Iterator[Point]:
    for (y, x), (end_y, end_x) in pairwise(stroke.points):
        shares = (n / _SAMPLES for n in range(_SAMPLES + 1))
        yield from (Point(y + (end_y - y) * share, x + (end_x - x) * share) for share in shares)


def _drawn(line: Figure, strokes: dict[str, Stroke]) -> Segments:
    found = (
        two for id_ in line.drawings if id_ in strokes for two in pairwise(strokes[id_].points)
    )
    return list(islice(found, _MOST_SEGMENTS))


def _course(line: Figure) -> Segments:
    return [(a.centre, b.centre) for a, b in steps_of(line.pieces)]


def _is_on(spot: Point, segments: Segments, reach: float) -> bool:
    return any(distance(spot, *segment) <= reach for segment in segments)


def _stripes(left: Sequence[Figure], known: list[Figure]) -> Iterator[Figure]:
    """Thin lines of one colour, which no line with a rule has, all along each of a style."""
    thin = {frozenset(steps_of(f.pieces)): f for f in left if f.form == "line" and not f.flaw}
    for same in _by_style(known) if thin else ():
        found = [f for each in same if (f := thin.get(frozenset(steps_of(each.pieces))))]
        if len(found) < len(same) or len({stripe.style for stripe in found}) > 1:
            continue
        is_spoken_for = any(f.form == "line" and alike(f.colour, found[0].colour) for f in known)
        if found[0].size <= same[0].size / 2 and not is_spoken_for:
            yield from found


def _pips(left: Sequence[Figure], known: list[Figure], ledger: Ledger) -> Iterator[Figure]:
    """Small circles of one look in each bulb of a style, where no rule is for circles."""
    circles = {f.cells: f for f in left if f.form == "circle" and not (f.flaw or f.text)}
    parts = parts_of(known)
    if any(f.form == "circle" and f not in parts for f in ledger.explained):
        return
    for same in _by_style(known) if circles else ():
        bulbs = [bulb for each in same for bulb in each.parts]
        found = [pip for b in bulbs if (pip := circles.get(b.cells)) and pip.size < b.size]
        if len(found) == len(bulbs) and len({pip.style for pip in found}) == 1:
            yield from found


def _by_style(known: list[Figure]) -> list[list[Figure]]:
    """The thermometers of each style that has several: one alone shows no pattern."""
    styles = grouped((f for f in known if f.form == "thermometer"), lambda figure: figure.style)
    return [same for same in styles.values() if len(same) > 1]
