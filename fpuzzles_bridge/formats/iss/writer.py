"""A puzzle to ISS text, which holds constraints and nothing to look at.

The title, the author, the rule text and each rule that ISS cannot hold go in comment lines at the
end. ISS passes over them, and our reader takes such a rule as unread.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote

from msgspec.structs import replace

from fpuzzles_bridge.formats.export import audit
from fpuzzles_bridge.formats.export.equivalence import same_rules
from fpuzzles_bridge.formats.export.losses import (
    Loss,
    Written,
    counted,
    loose_drawings,
    named,
    unwritten,
)
from fpuzzles_bridge.formats.export.scripted import is_term
from fpuzzles_bridge.formats.iss import layout
from fpuzzles_bridge.formats.iss.generic import Speller, joined
from fpuzzles_bridge.formats.iss.items import items, tie_setting
from fpuzzles_bridge.formats.iss.meanings import STRICT
from fpuzzles_bridge.formats.iss.reader import (
    CHAOS,
    ORIGIN,
    UNREAD,
    WITH_IDS,
    WORDING,
    read_iss,
    slot,
)
from fpuzzles_bridge.formats.iss.syntax import GIVEN, Item, cells_in, composite, given, is_iss, item
from fpuzzles_bridge.logic.parts import houses
from fpuzzles_bridge.logic.puzzle_scope import reworked, scope_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of
from fpuzzles_bridge.model.bases import Dot, Negative
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Foreign, Puzzle
from fpuzzles_bridge.variants.layers.chaos import ChaosConstruction, RegionClue, RegionSight

_ADDRESS = "https://sigh.github.io/Interactive-Sudoku-Solver/?q="
# ISS takes its text from the query, and web servers commonly refuse an address past 8 KB.
_LONGEST_LINK = 8000


def write_link(puzzle: Puzzle) -> Written:
    """The rule text is left out where it alone would make the link too long to open."""
    whole = _linked(write(puzzle))
    if len(whole.text) <= _LONGEST_LINK:
        return whole
    short = _linked(write(puzzle, with_rules=False))
    if len(short.text) > _LONGEST_LINK:
        complaint = f"the ISS link has {len(whole.text):,} characters, which its server may refuse"
        too_long = Loss("data", f"{complaint}; paste the text that --data writes into ISS instead")
        return replace(whole, losses=whole.losses + (too_long,) * (puzzle.origin != ORIGIN))
    loss = Loss("text", "the rule text is left out, since it would make the ISS link too long")
    return replace(short, losses=(*short.losses, loss))


def _linked(written: Written) -> Written:
    return replace(written, text=_ADDRESS + quote(written.text, safe="~", errors="replace"))


def write(puzzle: Puzzle, *, with_rules: bool = True) -> Written:
    grid = puzzle.grid
    _check_fits(puzzle)
    frame = layout.write_layout(replace(grid, regions=(), latin=False) if grid.blanks else grid)
    frame += tie_setting(puzzle.constraints, layout.read_layout(frame))
    on = layout.read_layout(frame)
    own, carried_rules = _own_items(puzzle, frame)
    spelt = _spelt(puzzle, on, carried_rules)
    idle = [
        Loss("drawing", f"ISS leaves out {named(rule)}, which rules nothing out", rule.involved)
        for rule, found in spelt.items()
        if found == [] and rule.involved and not rule.declares
    ]
    strict = _take_strict_rules(spelt, grid)
    givens = [given(each.cell, [each.digit]) for each in puzzle.givens]
    listed = [*frame, *givens, *strict, *_houses_with_blanks(grid, on)]
    listed += (found for rule in spelt if not is_term(rule) for found in spelt[rule] or ())
    listed += joined(found for rule in spelt if is_term(rule) for found in spelt[rule] or ())
    at_home = puzzle.foreign if puzzle.origin == ORIGIN else ()
    text = "".join(map(str, _tidied(listed))) + "".join(str(json.loads(k.data)) for k in own)
    unheld = [rule for rule, found in spelt.items() if found is None]
    missing = [
        Loss("rule", f"ISS cannot hold {named(rule)}, so it solves another puzzle", rule.involved)
        for rule in unheld
    ]
    notes = [("title", puzzle.title), ("author", puzzle.author)]
    said = [*puzzle.rules.splitlines(), *(json.loads(k.data) for k in at_home if k.key == WORDING)]
    notes += [(WORDING, str(line)) for line in said if with_rules]
    notes += [(UNREAD, named(rule)) for rule in unheld]
    carried = {field.id for field in own}
    for unread in puzzle.unread:
        if unread.id not in carried:
            complaint = f"ISS solves without {unread.id}, which was not understood: {unread.text}"
            missing.append(Loss("unread", complaint, unread.cells))
            notes.append((UNREAD, unread.text))
    comments = (f"\n# {name}: {' '.join(note.split())}" for name, note in notes if note.strip())
    shape = "" if is_iss(text) else ".Shape~9x9"
    return Written(shape + text + "".join(comments), (*missing, *idle, *_lesser_losses(puzzle)))


def _own_items(puzzle: Puzzle, frame: list[Item]) -> tuple[list[Foreign], set[Constraint]]:
    """The items of an ISS source that go back as they came, and the rules that those say."""
    at_home = puzzle.foreign if puzzle.origin == ORIGIN else ()
    lifted = {clue.data for clue in puzzle.clues if clue.overruled}
    own = [k for k in at_home if k.key not in (UNREAD, WORDING) and not (k.id and k.id in lifted)]
    own = [field for field in own if not (field.is_read and field.key in WITH_IDS)]
    if not (read := [str(json.loads(field.data)) for field in own if field.is_read]):
        return own, set()
    with suppress(InputError):
        rules = set(read_iss("".join([*map(str, frame), *read])).constraints)
        if rules <= set(puzzle.constraints):
            return own, rules
    return [field for field in own if not field.is_read], set()


def _spelt(
    puzzle: Puzzle, on: layout.Layout, carried: set[Constraint]
) -> dict[Constraint, list[Item] | None]:
    """The items of each rule; None for one that ISS cannot hold.

    ISS's named items know no values, blanks or unknown regions, so those that heed any are spelt.
    """
    grid, scope = puzzle.grid, scope_of(puzzle.grid, puzzle.constraints)
    speller, unusual = Speller(scope, on.grid), reworked(puzzle)
    has_chaos = ChaosConstruction() in puzzle.constraints and grid.latin and not grid.blanks
    spelt: dict[Constraint, list[Item] | None] = {}
    for rule in (rule for rule in puzzle.constraints if rule not in carried):
        found = None if rule in unusual else items(rule, grid, on)
        if has_chaos and isinstance(rule, ChaosConstruction | RegionClue):
            found = _chaos_items(rule, scope)
        spelt[rule] = speller.items(rule) if found is None else found
    return spelt


def _chaos_items(rule: ChaosConstruction | RegionClue, scope: Scope) -> list[Item] | None:
    if isinstance(rule, ChaosConstruction):
        return [item(CHAOS)] if rule == ChaosConstruction() else None
    name = "ChaosArrow" if isinstance(rule, RegionSight) else "ChaosCount"
    return None if rule.cell in scope.changed else [item(name, rule.cell, int(not rule.itself))]


def _houses_with_blanks(grid: Grid, on: layout.Layout) -> list[Item]:
    truth = all_of(part.term for part in houses(grid)) if grid.blanks else True
    return joined(Speller(Scope(grid), on.grid).spelt(truth, "no repeats") or ())


def _check_fits(puzzle: Puzzle) -> None:
    grid = puzzle.grid
    span = grid.digits[-1] - min(grid.digits[0], 1) + 1
    if max(grid.rows, grid.columns, span) > layout.LARGEST or grid.digits[0] < 0:
        size = f"{layout.LARGEST}x{layout.LARGEST}"
        raise InputError(
            "cannot-convert", f"ISS takes at most {size} cells and 16 digits from 0 up"
        )
    for each in puzzle.givens:
        if each.digit not in grid.digits:
            complaint = f"ISS refuses the given {each.digit} at {each.cell}: it is not a digit here"
            raise InputError("cannot-convert", complaint)


def _take_strict_rules(spelt: dict[Constraint, list[Item] | None], grid: Grid) -> list[Item]:
    """ISS's strict rules, where they say the same as negative rules, whose items then go."""
    taken = []
    marks = [rule for rule in spelt if isinstance(rule, Dot)]
    for name, (mark_names, usual) in STRICT.items():
        negatives = [
            rule
            for rule in spelt
            if isinstance(rule, Negative) and replace(rule, exempt=()) in usual
        ]
        marked = tuple(
            cells_in(found.arguments, grid)
            for mark in marks
            for found in spelt[mark] or ()
            if found.name in mark_names
        )
        strict = [replace(rule, exempt=marked) for rule in usual]
        if negatives and same_rules([*marks, *negatives], [*marks, *strict], grid):
            spelt.update({rule: [] for rule in negatives})
            taken.append(item(name))
    return taken


def _tidied(listed: list[Item]) -> Iterator[Item]:
    """All givens go in one item. An item that would replace an earlier one is set apart."""
    slots = set()
    for found in listed:
        if found.name != GIVEN:
            yield composite("And", [found]) if slot(found) in slots else found
            slots |= {slot(found)} - {None}
    if givens := [part for found in listed if found.name == GIVEN for part in found.arguments]:
        yield item(GIVEN, *givens)


def _lesser_losses(puzzle: Puzzle) -> Iterator[Loss]:
    loose, are_unread = loose_drawings(puzzle)
    if loose and not are_unread:
        yield Loss("drawing", f"ISS shows no decoration: {counted(len(loose), 'drawing')} left out")
    yield from audit.off_the_grid(puzzle, "ISS", padded=False)
    yield from unwritten(puzzle, "ISS", ORIGIN, "solution", "pencil marks", "fog")
