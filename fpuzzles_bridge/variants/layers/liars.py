"""Clues that lie. Each is read as if it were true, and is then only counted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from msgspec import structs

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import Shading
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.claims import Claim
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.binding.matching.selection import Selector
from fpuzzles_bridge.rules.binding.registry import require
from fpuzzles_bridge.rules.binding.remarks import LAST_SETTLERS, Remark
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.script_rules import ScriptRule

LYING_CAGE = add_option(
    "lying-cage",
    {
        "any": "a cage that lies may have a wrong sum, a repeated digit, or both",
        "sum": "a cage that lies has a wrong sum, and still repeats no digit",
    },
)

_LIARS = Shading("liars")
_IF_TRUE = (
    r"(?i)(?:^|: |\b(?:an?|each|every|all|on|in|for|the|along) )"
    r"(?:correct|valid|true|truthful) (?!order)"
)
_FAMILIES = {"difference": "ratio", "odd": "even"}
"""Kinds that a text may take for one type of clue, as it may the X and the V."""
_BRANCHING = ("line", "thermometer", "arrow")
_NO_CLUES = ("diagonal", "region")

Values = Mapping[str, Any]


def _settle(notes: Sequence[Remark], claims: Sequence[Claim], selector: Selector) -> None:
    ledger = selector.ledger
    remarks = [note for note in notes if note.statement.name == "liars"]
    if not remarks:
        ruled = (claim.sentence for claim in claims if claim.figures)
        hedged = (id_ for id_ in ruled if _is_hedged(ledger.texts[id_]))
        ledger.doubt(hedged, "it speaks of correct clues, and no sentence says which are not")
    for same in grouped(remarks, lambda remark: remark.sentence if remark.marks else "").values():
        ledger.heeded.update(source for remark in same for source in remark.sources)
        try:
            _lift(same, claims, selector)
        except Doubt as doubt:
            ledger.doubt((remark.sentence for remark in same), doubt.reason)
    if remarks:
        _show(ledger, [remark.sentence for remark in remarks])


LAST_SETTLERS.append(_settle)


def _is_hedged(text: str) -> bool:
    """Whether the rule, and not an example after it, speaks of a correct clue."""
    if not any(word in text.lower() for word in ("correct ", "valid ", "true ", "truthful ")):
        return False
    rule = re.split(r"(?i)\be\.?g\b|for example|\bfog", text)[0]
    return bool(re.search(_IF_TRUE, rule))


def _lift(remarks: Sequence[Remark], claims: Sequence[Claim], selector: Selector) -> None:
    """Put a count of the lies in place of the clues."""
    ledger, values = selector.ledger, _agreed(remarks)
    marks = [mark for remark in remarks for mark in remark.marks]
    clues = _marked(marks, selector) if marks else _all_clues(remarks, claims, ledger, values)
    require(clues and ledger.overruled.isdisjoint(clues), "its clues were not found")
    require("all-given" not in ledger.remarked, "it is not clear whether a missing clue may lie")
    _check_separate(clues, is_counted="each" in values or "right" in values)
    if "off" in values:
        truths = [t.any_of(map(t.Holds, _nudged(clue, values["off"]))) for clue in clues]
    else:
        truths = [*_counts(clues, values), *_standing(clues, values, ledger)]
    sentences = [remark.sentence for remark in remarks]
    ledger.overruled.update(clues)
    ledger.add(ScriptRule.of(t.all_of(truths), ledger.quoted(sentences[-1])), sentences)


def _agreed(remarks: Sequence[Remark]) -> Values:
    values: dict[str, Any] = {}
    for name, value in (item for remark in remarks for item in remark.statement.values.items()):
        if name != "about":
            require(
                values.setdefault(name, value) == value, "two sentences count liars differently"
            )
    require("per" in values, "it is not clear of which clues it speaks")
    require("wrong" in values or values["per"] == "clue", "it does not say how many clues lie")
    return values


def _is_clue(constraint: Constraint) -> bool:
    return bool(look_of(constraint).form and constraint.involved)


def _marked(marks: Sequence[Mark], selector: Selector) -> list[Constraint]:
    ledger, found = selector.ledger, list[Constraint]()
    for mark in marks:
        if mark.called and structs.replace(mark, called=(), qualities=()) == Mark(mark.form):
            own = [each for each in ledger.constraints if each.kind in mark.called]
        else:
            figures = selector.select(mark, (mark.form,))
            ids = {id_ for figure in figures for id_ in figure.drawings}
            own = [figure.native for figure in figures if figure.native]
            own += (c for c, (_, drawn) in ledger.evidence.items() if not ids.isdisjoint(drawn))
        require(own and all(map(_is_clue, own)), "its clues are of no kind that can lie")
        found += own
    return list(dict.fromkeys(found))


def _all_clues(
    remarks: Sequence[Remark], claims: Sequence[Claim], ledger: Ledger, values: Values
) -> list[Constraint]:
    """Every clue, unless the text may mean only some of them, or the givens too."""
    clues = [each for each in ledger.constraints if _is_clue(each)]
    drawn = (each for each, (_, drawings) in ledger.evidence.items() if drawings)
    is_plain = all(map(_is_clue, drawn)) and all(look_of(c).form not in _NO_CLUES for c in clues)
    require(is_plain, "some clues are of no kind that can lie")
    is_counted = "each" in values or "right" in values
    require(is_counted or not ledger.puzzle.givens, "it is not clear whether a given may lie")
    first = min(remark.position for remark in remarks)
    own = {remark.sentence for remark in remarks}
    if any(re.search(r"(?i)following|below", ledger.texts[id_]) for id_ in own):
        listed = {claim.name for claim in claims if claim.position >= first}
        require(all(clue.kind in listed for clue in clues), "it lists only some of the clues")
    return clues


def _check_separate(clues: Sequence[Constraint], *, is_counted: bool) -> None:
    """Each constraint must be one clue: not one of its branches, nor one of its two rules."""
    for a, b in combinations(clues, 2):
        form = look_of(a).form
        if form == look_of(b).form and not (hasattr(a, "clue") or hasattr(b, "clue")):
            is_branch = form in _BRANCHING and a.kind == b.kind and not is_counted
            is_one = set(a.involved) == set(b.involved)
            is_one |= is_branch and not set(a.involved).isdisjoint(b.involved)
            require(not is_one, "it is not clear what counts as one clue")


def _number_field(clue: Constraint) -> str:
    """The field for the number that is written on a cage, or outside the grid."""
    is_written = look_of(clue).form == "cage" or hasattr(clue, "clue")
    names = [name for name in ("total", "value") if type(getattr(clue, name, None)) is int]
    require(is_written and names, "some of its clues have no number")
    return names[0]


def _nudged(clue: Constraint, off: int) -> Iterator[Constraint]:
    name = _number_field(clue)
    for number in (getattr(clue, name) - off, getattr(clue, name) + off):
        if number >= 0:
            yield structs.replace(clue, **{name: number})


def _counts(clues: Sequence[Constraint], values: Values) -> Iterator[t.Cond]:
    wrong = values.get("wrong", 1)
    size = values["right"] + wrong if "right" in values else values.get("each")
    require(values.get("each", size) == size, "its numbers of clues do not add up")
    for group in _groups(clues, values["per"], size):
        require(len(group) == size if size else len(group) >= wrong, "the grid has other clues")
        yield t.equal(t.total(t.Not(t.Holds(clue)) for clue in group), wrong)


def _groups(clues: Sequence[Constraint], per: str, size: int | None) -> list[list[Constraint]]:
    if per == "number":
        return list(grouped(clues, lambda clue: getattr(clue, _number_field(clue))).values())
    if per != "type":
        return [list(clues)] if per == "grid" else [[clue] for clue in clues]
    groups: list[list[Constraint]] = []
    for family in grouped(clues, lambda clue: _FAMILIES.get(clue.kind, clue.kind)).values():
        types = list(grouped(family, lambda clue: (clue.kind, look_of(clue).name)).values())
        require(size or not types[1:], "it is not clear which clues are of one type")
        groups += [family] if len(family) == size else types
    return groups


def _standing(clues: Sequence[Constraint], values: Values, ledger: Ledger) -> list[t.Cond]:
    """What holds of a cage whatever its sum is."""
    cages = [clue for clue in clues if isinstance(clue, KillerCage) and not clue.repeats]
    require(
        all(cage.total is not None for cage in cages), "it is not clear whether a bare cage lies"
    )
    if cages and ("numbers" in values or ledger.choose(LYING_CAGE) == "sum"):
        return [t.Holds(KillerCage(cage.cells)) for cage in cages]
    return []


def _show(ledger: Ledger, sentences: Sequence[str]) -> None:
    """Make the cells of the false clues a layer, so that an answer shows them."""
    rules = (c for c, (said, _) in ledger.evidence.items() if not said.keys().isdisjoint(sentences))
    counted = (clue for rule in rules if isinstance(rule, ScriptRule) for clue in rule.clues)
    lies = [(clue, t.Not(t.Holds(clue))) for clue in counted if clue in ledger.overruled]
    if lies:
        ties = (
            t.equal(_LIARS(cell), t.any_of(lie for clue, lie in lies if cell in clue.involved))
            for cell in ledger.grid.cells
        )
        says = "the liars are the cells of the clues that are false"
        ledger.add(ScriptRule.of(t.all_of(ties), says), sentences)
