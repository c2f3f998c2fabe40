"""Clues that may lie."""

from collections import defaultdict
from typing import Any

from fpuzzles_bridge.draw.looks import draw
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import Shading
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.draft import Draft, Statement
from fpuzzles_bridge.script.host.rule_words import Stater, repeat_rule
from fpuzzles_bridge.script.language import Call, describe, mistake
from fpuzzles_bridge.variants.script_rules import ScriptRule

LIARS = "liars"
"""The layer of the cells of the clues that lie."""


class Liars:
    def __init__(self, draft: Draft, stater: Stater) -> None:
        self._draft, self._stater = draft, stater
        self._suspects: dict[Constraint, None] = {}
        self._shown: Statement | None = None

    def count(self, call: Call, *clues: Any) -> t.Expr:
        """How many of the clues are false. Each is drawn, and holds no longer as a link's own."""
        draft, stater = self._draft, self._stater
        listed = [x for each in clues for x in ([each] if _is_truth(each) else call.items(each))]
        if strange := [each for each in listed if not stater.is_made(each)]:
            what = describe(strange[0])
            raise mistake(f"liars takes calls of kinds, such as killer_cage(cage), not {what}")
        if not listed:
            raise mistake("liars needs clues, and there are none here")
        self._shown = self._shown or Statement(None, (), call.place.line, draft.section)
        rules = []
        for made in map(stater.made, listed):
            for rule, figures in stater.take(made):
                call.charge(2_000 + 200 * len(rule.involved))
                if not figures and rule not in self._suspects:
                    self._shown.drawings += draft.draw(draw(rule, draft.grid, made.colour))
                draft.lifted[rule] = figures
                self._suspects[rule] = None
                rules.append(rule)
        if (barred := t.all_of(repeat_rule(rule, draft) for rule in rules)) is not True:
            stater.state_term(call, barred)
        return t.total(t.Not(t.Holds(rule)) for rule in rules)

    def finish(self) -> None:
        """Make the liars a layer, so that an answer shows them."""
        if self._shown is None:
            return
        lies: dict[Cell, list[t.Cond]] = defaultdict(list)
        for rule in self._suspects:
            lie = t.Not(t.Holds(rule))
            for cell in rule.involved:
                lies[cell].append(lie)
        ties = (t.equal(Shading(LIARS)(c), t.any_of(lies[c])) for c in self._draft.grid.cells)
        says = "the liars are the cells of the clues that are false"
        self._shown.constraint = ScriptRule.of(t.all_of(ties), says, self._shown.line)
        self._draft.state(self._shown)


def _is_truth(value: Any) -> bool:
    return isinstance(value, bool | t.Term)
