"""A digit that counts the cells of a shading, a path or a region: around it, or in its sight."""

from collections.abc import Sequence

from fpuzzles_bridge.rules.binding.claims import Claim, adjusts
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.registry import BINDERS, Rule, binds, require
from fpuzzles_bridge.rules.trees import Tree, parse_tree

_VALUES = ["of", "reach", "seen", "itself", "arrows", "blocker"]
_TESTS = {"region": "mate", "path": "(layer path)", "same": "alike", "opposite": "(not alike)"}
_BLOCKERS = {"shaded": "unshaded", "unshaded": "shaded", "same": "colour"}
_REACHES = {
    "king": "(near king cell)",
    "block": "(near king cell)",
    "cross": "(minus (union (house row cell) (house column cell)) cell)",
    "rays": "rays",
    **{house: f"(minus (house {house} cell) cell)" for house in ("row", "column", "box")},
}
_WITH_ITSELF = ("block", "cross", "row", "column", "box")


@adjusts
def _amend_counts(claims: Sequence[Claim], ledger: Ledger) -> None:
    """A sentence on how to count speaks of the count before it."""
    counts: list[Claim] = []
    for claim in claims:
        if claim.name == "layer-count":
            counts = [*(c for c in counts if c.sentence == claim.sentence), claim]
        for count in counts if claim.name == "counting-how" else ():
            if any(count.values.get(name, value) != value for name, value in claim.values.items()):
                ledger.doubt([claim.sentence], "it contradicts what was said before")
            count.values = {**claim.values, **count.values}


@adjusts
def _free_arrows(claims: Sequence[Claim], ledger: Ledger) -> None:
    """Where the only arrows point out of single cells, the word does not name the arrow rule."""
    is_pointing = any("cell-arrow" in c.binder.forms and c.mark.form == "arrow" for c in claims)
    forms = {figure.form for figure in ledger.figures}
    if is_pointing and "cell-arrow" in forms and "arrow" not in forms:
        for claim in (claim for claim in claims if claim.name == "arrow" and claim.named):
            claim.binder, claim.values = BINDERS["counting-how"], {}


@binds("counting-how", values=_VALUES)
def _bind_how(rule: Rule) -> None:
    rule.ledger.heeded.update(rule.sources)


def _tree(rule: Rule) -> Tree:
    values = rule.values
    what, is_seen = values["of"], values.get("seen", False)
    is_arrow = rule.figures[0].form == "cell-arrow"
    reach = values.get("reach", "rays" if is_arrow else "cross")
    require(is_arrow == (reach == "rays"), "it is not clear in which directions it counts")
    blocker = _BLOCKERS.get(what, what)
    require(values.get("blocker", blocker) == blocker, "it is not clear what blocks its view")
    is_open = (is_seen and not is_arrow) or (reach == "cross" and what != "regions")
    require("itself" in values or not is_open, "it does not say whether its own cell counts")
    itself = values.get("itself", reach in _WITH_ITSELF)
    cells, test = _REACHES[reach], _TESTS.get(what, what)
    if is_seen:
        is_straight = reach in ("rays", "cross", "row", "column")
        require(is_straight and what not in ("regions", "opposite"), "it is not clear what it sees")
        cells = f"(seen (where {cells} {test}))"
    if itself:
        cells = f"(union {cells} cell)"
    count = f"(regions {cells})" if what == "regions" else f"(count (where {cells} {test}))"
    truth = f"(each it (= {count}))"
    if is_seen and itself and what in ("shaded", "unshaded", "path"):
        rule.ledger.assume(
            "a cell that counts itself among those that it sees is one of their sort"
        )
        truth = f"(and {truth} (each it {test}))"
    return parse_tree(truth)


@binds(
    "layer-count",
    "circle",
    "square",
    "diamond",
    "cell-arrow",
    values=_VALUES,
    late=True,
    takes_all=True,
)
def _bind_count(rule: Rule) -> None:
    from fpuzzles_bridge.rules.worded.building import truths
    from fpuzzles_bridge.variants.worded_rules import state

    require(
        rule.figures and not any(f.text for f in rule.figures if f.form != "cell-arrow"),
        "its marks have text",
    )
    tree, arrows = _tree(rule), rule.values.get("arrows")
    is_single = len({figure.cells for figure in rule.figures}) == len(rule.figures)
    require(arrows or is_single, "it is not clear which of a cell's arrows count")
    parts = [(figure,) for figure in rule.figures] if arrows == "each" else [rule.figures]
    for truth, figures in [x for part in parts for x in truths(tree, rule._replace(figures=part))]:
        state(truth, rule, figures)
