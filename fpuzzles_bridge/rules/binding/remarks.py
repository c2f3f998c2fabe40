"""Remarks on rules: whether digits repeat, and which marks mean nothing."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.binders.areas import areas
from fpuzzles_bridge.rules.binding.binders.tracing import is_straight, sets_of
from fpuzzles_bridge.rules.binding.claims import Claim, holders_of
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger, Source
from fpuzzles_bridge.rules.binding.matching.selection import (
    CAN_MEAN,
    Selector,
    colour_words,
    is_literal,
    is_specific,
    listed_cells,
)
from fpuzzles_bridge.rules.binding.registry import BINDERS, Rule, require
from fpuzzles_bridge.rules.meaning import Mark, Statement
from fpuzzles_bridge.rules.shapes.figure import FIGURE_NOUNS, Figure, bulbs_of, drawings_of
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.rules.traits import BARS_REPEATS, tag_of


class Remark(NamedTuple):
    sentence: str
    position: int
    statement: Statement
    sources: tuple[Source, ...] = ()

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self.statement.marks

    @property
    def about(self) -> tuple[str, ...]:
        """The rules of which it speaks, where the text names them."""
        about = self.statement.values.get("about", ())
        named = about if isinstance(about, tuple) else (about,)
        return (*map(str, named), *(k for mark in self.statement.marks for k in mark.called))


AbsenceSettler = Callable[[Sequence[Remark], Sequence[Claim], Ledger], None]
ABSENCE_SETTLERS: list[AbsenceSettler] = []
_DISTINCT: dict[str, type[Constraint]] = {}


def settles_absence(settle: AbsenceSettler) -> AbsenceSettler:
    """Enter a function that applies the remarks that all marks are given, or that not all are."""
    ABSENCE_SETTLERS.append(settle)
    return settle


def add_distinct(kind: type[Constraint], form: Literal["cage", "diagonal", "region"]) -> None:
    """Enter the kind that says no more than that digits differ on a mark of that form."""
    _DISTINCT[form] = kind


LAST_SETTLERS: list[Callable[[Sequence[Remark], Sequence[Claim], Selector], None]] = []
"""What may take back constraints, once they have all been made."""


class Remarks:
    """Applies the remarks of one puzzle. Those on the grid and on absent marks are apart."""

    def __init__(
        self, remarks: Sequence[Remark], claims: list[Claim], ledger: Ledger, selector: Selector
    ) -> None:
        self.by_name = grouped(remarks, lambda remark: remark.statement.name)
        self.claims = claims
        self.ledger = ledger
        self.selector = selector

    def each(self, name: str, apply: Callable[[Remark], None]) -> None:
        for remark in self.by_name.get(name, ()):
            try:
                apply(remark)
                self.ledger.heeded.update(remark.sources)
            except Doubt as doubt:
                self.ledger.doubt([remark.sentence], doubt.reason)

    def decoration(self) -> set[Figure]:
        """The figures that the text singles out as meaning nothing."""
        rivals = {word for claim in self.claims for word in colour_words(claim.mark)}
        found: set[Figure] = set()
        for remark in self.by_name.get("decoration", ()):
            for mark in remark.marks:
                meant = self._any(mark, rivals)
                figures = [figure for figure in meant if not figure.native]
                if meant and not figures:
                    self.ledger.doubt([remark.sentence], "the link holds these marks as rules")
                self.ledger.explained.update(figures)
                self.ledger.pass_over(drawings_of(figures + bulbs_of(figures)), "decoration")
                found.update(figures if is_specific(mark) else ())
            self.ledger.heeded.update(remark.sources)
        return found

    def _any(self, mark: Mark, rivals: set[str]) -> list[Figure]:
        """The figures of every form that the mark can mean."""
        forms = CAN_MEAN.get(mark.form, (mark.form,)) if mark.form else tuple(FIGURE_NOUNS)
        if not mark.form and not is_specific(mark):
            return []
        if mark.form:
            return self.selector.select(mark, forms, rivals=rivals)
        return [f for form in forms for f in self.selector.select(mark, [form], rivals=rivals)]

    def _subjects(self, remark: Remark) -> list[Figure]:
        """The figures of which a remark speaks."""
        marks = remark.marks
        about = [claim for claim in self.claims if claim.name in remark.about]
        beside = [claim for claim in self.claims if claim.sentence == remark.sentence]
        of_rules = dict.fromkeys(f for claim in about or beside for f in claim.figures)
        if not marks:
            everything = (figure for claim in self.claims for figure in claim.figures)
            return list(of_rules or dict.fromkeys(() if remark.about else everything))
        found: list[Figure] = []
        for mark in marks:
            same = [f for claim in self.claims if claim.mark == mark for f in claim.figures]
            forms = CAN_MEAN.get(mark.form, (mark.form,))
            ruled = [figure for figure in of_rules if figure.form in forms]
            rivals = {w for claim in self.claims for w in colour_words(claim.mark)}
            found += (same if is_specific(mark) else ruled) or self._any(mark, rivals)
        return list(dict.fromkeys(found))

    def _rules_on(self) -> dict[Figure, set[str]]:
        holders = holders_of(self.claims).items()
        return {figure: {claim.name for claim in claims} for figure, claims in holders}

    def _set_repeats(self, remark: Remark, figures: list[Figure], repeats: bool) -> list[Figure]:
        """Pass the word on to rules that have a `repeats` value, and return the other figures."""
        rules, rest = self._rules_on(), []
        binders = BINDERS | self.ledger.binders
        told: dict[str, list[Figure]] = {}
        for figure in figures:
            names = [name for name in rules.get(figure, ()) if "repeats" in binders[name].values]
            if not names and figure.form == "cage" and (figure.native or not repeats):
                kind = figure.native.kind if figure.native else tag_of(_DISTINCT["cage"])
                names = [kind] if "repeats" in BINDERS[kind].values else []
            for name in names:
                told.setdefault(name, []).append(figure)
            if not names:
                rest.append(figure)
        for name, cages in told.items():
            values = {"repeats": repeats}
            at = remark.sentence, remark.position
            self.claims.append(Claim(*at, binders[name], Mark(), values, False, cages))
        return rest

    def distinct(self, remark: Remark) -> None:
        """No digit repeats on the marks: a rule of its own, unless theirs says so already."""
        grid, marks = self.ledger.grid, remark.marks
        if marks and all(map(is_literal, marks)):
            for mark in marks:
                cells = listed_cells(mark, grid) or ()
                require(0 < len(cells) <= len(grid.digits), "its cells cannot all differ")
                self.ledger.add(_DISTINCT["region"](cells), [remark.sentence])
            return
        figures, rules = self._subjects(remark), self._rules_on()
        require(figures, "no marks were found for it")
        is_vague = not any(map(is_specific, marks))
        kinds = {frozenset(rules.get(figure, ())) for figure in figures}
        if is_vague and len(kinds) > 1 and any(f.form != "cage" for f in figures):
            raise Doubt("it is not clear on which of the marks no digit repeats")
        rest = self._set_repeats(remark, figures, False)
        fresh = [figure for figure in rest if BARS_REPEATS.isdisjoint(rules.get(figure, ()))]
        rule = Rule("distinct", {}, tuple(fresh), (remark.sentence,), marks, False, self.ledger)
        for constraint, shown_by in _all_different(rule):
            rule.add(constraint, *shown_by)
        self.ledger.explained.update(f for f in fresh if not (f.text or f.parts or f.content))

    def on_every(self, remark: Remark) -> None:
        """Give a rule all the lines. A bare "lines are …" must have got them already."""
        claims = [claim for claim in self.claims if claim.name in remark.about]
        idle = set(self.ledger.passed.get("decoration", ()))
        lines = self.selector.by_form.get("line", ())
        held = holders_of(claims)
        missing = [f for f in lines if f not in held and idle.isdisjoint(f.drawings)]
        if missing:
            reason = "it may speak of every line, or only of those with no other rule"
            require(remark.statement.values["sure"], reason)
            require(claims and all(claims[0].agrees_with(claim) for claim in claims), reason)
        for claim in claims:
            claim.figures = list(dict.fromkeys((*claim.figures, *(missing or held))))

    def separate(self, remark: Remark) -> None:
        """How lines run. That they are straight is checked where their course is already known."""
        course = remark.statement.values.get("course")
        figures = [f for f in self._subjects(remark) if f.pieces] if course else []
        if course == "straight":
            require(figures, "no marks were found for it")
            require(all(map(is_straight, figures)), "some of these marks are not straight")
        self.ledger.courses |= dict.fromkeys(figures, str(course))

    def drawn(self, remark: Remark) -> None:
        """A remark on how marks are drawn is a free test of the reading."""
        from fpuzzles_bridge.rules.worded.building import check_drawn

        figures = self._subjects(remark)
        require(figures, "no marks were found for it")
        rule = Rule("drawn", {}, tuple(figures), (remark.sentence,), (), False, self.ledger)
        for figure in figures:
            check_drawn(remark.statement.values["tree"], figure, rule)

    def repeats(self, remark: Remark) -> None:
        """Digits may repeat on the marks. That is news only for cages."""
        figures, rules = self._subjects(remark), self._rules_on()
        cages = [figure for figure in figures if figure.form == "cage"]
        if not remark.marks and len(cages) < len(figures):
            said = {f for c in self.claims if "repeats" in c.values for f in c.figures}
            require(said.issuperset(cages), "it is not clear whether it speaks of the cages")
            figures = [figure for figure in figures if figure not in said]
        elif not any(map(is_specific, remark.marks)):
            barred = {f for c in self.claims if c.values.get("repeats") is False for f in c.figures}
            figures = [figure for figure in figures if figure not in barred] or figures
        rest = self._set_repeats(remark, figures, True)
        kinds = [rules.get(f) or {f.native.kind if f.native else ""} for f in rest]
        barring = [not BARS_REPEATS.isdisjoint(names) for names in kinds]
        if rest and rest[0].form == "diagonal" and "pointer" in self.selector.by_form:
            return
        is_aimed = bool(remark.marks or remark.about)
        require(not (is_aimed and barring and all(barring)), "the rule of these marks bars repeats")


def _all_different(rule: Rule) -> Iterator[tuple[Constraint, Sequence[Figure]]]:
    shaded = [figure for figure in rule.figures if figure.form in ("cell", "square", "circle")]
    for cells, figures in areas(shaded, rule, size=len(rule.grid.digits)) if shaded else ():
        yield _DISTINCT["region"](cells), figures
    for figure in rule.figures:
        require(not figure.flaw, figure.flaw)
        if figure.form == "diagonal":
            yield _DISTINCT["diagonal"](figure.cells), [figure]
        elif figure.form in ("line", "thermometer", "arrow"):
            yield from ((_DISTINCT["region"](cells), [figure]) for cells in sets_of(figure, rule))
        elif figure.form in ("region", "pointer", "corner"):
            yield _DISTINCT["region"](figure.cells), [figure]
        else:
            require(figure in shaded, "it is not clear which digits must differ")
