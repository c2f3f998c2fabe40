"""From claims with their figures to constraints."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.rules.binding.claims import Claim
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.binding.matching.selection import CAN_MEAN, is_placed
from fpuzzles_bridge.rules.binding.registry import Rule
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.shapes.figure import FIGURE_NOUNS, Figure, bulbs_of
from fpuzzles_bridge.rules.shapes.places import grouped

_CELL_NAME = re.compile(r"R\d+C\d+")
_SELDOM_MEANT = {"line", "diagonal", "dot", "clue", "pointer"}


def rules_of(claims: Sequence[Claim], ledger: Ledger) -> list[Rule]:
    """One rule for each set of claims that share figures, and one for each claim without any."""
    stated: dict[tuple[str, Figure], list[Claim]] = {}
    for claim in claims:
        for figure in claim.figures:
            stated.setdefault((claim.name, figure), []).append(claim)
    rules = []
    for same, entries in grouped(stated, lambda entry: tuple(stated[entry])).items():
        figures = tuple(figure for _, figure in entries)
        try:
            rules.append(_rule(same, figures, ledger))
        except Doubt as doubt:
            ledger.doubt([*figures, *(claim.sentence for claim in same)], doubt.reason)
    bare = [claim for claim in claims if not claim.figures and claim.sentence not in ledger.doubts]
    for stated_once in grouped((c for c in bare if c.binder.together), _statement).values():
        rules.append(_rule(stated_once, (), ledger))
    for claim in (claim for claim in bare if not claim.binder.together):
        binder, has_mark = claim.binder, claim.mark != Mark()
        if not binder.forms or (binder.optional and not (has_mark and claim.mark.colours)):
            rules.append(_rule([claim], (), ledger))
        elif _is_idle(claim, claims, ledger):
            nothing = f"the grid shows no {_noun(claim)}, so {claim.sentence} adds nothing"
            ledger.assume(nothing, claim.sources)
        elif _is_paired(claim, claims, ledger):
            ledger.assume(f"the grid shows no {_noun(claim)} for {claim.sentence}", claim.sources)
        else:
            ledger.doubt([claim.sentence], f"no {_noun(claim)} was found for it")
    return rules


def _statement(claim: Claim) -> tuple[str, str, str]:
    """What the claims have in common that one sentence makes on several kinds of mark."""
    return claim.sentence, claim.name, repr(sorted(claim.values.items()))


def _is_paired(claim: Claim, claims: Sequence[Claim], ledger: Ledger) -> bool:
    """Whether the other rule of its pair has marks, and no native ones of its own were missed."""
    if not claim.binder.pairing:
        return False
    taken = {
        f for other in claims if other.binder.pairing == claim.binder.pairing for f in other.figures
    }
    natives = (f for f in ledger.figures if f.native and f.native.kind == claim.name)
    return bool(taken) and taken.issuperset(natives)


def _is_idle(claim: Claim, claims: Sequence[Claim], ledger: Ledger) -> bool:
    """Whether the rule is left over from a template: others have marks, and it could have none.

    A source's unused entries, such as an arrow's bulb with no shaft, may be the marks meant.
    """
    if _is_paired(claim, claims, ledger):
        return False
    forms = {*claim.binder.forms, *CAN_MEAN.get(claim.mark.form, ())} - _SELDOM_MEANT
    forms |= set(claim.binder.forms[:1]) | {claim.mark.form}
    parts = set(bulbs_of(ledger.figures))
    is_negative = "all-given" in ledger.remarked and bool(claim.binder.pairing)
    return (
        (any(other.figures for other in claims) or is_negative)
        and claim.binder.forms[0] not in ("cell", "region")
        and not is_placed(claim.mark)
        and not any(figure.form in forms and figure not in parts for figure in ledger.figures)
        and not any(_CELL_NAME.search(field.data) for field in ledger.puzzle.foreign)
    )


def _noun(claim: Claim) -> str:
    mark = claim.mark
    form = mark.form if mark.form and mark.form != "letter" else FIGURE_NOUNS[claim.binder.forms[0]]
    return " ".join(filter(None, (*mark.qualities, " or ".join(mark.colours), form, mark.text)))


def _rule(claims: Sequence[Claim], figures: tuple[Figure, ...], ledger: Ledger) -> Rule:
    """What is spelled out wins over what a name implies."""
    spelled = [claim for claim in claims if not claim.named]
    values = _agreed(spelled)
    values = _agreed([claim for claim in claims if claim.named], values) | values
    sentences = tuple(dict.fromkeys(claim.sentence for claim in claims))
    marks = tuple(claim.mark for claim in claims if claim.mark != Mark())
    sources = tuple(source for claim in claims for source in claim.sources)
    return Rule(claims[0].name, values, figures, sentences, marks, not spelled, ledger, sources)


def _agreed(claims: Iterable[Claim], settled: Mapping[str, Any] = {}) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for claim in claims:
        for name, value in claim.values.items():
            known = values.setdefault(name, value)
            if isinstance(value, bool) and name in ("summed", "pill", "numbered"):
                values[name] = known or value
            elif known != value and name not in settled:
                raise Doubt(f"two sentences give the same marks a different {name}")
    return values


def build(rules: Iterable[Rule]) -> None:
    """Run each rule's binder. A native constraint that the rule only repeats is kept as it is."""
    for rule in sorted(rules, key=lambda rule: rule.binder.late):
        binder, ledger, fresh = rule.binder, rule.ledger, []
        for figure in rule.figures:
            if binder.explains(figure):
                ledger.explained.update((figure, *bulbs_of([figure])))
            if figure.native and _is_repeated(figure, rule):
                rule.add(figure.native, figure)
            elif figure.flaw:
                ledger.doubt([figure], figure.flaw)
            else:
                fresh.append(figure)
        try:
            if fresh or not rule.figures:
                binder.build(rule._replace(figures=tuple(fresh)))
        except (Doubt, InputError) as doubt:
            ledger.doubt([*rule.sentences, *fresh], str(doubt))
        if any(figure in ledger.doubts for figure in rule.figures):
            ledger.heeded.update(rule.sources)


def _is_repeated(figure: Figure, rule: Rule) -> bool:
    native = figure.native
    if native is None or native.kind != rule.name:
        return False
    return all(getattr(native, name, None) == value for name, value in rule.values.items())


def settle_natives(rules: Sequence[Rule], ledger: Ledger) -> None:
    """Overrule each native constraint whose marks the text gives another meaning."""
    stated = {rule.name for rule in rules}
    names: dict[Figure, set[str]] = {}
    for rule in rules:
        for figure in rule.figures:
            if figure.native and figure.native not in ledger.evidence:
                names.setdefault(figure, set()).add(rule.name)
    for figure, given in names.items():
        native = figure.native
        if native is None or figure in ledger.doubts:
            continue
        name, is_own = look_of(native).name, native.kind in given
        if figure.form == "cage" and not figure.text and not is_own:
            continue
        if figure in ledger.explained and (is_own or native.kind not in stated):
            ledger.overruled.add(native)
            ledger.assume(f"the text's rule replaces the one built into each {name} that it covers")
        else:
            reason = f"the text gives it another rule, and may not mean it as a {name} too"
            ledger.doubt([figure], reason)
