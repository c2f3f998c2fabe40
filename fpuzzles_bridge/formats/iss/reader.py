"""ISS text to a puzzle. An item that we cannot say exactly, by kinds or a term, is unread."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fpuzzles_bridge.formats.common.draft import Draft
from fpuzzles_bridge.formats.export.scripted import with_terms_checked
from fpuzzles_bridge.formats.iss import composites, cuts, layout, pairs, syntax
from fpuzzles_bridge.formats.iss.meanings import MEANINGS, STRICT, Rules, allowed_digits
from fpuzzles_bridge.formats.iss.syntax import (
    EXTRA_CELL,
    GIVEN,
    PAIRS,
    TWO_ENDED,
    Item,
    has_extra_cells,
    refusal,
)
from fpuzzles_bridge.logic.terms import Cond
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid, Pair, pair
from fpuzzles_bridge.model.puzzle import Clue, Given, Puzzle
from fpuzzles_bridge.model.validation import check_size, validate
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.layers.chaos import ChaosConstruction
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.extremes import Extreme, Maximum, Minimum
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import Even, Odd
from fpuzzles_bridge.variants.script_rules import ScriptRule

if TYPE_CHECKING:
    from fpuzzles_bridge.formats.iss.terms import TermReader

ORIGIN = "iss"
UNREAD = "unread"
CHAOS = "ChaosConstruction"
# Each of these items has an id, as those have that no kind says, and `--ignore` takes it.
WITH_IDS = {
    *("FullRank", "FullRankTies", "Lunchbox", "HiddenSkyscraper"),
    *("EqualityCage", "ValueIndexing", "Doppelganger"),
}
WORDING = "wording"
"""The comment in which we keep the text of rules that the constraints already state."""
_RULE_NOTES = ("rule", "rules", "ruleset")
_LONGEST_SHOWN = 60
# What an `And` or an `Or` counts toward the limit on values.
_COST_OF_GUESSING = 300


def read_iss_link(text: str) -> Puzzle:
    """Read the constraint text of a link, which may have been cut short on its way."""
    if not text.strip():
        raise cuts.cut_short("the link holds no constraints")
    cuts.check_link(text, syntax.parse(text))
    return read_iss(text)


def read_iss(text: str) -> Puzzle:
    """Read constraint text. Comment lines may give a title, an author, or an unread rule.

    >>> read_iss(".Shape~4x4.Thermo~R1C1~R2C2").constraints[0].kind
    'thermometer'
    """
    items = syntax.parse(text)
    on = layout.read_layout(items)
    check_size(on.grid.rows, on.grid.columns)
    reader = _Reader(items, on)
    reader.read([found for found in items if found.name not in layout.NAMES])
    reader.finish()
    notes = [line.partition(": ")[::2] for line in syntax.comments(text)]
    for name, note in notes:
        if name == UNREAD:
            reader.draft.keep(UNREAD, note, f"a rule that ISS could not hold ({note[:200]})")
        elif name == WORDING:
            reader.draft.keep(WORDING, note)
        elif name.lower() in _RULE_NOTES and note.strip():
            reader.draft.keep(UNREAD, note, f"a comment that states a rule ({note[:200]})")
    title, author = (dict(notes).get(name) for name in ("title", "author"))
    puzzle = validate(reader.draft.finish(title=title, author=author, rules="", solution=None))
    return with_terms_checked(puzzle) if puzzle.foreign else puzzle


def slot(found: Item) -> tuple[str, ...] | None:
    """What an item shares with one that would replace it: ISS keeps only the last of these."""
    if found.name == "FullRankTies":
        return (found.name,)
    if found.name == "Quad":
        return found.name, *found.arguments[:1]
    if found.name in ("Sandwich", "LittleKiller"):
        return found.name, *found.arguments[1:2]
    if found.name in TWO_ENDED:
        return found.name, *found.arguments[:1], str(found.arguments[1:2] == ("",))
    return None


def _one_ended(items: Sequence[Item]) -> Iterator[Item]:
    """The items, with a clue on both ends of a line split in two."""
    for found in items:
        if found.name in TWO_ENDED and len(found.arguments) > 2:
            line, near, far = found.arguments[:3]
            ends = [(line, near, "")] * bool(near) + [(line, "", far)] * bool(far)
            yield from (Item(found.name, end) for end in ends)
        else:
            yield found


def _settled(items: Sequence[Item]) -> list[Item]:
    """The items that ISS keeps of a list."""
    return list({slot(found) or n: found for n, found in enumerate(_one_ended(items))}.values())


def _attempt(found: Item, read: Callable[[], Rules]) -> Rules:
    """What `read` makes of an item, or None where a kind of ours does not take its cells."""
    try:
        return read()
    except IndexError:
        raise refusal(f"{str(found)[:_LONGEST_SHOWN]} lacks an argument") from None
    except InputError as error:
        if error.code == "bad-constraint":
            return None
        raise


class _Reader:
    def __init__(self, items: Sequence[Item], on: layout.Layout) -> None:
        self.items, self.on = items, on
        self.grid = on.grid
        self.draft = Draft(on.grid, ORIGIN)
        self.candidates: dict[Cell, set[int]] = {}
        self.strict: set[str] = set()
        self.work = self.cells = 0
        self.is_chaotic = any(found.name == CHAOS for found in items)

    @cached_property
    def terms(self) -> "TermReader":
        from fpuzzles_bridge.formats.iss.terms import TermReader  # Most puzzles need no term.

        return TermReader(self.items, self.on, self._named, _settled)

    def read(self, items: Sequence[Item]) -> None:
        for found in _settled(items):
            self.work += _COST_OF_GUESSING if found.children else 1 + len(found.arguments)
            limits.VALUES.check(self.work)
            rules = self._rules(found)
            if rules is None or found.name in WITH_IDS:
                rules = self._as_terms(found) if rules is None else rules
                shown = f"the ISS constraint {str(found)[:_LONGEST_SHOWN]}"
                self.draft.keep_read(found.name, str(found), shown, rules)
            else:
                self.draft.add_clues(found.name, rules)
            self.cells += sum(1 for rule in rules or () for _ in rule.named_cells())
            limits.CLUE_CELLS.check(self.cells)

    def _rules(self, found: Item) -> Rules:
        """The kinds that an item adds to the clues. Givens and strict rules wait for `finish`."""
        if has_extra_cells(found):
            return None
        if found.name == GIVEN:
            self._givens(found.arguments)
        elif found.name in STRICT:
            self.strict.add(found.name)
        elif found.name in ("And", "Or") and (rule := composites.recognise(found, self.grid)):
            return [rule]
        elif found.name == "And" or (found.name == "Or" and len(found.children) == 1):
            self.read(found.children)
        elif found.name == "Replicate" and not any(
            child.children or child.name == "Replicate" for child in found.children
        ):
            for copy in self.terms.copies(found):
                self.work += 10 * len(copy)
                self.read(copy)
        else:
            return self._named(found)
        return []

    def _as_terms(self, found: Item) -> Rules:
        from fpuzzles_bridge.formats.iss.terms import UnsaidError, name_in_messages

        if found.name == CHAOS:
            is_known = self.grid.latin and any(each is found for each in self.items)
            return [ChaosConstruction(size=self.on.size)] if is_known else None
        if found.name == "Var":
            is_declared = f"V{''.join(found.arguments[:1])}" in self.terms.sheet.groups
            return [] if is_declared and any(each is found for each in self.items) else None
        try:
            return _attempt(
                found, lambda: [ScriptRule.of(self._truth(found), name_in_messages(found))]
            )
        except UnsaidError:
            return None

    def _truth(self, found: Item) -> Cond:
        """The givens of a grid's cells stay givens, even in one item with those of extra cells."""
        if found.name != GIVEN:
            return self.terms.truth(found)
        extra = tuple(filter(EXTRA_CELL.fullmatch, found.arguments))
        truth = self.terms.truth(Item(GIVEN, extra))
        self._givens([each for each in found.arguments if not EXTRA_CELL.fullmatch(each)])
        return truth

    def _named(self, found: Item) -> Rules:
        if self.is_chaotic and found.name in ("RegionSumLine", "DisjointSets", "Doppelganger"):
            return None  # Ours would follow the unknown regions, and ISS's do not.
        if found.name in PAIRS and found.arguments:
            return _attempt(found, lambda: pairs.read_pairs(found, self.grid))
        if found.name in MEANINGS:
            return _attempt(found, lambda: MEANINGS[found.name](found.arguments, self.on))
        return None

    def _givens(self, arguments: Sequence[str]) -> None:
        for argument in arguments:
            name, *listed = argument.split("_")
            cell, digits = syntax.cell_in(name, self.grid), set(map(syntax.number, listed))
            if not digits <= set(self.grid.digits):
                raise refusal(f"{argument[:30]} gives a digit that the grid does not have")
            self.candidates[cell] = self.candidates.get(cell, digits) & digits

    def finish(self) -> None:
        draft = self.draft
        for cell, digits in self.candidates.items():
            if len(digits) == 1:
                draft.givens.append(Given(cell, *digits))
            elif len(digits) < len(self.grid.digits):
                draft.add_clues("Given", [_candidates(cell, tuple(sorted(digits)), self.grid)])
        if self.on.boxes:
            draft.add_clues("Jigsaw", list(map(ExtraRegion, self.on.pieces)))
        for name in sorted(self.strict):
            marks, rules = STRICT[name]
            marked = {pair(*clue.constraint.cells) for clue in draft.clues if clue.key in marks}
            draft.add_clues(name, [replace(rule, exempt=tuple(sorted(marked))) for rule in rules])
        for kind in (Maximum, Minimum):
            draft.clues = _whole_fortresses(kind, draft.clues, self.grid)


