"""The rules for edges with no mark: stated outright, or as "all dots are given"."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fpuzzles_bridge.draw.colours import GOOD_FIT, fit
from fpuzzles_bridge.model.geometry import Pair, pair
from fpuzzles_bridge.rules.binding.claims import Claim
from fpuzzles_bridge.rules.binding.dots import LETTERS, USUAL
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.binding.remarks import Remark
from fpuzzles_bridge.rules.binding.selection import Selector, is_placed, is_specific
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.unmarked_edges import NoDifference, NoPairSum, NoRatio

ONE_AND_TWO = add_option(
    "kropki-one-two",
    {
        "either": "1 and 2 may have a dot of either colour between them",
        "strict": "where all dots of a colour are given, a dot of the other colour excuses nothing",
    },
)
TWO_AND_THREE = add_option(
    "v-or-dot",
    {
        "either": "2 and 3 may have either a V or a white dot between them",
        "strict": "where all Vs or all white dots are given, the other mark excuses nothing",
    },
)
_NEGATIVES: dict[str, type[NoDifference | NoRatio | NoPairSum]] = {
    "difference": NoDifference,
    "ratio": NoRatio,
    "pair-sum": NoPairSum,
}
_HINTS = {"difference": "nonconsecutive", "ratio": "antiratio", "pair-sum": "antixv"}
_V_AND_DOT = {("difference", 1), ("pair-sum", 5)}


def _marked(ledger: Ledger, name: str, value: int | None = None) -> set[Pair]:
    """The edges that have a rule of that name and, if one is given, that value."""
    rules = (c for c in ledger.constraints if c.kind == name)
    return {pair(*c.cells) for c in rules if value in (None, getattr(c, "value", None))}


def _forbid(name: str, value: int, exempt: set[Pair], ledger: Ledger, said: Iterable[str]) -> None:
    """Add a negative constraint. It replaces a native one that exempts other edges."""
    kind = _NEGATIVES[name]
    constraint = kind(exempt=tuple(sorted(exempt)), value=value)
    for native in _native_negatives(ledger, name, value):
        if {pair(*edge) for edge in native.exempt} == exempt:
            constraint = native
        else:
            ledger.overruled.add(native)
    ledger.add(constraint, said)


def _native_negatives(
    ledger: Ledger, name: str, value: int | None = None
) -> list[NoDifference | NoRatio | NoPairSum]:
    kind = _NEGATIVES[name]
    natives = (clue.constraint for clue in ledger.puzzle.clues)
    return [c for c in natives if isinstance(c, kind) and value in (None, c.value)]


def _add_negative(name: str) -> None:
    @binds(_NEGATIVES[name], values=["values"], late=True, marked=True, together=True)
    def bind(rule: Rule) -> None:
        if "values" not in rule.values:
            bar(rule, rule.values.get("value", USUAL.get(name)))
        for value in rule.values.get("values", ()):
            if 0 < value < 2 * rule.grid.digits[-1]:
                bar(rule, value)

    def bar(rule: Rule, value: int | None) -> None:
        ledger = rule.ledger
        if value is None:
            raise Doubt("the text gives no value for it")
        natives = _native_negatives(ledger, name, value)
        if natives and not rule.marks:
            rule.add(natives[0])
            return
        exempt, selector = _marked(ledger, name, value), Selector(ledger)
        for mark in rule.marks:
            joined = selector.select(mark, ("dot", "letter", "inequality"))
            is_edge = mark.form in ("dot", "letter", "circle", "inequality")
            require(joined or is_edge, "only a mark on an edge can exempt two neighbours")
            exempt.update(pair(*figure.cells) for figure in joined)
        is_hinted = _HINTS[name] in ledger.puzzle.scene.hints
        if value == USUAL.get(name) and (rule.marks or is_hinted):
            exempt |= _other_colour(ledger, exempt)
        _forbid(name, value, exempt, ledger, rule.sentences)
        ledger.heeded.update(rule.sources)


for _name in _NEGATIVES:
    _add_negative(_name)


def _other_colour(ledger: Ledger, exempt: set[Pair]) -> set[Pair]:
    """1 and 2 fit both kinds of Kropki dot, and a setter draws only one."""
    others = {edge for kind in USUAL.items() for edge in _marked(ledger, *kind)} - exempt
    return others if others and ledger.choose(ONE_AND_TWO) == "either" else set()


def _other_family(name: str, value: int, ledger: Ledger, sentences: list[str]) -> set[Pair]:
    """2 and 3 fit both a V and a white dot. Setters differ on whether one excuses the other."""
    if (name, value) not in _V_AND_DOT:
        return set()
    [rival] = _V_AND_DOT - {(name, value)}
    edges = _marked(ledger, *rival)
    is_settled = _HINTS[name] in ledger.puzzle.scene.hints or _native_negatives(ledger, name, value)
    if not edges or (is_settled and not ledger.is_chosen(TWO_AND_THREE)):
        return set()
    if not ledger.is_chosen(TWO_AND_THREE):
        reason = f"2 and 3 fit both a V and a white dot (see --option {TWO_AND_THREE.name})"
        ledger.doubt(sentences, reason)
    return edges if ledger.choose(TWO_AND_THREE) == "either" else set()


class _Kind(NamedTuple):
    """A kind of edge mark that the puzzle has a rule for."""

    name: str
    value: int | None
    mark: Mark
    figures: Sequence[Figure]


def settle_negatives(remarks: Sequence[Remark], claims: Sequence[Claim], ledger: Ledger) -> None:
    """Turn "all dots are given" into negative constraints, and lift native ones that it denies.

    A remark on one colour wins over one on dots in general.
    """
    if not remarks:
        return
    kinds = _kinds(claims, ledger)
    verdicts: dict[tuple[str, int | None], list[tuple[bool, Remark]]] = {}
    for remark in remarks:
        meant = [kind for kind in kinds if _speaks_of(remark, kind)]
        is_narrow = bool(remark.about[:1] and not remark.about[1:]) or any(
            map(is_specific, remark.marks)
        )
        if any(map(is_placed, remark.marks)):
            ledger.doubt([remark.sentence], "such a rule on a part of the grid is not modelled")
            continue
        is_modelled = meant and all(kind.value is not None for kind in meant)
        if _is_all(remark) and (not is_modelled or _may_be_in_cells(remark, claims)):
            ledger.doubt([remark.sentence], "what the lack of such a mark means is not modelled")
            continue
        ledger.heeded.update(remark.sources)
        for kind in meant:
            verdicts.setdefault((kind.name, kind.value), []).append((is_narrow, remark))
        if not _is_all(remark) and not remark.marks and not remark.about:
            for name in _NEGATIVES:
                verdicts.setdefault((name, None), []).append((False, remark))
    ruling = {
        kind: [remark for narrow, remark in said if narrow] or [remark for _, remark in said]
        for kind, said in verdicts.items()
    }
    is_clash = all(kind in ruling and _is_all(ruling[kind][0]) for kind in _V_AND_DOT)
    for (name, value), said in ruling.items():
        _apply(name, value, said, ledger, is_clash)


def _may_be_in_cells(remark: Remark, claims: Sequence[Claim]) -> bool:
    """Whether "all circles" may mean those of a rule on cells, such as odd circles."""
    in_cells = any(c.mark.form == "circle" and c.name not in _NEGATIVES for c in claims)
    return in_cells and any(mark.form == "circle" and not mark.colours for mark in remark.marks)


def _is_all(remark: Remark) -> bool:
    return remark.statement.name == "all-given"


def _apply(
    name: str, value: int | None, remarks: list[Remark], ledger: Ledger, is_clash: bool
) -> None:
    sentences = [remark.sentence for remark in remarks]
    if len({_is_all(remark) for remark in remarks}) > 1:
        ledger.doubt(sentences, "the text says both that all such marks are given and that not")
    elif _is_all(remarks[0]) and value is not None:
        exempt = _marked(ledger, name, None if name == "pair-sum" else value)
        if value == USUAL.get(name):
            exempt |= _other_colour(ledger, exempt)
        if is_clash:
            exempt |= _other_family(name, value, ledger, sentences)
        _forbid(name, value, exempt, ledger, sentences)
    else:
        for native in _native_negatives(ledger, name, value):
            if native not in ledger.evidence and (value is not None or native.exempt):
                ledger.overruled.add(native)
                ledger.assume("the text lifts the negative constraint that is built into the link")


def _kinds(claims: Sequence[Claim], ledger: Ledger) -> list[_Kind]:
    kinds = []
    for claim in (claim for claim in claims if claim.name in _NEGATIVES):
        stated = claim.values.get("value", LETTERS.get(claim.mark.text.upper()))
        shown = {LETTERS.get(f.text.upper(), f.number) for f in claim.figures} - {None}
        if stated is None and claim.name == "pair-sum" and shown <= {5, 10} and claim.named:
            kinds += [_Kind(claim.name, LETTERS[t], Mark("letter", text=t), ()) for t in "XV"]
            continue
        value = stated if stated is not None else USUAL.get(claim.name)
        is_plain = isinstance(value, int) and shown <= {value}
        known = value if is_plain and isinstance(value, int) else None
        kinds.append(_Kind(claim.name, known, claim.mark, claim.figures))
    claimed = {figure for claim in claims for figure in claim.figures}
    for figure in ledger.figures:
        if figure.native and figure.native.kind in _NEGATIVES and figure not in claimed:
            mark = Mark(figure.form, text=figure.text)
            kinds.append(
                _Kind(figure.native.kind, getattr(figure.native, "value", 0), mark, [figure])
            )
    return kinds


def _speaks_of(remark: Remark, kind: _Kind) -> bool:
    if remark.about and kind.name not in remark.about:
        return False
    return not remark.marks or any(_covers(mark, kind) for mark in remark.marks)


def _covers(mark: Mark, kind: _Kind) -> bool:
    usual = "letter" if kind.name == "pair-sum" else "dot"
    form = kind.figures[0].form if kind.figures else kind.mark.form or usual
    forms = {"circle": "dot", "square": "dot", "diamond": "dot", "": form}
    if forms.get(mark.form, mark.form) != forms.get(form, form):
        return False
    if mark.text:
        letter = mark.text.upper()
        return letter == kind.mark.text.upper() or LETTERS.get(letter) == kind.value
    if not mark.colours or set(mark.colours) & set(kind.mark.colours):
        return True
    if kind.figures:
        return any(fit(kind.figures[0].colour, word) >= GOOD_FIT for word in mark.colours)
    return not kind.mark.colours and ("white", "black")[kind.name == "ratio"] in mark.colours
