"""What the lack of a dot, an X or a V says."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fpuzzles_bridge.draw.colours import GOOD_FIT, fit
from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import negation
from fpuzzles_bridge.model.bases import Negative
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Pair, pair
from fpuzzles_bridge.rules.binding.checks.link_settings import add_hint
from fpuzzles_bridge.rules.binding.checks.titles import add_title
from fpuzzles_bridge.rules.binding.claims import Claim
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.binding.matching.selection import Selector, is_placed, is_specific
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.binding.remarks import Remark, settles_absence
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.marks.dots import LETTERS, USUAL, differ_by, in_ratio, sum_to


class NoDifference(Negative, frozen=True, tag="no-difference"):
    """Unmarked neighbours do not differ by `value`; with 1 it is non-consecutive sudoku."""

    value: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs, fits = self.unmarked(scope.pairs()), negation(differ_by(self.value))
        say = f"the neighbours {BOTH} may not differ by {self.value}"
        yield each_pair("unmarked-difference", scope.value, pairs, fits, say)


class NoRatio(Negative, frozen=True, tag="no-ratio"):
    """Neither of two unmarked neighbours is `value` times the other."""

    value: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs, fits = self.unmarked(scope.pairs()), negation(in_ratio(self.value))
        say = f"the neighbours {BOTH} may not be in the ratio 1:{self.value}"
        yield each_pair("unmarked-ratio", scope.value, pairs, fits, say)


class NoPairSum(Negative, frozen=True, tag="no-pair-sum"):
    """Unmarked neighbours do not sum to `value`."""

    value: int = 10

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs, fits = self.unmarked(scope.pairs()), negation(sum_to(self.value))
        say = f"the neighbours {BOTH} may not sum to {self.value}"
        yield each_pair("unmarked-sum", scope.value, pairs, fits, say)


add_look(NoDifference, "non-consecutive", values={"value": 1})
add_look(NoDifference, "barred difference")
add_look(NoRatio, "barred ratio")
add_look(NoPairSum, "barred pair sum")


add_wordings(
    __name__,
    r"""
# Neighbours all over the grid.
name non-consecutive
    called non consecutive
    means no-difference value=1
part neighbours
    [<each>] [2] (orthogonal [adjacent/join] | adjacent | \( orthogonal \) adjacent) (digit/cell | neighbour)
    digit in [2] (orthogonal adjacent | adjacent | \( orthogonal \) adjacent) cell
    [<each>] [2] digit/cell [in cell] [that] (share [common] edge/side/border | [be] orthogonal adjacent/join | touch [each other] orthogonal | be adjacent)
    [<each>] [2] orthogonal neighbour
    [<each>] domino
    [<each>] [2] adjacent digit/cell \( [ie] [this/cell] [that] (share edge/side | orthogonal) \)

rule no-difference value:no-difference
    means (all (pairs orthogonal it/grid) (is (difference this) (not (= $no-difference))))
    means (all (steps/unjoined it/grid) (is (difference this) (not (= $no-difference))))
    means (all (pairs orthogonal it/grid) (is (difference this) (>= 2))) {no-difference=1}
    needs no-difference
    forbids within
    alone
    also no-ratio value:no-ratio
    also no-pair-sum value:no-sum
    on nothing, dot, letter
rule no-ratio value:no-ratio
    means (all (pairs orthogonal it/grid) (not (ratio this $no-ratio)))
    means (all (steps/unjoined it/grid) (not (ratio this $no-ratio)))
    needs no-ratio
    forbids within
    alone
    on nothing, dot, letter
rule no-pair-sum value:no-sum
    means (all (pairs orthogonal it/grid) (is (sum this) (not (= $no-sum))))
    means (all (steps/unjoined it/grid) (is (sum this) (not (= $no-sum))))
    means (all (pairs orthogonal it/grid) (is (sum this) (not (among $no-sum $other-sum))))
    means (all (steps/unjoined it/grid) (is (sum this) (not (among $no-sum $other-sum))))
    needs no-sum
    forbids within
    alone
    also no-pair-sum value:other-sum
    on nothing, dot, letter