def _candidates(cell: Cell, digits: tuple[int, ...], grid: Grid) -> Constraint:
    kind = _parities(grid).get(digits)
    return kind((cell,)) if kind else Candidates((cell,), digits)


@lru_cache(maxsize=8)
def _parities(grid: Grid) -> dict[tuple[int, ...], type[Odd | Even]]:
    return {allowed_digits(kind(grid.cells[:1]), grid): kind for kind in (Even, Odd)}


def _whole_fortresses(kind: type[Extreme], clues: list[Clue], grid: Grid) -> list[Clue]:
    """Give the mark to each cell that a minimum or maximum skips, where the signs allow it.

    ISS has only signs, and a cell with one sign or none does not show that it has the mark.
    """
    signs: dict[Pair, Clue] = {}
    for clue in clues:
        rule = clue.constraint
        if isinstance(rule, kind):
            signs |= {(rule.cell, other): clue for other in rule.others}
        elif isinstance(rule, GreaterThan):
            a, b = rule.cells
            signs[(a, b) if kind is Maximum else (b, a)] = clue
    marked = list(
        dict.fromkeys(a for (a, _), clue in signs.items() if type(clue.constraint) is kind)
    )
    for cell in marked:
        marked += (n for n in grid.neighbours(cell) if (cell, n) not in signs and n not in marked)
    used = {edge: clue for edge, clue in signs.items() if edge[0] in marked}
    if any(b in marked or b not in grid.neighbours(a) for a, b in used):
        return clues
    marks = (kind((a,), tuple(b for b in grid.neighbours(a) if b not in marked)) for a in marked)
    replaced = set(used.values())
    return [c for c in clues if c not in replaced] + [Clue(mark, "GreaterThan") for mark in marks]
