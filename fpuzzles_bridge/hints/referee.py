"""The solver of the whole puzzle, which finds a user's mistakes and proves each step.

It takes the puzzle as `solve` does, and shares nothing with the techniques but the slots.
"""

from collections.abc import Mapping, Sequence

from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.entries import Entry
from fpuzzles_bridge.hints.slots import Masks, Options, bits
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.errors import InternalError
from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.literals import Lit, Mask, ranks
from fpuzzles_bridge.solver.lowering import lower_clue
from fpuzzles_bridge.solver.problem import Model, Problem

Claim = Entry | str
"""An entry, or by its name what a layer says besides its entries."""


class Referee:
    """`layers` are those of the user's that say more than their slots can."""

    def __init__(
        self,
        puzzle: Puzzle,
        board: SlotBoard,
        entries: Sequence[Entry],
        layers: Mapping[str, Layer],
    ) -> None:
        problem = Problem(puzzle.grid, board.clock)
        # A layer that is fixed has no convention on which of its equal forms is the answer.
        problem.fixed_layers.update(board.scope.plans)
        compiler = Compiler(problem, board.scope)
        for given in puzzle.givens:
            lower_clue(given, compiler)
        for constraint in puzzle.constraints:
            lower_clue(constraint, compiler)
        self._lits = [slot.literals(compiler) for slot in board.slots]
        self._claims: dict[Claim, Lit] = {
            entry: problem.either(self._lits[entry.slot][rank] for rank in ranks(entry.mask))
            for entry in entries
        }
        for name, layer in layers.items():
            self._claims[name] = problem.both(problem.layers[name].pin(layer))
        self._puzzle, self._session = puzzle, Session(problem)
        self._seen = [0] * len(board.slots)

    def _solve(self, assumed: Sequence[Lit]) -> Model | None:
        model = self._session.solve(assumed)
        if model:
            checking.require_sound(self._puzzle, self._session.filling(model))
        return model

    def accept(self) -> bool:
        """Whether the user's work can be finished. If so, all later answers rest on it."""
        if (model := self._solve(list(self._claims.values()))) is None:
            return False
        for lit in self._claims.values():
            self._session.add([lit])
        self._witness(model)
        return True

    def mistakes(self) -> list[Claim] | None:
        """Claims without which the work can be finished, and of which none could stay.

        With one solution, these are all that differ from it. None if the puzzle has no solution.
        """
        if (model := self._solve([])) is None:
            return None
        wrong = []
        for claim, lit in self._claims.items():
            if lit not in model:
                kept = [each for each in self._claims.values() if each in model]
                if (better := self._solve([*kept, lit])) is None:
                    wrong.append(claim)
                model = better or model
        return wrong

    def is_possible(self, claim: Claim) -> bool:
        """Whether some solution has it, whatever else the user has written."""
        return self._solve([self._claims[claim]]) is not None

    def _witness(self, model: Model) -> None:
        for slot, lits in enumerate(self._lits):
            self._seen[slot] |= sum(1 << rank for rank, lit in enumerate(lits) if lit in model)

    def suspects(self, masks: Masks) -> Options:
        """The values that are in no solution met so far. No other can be ruled out."""
        both = enumerate(zip(masks, self._seen, strict=True))
        return {slot: mask & ~seen for slot, (mask, seen) in both if mask & ~seen}

    def _is_false(self, slot: int, bit: Mask) -> bool:
        lit = self._lits[slot][bit.bit_length() - 1]
        if (model := self._solve([lit])) is None:
            self._session.add([-lit])
        else:
            self._witness(model)
        return model is None

    def false_values(self, slot: int) -> Mask:
        """The values that the slot has in no solution."""
        every = bits((1 << len(self._lits[slot])) - 1)
        return sum(bit for bit in every if not bit & self._seen[slot] and self._is_false(slot, bit))

    def prove(self, removed: Options) -> None:
        for slot, mask in removed.items():
            if not all(self._is_false(slot, bit) for bit in bits(mask)):
                raise InternalError("a hint does not hold in every solution")
