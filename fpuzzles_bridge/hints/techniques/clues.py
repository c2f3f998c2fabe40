"""What one rule rules out on its own."""

from collections.abc import Iterable, Iterator

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.rules.rule import Rule
from fpuzzles_bridge.hints.rules.wide import FEW_GROUNDS, WideRule
from fpuzzles_bridge.hints.slots import Masks, Options


class ByRule(Deduction):
    def __init__(self, rule: Rule, removes: Options, rank: Rank = Rank.CLUE, size: int = 0) -> None:
        self.rule, self.removes, self.rank, self.size = rule, removes, rank, size

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return self.rule.needs(before, known, wanted)

    def tell(self, position: Position, wanted: Options) -> Telling:
        return self.rule.tell(position.masks, wanted)

    def link(self, position: Position, wanted: Options) -> str:
        rule, masks = self.rule, position.masks
        result = words.outcome(rule.board, wanted, masks)
        return f"by {rule.mention}{with_facts(rule, masks, wanted)}, {result}"


def with_facts(rule: Rule, masks: Masks, wanted: Options | None) -> str:
    given = rule.facts(masks, wanted)
    return given and f" with {given}"


def by_rules(rules: Iterable[Rule], masks: Masks, rank: Rank) -> Iterator[Deduction]:
    for rule in rules:
        if rule.rank(masks) == rank and (removes := rule.ruled_out(masks)):
            yield ByRule(rule, removes, rank, rule.size(masks))


def by_wide_rules(
    rules: Iterable[WideRule], masks: Masks, suspects: Options | None = None
) -> list[Deduction]:
    """What follows with no search or, given `suspects`, with a short one."""
    found: list[Deduction] = []
    ranks = (Rank.CLUE, Rank.SUM) if suspects is None else (Rank.SUM, Rank.SHORT_CHAIN)
    for rule in rules:
        gone = rule.in_order(masks) if suspects is None else rule.searched(masks, suspects)
        for slot, mask in gone.items():
            size = rule.breadth(masks, slot, mask)
            rank = ranks[size > FEW_GROUNDS]
            found.append(
                ByRule(rule, {slot: mask}, rank, FEW_GROUNDS if rank == Rank.CLUE else size)
            )
    return found
