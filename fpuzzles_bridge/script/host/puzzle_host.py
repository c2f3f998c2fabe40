"""The names that a script can use, and a script's run."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.storage.saving import VALUE, Worth
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import CONFLICT, Unread
from fpuzzles_bridge.rules.understanding import Study
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.draft import Draft, Section, Statement
from fpuzzles_bridge.script.editing import refuse_unread_truths
from fpuzzles_bridge.script.host.arguments import (
    as_cell,
    as_cells,
    as_direction,
    as_field,
    as_text,
    inside,
    leaves,
)
from fpuzzles_bridge.script.host.figure_words import SELECTORS, Selector
from fpuzzles_bridge.script.host.grid_words import SettingWords, give
from fpuzzles_bridge.script.host.layer_words import LayerWords
from fpuzzles_bridge.script.host.liars import Liars
from fpuzzles_bridge.script.host.place_words import LISTS, PlaceWords, named_list
from fpuzzles_bridge.script.host.rule_words import Stater, value_of
from fpuzzles_bridge.script.language import (
    MISSING,
    UNDEFINED,
    Call,
    Chosen,
    Function,
    Host,
    Place,
    ScriptError,
    describe,
    mistake,
    run,
    suggestion,
)
from fpuzzles_bridge.script.language.library.builtins import BUILTINS
from fpuzzles_bridge.script.language.limits import DEPTH
from fpuzzles_bridge.script.language.operations.calling import Folding
from fpuzzles_bridge.script.language.values import Filtered
from fpuzzles_bridge.script.scene import drawing, records
from fpuzzles_bridge.script.scene.figures import FORM_NAMES, ListedFigure, listed
from fpuzzles_bridge.script.scene.records import FigureRecord

_CELL = re.compile(r"[rR]([0-9]{1,3})[cC]([0-9]{1,3})")
_DRAWABLE = {FORM_NAMES[form]: form for form in drawing.DRAWABLE}


def run_to_draft(
    text: str,
    study: Study,
    options: Mapping[str, str],
    *,
    is_whole: bool,
    listed: Sequence[ListedFigure] | None = None,
) -> Draft:
    """Run a script on a puzzle, whose figures may be `listed` already. Raises `ScriptError`."""
    draft = Draft(study, options, is_whole)
    host = PuzzleHost(draft, listed)
    run(text, host)
    host.stater.finish()
    host.liars.finish()
    refuse_unread_truths(text)
    if not draft.puzzle.grid.rows:
        complaint = "the script sets no grid: a whole puzzle begins with sudoku(9) or the like"
        raise ScriptError.at(Place(1, 1), mistake(complaint))
    return draft


def _methods(words: object) -> dict[str, Callable[..., Any]]:
    return {name: getattr(words, name) for name in vars(type(words)) if not name.startswith("_")}


class PuzzleHost(Host):
    def __init__(self, draft: Draft, figures: Sequence[ListedFigure] | None) -> None:
        self.draft, self.stater, self.selector = draft, Stater(draft), Selector(draft, figures)
        self.liars = Liars(draft, self.stater)
        self.pure: dict[str, Callable[..., Any]] = {
            **_methods(PlaceWords(draft)),
            **_methods(LayerWords(draft)),
            "digit": self._digit,
            "value": self._value,
            "total": self._total,
            "figures": self.selector.figures,
            "zip": records.zip_,
            "pairwise": records.pairwise_,
            **{name: records.by_place(name) for name in ("enumerate", "reversed")},
            **{word: self._selector(forms) for word, forms in SELECTORS.items()},
        }
        self.fixed: dict[str, Callable[..., Any]] = {
            **_methods(SettingWords(draft)),
            "explain": self._explain,
            "ignore": self._ignore,
            "rule": self._rule,
            "note": self._note,
            "unread": self._unread,
            "draw": self._draw,
            "values": self._values,
            "liars": self.liars.count,
        }
        self.guarded: dict[str, Callable[..., Any]] = {
            "require": self.stater.require,
            "given": self._given,
        }

    def lookup(self, name: str) -> Any:
        if match := _CELL.fullmatch(name):
            return Cell(int(match[1]), int(match[2]))
        if name in LISTS:
            return named_list(name, self.draft)
        if name in self.pure:
            return (Folding if name == "total" else Function)(name, self.pure[name], "pure")
        if name in self.guarded:
            return Function(name, self.guarded[name], "guarded")
        if name in self.fixed:
            return Function(name, self.fixed[name], "fixed")
        if kind := kinds.KIND_WORDS.get(name):
            return Function(name, partial(self.stater.make, kind), "pure", kinds.keywords(kind))
        return MISSING

    def names(self) -> Iterable[str]:
        return (*LISTS, *self.pure, *self.guarded, *self.fixed, *kinds.KIND_WORDS)

    def expression(self, call: Call, value: Any) -> None:
        """A kind on a line of its own is a clue, and so is each in a list."""
        is_listed = type(value) in (list, tuple) and value
        items = call.items(value) if is_listed else [value]
        if all(map(self.stater.is_clue, items)):
            self.stater.require(call, *items)
        elif not all(isinstance(x, FigureRecord) and x.figure in self.draft.drawn for x in items):
            super().expression(call, value)

    def _selector(self, forms: tuple[str, ...]) -> Callable[..., Any]:
        def select(call: Call, colour: Any = None, *, text: Any = None, color: Any = None) -> Any:
            return self.selector.of_forms(call, forms, color if colour is None else colour, text)

        return select

    def _digit(self, call: Call, cell: Any) -> Any:
        if cell is UNDEFINED:
            return UNDEFINED
        return self.draft.scope.digit(inside(as_cell(cell), self.draft.grid))

    def _value(self, call: Call, cell: Any) -> Any:
        if cell is UNDEFINED:
            return UNDEFINED
        call.charge(10)
        return value_of(self.draft, inside(as_cell(cell), self.draft.grid))

    def _values(self, call: Call, values: Any) -> None:
        if type(values) is not dict or not values:
            raise mistake("values takes a dict with a number for each cell whose value changes")
        call.charge(40 * len(values))
        cells = (inside(as_cell(key), self.draft.grid) for key in values)
        given = map(Worth, cells, map(call.number, values.values()))
        truth = t.all_of(given)
        if any(isinstance(x, t.Var) and x.field.name == VALUE for x in t.subterms(truth)):
            raise mistake("a value can depend on no value; write digit(cell)")
        self.stater.state_term(call, truth)

    def _total(self, call: Call, *cells: Any) -> Any:
        def worth(value: Any, depth: int) -> Any:
            DEPTH.check(depth)
            if isinstance(value, Chosen):
                return call.each(value, lambda option: worth(option, depth))
            if value is not UNDEFINED and isinstance(value, int | t.Term):
                raise mistake("total takes cells; to add up numbers, write sum(...)")
            if value is UNDEFINED or value is None or isinstance(value, Cell | str):
                return self._value(call, value)
            found = [(there, worth(item, depth + 1)) for there, item in call.entries(value)]
            return BUILTINS["sum"].body(call, Filtered(found))

        if not cells:
            raise mistake("total needs cells, as in total(cage)")
        return worth(cells, 0)

    def _given(self, call: Call, cell: Any, digit: Any) -> None:
        """A given is what a sentence says only below `explain`."""
        draft, place, number = self.draft, as_cell(cell), as_field(call, digit, int, "a given")
        if call.guard is not True:
            self.stater.require(call, t.equal(self._digit(call, place), number))
            return
        give(draft, place, number)
        figures = self.stater.figures_under(call, (place,))
        section = draft.section if draft.section.ids else draft.sections[0]
        call.charge(40)
        draft.state(Statement(None, (place,), call.place.line, section, figures))

    def _begin(self, call: Call, **fields: Any) -> None:
        limits.SECTIONS.check(len(self.draft.sections))
        self.draft.sections.append(Section(call.place.line, call.place.column, **fields))
        limits.RULES.check(sum(len(section.text or "") for section in self.draft.sections))
        call.charge(len(self.draft.sections))

    def _explain(self, call: Call, *ids: Any) -> None:
        names = tuple(as_text(each, 'an id such as "s4"') for each in leaves(call, ids))
        if not names or CONFLICT in names:
            raise mistake('explain needs the id of a sentence, a drawing or data, such as "s4"')
        limits.SECTIONS.check(len(names))
        self._begin(call, ids=tuple(dict.fromkeys(names)))

    def _rule(self, call: Call, text: Any) -> None:
        self._begin(call, text=as_text(text, "a rule's sentence"))

    def _note(self, call: Call, text: Any) -> None:
        self._begin(call, text=as_text(text, "a note"), is_note=True)

    def _unread(self, call: Call, text: Any, *cells: Any) -> None:
        grid, words = self.draft.grid, as_text(text, "what is unread")[:400]
        places = tuple(dict.fromkeys(inside(cell, grid) for cell in as_cells(call, *cells)))
        limits.SECTIONS.check(len(self.draft.unread) + 1)
        reason = f"line {call.place.line} of the script says so"
        self.draft.unread.append(Unread("", "data", words, places, reason))

    def _ignore(self, call: Call, *items: Any) -> None:
        for item in leaves(call, items):
            if isinstance(item, FigureRecord):
                self.draft.dismissed_figures[item.figure] = None
            elif isinstance(item, str):
                self.draft.dismissed.setdefault(item, (call.place.line, call.place.column))
                limits.SECTIONS.check(len(self.draft.dismissed))
            else:
                raise mistake(f'ignore takes ids such as "s4" and figures, not {describe(item)}')

    def _draw(
        self,
        call: Call,
        form: Any,
        *cells: Any,
        colour: Any = None,
        text: Any = "",
        direction: Any = None,
    ) -> Any:
        """A figure; or a list of them, where several cells each get a mark of their own."""
        draft, name = self.draft, as_text(form, 'a form such as "line"')
        if name not in _DRAWABLE:
            hint = suggestion(name, _DRAWABLE) or f"; there are {', '.join(_DRAWABLE)}"
            raise mistake(f"{name[:40]!r} is no form that can be drawn{hint}")
        if not (places := as_cells(call, *cells)):
            raise mistake("draw needs cells after the form")
        css = "" if colour is None else drawing.paint(as_text(colour, "a colour"))
        label = str(text) if type(text) is int else as_text(text, "text")
        limits.LABEL.check(len(label))
        step = None if direction is None else as_direction(direction)
        is_each = _DRAWABLE[name] in drawing.ONE_A_CELL
        found = []
        for run_ in [(cell,) for cell in places] if is_each else [places]:
            call.charge(1_500 + 100 * len(run_))
            figure, drawings = drawing.drawn(_DRAWABLE[name], run_, draft.grid, css, label, step)
            ids = draft.draw(drawings)
            shown = {each.id: each for each in draft.drawings[-len(ids) :]}
            [own] = listed(replace(figure, drawings=ids), shown)
            draft.drawn[own] = draft.section
            found.append(self.selector.record(own))
        return found if found[1:] else found[0]
