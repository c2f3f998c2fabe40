"""What one rule rules out on its own."""

from collections.abc import Iterable, Iterator

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.rules.rule import Rule
from fpuzzles_bridge.hints.rules.wide import WideRule
from fpuzzles_bridge.hints.slots import Masks, Options

FEW_GROUNDS = 4
"""A finding of a wide rule that rests on more slots is a hard one."""


class ByRule(Deduction):
    def __init__(self, rule: Rule, removes: Options, rank: Rank = Rank.CLUE, size: int = 0) -> None:
        self.rule, self.removes, self.rank, self.size = rule, removes, rank, size

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return self.rule.needs(before, known, wanted)

    def tell(self, position: Position, wanted: Options) -> Telling:
        return self.rule.tell(position.masks, wanted)

    def link(self, position: Position, wanted: Options) -> str:
        rule, masks = self.rule, position.masks
        others = [slot for slot in rule.slots if slot not in wanted]
        result = words.outcome(rule.board, wanted, masks)
        return f"{result}, by {with_facts(rule, others, masks)}"


def with_facts(rule: Rule, slots: Iterable[int], masks: Masks) -> str:
    """The rule's name, with what a reader needs in order to apply it."""
    given = words.known(rule.board, slots, masks)
    said = rule.statement.rstrip(".") if rule.is_terse else ""
    facts = ", with ".join(filter(None, (said, given))) if said else given and f"with {given}"
    return f"{rule.label.name} [{facts}]" if facts else rule.label.name


def by_rules(rules: Iterable[Rule], masks: Masks, rank: Rank) -> Iterator[Deduction]:
    for rule in rules:
        if rule.rank(masks) == rank and (removes := rule.ruled_out(masks)):
            yield ByRule(rule, removes, rank, len(rule.open_slots(masks)))


class WideFindings:
    """Finding what a wide rule rules out takes long, so each finding is kept until it is used."""

    def __init__(self, rules: Iterable[WideRule]) -> None:
        self._rules = list(rules)
        self._found: dict[tuple[int, int], list[tuple[ByRule, Options]]] = {}

    def easy(self, masks: Masks) -> list[Deduction]:
        return self._smallest(masks, FEW_GROUNDS)

    def hard(self, masks: Masks) -> list[Deduction]:
        return self._smallest(masks, len(masks))

    def _smallest(self, masks: Masks, most: int) -> list[Deduction]:
        for is_fresh in (False, True):
            if is_fresh:
                self._refresh(masks)
            ready = [
                finding
                for (_, slot), findings in self._found.items()
                for finding, grounds in findings
                if finding.size <= most and finding.removes[slot] & masks[slot]
                if not any(masks[other] & gone for other, gone in grounds.items())
            ]
            if ready:
                least = max(FEW_GROUNDS, min(finding.size for finding in ready))
                return [finding for finding in ready if finding.size <= least]
        return []

    def _refresh(self, masks: Masks) -> None:
        for number, rule in enumerate(self._rules):
            for slot, mask in (rule.ruled_out(masks) or {}).items():
                grounds = rule.grounds(masks, {slot: mask})
                rank = Rank.CLUE if len(grounds) <= FEW_GROUNDS else Rank.SHORT_CHAIN
                finding = ByRule(rule, {slot: mask}, rank, len(grounds))
                self._found[number, slot] = [(finding, grounds)]
