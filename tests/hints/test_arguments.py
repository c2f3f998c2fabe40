"""A step's result is proved, and its argument must also hold where the reader stands."""

import fpuzzles_bridge as fpb
from fpuzzles_bridge.hints.slots import still_open
from fpuzzles_bridge.hints.techniques.chains import Chain, supposing
from fpuzzles_bridge.hints.techniques.clues import ByRule
from fpuzzles_bridge.hints.techniques.pointing import CluePointing
from fpuzzles_bridge.hints.walkthrough import Walkthrough

CHAINED = """sudoku(6); givens("......", "3....1", "......", "..62..", "...1..", "......")
whisper(r1c1, r1c2, r2c2, r2c3, difference=3); ratio(r5c5, r5c6)
arrow(r3c1, r3c2, r4c2); arrow(r3c4, r4c5, r5c4)
"""


def assert_stands(deduction, position, wanted):
    masks = position.masks
    if isinstance(deduction, ByRule):
        assert deduction.rule.rules_out(masks, wanted)
    elif isinstance(deduction, Chain):
        trail, end = (
            supposing(deduction.board, position, deduction.slot, deduction.bit),
            deduction.end,
        )
        for link in deduction.links:
            if (useful := still_open(link.wanted, trail.masks)) and all(trail.masks):
                assert_stands(link.deduction, trail.position, useful)
                trail.apply(link.deduction, useful if link.deduction.places is None else None)
        if all(trail.masks):
            assert not still_open(end.options, trail.masks)
            assert end.rule is None or end.rule.rules_out(trail.masks, None)
    elif isinstance(deduction, CluePointing):
        assert deduction.rule.rules_out(deduction.without(masks), None)
    else:
        assert not still_open(deduction.needs([0] * len(masks), masks, wanted), masks)


def checked(tell):
    def tell_checked(walk, link):
        wanted = still_open(link.wanted, walk.position.masks)
        if wanted or link.deduction.places is not None:
            assert_stands(link.deduction, walk.position, wanted)
        return tell(walk, link)

    return tell_checked


def test_nothing_that_an_argument_needs_is_left_out(monkeypatch):
    monkeypatch.setattr(Walkthrough, "_tell", checked(Walkthrough._tell))
    solved = fpb.solve(CHAINED, steps=True)
    assert solved.verdict == "yes"
    assert {"what if", "pointing", "arrow"} <= {step["technique"] for step in solved.steps}
