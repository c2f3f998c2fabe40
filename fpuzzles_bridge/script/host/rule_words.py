"""The words that state rules, and that tie them to sentences and figures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.storage import saving
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.binding.ledger import shortened
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.draft import Draft, Statement
from fpuzzles_bridge.script.host.arguments import as_cells, as_direction, as_field, as_text, leaves
from fpuzzles_bridge.script.language import Call, Chosen, Place, ScriptError, describe, mistake
from fpuzzles_bridge.script.language.limits import CASES
from fpuzzles_bridge.script.scene.drawing import paint
from fpuzzles_bridge.script.scene.figures import ListedFigure
from fpuzzles_bridge.script.scene.records import FigureRecord, is_misread, no_order
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.script_rules import ScriptRule

_JOINTS = (t.And, t.Or, t.Not)
"""The terms that may melt into those around them."""


class Made(NamedTuple):
    """A call of a kind. It is a clue or a part of a rule, by what becomes of its `truth`.

    `figures` has those that were handed over for each of the `rules`.
    """

    truth: t.Cond
    rules: Sequence[Constraint]
    figures: Sequence[Sequence[ListedFigure]]
    colour: str
    open_field: str
    place: Place


class Stater:
    """Turns truths and calls of kinds into a draft's statements."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._made: dict[int, Made] = {}
        self._unnumbered: dict[int, t.Cond] = {}
        self._unused: dict[Constraint, Place] = {}
        self._used: set[Constraint] = set()
        self._handed: dict[Constraint, Sequence[ListedFigure]] = {}
        self._groups: dict[ListedFigure, set[frozenset[Cell]]] = defaultdict(set)
        self._last_on: dict[ListedFigure, Place] = {}
        self._text = self._cells = 0

    def make(self, kind: type[Constraint], call: Call, *cells: Any, **fields: Any) -> t.Cond:
        """A kind's word. The clue is stated only once its truth is."""
        grid, known = self._draft.grid, kinds.fields_of(kind)
        call.charge(150)
        if name := next((k for k in known if isinstance(fields.get(k), t.Term)), ""):
            return self._with_unknown(kind, name, call, cells, fields)
        if "direction" in kinds.extra_keywords(kind) and cells and isinstance(cells[-1], str):
            cells, fields = cells[:-1], {"direction": cells[-1]} | fields
        colour = paint(as_text(fields.pop("colour"), "a colour")) if "colour" in fields else ""
        direction = as_direction(fields.pop("direction")) if "direction" in fields else None
        depth = as_field(call, fields.pop("depth"), int, "depth") if "depth" in fields else None
        values = {name: as_field(call, v, known[name].type, name) for name, v in fields.items()}
        if "groups" in known and len(cells) == 1:
            cells = tuple(call.items(cells[0]))
        given = [leaves(call, [each]) for each in cells]
        if known and any(isinstance(leaf, int) for each in given for leaf in each):
            raise mistake(
                f"{kinds.word_of(kind)} takes cells, and then {'=, '.join(known)}= by name"
            )
        rules: list[Constraint] = []
        figures: list[list[ListedFigure]] = []
        for lists in _for_each_clue(kind, given, values):
            own = [leaf.figure for each in lists for leaf in each if isinstance(leaf, FigureRecord)]
            groups = [as_cells(call, each) for each in lists]
            built = kinds.built(kind, kinds.Asked(groups, values, own, direction, depth), grid)
            call.charge(sum(40 + 8 * len(rule.involved) for rule in built))
            rules += built
            figures += [own] * len(built)
        open_field = kinds.open_field(kind, values)
        if open_field:
            finish = kinds.completed(self._stated(call), grid)
            rules = [finish(rule, open_field) for rule in rules]
        truth = t.all_of(map(t.Holds, rules))
        self._made[id(truth)] = Made(truth, rules, figures, colour, open_field, call.place)
        self._handed |= {rule: own for rule, own in zip(rules, figures, strict=True) if own}
        if call.guard is True:
            self._unused |= dict.fromkeys(rules, call.place)
        return truth

    def _with_unknown(
        self, kind: type[Constraint], name: str, call: Call, cells: Any, fields: dict[str, Any]
    ) -> t.Cond:
        """A clue whose number is unknown: for each number that it may be, the clue with that."""
        number, draft = fields[name], self._draft
        low, high, _ = call.state.span(number)
        cases: dict[int, t.Cond] = {}
        if name == kind.sum_field:
            made = self.made(self.make(kind, call, *cells, **fields | {name: max(low, 1)}))
            sums = ((rule, t.total(value_of(draft, c) for c in rule.cells)) for rule in made.rules)
            both = (
                x for r, amount in sums for x in (repeat_rule(r, draft), t.equal(amount, number))
            )
            truth = t.all_of(both)
            for figure in (figure for _, figures in self.take(made) for figure in figures):
                draft.open(figure)
        else:
            CASES.check(5 * (high - low + 1))
            for value in range(low, high + 1):
                try:
                    cases[value] = self.make(kind, call, *cells, **fields | {name: value})
                except InputError as error:
                    if error.code != "bad-constraint":
                        raise
            each = (t.implies(t.among(number, [value]), holds) for value, holds in cases.items())
            truth = t.all_of((t.among(number, cases), *each))
        self._unnumbered[id(truth)] = truth
        return truth

    def made(self, truth: t.Cond) -> Made:
        return self._made[id(truth)]

    def take(self, made: Made) -> list[tuple[Constraint, Sequence[ListedFigure]]]:
        """The clues of a call, for a word that states something else of them."""
        self._used.update(made.rules)
        return list(zip(made.rules, made.figures, strict=True))

    def is_clue(self, value: Any) -> bool:
        """Whether it is the call of a kind, which may stand on a line of its own."""
        return self.is_made(value) or id(value) in self._unnumbered

    def _stated(self, call: Call) -> Iterator[Constraint]:
        draft = self._draft
        call.charge(len(draft.statements) + len(draft.puzzle.clues))
        yield from draft.puzzle.constraints
        yield from (each.constraint for each in draft.statements if each.constraint is not None)

    def is_made(self, value: Any) -> bool:
        return id(value) in self._made

    def require(self, call: Call, *truths: Any) -> None:
        """A kind by itself is that kind's clue. All else that one call requires is one rule."""
        if not truths:
            raise mistake("require needs a truth, such as digit(r1c1) > 4")
        rest = []
        for value in truths:
            if call.guard is True and self.is_made(value):
                self._state_clues(call, self._made[id(value)])
            else:
                rest.append(_as_truth(call, value))
        truth = t.implies(call.guard, t.all_of(rest))
        if truth is not True:
            self.state_term(call, truth)
        elif rest:
            self._draft.section.idle_line = call.place.line

    def _state_clues(self, call: Call, made: Made) -> None:
        draft = self._draft
        for rule, own in zip(made.rules, made.figures, strict=True):
            cells = set(rule.involved)
            self._count(call, len(cells) + sum(1 for _ in rule.named_cells()) // 2)
            within = [
                figure
                for figure in self.figures_under(call, rule.involved)
                if cells.issuperset(figure.cells) or cells.issubset(figure.cells)
            ]
            handed = [figure for figure in own if not cells.isdisjoint(figure.cells)]
            is_shown = any(cells == set(f.cells) or draft.is_open_here(f) for f in within)
            figures = list(dict.fromkeys(handed or within))
            statement = Statement(rule, rule.involved, made.place.line, draft.section, figures)
            statement.is_shown = bool(handed or is_shown) and not made.colour
            statement.colour, statement.open_field = made.colour, made.open_field
            draft.state(statement)
            self._used.add(rule)

    def state_term(self, call: Call, truth: t.Cond) -> None:
        draft, place = self._draft, call.place
        call.charge(400 + 60 * len(t.subterms(truth)))
        says = place.text if call.guard is True else f"if …: {place.text}"
        rule = ScriptRule.of(truth, shortened(says), place.line)
        self._text += len(rule.term)
        limits.TERM_TEXT.check(self._text)
        self._count(call, len(rule.cells) + sum(len(clue.involved) for clue in rule.clues))
        call.charge(sum(2_000 + 200 * len(c.involved or draft.grid.cells) for c in rule.clues))
        list(rule.parts(draft.scope))
        self._used.update(rule.clues)
        handed = (figure for clue in rule.clues for figure in self._handed.get(clue, ()))
        under = self.figures_under(call, rule.involved)
        figures = list(dict.fromkeys((*under, *handed, *self._deciding(call, truth))))
        if endless := [figure for figure in figures if figure.closed or figure.disorder]:
            groups = set(_cell_groups(call, truth))
            for figure in endless:
                self._groups[figure] |= groups
                self._last_on[figure] = place
        draft.state(Statement(rule, rule.involved, place.line, draft.section, figures))

    def _deciding(self, call: Call, truth: t.Cond) -> Iterator[ListedFigure]:
        """The figures at whose cell the rule says what holds, perhaps by way of other cells."""
        waiting, self._draft.deciding = self._draft.deciding, []
        stated = set(t.subterms(truth)) if waiting else set()
        for figure, part in waiting:
            inner = t.subterms(part)
            call.charge(4 * len(inner))
            if stated.issuperset(each for each in inner if not isinstance(each, _JOINTS)):
                yield figure
            else:
                self._draft.deciding.append((figure, part))

    def _count(self, call: Call, cells: int) -> None:
        call.charge(100 + 10 * cells)
        self._cells += cells
        limits.CLUE_CELLS.check(self._cells)

    def figures_under(self, call: Call, cells: Cells) -> list[ListedFigure]:
        call.charge(12 * self._draft.crowd(cells))
        return self._draft.figures_under(cells)

    def finish(self) -> None:
        """Refuse a script that has made a clue and dropped it, or misread a loop or a fork."""
        for rule, place in self._unused.items():
            if rule not in self._used:
                complaint = (
                    f"this {rule.kind} is made and never used; state it on a line of its own"
                )
                raise ScriptError.at(place, mistake(f"{complaint}, or within require(...)"))
        for figure, groups in self._groups.items():
            if is_misread(figure, groups):
                complaint = f"these rules miss a step that is drawn: {no_order(figure)}"
                raise ScriptError.at(self._last_on[figure], mistake(complaint))


def _for_each_clue(
    kind: type[Constraint], given: list[list[Any]], fields: dict[str, Any]
) -> list[list[list[Any]]]:
    """The arguments of each clue. One list of several figures gives a clue for each figure."""
    listed = given[0] if len(given) == 1 else []
    if not listed[1:] or not kinds.is_one_a_figure(kind, fields):
        return [given]
    wide = [isinstance(each, FigureRecord) and not each.is_mark for each in listed]
    if any(wide) and not all(wide):
        raise mistake(
            f"{kinds.word_of(kind)} is given figures and single cells in one list; "
            "loop over it for a clue each, or write * before it for one clue on them all"
        )
    return [[[figure]] for figure in listed] if all(wide) else [given]


def _as_truth(call: Call, value: Any) -> t.Cond:
    """Python takes a list, or a number that is never 0, for true. As a rule that says nothing."""
    if isinstance(value, bool | t.Truth):
        return value
    if isinstance(value, t.Term) and call.state.span(value).low <= 0:
        return t.as_truth(value)
    if isinstance(value, int | t.Term):
        raise mistake(f"require needs a truth, not {describe(value)}; compare it, as in x > 0")
    if isinstance(value, str) or value is None or type(value) is Cell:
        hint = "; a sentence goes into rule(...)" if isinstance(value, str) else ""
        raise mistake(f"require needs a truth, not {describe(value)}{hint}")
    if isinstance(value, Chosen):
        return t.as_truth(call.each(value, lambda option: _as_truth(call, option)))
    return t.all_of(t.implies(there, _item_truth(call, x)) for there, x in call.entries(value))


def _item_truth(call: Call, value: Any) -> t.Cond:
    if isinstance(value, list | tuple | dict | set | frozenset):
        raise mistake(f"require needs truths, not {describe(value)} within a list")
    return _as_truth(call, value)


def _cell_groups(call: Call, truth: t.Cond) -> Iterator[frozenset[Cell]]:
    """The cells of each term within a truth, where they are few."""
    groups: dict[t.Term, frozenset[Any] | None] = {}
    for term in t.subterms(truth):
        call.charge(8 + 2 * len(term.operands))
        inner = [groups[each] for each in term.operands if isinstance(each, t.Term)]
        place = getattr(term, "place", ())
        cells = frozenset(place if type(place) is tuple else [place]).union(*filter(None, inner))
        groups[term] = None if None in inner or len(cells) > 4 else cells
    return filter(None, groups.values())


def value_of(draft: Draft, cell: Cell) -> t.Var:
    """A cell's value in a term that is yet to be saved."""
    draft.asked.add("values")
    values = draft.scope.values if cell in draft.scope.changed else draft.grid.digits
    return t.Var(t.Field(saving.VALUE, values), cell)


def repeat_rule(rule: Constraint, draft: Draft) -> t.Cond:
    """What holds of a clue whatever its number is: that a cage bars repeats."""
    is_cage = any(part.code == "cage-repeat" for part in rule.parts(draft.scope))
    return t.Holds(KillerCage(rule.cells)) if is_cage else True
