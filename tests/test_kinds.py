"""Every kind of constraint is whole: it is present in every layer, and in the docs."""

import pytest

from fpuzzles_bridge.draw.looks import LOOKS
from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.rules import describe
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.variants import KINDS
from tests.examples import EXAMPLES
from tests.oracle.board import checks_of
from tools import rule_table


# A script's rule has no meaning of its own. Python is its oracle, in test_law.py.
@pytest.mark.parametrize("name", [name for name in KINDS if name != "script-rule"])
def test_a_kind_has_a_meaning_a_look_wordings_examples_and_an_oracle(name):
    kind = KINDS[name]
    examples = [example for example in EXAMPLES if type(example.constraint) is kind]
    assert kind.__doc__
    assert LOOKS[name]
    assert examples
    assert checks_of(kind)
    for example in examples:
        assert describe([example.constraint], example.grid)
        for solution in search(example.puzzle, limit=1).solutions:
            assert violations(example.puzzle, solution) == []


def test_the_table_of_rules_is_what_the_code_says():
    assert rule_table.PAGE.read_text(encoding="utf-8") == rule_table.page()
