"""Worked examples, each a free test of the reading. Only a text that has one imports this."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.examples.cases import cells_in, normalised
from fpuzzles_bridge.rules.examples.trials import Trial
from fpuzzles_bridge.rules.meaning import COLOURS, MARK_FORMS, REMARKS, Said, Statement
from fpuzzles_bridge.rules.text.prose import AS_EXAMPLE

_AGREES = "it holds an example, which agrees with the reading"
_MOST_EXAMPLES = 20
_NOUNS = frozenset(MARK_FORMS) - {"cell", "clue", "region", "text", "letter"}

Stated = tuple[str, Statement]
"""A statement, after the id of its sentence."""


def with_examples_checked(heard: Mapping[str, Said], ledger: Ledger) -> dict[str, Said]:
    """The sentences, with a new reason for each whose example agrees with the constraints.

    One whose example does not is doubted in the ledger.
    """
    if not all(isinstance(doubted, str) for doubted in ledger.doubts):
        return dict(heard)  # A drawing is in doubt, and an example may be about it.
    checked, given = dict(heard), _constraints_by_sentence(ledger)
    stated = [(id_, s) for id_ in given if id_ in heard for s in heard[id_].statements]
    nearest: list[Stated] | None = []
    count = 0
    for id_, said in heard.items():
        if said.status == "unread" or id_ in ledger.doubts:
            nearest = None
        elif id_ in given:
            nearest = [(id_, statement) for statement in said.statements]
        elif any(statement.name not in REMARKS for statement in said.statements):
            nearest = None  # The grid has no mark of that rule.
        if not any(map(str.isalnum, said.example)) or nearest is None:
            continue
        count += 1
        if count > _MOST_EXAMPLES:
            ledger.doubt([id_], "the text has more examples than we check")
            continue
        text = normalised(said.example)
        rules = _constraints(_subjects(text, nearest, stated), given)
        try:
            if _trial(list(dict.fromkeys(rules)), cells_in(text), given, ledger).bears_out(text):
                checked[id_] = replace(said, reason=said.reason.replace(AS_EXAMPLE, _AGREES))
        except Doubt as doubt:
            ledger.doubt([id_], f"its example does not fit our reading: {doubt.reason}")
    return checked


def _constraints_by_sentence(ledger: Ledger) -> dict[str, list[Constraint]]:
    given: dict[str, list[Constraint]] = {}
    for constraint, (sentences, _) in ledger.evidence.items():
        for id_ in sentences:
            given.setdefault(id_, []).append(constraint)
    return given


def _subjects(text: str, nearest: Sequence[Stated], stated: Sequence[Stated]) -> Sequence[Stated]:
    """The rules on the marks that the example names, or else those of the last rule sentence."""
    words = {word.removesuffix("s") for word in re.findall("[a-z]+", text.replace("gray", "grey"))}
    forms, colours = words & _NOUNS, words & COLOURS

    def is_named(statement: Statement) -> bool:
        return any(
            mark.form in forms and (not colours or not colours.isdisjoint(mark.colours or colours))
            for mark in statement.marks
        )

    named = [each for each in stated if is_named(each[1])]
    near = [each for each in nearest if is_named(each[1]) or not each[1].marks]
    is_elsewhere = colours or words & {"cage", "thermometer", "dot"}
    if near:
        return [*near, *(each for each in named if each[1].marks == near[0][1].marks or colours)]
    return named if named and is_elsewhere else nearest


def _trial(
    rules: list[Constraint], cells: Cells, given: Mapping[str, list[Constraint]], ledger: Ledger
) -> Trial:
    """On those rules, unless the example's cells lie on the marks of another sentence instead."""
    trial = Trial(rules, ledger)
    for others in given.values() if cells[1:] and not trial.reach.issuperset(cells) else ():
        if {cell for rule in others for cell in rule.involved}.issuperset(cells):
            return Trial(others, ledger)
    return trial


def _constraints(
    subjects: Sequence[Stated], given: Mapping[str, Sequence[Constraint]]
) -> Iterator[Constraint]:
    """Of what each sentence gave, those of the statement's own kind where there are such."""
    for id_, statement in subjects:
        own = [constraint for constraint in given[id_] if constraint.kind == statement.name]
        if own or statement.name not in REMARKS or len(subjects) == 1:
            yield from own or given[id_]
