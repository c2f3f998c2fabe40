"""Which candidates are kept. Each is weighed in bits: its words, less what chance could explain."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fpuzzles_bridge.guessing.bench import Bench, Stated
from fpuzzles_bridge.guessing.candidates import Candidate
from fpuzzles_bridge.guessing.subjects import GRID

_MOST_SETUPS = 40
_MOST_SOLVED = 8
_ROUNDS = (
    (False, slice(12)),
    (False, slice(12, 50)),
    (True, slice(None)),
    (False, slice(50, None)),
)
"""Whether each round takes the fallbacks, and which ranks."""
_AMONG_THE_LIKELIEST = -7
"""By its words, a reserve is at most so many bits behind all that were tried before it."""
_PLAIN = 10
"""The odds, in bits, beyond which luck is no explanation."""
_BEYOND_LUCK = 4
_MOST_BITS_COUNTED = 8
_LEAST_UNCHECKED = 5
"""The score of a rule that the stored digits alone cannot speak for."""


class _Holder(NamedTuple):
    """A candidate that the stored digits do not break, with the `bits` of evidence that they give.

    There are none where it needs a layer. It `is_sure` where chance is an unlikely reason, given
    the rivals that were tried before it. Where a likelier rule was broken, and the evidence is not
    plain, `doubt` has the bits that the stored solution has had a say in choosing it.
    """

    candidate: Candidate
    stated: Stated
    bits: float | None
    is_sure: bool = False
    doubt: float = 0

    @property
    def merit(self) -> float:
        return self.candidate.score + (self.bits or 0)


class Chooser:
    def __init__(self, bench: Bench, is_late: Callable[[], bool]) -> None:
        self._bench, self._is_late = bench, is_late
        self.kept: list[Candidate] = []
        self._spent: dict[object, set[str]] = defaultdict(set)
        self._rivals: dict[object, float] = defaultdict(float)
        self._broken: dict[str, list[Candidate]] = defaultdict(list)
        self._doubtful: list[_Holder] = []
        self._reserves: dict[object, _Holder] = {}

    def set_up(self, candidates: Sequence[Candidate], accepts: Callable[[Stated], bool]) -> None:
        """Keep the first that is accepted, as a line on which all later ones build."""
        for candidate in candidates[:_MOST_SETUPS]:
            stated = None if self._is_late() else self._bench.run(candidate.code)
            if stated and accepts(stated):
                self._bench.keep(stated, setup=candidate.code)
                self.kept.append(candidate)
                self._spent[None] |= _words(candidate._replace(subject=GRID))
                return

    def choose(self, on_figures: Sequence[list[Candidate]], on_the_grid: list[Candidate]) -> None:
        """Try ever less likely candidates of each subject, until the rules settle the puzzle.

        Rules on the grid come after the others, since marks may exempt cells from them.
        """
        on_figures = sorted(filter(None, on_figures), key=lambda some: -some[0].score)
        checked = -1
        for is_fallback, ranks in _ROUNDS:
            for subjects in (on_figures, [on_the_grid]):
                due = ([c for c in some if c.is_fallback == is_fallback] for some in subjects)
                self._round([some[ranks] for some in due])
            if len(self.kept) > checked and (self._is_late() or self._bench.rivals() == []):
                return
            checked = len(self.kept)
        self._call_on_reserves()

    def drop_lucky_ones(self) -> None:
        """Among a few solutions, some rule or other would single out any one.

        So the rules in doubt stay only if the others leave far more than their choice can explain.
        """
        if not self._doubtful:
            return
        bits = sum(each.doubt for each in self._doubtful) + _BEYOND_LUCK
        needed = int(2 ** min(bits, _MOST_BITS_COUNTED))
        without = [rule for each in self._doubtful for rule in each.stated.rules]
        if not self._bench.has_many(needed, without):
            lucky = [each.candidate for each in self._doubtful]
            self.kept = [each for each in self.kept if each not in lucky]

    def _call_on_reserves(self) -> None:
        """A rule with too little evidence is kept only where it rules out another solution."""
        reserves = sorted(self._reserves.values(), key=lambda each: -each.merit)
        while reserves and not self._is_late() and (rivals := self._bench.rivals()):
            due = (each for each in reserves if self._says_more(each.candidate))
            if not (found := next((r for r in due if self._bench.bars(r.stated, rivals[0])), None)):
                return
            self._keep(found._replace(doubt=max(found.doubt, 1)))

    def _round(self, by_subject: Sequence[Sequence[Candidate]]) -> None:
        """First the rules that the stored digits bear out, and then those that need a layer."""
        holders: list[_Holder] = []
        waiting: list[_Holder] = []
        for candidates in by_subject:
            found = list(self._holders(candidates))
            holders += (each for each in found if each.bits)
            waiting += [each for each in found if each.bits is None][:_MOST_SOLVED]
        for holder in sorted(holders, key=lambda each: -each.merit):
            candidate, stated, _, is_sure, _ = holder
            is_taken = is_sure or any(_is_twin(candidate, each) for each in self.kept)
            if is_taken and self._says_more(candidate) and not self._bench.implies(stated):
                self._keep(holder)
        for holder in sorted(waiting, key=lambda each: -each.merit):
            is_due = self._says_other(holder.candidate) and not self._is_late()
            if is_due and self._bench.holds(holder.stated):
                self._keep(holder)

    def _holders(self, candidates: Sequence[Candidate]) -> Iterator[_Holder]:
        bench = self._bench
        for candidate in candidates:
            is_due = (self._says_other if candidate.is_fallback else self._says_more)(candidate)
            if not is_due or self._is_late():
                continue
            sample = bench.run(candidate.sample) if candidate.sample else None
            is_out = sample and sample.rules and bench.verdict(sample) is False
            if not (stated := sample if is_out else bench.run(candidate.code)):
                continue
            key = candidate.subject.code, candidate.is_fallback
            self._rivals[key] += 2**candidate.score
            verdict = False if is_out else bench.verdict(stated)
            if verdict is False and not candidate.is_fallback:
                self._broken[candidate.subject.code].append(candidate)
            if verdict is None and candidate.mention > 0 and candidate.score >= _LEAST_UNCHECKED:
                yield _Holder(candidate, stated, None)
            elif verdict and (bits := bench.evidence(stated)):
                odds = bits + candidate.score - math.log2(self._rivals[key])
                doubt = 0 if self._is_first(candidate) or odds >= _PLAIN else max(bits - odds, 1)
                holder = _Holder(candidate, stated, bits, odds >= _margin(candidate), doubt)
                if candidate.mention > 0 and odds - bits >= _AMONG_THE_LIKELIEST:
                    self._reserves.setdefault((*key, candidate.needed), holder)
                yield holder

    def _is_first(self, candidate: Candidate) -> bool:
        """Whether each broken rule was less likely, or accounted for fewer words."""
        return not candidate.is_fallback and all(
            each.score < candidate.score or len(each.needed) < len(candidate.needed)
            for each in self._broken[candidate.subject.code]
        )

    def _says_more(self, candidate: Candidate) -> bool:
        """Figures that have a guessed rule get another only from some further, unread words."""
        words = _words(candidate)
        spent = [self._spent[each] for each in candidate.subject.figures or [None]]
        if any(spent) and candidate.subject.figures and not candidate.is_plain:
            return False
        return not any(used and words <= used for used in spent)

    def _says_other(self, candidate: Candidate) -> bool:
        """With no evidence to go by, each word gives one rule at most."""
        spent = (self._spent[each] for each in candidate.subject.figures or [None])
        return self._says_more(candidate) and all(map(_words(candidate).isdisjoint, spent))

    def _keep(self, holder: _Holder) -> None:
        candidate = holder.candidate
        self._bench.keep(holder.stated)
        self._doubtful += [holder] * bool(holder.doubt)
        self.kept.append(candidate)
        for each in candidate.subject.figures or [None]:
            self._spent[each] |= _words(candidate) or {""}


def _is_twin(candidate: Candidate, kept: Candidate) -> bool:
    """Whether the same words give the same rule to other figures."""
    is_alike = (candidate.phrase, candidate.needed) == (kept.phrase, kept.needed)
    return is_alike and candidate.mention > 0


def _margin(candidate: Candidate) -> float:
    """The bits by which a rule must beat chance, once it has paid for its rivals."""
    subject = candidate.subject
    if not subject.is_open:
        return min(max(9 - candidate.score, 0), 8) + subject.cost
    return (1 - candidate.mention if candidate.mention > 0 else 4) + subject.cost


def _words(candidate: Candidate) -> set[str]:
    """On the grid, a word is spent only in its own sentence."""
    is_on_figures = bool(candidate.subject.figures)
    return {words if is_on_figures else f"{id_} {words}" for id_, words in candidate.needed}
