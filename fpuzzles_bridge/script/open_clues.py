"""The numbers that a script's open clues have in a grid, written into its text."""

import ast
import math
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules.understanding import Study
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.draft import Draft
from fpuzzles_bridge.script.host.puzzle_host import PuzzleHost
from fpuzzles_bridge.script.language import Call, Function, Place, ScriptError, mistake, run
from fpuzzles_bridge.script.language.parsing import ScriptText

_STAND_IN = 1


class OpenClue(NamedTuple):
    """A clue whose `field` holds a stand-in, and the call that states it."""

    rule: Constraint
    field: str
    place: Place


class OpenScript:
    """A whole puzzle's script, run with a stand-in for each number that it leaves out."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._draft = Draft(Study(Puzzle(Grid(0, 0, ()))), {}, is_whole=True)
        host = _Host(self._draft)
        run(text, host)
        self.grid, self.solution = self._draft.grid, self._draft.puzzle.solution
        self._rules = [x.constraint for x in self._draft.statements if x.constraint is not None]
        stated = set(map(id, self._rules))
        # A call that is also a truth within a rule is left as it is.
        mixed = {each.place for each in host.open if id(each.rule) not in stated}
        self._open = [each for each in host.open if each.place not in mixed]

    def filled(self, digits: Mapping[Cell, int]) -> tuple[str, list[Constraint]]:
        """The text with the numbers that these digits give, and the clues that have got one."""
        board = Board(scope_of(self.grid, self._rules), Filling(dict(digits)))
        numbers: dict[tuple[Place, str], list[int]] = defaultdict(list)
        clues = []
        for clue in self._open:
            numbers[clue.place, clue.field].append(number := _number(clue, board))
            clues.append(replace(clue.rule, **{clue.field: number}))
        return _written(self._text, numbers), clues


class _Host(PuzzleHost):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, None)
        self.open: list[OpenClue] = []

    def lookup(self, name: str) -> Any:
        kind = kinds.KIND_WORDS.get(name)
        if kind is None or not (field := kinds.number_field(kind)):
            return super().lookup(name)
        return Function(name, partial(self._make, kind, field), "pure", kinds.keywords(kind))

    def _make(
        self, kind: type[Constraint], field: str, call: Call, /, *cells: Any, **fields: Any
    ) -> t.Cond:
        """A clue on a figure has the number that the figure shows."""
        if field in fields:
            return self.stater.make(kind, call, *cells, **fields)
        truth = self.stater.make(kind, call, *cells, **fields, **{field: _STAND_IN})
        made = self.stater.made(truth)
        if not any(made.figures):
            self.open += (OpenClue(rule, field, call.place) for rule in made.rules)
        return truth


def _number(clue: OpenClue, board: Board) -> int:
    """The one number with which the clue holds."""
    rule, scope = clue.rule, board.scope
    values = [board.known(value) or 0 for value in scope.values_in(rule.involved)]
    most = max(
        sum(map(abs, values)), len(scope.grid.cells), 2 * (scope.grid.rows + scope.grid.columns)
    )
    truths = {}
    for number in dict.fromkeys(
        (*range(-most if scope.values[0] < 0 else 0, most + 1), math.prod(values))
    ):
        try:
            truths[number] = board.truth(t.Holds(replace(rule, **{clue.field: number})))
        except InputError:
            continue
    fitting = [number for number, truth in truths.items() if truth is not False]
    if len(fitting) == 1 and truths[fitting[0]]:
        return fitting[0]
    what = f"this {rule.kind} at {rule.involved[0]}" if rule.involved else f"this {rule.kind}"
    if not fitting:
        complaint = f"{what} cannot hold in the grid, whatever its {clue.field} is"
    elif None in truths.values():
        complaint = (
            f"the digits alone do not fix the {clue.field} of {what}; write {clue.field}=..."
        )
    else:
        some = ", ".join(map(str, fitting[:6])) + ", ..." * bool(fitting[6:])
        complaint = f"several numbers fit {what} ({some}); choose one with {clue.field}=..."
    raise ScriptError.at(clue.place, mistake(complaint))


def _written(text: str, numbers: Mapping[tuple[Place, str], list[int]]) -> str:
    """A call that is made again and again takes its numbers from a list, on a new first line."""
    source = ScriptText(text)
    calls = [node for node in ast.walk(source.parse()) if isinstance(node, ast.Call)]
    at = {source.place(call): call for call in calls}
    lines, lists, edits = source.text.encode().split(b"\n"), list[str](), []
    for (place, field), found in numbers.items():
        call, number = at[place], str(found[0])
        if len(set(found)) > 1:
            name = f"{field}s_{len(lists) + 1}"
            while name in text:
                name += "_"
            lists.append(f"{name} = iter({found})\n")
            number = f"next({name})"
        edits.append((*_end_of_arguments(call, lines), f"{field}={number}"))
    for line, column, before, keyword in sorted(edits, reverse=True):
        lines[line] = lines[line][:column] + f"{before}{keyword}".encode() + lines[line][column:]
    return "".join(lists) + b"\n".join(lines).decode()


def _end_of_arguments(call: ast.Call, lines: list[bytes]) -> tuple[int, int, str]:
    """The line and byte of the closing bracket, and what must stand before a further argument."""
    line, column = (call.end_lineno or call.lineno) - 1, (call.end_col_offset or 1) - 1
    arguments = (*call.args, *(keyword.value for keyword in call.keywords))
    last = max(arguments, key=lambda x: (x.end_lineno, x.end_col_offset), default=None)
    if last is None:
        return line, column, ""
    first = (last.end_lineno or last.lineno) - 1
    between = [*lines[first:line], lines[line][:column]]
    between[0] = between[0][last.end_col_offset :]
    if first == line and last.end_col_offset == column + 1:  # A lone generator shares the brackets.
        complaint = "put the cells of an open clue in a list: [... for ...]"
        raise ScriptError.at(Place(call.lineno, call.col_offset + 1), mistake(complaint))
    has_comma = any(b"," in part.split(b"#")[0] for part in between)
    return line, column, " " * (first == line) if has_comma else ", "
