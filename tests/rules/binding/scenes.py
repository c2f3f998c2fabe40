"""Puzzles of our own, drawn as the authoring tools draw them."""

from msgspec.structs import replace

from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Grid, Point
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.model.scene import Outline, Scene, Shape, Stroke
from fpuzzles_bridge.rules import understand
from fpuzzles_bridge.rules.text import read_text
from tests.examples import at

NINE = Grid.standard(9)
GREEN, PURPLE, BLUE, ORANGE, GREY = "#67f067ff", "#f067f0ff", "#2ecbffff", "#ffa600ff", "#cccf"
SUDOKU = "Normal sudoku rules apply. "
RENBAN = "Digits on a purple line are a set of consecutive digits in any order. "
WHISPER = "Adjacent digits on a green line differ by at least 5. "
THERMO = "Digits increase along a thermometer from the bulb. "
ARROW = "Digits along an arrow sum to the digit in its circle. "
KILLER = "Digits in a cage sum to the number in its corner. "
WHITE_DOT = "Digits joined by a white dot are consecutive. "
BLACK_DOT = "Digits joined by a black dot are in a 1:2 ratio. "


def middle(names):
    ys, xs = zip(*(cell.centre for cell in at(names)), strict=True)
    return Point(sum(ys) / len(ys), sum(xs) / len(xs))


def stroke(*points, colour="#000000", thickness=2, **fields):
    return Stroke(tuple(Point(*point) for point in points), colour, thickness, **fields)


def line(names, colour=PURPLE, thickness=9.6, **fields):
    return Stroke(tuple(cell.centre for cell in at(names)), colour, thickness, **fields)


def disc(names, fill=GREY, size=0.8, **fields):
    return Shape(middle(names), size, size, True, fill, **fields)


def ring(names, border="#aaaf", size=0.82, **fields):
    return disc(names, "#FFFFFF", size, border=border, **fields)


def dot(names, fill="#FFFFFF", **fields):
    return disc(names, fill, 0.34, border="#000000", **fields)


def text(names, words, **fields):
    return Shape(middle(names), text=words, **fields)


def shade(names, fill=GREY):
    return [Shape(cell.centre, 1, 1, fill=fill, under=True) for cell in at(names)]


def cage(names, total="", **fields):
    return Outline(at(names), str(total), **fields)


def hidden(cells):
    return Outline(tuple(cells), hidden=True, unique=True)


def thermo(names, colour=GREY):
    return [disc(names.split()[0], colour, under=True), line(names, colour, 19.2)]


def arrow(names):
    return line(names, "#aaaf", 3.2, head=0.35)


def chevrons(name, *, outward, sides=ORTHOGONAL):
    (y, x), (wing, tip) = Cell.parse(name).centre, (0.39, 0.44) if outward else (0.44, 0.39)
    corners = ((wing, 0.12), (tip, 0), (wing, -0.12))
    return [
        stroke(*((y + d * far + r * aside, x + r * far + d * aside) for far, aside in corners))
        for d, r in sides
    ]


def drawn(rules, *drawings, grid=NINE, natives=(), hints=(), lit=None, **fields):
    """A puzzle as a format gives it. A list among the drawings stands for its items."""
    flat = [d for item in drawings for d in (item if isinstance(item, list) else [item])]
    numbered = tuple(replace(drawing, id=f"d{n}") for n, drawing in enumerate(flat, 1))
    clues = tuple(n if isinstance(n, Clue) else Clue(n, n.kind) for n in natives)
    fields.setdefault("origin", "fpuzzles" if natives else "sudokupad")
    return Puzzle(grid, clues=clues, scene=Scene(numbered, hints, lit), rules=rules, **fields)


def read(rules, *drawings, ignore=(), options=None, **fields):
    return understand(drawn(rules, *drawings, **fields), ignore=ignore, options=options or {})


def rules_of(rules, *drawings, **fields):
    """The constraints of a puzzle that must be complete."""
    puzzle = read(SUDOKU + rules, *drawings, **fields)
    assert puzzle.reading.unread == ()
    return set(puzzle.constraints)


def doubts_of(rules, *drawings, **fields):
    """The text and reason of all that is unread in a puzzle whose wording is understood."""
    assert [said.text for said in read_text(SUDOKU + rules) if said.status == "unread"] == []
    unread = read(SUDOKU + rules, *drawings, **fields).reading.unread
    return " | ".join(f"{item.text}: {item.reason}" for item in unread)
