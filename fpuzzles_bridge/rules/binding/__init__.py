"""Binding what the text says to what the grid shows. See docs/contributing/variants.md.

Each variant's module enters its rules with `registry.binds` as it is imported.
"""

from collections.abc import Mapping

from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules.binding.building import build, rules_of, settle_natives
from fpuzzles_bridge.rules.binding.checks import leftovers
from fpuzzles_bridge.rules.binding.checks.audit import audit
from fpuzzles_bridge.rules.binding.checks.covering import doubt_covered
from fpuzzles_bridge.rules.binding.checks.link_settings import apply_hints
from fpuzzles_bridge.rules.binding.claims import ADJUSTERS, Claim, forms_of
from fpuzzles_bridge.rules.binding.grid_remarks import GRID_REMARKS, plain_rules, settle_grid
from fpuzzles_bridge.rules.binding.ledger import Ledger, Source
from fpuzzles_bridge.rules.binding.matching.allotment import Allotment
from fpuzzles_bridge.rules.binding.matching.natives import all_figures, list_unmentioned
from fpuzzles_bridge.rules.binding.matching.recasting import recast
from fpuzzles_bridge.rules.binding.matching.selection import Selector
from fpuzzles_bridge.rules.binding.matching.sharing import Sharing
from fpuzzles_bridge.rules.binding.registry import BINDERS
from fpuzzles_bridge.rules.binding.remarks import ABSENCE_SETTLERS, LAST_SETTLERS, Remark, Remarks
from fpuzzles_bridge.rules.meaning import Mark, Said, Statement

_ON_ABSENCE = ("all-given", "not-all-given")
_ON_MARKS = (*_ON_ABSENCE, "repeats", "distinct", "separate", "decoration", "on-every")
_ON_NO_RULE = ("fog", "solution-code")
_REMARKS = (*GRID_REMARKS, *_ON_MARKS, *_ON_NO_RULE, "drawn", "worth-for", "liars")
_ON_ALL_RULES = ("worth", "chaos-construction")


def bind(puzzle: Puzzle, said: Mapping[str, Said], options: Mapping[str, str]) -> Ledger:
    """Bind the sentences, given by id, to the puzzle's drawings and native constraints."""
    ledger = Ledger(puzzle, options)
    ledger.texts = {id_: each.text for id_, each in said.items()}
    claims, notes = _sorted_out(said, ledger)
    ledger.remarked = {note.statement.name for note in notes}
    ledger.remarked |= {claim.name for claim in claims if claim.name in _ON_ALL_RULES}
    settle_grid([note for note in notes if note.statement.name in GRID_REMARKS], ledger)
    _find_figures(claims, ledger)
    selector = Selector(ledger)
    remarks = Remarks(notes, claims, ledger, selector)
    colours_idle = not ledger.remarked.isdisjoint(("separate", "decoration"))
    sharing = Sharing(selector, remarks.decoration(), colours_idle=colours_idle)
    allotment = Allotment(claims, ledger, selector)
    allotment.allot(sharing)
    for claim in set(allotment.replaced):
        claims.remove(claim)
        ledger.heeded.update(claim.sources)
    remarks.each("on-every", remarks.on_every)
    remarks.each("separate", remarks.separate)
    remarks.each("drawn", remarks.drawn)
    remarks.each("distinct", remarks.distinct)
    remarks.each("repeats", remarks.repeats)
    rules = rules_of(claims, ledger)
    build(rule for rule in rules if not rule.binder.late)
    settle_natives(rules, ledger)
    build(rule for rule in rules if rule.binder.late)
    for settle in ABSENCE_SETTLERS:
        settle([note for note in notes if note.statement.name in _ON_ABSENCE], claims, ledger)
    if not puzzle.rules.strip():
        ledger.assume(f"there is no rule text, so {plain_rules(ledger.grid)}")
        apply_hints(ledger)
    list_unmentioned(ledger)
    if not ledger.remarked.isdisjoint(("worth", "worth-for")):
        from fpuzzles_bridge.rules.binding.checks.values import doubt_digits

        doubt_digits(notes, claims, ledger)
    for finish in LAST_SETTLERS:
        finish(notes, claims, selector)
    ledger.heeded.update(s for n in notes if n.statement.name in _ON_NO_RULE for s in n.sources)
    ledger.unread = leftovers.unread_figures(ledger)
    doubt_covered(claims, ledger)
    leftovers.list_passed(ledger)
    audit(said, ledger)
    return ledger


def _sorted_out(said: Mapping[str, Said], ledger: Ledger) -> tuple[list[Claim], list[Remark]]:
    """The rules and the remarks. A sentence with anything that we cannot bind gives neither."""
    claims: list[Claim] = []
    remarks: list[Remark] = []
    stated = [(id_, each.statements) for id_, each in said.items() if each.statements]
    for position, (id_, statements) in enumerate(stated):
        if unknown := [s.name for s in statements if not _is_known(s)]:
            ledger.doubt([id_], f"this form of the {unknown[0]} rule is not modelled")
            continue
        for number, statement in enumerate(statements):
            marks = {Source(id_, number, n): m for n, m in enumerate(statement.marks or (Mark(),))}
            if statement.name in _REMARKS:
                remarks.append(Remark(id_, position, statement, tuple(marks)))
                continue
            values, named = statement.values, statement.named
            for source, mark in marks.items():
                binder = BINDERS[statement.name]
                if binder.suited:
                    binder = binder.suited(binder, statement, mark)
                    ledger.binders[binder.name] = binder
                claims.append(Claim(id_, position, binder, mark, values, named, [], (source,)))
    return claims, remarks


def _is_known(statement: Statement) -> bool:
    if statement.name in _REMARKS:
        return True
    binder = BINDERS.get(statement.name)
    if binder is None or not binder.values.issuperset(statement.values):
        return False
    return bool(
        binder.forms
        or binder.marked
        or binder.suited
        or all(m == Mark(called=m.called) for m in statement.marks)
    )


def _find_figures(claims: list[Claim], ledger: Ledger) -> None:
    """The text settles what some drawings are: a bulb or an odd digit, a V or a sign."""
    thermometers = "thermometer" in forms_of(claims) or not claims
    ledger.figures = all_figures(ledger.puzzle, ledger.grid, thermometers=thermometers)
    recast(claims, ledger)
    for adjust in ADJUSTERS:
        adjust(claims, ledger)
