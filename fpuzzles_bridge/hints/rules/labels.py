"""What a clue is called, and its rule in a sentence."""

import re
from typing import NamedTuple

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.bases import Dot, Line, OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import REGIONS
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.rules import describe
from fpuzzles_bridge.variants.script_rules import ScriptRule

LONGEST_SENTENCE = 200
"""A longer rule is not quoted whole in every step."""
OWN_RULE = "special rule"
"""The technique of a rule that has no kind."""


class Label(NamedTuple):
    """`name` may hold the clue's number, and `where` never does. `says` may be empty."""

    name: str
    where: str
    says: str = ""
    technique: str = ""
    constraint: Constraint | None = None


def label_of(clue: Clue, puzzle: Puzzle) -> Label:
    rule = clue.constraint
    if isinstance(rule, ScriptRule):
        text = " ".join(each.text for each in puzzle.sentences if each.id in clue.sentences)
        says = text if 0 < len(text) <= LONGEST_SENTENCE else rule.says
        is_local = 0 < len(rule.involved) < len(puzzle.grid.cells)
        where = f"the rule at {rule.involved[0]}" if is_local else "the puzzle's own rule"
        return Label(where, where, " ".join(says.split()), OWN_RULE)
    noun, place = look_of(rule).name, _place(rule, puzzle.grid)
    number = getattr(rule, rule.sum_field or "value", None)
    is_written = isinstance(rule, OutsideClue) or look_of(rule).form == "cage"
    numbers = [number] if is_written and isinstance(number, int) else getattr(rule, "values", ())
    shown = f"{','.join(map(str, numbers))} " if numbers else ""
    says = _says(rule, puzzle.grid)
    if says and not rule.declares and _changes_values(puzzle):
        says = f"{says.rstrip('.')}, where each cell counts for its value."
    return Label(f"the {shown}{noun} {place}", f"the {noun} {place}", says, noun, rule)


def _changes_values(puzzle: Puzzle) -> bool:
    return any(rule.declares and REGIONS not in rule.layer_names for rule in puzzle.constraints)


def _place(rule: Constraint, grid: Grid) -> str:
    cells, clue = rule.involved, getattr(rule, "clue", None)
    inward = grid.inward(clue) if clue else None
    if clue and inward and (not cells[1:] or cells[0].to(cells[1]) == inward):
        return f"at {grid.side(clue)}"
    if not cells or any(plan.form != "shade" for plan in rule.plans):
        return "rule"
    if isinstance(rule, Dot):
        return f"at {cells[0]}-{cells[1]}"
    if isinstance(rule, Line | OutsideClue) or look_of(rule).form in ("arrow", "diagonal"):
        return f"from {cells[0]} to {cells[-1]}"
    return f"at {min(cells)}"


def _says(rule: Constraint, grid: Grid) -> str:
    """The usual sentence, without the usual colour, which may not be this puzzle's."""
    sentence, colour = " ".join(describe([rule], grid)[1:]), look_of(rule).word
    if colour:
        sentence = re.sub(rf"\b(?:[Aa]n?|[Tt]he) {colour} ", "the ", sentence)
        sentence = re.sub(rf"\b{colour} ", "", sentence)
    if len(sentence) > LONGEST_SENTENCE:
        summary = (type(rule).__doc__ or "`").split("\n")[0]
        sentence = sentence.split(". ")[0] if "`" in summary else summary
    return sentence[:1].upper() + sentence[1:]
