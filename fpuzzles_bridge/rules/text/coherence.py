"""Checks that need the whole text: a name against its explanation, a rule stated in halves."""

from collections.abc import Iterable

from fpuzzles_bridge.rules.meaning import REMARKS, Mark, Statement, Value
from fpuzzles_bridge.rules.text.parsing.frames import Assertion
from fpuzzles_bridge.rules.text.parsing.mentions import NO_MARK, Mention, Sense, common

_STRICT = ("all-given", "distinct")


class Coherence:
    """The assertions of a whole text, each held against the others.

    Like assertions are kept once, so the work grows with the text and not with its square.
    """

    MOST_RIVALS = 60

    def __init__(self, assertions: Iterable[Assertion]) -> None:
        self.spelled: dict[str, list[Assertion]] = {}
        self.stated: dict[str, list[Mention]] = {}
        self.narrowed: set[Mark] = set()
        for assertion in assertions:
            if "narrowed" in assertion.mention.flags:
                self.narrowed.add(assertion.mention.mark)
            if _spells_out(assertion) and assertion.statement:
                self._keep(self.spelled.setdefault(assertion.statement.name, []), assertion)
            for fact in assertion.facts:
                self._keep(self.stated.setdefault(fact, []), assertion.mention)

    def _keep(self, kept: list[Assertion] | list[Mention], item: Assertion | Mention) -> None:
        if len(kept) < self.MOST_RIVALS and item not in kept:
            kept.append(item)  # type: ignore[arg-type]

    def statements(self, assertions: list[Assertion]) -> tuple[Statement, ...]:
        """The statements of one sentence, less the names that the text explains.

        "All lines are renbans" says more than a name does, and leaves a remark to that effect.
        """
        found: list[Statement] = []
        several = sum("uncalled" in each.mention.flags for each in assertions) > 1
        for statement, mention, _, _ in assertions:
            if statement and statement.named:
                explained = self._explanation(mention.senses[0], mention)
                if "uncalled" in mention.flags:
                    values: dict[str, Value] = {"about": ((explained or statement).name,)}
                    values["sure"] = several or "all" in mention.flags
                    found.append(Statement("on-every", statement.marks, values))
                if explained:
                    continue
            if statement and statement not in found:
                found.append(statement)
        return tuple(found)

    def objection(self, assertions: list[Assertion]) -> str:
        """Why a sentence's assertions cannot stand, or "" where they can."""
        for assertion in assertions:
            mention = assertion.mention
            unexplained = [s.kind for s in mention.senses if not self._explanation(s, mention)]
            if unexplained and _spells_out(assertion) and unexplained[0] not in REMARKS:
                return f"it names the rule {unexplained[0]} but describes another"
            if self._may_be_wider(assertion):
                return f"it may speak of every {mention.mark.form}, or of one colour only"
            if assertion.awaits and not self._completed(assertion):
                return "it states only a part of a rule"
        nicknamed = [each.mention for each in assertions if "nicknamed" in each.mention.flags]
        if nicknamed and not any(map(self._has_rule, nicknamed)):
            return "it names a mark whose rule is not spelled out"
        is_naming = any(each.statement and each.statement.named for each in assertions)
        if is_naming and not any(each.facts for each in assertions) and _has_own_name(assertions):
            return "it gives a mark several rules, one of them by a name that we do not know"
        return ""

    def _may_be_wider(self, assertion: Assertion) -> bool:
        """Whether "all dots" stands under the heading of one colour, and another has a rule."""
        statement, mention, _, _ = assertion
        if "narrowed" not in mention.flags or not statement or statement.name not in _STRICT:
            return False
        mark = mention.mark
        ruled = (other.mention.mark for same in self.spelled.values() for other in same)
        return any(
            other.form == mark.form and not common(mark, other) and other not in self.narrowed
            for other in ruled
        )

    def _explanation(self, sense: Sense, mention: Mention) -> Statement | None:
        for kind in (sense.kind, *sense.covers):
            for statement, other, _, _ in self.spelled.get(kind, ()):
                values = statement.values if statement else {}
                agrees = all(values.get(name, value) == value for name, value in sense.values)
                narrower = common(mention.mark, other.mark) == other.mark
                if narrower and (agrees or sense in other.senses):
                    return statement
        return None

    def _has_rule(self, mention: Mention) -> bool:
        spelled = (each for same in self.spelled.values() for each in same)
        marks = [each.mention.mark for each in spelled]
        marks += [other.mark for other in self.stated.get("decorative", ())]
        return any(common(mention.mark, mark) for mark in marks)

    def _completed(self, assertion: Assertion) -> bool:
        """Whether the rule's other half is stated too, or is implied by the rule's name."""
        statement, mention = assertion.statement, assertion.mention
        if statement and any(sense.kind == statement.name for sense in mention.senses):
            return True
        return any(
            NO_MARK in (mention.mark, other.mark)
            or other.implies(mention)
            or mention.implies(other)
            for other in self.stated.get(assertion.awaits, ())
        )


def _has_own_name(assertions: list[Assertion]) -> bool:
    """Whether a bare name of the setter's own, like "sum lines", is listed among known ones."""
    return any(
        "nicknamed" in mention.flags and not mention.senses and not mention.mark.colours
        for _, mention, _, _ in assertions[1:]
    )


def _spells_out(assertion: Assertion) -> bool:
    statement = assertion.statement
    return statement is not None and not statement.named and statement.name not in REMARKS
