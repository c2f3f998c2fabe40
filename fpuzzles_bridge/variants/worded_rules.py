"""Rules in plain words for which there is no kind. Each becomes a term, as a script's rule does.

Few puzzles have one, so what builds the terms is imported only when it is needed.
"""

from collections.abc import Sequence

from fpuzzles_bridge.logic.terms import Cond
from fpuzzles_bridge.rules.binding.binders.cage_rules import repeats_in
from fpuzzles_bridge.rules.binding.claims import Claim, adjusts
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.registry import Binder, Rule, binds, require
from fpuzzles_bridge.rules.meaning import Mark, Statement
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.trees import Tree, heads, notation
from fpuzzles_bridge.rules.worded import WORDED, forms_for
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.script_rules import ScriptRule

_OWN_RULES = {"arrow": ("rings", "pill"), "thermometer": ("rings",)}
"""Marks that have a rule by their look alone, unless a tree speaks of these parts of theirs."""


def _suited(binder: Binder, statement: Statement, mark: Mark) -> Binder:
    """Each tree is a rule of its own, for the forms of figure that its words suit."""
    tree = statement.values["tree"]
    said = heads(tree)

    def accounts_for(figure: Figure) -> bool:
        is_read = not figure.text or "clue" in said or figure.form in ("corner", "cell-arrow")
        return is_read and not said.isdisjoint(_OWN_RULES.get(figure.form, said))

    forms = forms_for(mark, tree) if mark != Mark() else ()
    name = f"{WORDED} {notation(tree)}"
    return binder._replace(name=name, forms=forms, accounts_for=accounts_for)


@binds(WORDED, values=["tree", "repeats"], late=True, bulbs=True, suited=_suited, takes_all=True)
def _bind_worded(rule: Rule) -> None:
    from fpuzzles_bridge.rules.worded.building import truths

    tree = rule.values["tree"]
    for figure in rule.figures:
        is_unread = figure.form == "corner" and figure.text and "near" not in heads(tree)
        require(not is_unread or "clue" in heads(tree), "no sentence says what its number means")
    stated = list(truths(tree, rule))
    require(any(truth is not True for truth, _ in stated), "it holds whatever the digits are")
    for truth, figures in stated:
        state(truth, rule, figures)
    for cage in (figure for figure in rule.figures if figure.form == "cage"):
        killers = (each for each in rule.ledger.evidence if isinstance(each, KillerCage))
        is_ruled = any(killer.cells == cage.cells for killer in killers)
        if not (is_ruled or repeats_in(cage, rule)):
            rule.add(KillerCage(cage.cells), cage)


def state(truth: Cond, rule: Rule, figures: Sequence[Figure] = ()) -> None:
    """Add a truth as a constraint that quotes the rule's sentence."""
    require(truth is not False, "no digits can keep it, so it may mean something else")
    if truth is True:
        rule.add_nothing(
            f"{rule.sentences[0]} holds on some of its marks whatever the digits", *figures
        )
    else:
        rule.add(ScriptRule.of(truth, rule.ledger.quoted(rule.sentences[0])), *figures)
    bound = set(rule.figures)
    rule.ledger.explained.update(f for f in figures if f not in bound and not (f.text or f.parts))


@binds("worth", values=["tree", "trees"], marked=True)
def _bind_worth(rule: Rule) -> None:
    from fpuzzles_bridge.rules.worded.building import worth

    if trees := rule.values["trees"]:
        truth = worth(trees, rule)
        stated = (each for each in rule.ledger.evidence if isinstance(each, ScriptRule))
        if earlier := next((each for each in stated if each.declares), None):
            rule.add(earlier)
        else:
            state(truth, rule)
    else:
        rule.ledger.heeded.update(rule.sources)


@adjusts
def _gather_values(claims: Sequence[Claim], ledger: Ledger) -> None:
    """A cell has one value, so the first sentence on values states them all."""
    worths = [claim for claim in claims if claim.name == "worth"]
    trees: dict[Tree, None] = dict.fromkeys(claim.values["tree"] for claim in worths)
    groups = [tree[1] for tree in trees]
    if len(set(groups)) < len(groups):
        ledger.doubt((claim.sentence for claim in worths), "it gives the same cells two values")
    changing = tuple(tree for tree in trees if tree[2] != "digit")
    for claim in worths:
        claim.values = {"trees": changing * (claim.values["tree"] in changing)}
