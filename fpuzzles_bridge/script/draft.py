"""What a script has said so far."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from fpuzzles_bridge.logic.layers import Regions
from fpuzzles_bridge.logic.puzzle_scope import check_size, merged, plans_of, scope_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.storage.saving import VALUE
from fpuzzles_bridge.logic.terms import Truth
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import REGIONS, LayerPlan
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Puzzle, Unread
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.understanding import Study
from fpuzzles_bridge.script.scene.figures import ListedFigure
from fpuzzles_bridge.variants.script_rules import ScriptRule


@dataclass(eq=False)
class Section:
    """The part of a script below a `rule`, a `note` or an `explain`, and what it is tied to.

    `idle_line` has a `require` that stated nothing.
    """

    line: int = 0
    column: int = 0
    ids: tuple[str, ...] = ()
    text: str | None = None
    is_note: bool = False
    idle_line: int = 0


@dataclass(eq=False)
class Statement:
    """One rule, or with no `constraint` one given. It explains the `figures`.

    It `is_shown` where they are its look. Its `open_field` is worked out from the other clues,
    once all are known.
    """

    constraint: Constraint | None
    cells: Cells
    line: int
    section: Section
    figures: Sequence[ListedFigure] = ()
    is_shown: bool = False
    colour: str = ""
    open_field: str = ""
    drawings: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()


@dataclass(eq=False)
class Draft:
    """A script's run on a puzzle, which has no grid yet where the script `is_whole`.

    `dismissed` has the line and column at which each id is ignored. `deciding` has the figures
    whose cell was put to the test in a truth, which the next rule may hold. `lifted` are the
    clues of the source that may lie, with their figures. `asked` has what the script has looked at
    of "values" and "boxes", which can then no longer change.
    """

    study: Study
    options: Mapping[str, str]
    is_whole: bool
    puzzle: Puzzle = field(init=False)
    sections: list[Section] = field(default_factory=lambda: [Section()])
    statements: list[Statement] = field(default_factory=list)
    givens: dict[Cell, int] = field(init=False)
    drawings: list[Drawing] = field(default_factory=list)
    drawn: dict[ListedFigure, Section] = field(default_factory=dict)
    dismissed: dict[str, tuple[int, int]] = field(default_factory=dict)
    dismissed_figures: dict[ListedFigure, None] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    deciding: list[tuple[ListedFigure, Truth]] = field(default_factory=list)
    code_spec: str = ""
    assumptions: dict[str, None] = field(default_factory=dict)
    lifted: dict[Constraint, Sequence[ListedFigure]] = field(default_factory=dict)
    plans: dict[str, LayerPlan] = field(init=False)
    asked: set[str] = field(default_factory=set)
    _scope: Scope | None = None
    _opened: dict[Cell, dict[ListedFigure, None]] = field(default_factory=lambda: defaultdict(dict))
    _opened_in: dict[ListedFigure, Section] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.puzzle = self.study.puzzle
        self.givens = self.puzzle.given_digits
        self.plans = plans_of(self.puzzle.constraints)
        terms = (each.term for each in self.puzzle.constraints if isinstance(each, ScriptRule))
        self.asked |= {"values" for term in terms if VALUE in term}
        ids = (drawing.id[1:] for drawing in self.puzzle.scene.drawings)
        self._last_id = max((int(n) for n in ids if n.isdecimal() and len(n) < 9), default=0)

    @property
    def grid(self) -> Grid:
        if not self.puzzle.grid.rows:
            raise InputError(
                "bad-script",
                "there is no grid yet: a whole puzzle begins with sudoku(9) or the like, and "
                "rules for a link go after --script",
            )
        return self.puzzle.grid

    @property
    def section(self) -> Section:
        return self.sections[-1]

    def state(self, statement: Statement) -> None:
        limits.CONSTRAINTS.check(len(self.statements) + 1 - len(self.givens))
        self.statements.append(statement)
        if (rule := statement.constraint) is None:
            return
        for plan in rule.plans:
            self.plan(plan)
        if rule.declares:
            what = (
                "boxes"
                if REGIONS in rule.layer_names and type(rule) is not ScriptRule
                else "values"
            )
            if what in self.asked:
                complaint = f"this changes the {what}, which the script has already used"
                raise InputError("bad-script", f"{complaint}; move it above the rules that do")
            bulk, self._scope = self._scope.bulk if self._scope else 0, None
            self.scope.bulk += bulk

    @property
    def scope(self) -> Scope:
        """The grid with all that is declared so far."""
        if self._scope is None or self._scope.grid is not self.grid:
            stated = (each.constraint for each in self.statements if each.constraint is not None)
            self._scope = scope_of(self.grid, (*self.puzzle.constraints, *stated))
        return self._scope

    def regions(self) -> Regions | None:
        """The regions that are to be found, if they stand for the boxes."""
        self.asked.add("boxes")
        return self.scope.regions

    def plan(self, plan: LayerPlan) -> None:
        self.plans[plan.name] = merged(self.plans.get(plan.name, plan), plan)
        check_size(self.plans.values(), self.grid)

    def draw(self, drawings: Iterable[Drawing]) -> tuple[str, ...]:
        """Add drawings to the scene, and return the ids that they get."""
        first = self._last_id + len(self.drawings) + 1
        named = [replace(drawing, id=f"d{n}") for n, drawing in enumerate(drawings, first)]
        self.drawings += named
        limits.DRAWINGS.check(len(self.drawings))
        return tuple(drawing.id for drawing in named)

    def open(self, figure: ListedFigure) -> None:
        """Note that the script looks at the figure's cells. The latest figure comes last."""
        self._opened_in[figure] = self.section
        for cell in figure.cells:
            self._opened[cell].pop(figure, None)
            self._opened[cell][figure] = None

    def crowd(self, cells: Iterable[Cell]) -> int:
        """How much work `figures_under` has to do."""
        return sum(len(self._opened.get(cell, ())) for cell in cells)

    def is_open_here(self, figure: ListedFigure) -> bool:
        """Whether the script has looked at the figure since the last sentence."""
        return len(self.sections) > 1 and self._opened_in.get(figure) is self.section

    def figures_under(self, cells: Collection[Cell]) -> list[ListedFigure]:
        """The figures of which a rule on these cells speaks, among those that were looked at.

        It does not speak of a line that only crosses the one on which it lies.
        """
        shared: dict[ListedFigure, set[Cell]] = defaultdict(set)
        latest: dict[tuple[Cell, str], list[ListedFigure]] = defaultdict(list)
        for cell in cells:
            for figure in reversed(self._opened.get(cell, {})):
                shared[figure].add(cell)
                latest[cell, figure.form].append(figure)

        def is_meant(figure: ListedFigure) -> bool:
            own = shared[figure]
            if len(own) == len(figure.cells):
                return True
            rivals = latest[next(iter(own)), figure.form][:_MOST_RIVALS]
            first = next((rival for rival in rivals if own <= shared[rival]), figure)
            is_twin = set(first.cells) == set(figure.cells)
            return is_twin and not any(own < shared[rival] for rival in rivals)

        return list(filter(is_meant, shared))


_MOST_RIVALS = 8