rule no-pair-sum values:no-sums
    means (all (pairs orthogonal it/grid) (is (sum this) (not #no-sums)))
    means (all (steps/unjoined it/grid) (is (sum this) (not #no-sums)))
    needs no-sums
    forbids within no-difference no-ratio
    alone
    also no-pair-sum value:no-sum
    on nothing, dot, letter
say no-difference exempt=no: Orthogonally adjacent digits do not differ by {value}.
say no-difference: Orthogonally adjacent digits that are not separated by a dot do not differ by {value}.
say no-ratio exempt=no: Orthogonally adjacent digits are not in a 1:{value} ratio.
say no-ratio: Orthogonally adjacent digits that are not separated by a dot are not in a 1:{value} ratio.
say no-pair-sum exempt=no: Orthogonally adjacent digits do not sum to {value}.
say no-pair-sum: Orthogonally adjacent digits that are not separated by an X or a V do not sum to {value}.

phrase no-other
    no other [pair of] (<neighbours> | pair) [in grid] [may] <barred> [[,] or/nor <barred>]
    [all] other (<neighbours> | pair) [be] not <barred> [[,] or/nor <barred>]
rule no-pair-sum value:no-sum
    needs no-other no-sum
    also no-pair-sum value:other-sum
    own-marks
    on nothing as letter
    after pair-sum
rule no-difference value:no-difference
    needs no-other no-difference
    also no-ratio value:no-ratio
    own-marks
    on nothing as dot
    after difference
rule no-ratio value:no-ratio
    needs no-other no-ratio
    own-marks
    on nothing as dot
    after ratio

part instances
    all/each [possible] [instance/occurrence/case of]
part some-differences
    [pair of] [orthogonal] adjacent digit/cell (with difference of | that differ by)
    difference of
phrase differences-shown
    <instances> <some-differences> !1 <number:no-difference> [and/or !1 <number:other-difference>] [have] be given [in grid] <pause>
rule no-difference value:no-difference
    needs differences-shown no-difference
    also no-difference value:other-difference
    own-marks
    on nothing
    after difference
rule difference value:no-difference
    needs differences-shown no-difference
    also all-given
    own-marks
    on nothing as dot
    unless difference ratio pair-sum
""",  # noqa: E501
)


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


def _bind_negative(name: str) -> None:
    @binds(_NEGATIVES[name], values=["values"], late=True, marked=True, together=True)
    def bind(rule: Rule) -> None:
        if "values" not in rule.values:
            bar(rule, rule.values.get("value", USUAL.get(name)))
        for value in rule.values.get("values", ()):
            is_of_digits = "worth" not in rule.ledger.remarked
            require(is_of_digits, "such totals of changed values are not modelled")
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
    _bind_negative(_name)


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


@settles_absence
def _settle_absences(remarks: Sequence[Remark], claims: Sequence[Claim], ledger: Ledger) -> None:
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
        known = value if isinstance(value, int) and shown <= {value} else None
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


add_hint("nonconsecutive", NoDifference())
add_hint("antidifference", NoDifference(), needs_marks=True)
add_hint("antiratio", NoRatio(), needs_marks=True)
add_hint("antixv", NoPairSum(), needs_marks=True)
add_title(NoDifference, "consecutive", r"non\W?consecutive")


def examples() -> list[Example]:
    return [
        Example(NoDifference(value=3), "12", {"unmarked-difference": "14"}, at("r1c2 r1c3")),
        Example(
            NoDifference(exempt=((Cell(1, 2), Cell(1, 3)),), value=3),
            "142",
            {"unmarked-difference": "141"},
            at("r1c2 r1c3 r2c3"),
        ),
        Example(NoRatio(value=3), "12", {"unmarked-ratio": "31"}, at("r1c2 r1c3")),
        Example(NoPairSum(value=5), "12", {"unmarked-sum": "32"}, at("r1c2 r1c3")),
    ]
