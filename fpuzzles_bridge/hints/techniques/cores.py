"""The last resort but one: a small set of rules that together rule a value out.

One solver holds the whole puzzle, with a switch for each house and clue. Its proof names some of
them, and each is then dropped that a short search can do without.
"""

from collections.abc import Sequence

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.rules.book import LabelledTruth, Rulebook
from fpuzzles_bridge.hints.slots import Masks, Options, bits
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.engine.trials import Trials
from fpuzzles_bridge.solver.literals import Lit, Mask, ranks
from fpuzzles_bridge.solver.problem import Problem

SWEEPS = ((20, 300), (200, 40))
"""The conflicts that a proof may take, and how many values are tried with so many."""
ENOUGH = 24
MOST_TRIMMED = 4
TRIMMING_CONFLICTS = 100
MOST_NAMED = 16
"""No reader can follow more rules at once."""


class Cores:
    def __init__(self, book: Rulebook) -> None:
        board = self.board = book.board
        problem = Problem(board.grid, board.clock)
        problem.primitives.clear()
        problem.fixed_layers.update(board.scope.plans)
        compiler = Compiler(problem, board.scope)
        self.switches: dict[Lit, LabelledTruth] = {}
        for statement in book.statements:
            switch = problem.boolean()
            self.switches[switch] = statement
            with problem.only_if(switch):
                compiler.state(statement.truth)
        self.lits = [slot.literals(compiler) for slot in board.slots]
        self._trials = Trials(problem)
        self._known = [slot.full for slot in board.slots]

    def take_for_granted(self, known: Masks) -> None:
        """No later proof has to say that it needs what the reader knows by now."""
        self._trials.engine.add([lit] for lit in self.lost(known))
        self._known = list(known)

    def lost(self, masks: Masks) -> list[Lit]:
        slots = zip(self.lits, self._known, masks, strict=True)
        return [-lits[rank] for lits, known, mask in slots for rank in ranks(known & ~mask)]

    def core(self, target: Lit, assumed: Sequence[Lit], conflicts: int) -> list[Lit] | None:
        """Assumptions that rule the target out, if a short search finds some."""
        if self._trials.ask([*assumed, target], conflicts) is not False:
            return None
        core = set(self._trials.engine.core())
        return [lit for lit in assumed if lit in core]

    def find(self, masks: Masks, suspects: Options) -> list[Deduction]:
        """A few values that few rules rule out; none where it takes more than can be named."""
        assumed, found = [*self.lost(masks), *self.switches], list[Together]()
        slots = sorted(suspects, key=lambda slot: masks[slot].bit_count())
        options = [(slot, bit) for slot in slots for bit in bits(suspects[slot])]
        for conflicts, count in SWEEPS:
            for slot, bit in options[:count]:
                target = self.lits[slot][bit.bit_length() - 1]
                if (core := self.core(target, assumed, conflicts)) is not None:
                    found.append(Together(self, slot, bit, core))
                    if len(found) >= min(ENOUGH, count // 8):
                        break
            if found:
                break
        found = sorted(found, key=lambda each: each.size)[:MOST_TRIMMED]
        for each in found:
            each.trim()
        return [each for each in found if len(each.names) <= MOST_NAMED]


class Together(Deduction):
    rank = Rank.SEVERAL_RULES

    def __init__(self, cores: Cores, slot: int, bit: Mask, core: list[Lit]) -> None:
        self._cores, self._slot, self._core = cores, slot, core
        self._target = cores.lits[slot][bit.bit_length() - 1]
        self.removes, self.size = {slot: bit}, len(self._switches)

    @property
    def _switches(self) -> list[Lit]:
        return [lit for lit in self._core if lit in self._cores.switches]

    @property
    def names(self) -> list[str]:
        """The clues come before the houses."""
        rules = [self._cores.switches[lit].label for lit in self._switches]
        rules.sort(key=lambda label: not label.technique)
        return list(dict.fromkeys(label.name for label in rules))

    def trim(self) -> None:
        """Drop each rule that the proof can do without, unless too many turn out to be needed."""
        needed: set[str] = set()
        for switch in self._switches:
            if switch in self._core and len(needed) <= MOST_NAMED:
                rest = [lit for lit in self._core if lit != switch]
                if (smaller := self._cores.core(self._target, rest, TRIMMING_CONFLICTS)) is None:
                    needed.add(self._cores.switches[switch].label.name)
                else:
                    self._core = smaller
        self.size = len(self._switches)

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        core = set(self._core)
        lost = (
            sum(1 << n for n, lit in enumerate(lits) if -lit in core) for lits in self._cores.lits
        )
        return {slot: mask & ~before[slot] for slot, mask in enumerate(lost) if mask}

    def tell(self, position: Position, wanted: Options) -> Telling:
        board = self._cores.board
        own, rules = board.slots[self._slot], [self._cores.switches[lit] for lit in self._switches]
        is_shaped = any(slot.form == "link" for slot in board.slots)
        listed = words.listed([*self.names, *["the shape of each layer"] * is_shaped])
        body = (
            f"Take together {listed}. With the candidates that are left, they cannot all be kept "
            f"if {words.fact(own, wanted[self._slot])}. "
            f"So {words.outcome(board, wanted, position.masks)}."
        )
        nudge = f"Take together {listed}, and try each option for {words.name(own)}."
        local = (rule.slots for rule in rules if len(rule.slots) < len(board.digit_slots))
        slots = [self._slot, *(slot for each in local for slot in each)]
        return Telling("several rules", words.name(own), slots, nudge, body, wanted)
