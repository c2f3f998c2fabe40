"""The sentence that each clue of a script brings, in the clue's own colour."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import structs

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.rules import describe
from fpuzzles_bridge.script.draft import Statement

_CELL_NAME = r"r\d+c\d+"


def usual_sentences(clues: Mapping[Statement, Constraint], grid: Grid) -> dict[Statement, str]:
    """A sentence names its clue's cells where one look stands for two rules."""
    alone = _alone(clues.values(), grid)
    by_colour: dict[str, list[Statement]] = defaultdict(list)
    for statement in clues:
        by_colour[colours.name(statement.colour)].append(statement)
    found, length = {}, 0
    for word, statements in by_colour.items():
        samples = {alone[clues[each]]: clues[each] for each in statements}
        plain = set(describe(list(samples.values()), grid))
        alike: dict[tuple[str, str], list[Constraint]] = defaultdict(list)
        for sample in samples.values():
            alike[_look(sample)].append(sample)
        placed: dict[Constraint, str] = {}
        for statement in statements:
            rule = clues[statement]
            if alone[rule] not in plain and rule not in placed:
                placed[rule] = _placed(rule, alike[_look(rule)], alone, grid)
                limits.RULES.check(length := length + len(placed[rule]))
            found[statement] = _recoloured(placed.get(rule, alone[rule]), look_of(rule).word, word)
    return {statement: found[statement] for statement in clues}


def _alone(rules: Iterable[Constraint], grid: Grid) -> dict[Constraint, str]:
    """Each rule's sentence in a puzzle with no other. Most rules share theirs with many."""
    known: dict[object, str] = {}
    texts: dict[str, None] = {}
    found, length = {}, 0
    for rule in rules:
        box = grid.box_of.get(rule.cells[0]) if rule.cells else None
        key = (rule.kind, len(rule.cells), box, *map(_unplaced, structs.astuple(rule)))
        found[rule] = text = known.get(key) or known.get(rule) or describe([rule], grid)[-1]
        known[rule if re.search(_CELL_NAME, text) else key] = text
        if text not in texts:
            texts[text] = None
            limits.RULES.check(length := length + len(text))
    return found


def _unplaced(value: object) -> object:
    """A field's value, but of cells only whether there are any."""
    first = value
    while type(first) is tuple and first:
        first = first[0]
    return True if type(first) is Cell else value


def _look(rule: Constraint) -> tuple[str, str]:
    look = look_of(rule)
    return look.form, look.word


def _placed(
    rule: Constraint, alike: list[Constraint], alone: Mapping[Constraint, str], grid: Grid
) -> str:
    """The rule's sentence beside another rule that has its look."""
    rivals = (rival for rival in alike if alone[rival] != alone[rule])
    texts = (describe([rule, rival], grid)[1] for rival in rivals)
    return next((text for text in texts if text != alone[rule]), alone[rule])


def _recoloured(text: str, old: str, new: str) -> str:
    """The sentence with another colour's name.

    >>> _recoloured("A green line wobbles.", "green", "orange")
    'An orange line wobbles.'
    """
    if not old or not new:
        return text
    ending = "n" * (new[0] in "aeiou")
    text = re.sub(rf"\b([Aa])n? {old}\b", rf"\1{ending} {old}", text)
    return re.sub(rf"\b{old}\b", new, text)
