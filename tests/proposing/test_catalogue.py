"""Each entry of the catalogue is a script that runs."""

import re

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.guessing import facts
from fpuzzles_bridge.guessing.catalogue import Template, catalogue, cue
from fpuzzles_bridge.guessing.passages import Passage, SearchedSentence
from fpuzzles_bridge.guessing.phrases import Composer
from fpuzzles_bridge.guessing.statements import spelled
from fpuzzles_bridge.guessing.subjects import GRID, selectors, subjects
from fpuzzles_bridge.script.host.puzzle_host import run_to_draft
from fpuzzles_bridge.script.reading import studied
from fpuzzles_bridge.script.scene.figures import listed_figures

PUZZLE = """
sudoku(9)
shaded = shading("modifier")
require(connected(shaded))
path(closed=True, name="loop")
draw("line", r1c1, r1c2, r1c3, r1c4, r1c5)
draw("thermometer", r2c1, r2c2, r2c3, r2c4)
draw("arrow", r3c1, r3c2, r3c3)
draw("cage", [cell_at(r, c) for r in (7, 8, 9) for c in (1, 2, 3)], text="15")
draw("circle", r1c1, r1c5, r5c5)
draw("square", r1c1, r1c5)
draw("dot", r6c1, r6c2, text="2", colour="white")
draw("dot", r6c3, r6c4, text="2", colour="black")
draw("edge-label", r6c5, r6c6, text="=")
draw("inequality", r6c7, r6c8)
draw("corner-clue", r8c8, r8c9, r9c8, r9c9, text="12")
draw("outside-clue", r4c0, text="3")
draw("diagonal-clue", r0c6, text="12", direction="down-right")
draw("diagonal-clue", r0c8, text="4", direction="down-right", colour="red")
draw("text", r4c5, text="→")
draw("square", r5c7, text="4", colour="red")
"""
TAKEN = {
    "area": "cages()",
    "edge": "dots()",
    "line": "lines()",
    "directed": "thermometers()",
    "mark": 'figures("square", colour="red")',
}
# What stands in for figures that lack the number which an entry needs.
NUMBERED = {"line": "cages()", "pointer": 'outside_clues(colour="red")'}
FILLED = {"set": "(1, 2)", "span": "range(9)", "box": "boxes[0]", "named": "[r1c1, r2c2]"}
FILLED |= {
    "any_kind": "renban(f)",
    "any_edge_kind": "x_sum(f)",
    "each_kind": "renban(f), nabner(f)",
}
FILLED["letters"] = '[unknown("A", digits), unknown("B", digits)]'


@pytest.fixture(scope="module")
def run():
    study = studied(fpb.load(PUZZLE))
    listed = listed_figures(study, {})
    plans = [plan for rule in study.puzzle.constraints for plan in rule.plans]
    known = facts.of_puzzle(study.puzzle.grid, plans, selectors(listed))
    known |= {name: [Template((), code)] for name, code in FILLED.items()}
    known["n"] = [Template((), "2"), Template((), "3")]
    plain = {name: [Template((), each.code) for each in some] for name, some in known.items()}
    plain |= {
        n: [Template((), each.code) for each in some] for n, some in catalogue().slots.items()
    }
    found = subjects(study, listed, ())

    def run(sort, code, slots):
        """The first way to fill the code, with these slots changed."""
        composer = Composer(Passage([SearchedSentence("s1", "word", True)]), plain | slots)
        phrase = next(composer.phrases([Template((cue("word"),), code)]))
        fitting = (s for s in found if s.code == TAKEN.get(sort, s.code) and s.takes_figures)
        subject = next((s for s in fitting if sort.removesuffix("-values") in s.sorts), GRID)
        assert subject.figures or sort in ("grid", "grid-change", "layer", "values")
        script = spelled(phrase.code, subject, spells_parity=False)
        if not script:
            subject = next(s for s in found if s.code == NUMBERED[sort])
            script = spelled(phrase.code, subject, spells_parity=False)
        assert script, phrase.code
        return run_to_draft(script, study, {}, is_whole=False, listed=listed)

    return run


def test_each_rule_runs(run):
    failures = []
    for sort, entries in catalogue().rules.items():
        for entry in entries:
            try:
                run(sort, entry.code, {})
            except fpb.InputError as error:
                failures.append((sort, entry.code[:80], error.message[:150]))
    assert not failures, "\n".join(map(str, failures))


def test_each_choice_of_a_slot_runs(run):
    rules, slots, failures = catalogue().rules, catalogue().slots, []

    def hosts(name):
        """A rule that holds the slot, and the choices of other slots that lead to it."""
        holds = re.compile(rf"@{name}\b").search
        yield from ((s, e.code, {}) for s, some in rules.items() for e in some if holds(e.code))
        for outer, some in slots.items():
            for entry in (each for each in some if holds(each.code)):
                for sort, code, chosen in hosts(outer):
                    yield sort, code, chosen | {outer: [Template((), entry.code)]}

    for name, entries in slots.items():
        sort, code, chosen = next(hosts(name))
        for entry in entries:
            try:
                run(sort, code, chosen | {name: [Template((), entry.code)] * 2})
            except fpb.InputError as error:
                failures.append((name, entry.code[:80], error.message[:150]))
    assert not failures, "\n".join(map(str, failures))
