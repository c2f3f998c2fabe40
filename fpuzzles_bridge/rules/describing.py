"""Constraints as rule sentences, which `understand` reads back to the same constraints.

Each kind's wording is a `say` entry of the vocabulary, beside the phrases that read it.
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import structs

from fpuzzles_bridge.draw.looks import Look, look_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Grid, names
from fpuzzles_bridge.rules.text.parsing import vocabulary
from fpuzzles_bridge.rules.text.parsing.grammar import fact

_DETAILS = {
    "inward": "with arrows pointing inward",
    "outward": "with arrows pointing outward",
    "circle-ends": "between two circles",
    "corner": "at a corner",
}


def describe(constraints: Sequence[Constraint], grid: Grid) -> list[str]:
    """The grid's own rule, then one for each kind of clue, as `draw.looks` draws it.

    Where one look stands for two rules, each clue gets a sentence that lists its cells.

    >>> from fpuzzles_bridge.variants.lines.whispers import Whisper
    >>> grid = Grid.standard(9)
    >>> describe([Whisper(grid.row(1), difference=4)], grid)
    ['Normal sudoku rules apply.', 'Adjacent digits on an orange line differ by at least 4.']
    """
    rules_of: dict[str, set[str]] = defaultdict(set)
    for constraint in constraints:
        rules_of[_noun(look_of(constraint))].add(_sentence(constraint, grid, placed=False))
    is_normal = grid.rows == grid.columns and grid.regions and grid == Grid.standard(grid.rows)
    sentences = [_say("normal-grid" if is_normal else "grid", structs.asdict(grid))]
    sentences += [
        _sentence(c, grid, placed=len(rules_of[_noun(look_of(c))]) > 1) for c in constraints
    ]
    return list(dict.fromkeys(sentences))


def _sentence(constraint: Constraint, grid: Grid, *, placed: bool) -> str:
    look = look_of(constraint)
    noun = _noun(look)
    place = f" in {names(constraint.involved)}" if placed else ""
    article = "the" if placed else "an" if noun.startswith(tuple("aeiou")) else "a"
    fields = structs.asdict(constraint) | {
        "cells": " and ".join(map(str, constraint.cells)),
        "cell_count": len(constraint.cells),
        "box": grid.box_of.get(constraint.cells[0]) if constraint.cells else None,
        "colour": look.word,
        "marks": f"{article} {noun}{place}",
        "plural": f"the {noun}s{place}",
    }
    return _say(constraint.kind, fields)


def _noun(look: Look) -> str:
    """What the text calls a look: "green line", "grey cell with arrows pointing inward"."""
    form = "clue outside the grid" if look.form == "clue" else look.form
    return " ".join([look.word, form, *(_DETAILS[q] for q in look.qualities if q in _DETAILS)])


def _say(subject: str, fields: dict[str, object]) -> str:
    """The subject's first `say` whose conditions hold and each such `add`, with blanks filled."""
    wordings = [*_wordings("say", subject, fields)[:1], *_wordings("add", subject, fields)]
    if not wordings:
        raise LookupError(f"the vocabulary has no `say` entry for {subject}")
    text = " ".join(wordings).format_map({k: _written(v) for k, v in fields.items()})
    return text[0].upper() + text[1:]


def _wordings(keyword: str, subject: str, fields: dict[str, object]) -> list[str]:
    return [
        " ".join(entry.lines)
        for entry in vocabulary.load().entries[keyword]
        for name, *conditions in [entry.head.split()]
        if name == subject and all(_holds(condition, fields) for condition in conditions)
    ]


def _holds(condition: str, fields: dict[str, object]) -> bool:
    """`field=value` or `field==other field`; "yes" and "no" ask only whether the field is set."""
    if "==" in condition:
        first, second = condition.split("==")
        return fields[first] == fields[second]
    name, value = fact(condition)
    return value == (bool(fields[name]) if isinstance(value, bool) else fields[name])


def _written(value: object) -> str:
    """A tuple of digits as a range or a list.

    >>> _written((1, 2, 3, 4)), _written((4, 8))
    ('1-4', '4 and 8')
    """
    if not (isinstance(value, tuple) and value and isinstance(value[0], int)):
        return str(value)
    *most, last = value
    if len(value) > 3 and list(value) == list(range(value[0], last + 1)):
        return f"{value[0]}-{last}"
    return f"{', '.join(map(str, most))} and {last}" if most else str(last)
