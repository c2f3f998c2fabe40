"""Likely rules for what the grammar left unread, as lines of a script."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from fpuzzles_bridge.guessing import facts
from fpuzzles_bridge.guessing.bench import Bench, Oracle
from fpuzzles_bridge.guessing.candidates import Candidate, Ranker
from fpuzzles_bridge.guessing.catalogue import Template
from fpuzzles_bridge.guessing.chooser import Chooser
from fpuzzles_bridge.guessing.labels import letters_in, unknown
from fpuzzles_bridge.guessing.passages import passages
from fpuzzles_bridge.guessing.subjects import GRID, Subject, selectors, subjects
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import REGIONS, Filling
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules.understanding import Study
from fpuzzles_bridge.script.reading import studied

_MOST_ROUNDS = 4


class Guessed(NamedTuple):
    """The rules that were kept, for the reading that lacks the `dropped` sentences.

    `lifted` has the code that takes the figures whose native rule the stored solution breaks.
    """

    kept: Sequence[Candidate]
    dropped: Sequence[str]
    lifted: Sequence[str]
    has_values: bool


def guess(
    puzzle: Puzzle,
    stored: Filling | None,
    oracle: Oracle,
    *,
    ignore: Collection[str] = (),
    options: Mapping[str, str] = {},
    is_late: Callable[[], bool] = bool,
) -> Guessed:
    """Guess for a puzzle that was read with these flags, until it `is_late`.

    An understood sentence whose rule the stored solution breaks is guessed at like an unread one.
    """
    dropped = dict.fromkeys(_unread_sentences(puzzle))
    lifted: set[Constraint] = set()
    for _ in range(_MOST_ROUNDS):
        study = studied(puzzle, [*ignore, *dropped], options)
        if more := _unread_sentences(study.puzzle):
            dropped |= dict.fromkeys(more)
            study = studied(puzzle, [*ignore, *dropped], options)
        understood = [rule for rule in study.puzzle.constraints if rule not in lifted]
        bench = Bench(study, options, understood, stored, oracle)
        attempt = _Attempt(study, bench, dropped, lifted, is_late)
        attempt.set_up()
        broken = set(bench.broken())
        clues = [clue for clue in study.puzzle.clues if clue.constraint in broken]
        doubted = {id_: None for clue in clues for id_ in clue.sentences if id_ not in dropped}
        natives = {clue.constraint for clue in clues if clue.key}
        if not (doubted or natives) or is_late():
            break
        dropped, lifted = dropped | doubted, lifted | natives
    attempt.choose()
    has_values = any(rule.declares and rule.layer_names != (REGIONS,) for rule in bench.rules)
    kept = attempt.kept()
    return Guessed(kept, list(dropped), attempt.lifted_code(), has_values)


def _unread_sentences(puzzle: Puzzle) -> list[str]:
    return [item.id for item in puzzle.unread if item.kind == "sentence"]


class _Attempt:
    """First the grid, the layers and the values, on which the other rules build."""

    def __init__(
        self,
        study: Study,
        bench: Bench,
        unread: Collection[str],
        lifted: Collection[Constraint],
        is_late: Callable[[], bool],
    ) -> None:
        self._bench, self._lifted = bench, lifted
        self._listed = bench.figures
        self._subjects = subjects(study, bench.figures, lifted)
        self._passages = list(passages(study.puzzle.sentences, unread))
        self.chooser = Chooser(bench, is_late)

    def _ranker(self) -> Ranker:
        grid = self._bench.grid
        slots = facts.of_puzzle(grid, self._bench.plans, selectors(self._listed))
        letters = letters_in(figure.source.text for figure in self._listed)
        slots["letters"] = [Template((), f"[{', '.join(map(unknown, letters))}]")] * bool(
            letters[1:]
        )
        return Ranker(self._passages, grid, slots)

    def _ranked(self, some: Sequence[Subject]) -> list[Candidate]:
        found = (each for ranked in map(self._ranker().ranked, some) for each in ranked)
        plain = (each for each in found if each.is_plain or each.subject.is_open)
        return sorted(plain, key=lambda each: -each.score)

    def set_up(self) -> None:
        bench, chooser = self._bench, self.chooser
        is_misfit = not bench.fits_grid(bench.grid)
        if not bench.plans:
            layers = self._ranked([GRID._replace(sorts=("layer",))])
            is_boxless = is_misfit or not bench.grid.regions
            layers = [each for each in layers if is_boxless or "regrid" not in each.code]
            chooser.set_up(layers, lambda x: bench.fits_grid(x.grid) and bench.holds(x, beside=()))
        if not bench.fits_grid(bench.grid):
            changes = self._ranked([GRID._replace(sorts=("grid-change",), is_open=True)])
            chooser.set_up(changes, lambda stated: bench.fits_grid(stated.grid))
        marks = [s._replace(sorts=("mark-values",)) for s in self._subjects if "mark" in s.sorts]
        values = self._ranked([GRID._replace(sorts=("values",)), *marks])
        if values and not bench.broken():
            values = [each for each in values if each.code.startswith(("modifier", "first"))]
        chooser.set_up(
            values, lambda x: bench.holds(x._replace(rules=(*x.rules, *bench.rules)), beside=())
        )

    def choose(self) -> None:
        ranker = self._ranker()
        self.chooser.choose(list(map(ranker.ranked, self._subjects)), ranker.ranked(GRID))
        self.chooser.drop_lucky_ones()

    def kept(self) -> list[Candidate]:
        """A shading or a path of which no other rule speaks says nothing of the digits."""
        kept = self.chooser.kept
        if any("layer(" in each.code for each in kept):
            return kept
        return [each for each in kept if each.subject.sorts != ("layer",) or "chaos" in each.code]

    def lifted_code(self) -> list[str]:
        left = {figure for figure in self._listed if figure.source.native in self._lifted}
        found = []
        for subject in sorted(self._subjects, key=lambda each: not left.issuperset(each.figures)):
            if subject.takes_figures and not left.isdisjoint(subject.figures):
                found.append(subject.code)
                left -= set(subject.figures)
        return found
