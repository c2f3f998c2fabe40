"""Which candidates are kept. Each is weighed in bits: its words, less what chance could explain."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fpuzzles_bridge.guessing.candidates import Candidate
from fpuzzles_bridge.guessing.subjects import GRID
from fpuzzles_bridge.guessing.trials import Bench, Stated

_MOST_SETUPS = 40
_MOST_SOLVED = 12
_FAR_BEHIND = 12
"""Once a rule is found, those that its words make so many bits less likely are not tried."""
_LEAST_UNCHECKED = 5
"""The score of a rule that the stored digits alone cannot speak for."""


class _Holder(NamedTuple):
    """A candidate that the stored solution obeys. The best has the greatest `merit`.

    It `is_sure` where chance is an unlikely reason for that, given the rivals tried before it.
    """

    candidate: Candidate
    stated: Stated
    merit: float
    is_sure: bool


class Chooser:
    def __init__(self, bench: Bench, is_late: Callable[[], bool]) -> None:
        self._bench, self._is_late = bench, is_late
        self.kept: list[Candidate] = []
        self._spent: dict[object, set[str]] = defaultdict(set)

    def set_up(self, candidates: Sequence[Candidate], accepts: Callable[[Stated], bool]) -> None:
        """Keep the first that is accepted, as a line on which all later ones build."""
        for candidate in candidates[:_MOST_SETUPS]:
            stated = None if self._is_late() else self._bench.run(candidate.code)
            if stated and accepts(stated):
                self._bench.keep(stated, setup=candidate.code)
                self.kept.append(candidate)
                self._spent[None] |= _words(candidate._replace(subject=GRID))
                return

    def choose(self, by_subject: Sequence[Sequence[Candidate]]) -> None:
        """First the rules that the stored digits bear out, and then those that need a layer."""
        waiting: list[list[tuple[Candidate, Stated]]] = []
        by_subject = sorted(filter(None, by_subject), key=lambda some: -some[0].score)
        for is_fallback in (False, True):
            holders: list[_Holder] = []
            for candidates in by_subject:
                waiting.append([])
                holders += self._holders(candidates, is_fallback, waiting[-1])
            for candidate, stated, _, is_sure in sorted(holders, key=lambda each: -each.merit):
                is_taken = is_sure or any(_is_twin(candidate, each) for each in self.kept)
                if is_taken and self._says_more(candidate) and not self._bench.implies(stated):
                    self._keep(candidate, stated)
        unchecked = (pair for some in waiting for pair in some[:_MOST_SOLVED])
        for candidate, stated in sorted(unchecked, key=lambda pair: _order(pair[0])):
            if self._says_other(candidate) and not self._is_late() and self._bench.holds(stated):
                self._keep(candidate, stated)

    def _holders(
        self,
        candidates: Sequence[Candidate],
        is_fallback: bool,
        waiting: list[tuple[Candidate, Stated]],
    ) -> list[_Holder]:
        """Those that the stored digits alone cannot judge are left `waiting`."""
        found: list[_Holder] = []
        rivals = 0.0
        for candidate in candidates:
            is_beaten = any(_beats(each.candidate, candidate) for each in found if each.is_sure)
            is_due = candidate.is_fallback == is_fallback
            is_due &= (self._says_other if is_fallback else self._says_more)(candidate)
            if is_beaten or not is_due or self._is_late():
                continue
            sample = self._bench.run(candidate.sample) if candidate.sample else None
            is_out = sample and sample.rules and self._bench.verdict(sample) is False
            if not (stated := sample if is_out else self._bench.run(candidate.code)):
                continue
            rivals += 2**candidate.score
            verdict = False if is_out else self._bench.verdict(stated)
            bits = self._bench.evidence(stated) if verdict else None
            if verdict is None and candidate.mention > 0 and candidate.score >= _LEAST_UNCHECKED:
                waiting.append((candidate, stated))
            elif bits:
                merit = bits + candidate.score
                is_sure = merit - math.log2(rivals) >= _margin(candidate)
                found.append(_Holder(candidate, stated, merit, is_sure))
        return found

    def _says_more(self, candidate: Candidate) -> bool:
        """Figures that have a guessed rule get another only from some further, unread words."""
        words = _words(candidate)
        spent = [self._spent[each] for each in candidate.subject.figures or [None]]
        if any(spent) and candidate.subject.figures and not candidate.is_all_unread:
            return False
        return not any(used and words <= used for used in spent)

    def _says_other(self, candidate: Candidate) -> bool:
        """With no evidence to go by, each word gives one rule at most."""
        spent = (self._spent[each] for each in candidate.subject.figures or [None])
        return self._says_more(candidate) and all(map(_words(candidate).isdisjoint, spent))

    def _keep(self, candidate: Candidate, stated: Stated) -> None:
        self._bench.keep(stated)
        self.kept.append(candidate)
        for each in candidate.subject.figures or [None]:
            self._spent[each] |= _words(candidate) or {""}


def _beats(found: Candidate, other: Candidate) -> bool:
    return found.score - other.score > _FAR_BEHIND and not _words(found).isdisjoint(_words(other))


def _is_twin(candidate: Candidate, kept: Candidate) -> bool:
    """Whether the same words give the same rule to other figures."""
    is_alike = (candidate.phrase, candidate.needed) == (kept.phrase, kept.needed)
    return is_alike and candidate.mention > 0


def _order(candidate: Candidate) -> tuple[bool, float]:
    return candidate.is_fallback, -candidate.score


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
