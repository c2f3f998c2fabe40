"""A script's draft, put on the puzzle: its clues, and the unread items that it answers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import draw, look_of
from fpuzzles_bridge.model.errors import LimitError
from fpuzzles_bridge.model.puzzle import (
    CONFLICT,
    CONFLICT_DISMISSED,
    Clue,
    Given,
    Reading,
    Script,
    Sentence,
    Unread,
)
from fpuzzles_bridge.model.validation import validate
from fpuzzles_bridge.rules.binding.checks import leftovers
from fpuzzles_bridge.rules.binding.ledger import Ledger, shortened
from fpuzzles_bridge.rules.shapes.figure import Figure, bulbs_of
from fpuzzles_bridge.rules.understanding import Item, Study, unknown_id
from fpuzzles_bridge.script.applying.adornments import adornments
from fpuzzles_bridge.script.applying.assumptions import still_true
from fpuzzles_bridge.script.applying.rule_text import Wording, worded
from fpuzzles_bridge.script.draft import Draft, Statement
from fpuzzles_bridge.script.kinds import completed
from fpuzzles_bridge.script.language import Place, ScriptError, mistake
from fpuzzles_bridge.script.scene.figures import (
    ListedFigure,
    figures_behind,
    look_figures,
    shown_by,
)
from fpuzzles_bridge.variants.script_rules import ScriptRule


def answered(draft: Draft, text: str, instead: str | None = None) -> Study:
    """The study after a script has spoken. `instead` replaces the rule text that it writes."""
    try:
        _finish_clues(draft)
        wording = worded(draft, {*draft.dismissed, *draft.study.unknown_ids}, instead)
        found = _Answer(draft, wording).study(text)
        validate(found.puzzle)
    except LimitError as error:  # All the rules together are too much, so the last one is.
        line = max((each.line for each in draft.statements), default=draft.section.line or 1)
        raise ScriptError.at(Place(line, 1), error) from None
    return found


def _finish_clues(draft: Draft) -> None:
    """Work out each open field, draw each look, and tie each drawing to the terms beside it."""
    stated = [each.constraint for each in draft.statements if each.constraint is not None]
    everything = [*draft.puzzle.constraints, *stated]
    finish = completed(everything, draft.grid)
    for statement in draft.statements:
        rule = statement.constraint
        if rule is not None and statement.open_field:
            rule = statement.constraint = finish(rule, statement.open_field)
        is_said = statement.section.ids and not draft.is_whole
        if rule is not None and not statement.is_shown and (statement.colour or not is_said):
            statement.drawings += draft.draw(draw(rule, draft.grid, statement.colour))
        elif statement.is_shown:
            statement.drawings = shown_by(figure.source for figure in statement.figures)
    first_at: dict[object, Statement] = {}
    for statement in (each for each in draft.statements if isinstance(each.constraint, ScriptRule)):
        for cell in statement.cells:
            first_at.setdefault((statement.section, cell), statement)
    for figure, section in draft.drawn.items():
        found = (first_at.get((section, cell)) for cell in figure.cells)
        if beside := next(filter(None, found), None):
            beside.figures = [*beside.figures, figure]


class _Answer:
    """The reading as a draft changes it."""

    def __init__(self, draft: Draft, wording: Wording) -> None:
        self.draft, self.wording = draft, wording
        self.before = draft.puzzle.reading or Reading()
        self.sentences = {each.id: each for each in (*self.before.sentences, *wording.sentences)}
        self.items = {item.unread.id: item for item in draft.study.items}
        self.groups = figures_behind(draft.study)
        self.unexplained = dict.fromkeys(draft.study.unexplained)
        self.clues = list(draft.puzzle.clues)
        self.assumptions: dict[str, None] = {}
        self.explained: list[str] = []
        self.answered: dict[str, None] = {}
        self.taken: set[str] = {*self.items, *(field.id for field in draft.puzzle.foreign)}
        self.spare = (id_ for n in count(1) if (id_ := f"k{n}") not in self.taken)
        self.unlisted = [figure.source for figure in draft.drawn]

    def study(self, text: str) -> Study:
        draft, wording = self.draft, self.wording
        own = list(self.unlisted)
        self.unexplained |= dict.fromkeys(own)
        for unread in wording.unread:
            self.items[unread.id] = Item(unread)
        for unread in draft.unread:
            id_ = next(self.spare)
            self.items[id_] = Item(replace(unread, id=id_))
        self._announce()
        self._explain()
        self._lift(draft.dismissed_figures)
        self._lift_liars()
        assumed = list(
            still_true(self.before.assumptions, draft.puzzle.clues, self.clues, draft.study.figures)
        )
        self._note_sentences()
        self._add_clues()
        self._settle_figures()
        unknown = self._dismiss()
        puzzle, before = draft.puzzle, draft.study.puzzle.grid
        record = Script(
            text,
            wording.text,
            tuple(each.id for each in draft.drawings),
            tuple(self.answered),
            None if draft.is_whole or before == puzzle.grid else before,
        )
        reading = Reading(
            tuple(self.sentences.values()),
            tuple(item.unread for item in self.items.values()),
            tuple(dict.fromkeys(assumed) | self.assumptions | draft.assumptions),
            wording.code_spec or self.before.code_spec,
        )
        puzzle = replace(
            puzzle,
            givens=tuple(Given(cell, digit) for cell, digit in draft.givens.items()),
            clues=tuple(self.clues),
            scene=replace(puzzle.scene, drawings=(*puzzle.scene.drawings, *draft.drawings)),
            rules="\n".join(filter(None, (puzzle.rules, wording.text))),
            reading=reading,
            scripts=(*puzzle.scripts, record),
        )
        figures = [*draft.study.figures, *own, *_looks(draft)]
        return Study(puzzle, figures, list(self.items.values()), list(self.unexplained), unknown)

    def _assume(self, assumption: str) -> None:
        self.assumptions[assumption] = None

    def _announce(self) -> None:
        """A whole puzzle is its script, so only an added one is an assumption."""
        if not self.draft.is_whole:
            number = len(self.draft.statements)
            self._assume(f"a script states {number} rule{'s' * (number != 1)}")

    def _explain(self) -> None:
        below: dict[str, list[Statement]] = defaultdict(list)
        for statement in self.draft.statements:
            for id_ in statement.section.ids:
                below[id_].append(statement)
        sections = {id_: each for each in reversed(self.draft.sections) for id_ in each.ids}
        ruled = {id_ for clue in self.clues for id_ in clue.drawings}
        for id_, section in reversed(sections.items()):
            place = Place(section.line, section.column)
            if id_ not in self.sentences and id_ not in self.items and id_ not in ruled:
                raise ScriptError.at(place, unknown_id(id_, self._unread(), "explain"))
            if id_ not in below:
                why = f'; ignore("{id_}") would dismiss it'
                if section.idle_line:
                    why = (
                        f": the require on line {section.idle_line} states nothing, "
                        "as its list is empty or its truths hold whatever the digits are"
                    )
                raise ScriptError.at(place, mistake(f'no rule follows explain("{id_}"){why}'))
        # A sentence that gives way can leave drawings bare, so those are explained after it.
        for id_ in reversed(sections):
            if id_ in self.sentences:
                self._explain_sentence(self.sentences[id_], below[id_])
        for id_ in reversed(sections):
            if id_ in self.items:
                self._explain_item(self.items[id_], below[id_])

    def _unread(self) -> list[Unread]:
        return [item.unread for item in self.items.values()]

    def _explain_sentence(self, sentence: Sentence, statements: Sequence[Statement]) -> None:
        id_ = sentence.id
        for statement in statements:
            statement.sentences = tuple(dict.fromkeys((*statement.sentences, id_)))
        self.sentences[id_] = replace(sentence, status="rule")
        self.answered[sentence.text] = None
        self.items.pop(id_, None)
        self.explained.append(id_)
        if sentence.status == "unread":
            read = self.draft.puzzle.clues
            self._withdraw({clue for clue in read if not clue.key and clue.sentences == (id_,)})

    def _note_sentences(self) -> None:
        """One line for those that are explained, and one for each whose reading holds as well."""
        ids = sorted(self.explained, key=lambda id_: (len(id_), id_))
        if ids[1:]:
            self._assume(f"{', '.join(ids[:-1])} and {ids[-1]} say what the script states for them")
        elif ids:
            self._assume(f"{ids[0]} says what the script states for it")
        holding = {id_ for clue in self.clues if not clue.overruled for id_ in clue.sentences}
        holding -= {each.id for each in self.before.sentences if each.status == "unread"}
        for id_ in filter(holding.__contains__, ids):
            self._assume(f'{id_} also says what we read in it; ignore("{id_}") would lift that')

    def _withdraw(self, clues: Collection[Clue]) -> None:
        """What we made of a sentence in doubt gives way, and its drawings need a rule again."""
        self.clues = [clue for clue in self.clues if clue not in clues]
        bare = {id_ for clue in clues for id_ in clue.drawings}
        bare.difference_update(id_ for clue in self.clues for id_ in clue.drawings)
        figures = self.draft.study.figures if bare else ()
        parts = set(bulbs_of(figures))
        left = [f for f in figures if not bare.isdisjoint(f.drawings) and f not in parts]
        self.unlisted += (figure for figure in left if figure not in self.unexplained)
        self.unexplained |= dict.fromkeys(left)

    def _explain_item(self, item: Item, statements: Sequence[Statement]) -> None:
        unread = item.unread
        self._assume(f"the script explains {unread.id}: {unread.text}")
        del self.items[unread.id]
        if unread.kind == "data":
            self.answered[unread.text] = None
        first_at = {cell: each for each in reversed(statements) for cell in each.cells}
        for figure in self.groups.get(unread.id, ()):
            self.unexplained.pop(figure, None)
            owner = next((first_at[c] for c in figure.cells if c in first_at), statements[0])
            owner.drawings += shown_by([figure])

    def _lift(self, dismissed: Collection[ListedFigure]) -> None:
        """A figure that is ignored has no rule any more, unless the script states one."""
        self._drop_clues(dismissed)
        whole = [each.source for each in dismissed if all(map(dismissed.__contains__, each.kin))]
        for item in self._listed(list(dict.fromkeys(whole))):
            self._assume(f"the script ignores {item.unread.text}")

    def _lift_liars(self) -> None:
        """A clue that may lie no longer holds as the source's own."""
        lifted, before = self.draft.lifted, self.clues
        self._drop_clues([figure for figures in lifted.values() for figure in figures])
        kept = (clue for clue in self.clues if clue.key or clue.constraint not in lifted)
        self.clues = [replace(c, overruled=True) if c.constraint in lifted else c for c in kept]
        if self.clues != before:
            self._assume("the clues that the script hands to liars(...) may be false")

    def _drop_clues(self, shown: Collection[ListedFigure]) -> None:
        figures = list(dict.fromkeys(each.source for each in shown))
        drawings, natives = set(shown_by(figures)), {figure.native for figure in figures}
        kept = []
        for clue in self.clues:
            is_gone = bool(clue.drawings) and drawings.issuperset(clue.drawings)
            is_gone |= clue.constraint in natives  # the usual look of an earlier script's clue
            if clue.key and clue.constraint in natives:
                kept.append(replace(clue, overruled=True))
            elif clue.key or not is_gone:
                kept.append(clue)
        self.clues = kept

    def _add_clues(self) -> None:
        """A rule that the puzzle has already only gains the evidence."""
        known = {c.constraint: n for n, c in enumerate(self.clues) if not c.overruled}
        for statement in self.draft.statements:
            if (rule := statement.constraint) is None:
                continue
            sentences = tuple(sorted(statement.sentences, key=lambda id_: (len(id_), id_)))
            if isinstance(rule, ScriptRule) and sentences:
                says = " ".join(self.sentences[id_].text for id_ in sentences)
                rule = replace(rule, says=shortened(says))
            drawings = (*statement.drawings, *shown_by(f.source for f in statement.figures))
            if rule not in known:
                self.clues.append(Clue(rule, line=statement.line))
            at = known.get(rule, len(self.clues) - 1)
            if isinstance(rule, ScriptRule):
                known[rule] = at
            clue = self.clues[at]
            self.clues[at] = replace(
                clue,
                sentences=tuple(dict.fromkeys((*clue.sentences, *sentences))),
                drawings=tuple(dict.fromkeys((*clue.drawings, *drawings))),
            )
        self._note_natives()

    def _note_natives(self) -> None:
        """The script may be meant to replace a rule that the link holds for the same figure."""
        holding = {clue.constraint for clue in self.clues if clue.key and not clue.overruled}
        taken = (f.source.native for each in self.draft.statements for f in each.figures)
        stated = {each.constraint for each in self.draft.statements}
        for native in dict.fromkeys(taken):
            if native is not None and native in holding and native not in stated:
                name = look_of(native).name
                self._assume(f"each {name} of the link still holds; ignore(figure) would lift one")

    def _settle_figures(self) -> None:
        """List again the figures that are left. The rest of a group gets a new id."""
        draft = self.draft
        done = {figure for each in draft.statements for figure in each.figures}
        done.update(draft.dismissed_figures)
        for figure in done:
            if done.issuperset(figure.kin):
                self.unexplained.pop(figure.source, None)
        self._settle_adornments()
        for id_, figures in list(self.groups.items()):
            left = [figure for figure in figures if figure in self.unexplained]
            if id_ in self.items and len(left) < len(figures):
                reason = self.items.pop(id_).unread.reason
                if id_ in draft.dismissed:
                    self._forget(left, f"ignored the rest of {id_}")
                else:
                    self._list(left, reason, fresh=True)
        self._list([figure for figure in self.unlisted if figure in self.unexplained], "")

    def _settle_adornments(self) -> None:
        draft = self.draft
        groups = [
            figures
            for id_, figures in self.groups.items()
            if id_ in self.items and id_ not in draft.dismissed
            if any(figure in self.unexplained for figure in figures)
        ]
        for group in adornments(groups, draft.statements, draft.puzzle):
            ids = ", ".join(shown_by(group))
            self._forget(group, f"taken for a part of the script's lines, and no rule: {ids}")

    def _listed(self, figures: Sequence[Figure], reason: str = "") -> Iterator[Item]:
        ledger = Ledger(self.draft.puzzle, {})
        ledger.doubt(figures if reason else (), reason)
        return (Item(*each) for each in leftovers.listed(figures, ledger))

    def _list(self, figures: Sequence[Figure], reason: str, *, fresh: bool = False) -> None:
        for unread, drawings in self._listed(figures, reason):
            free = (id_ for id_ in drawings if id_ not in self.taken and not fresh)
            id_ = next(free, None) or next(self.spare)
            self.taken.add(id_)
            self.items[id_] = Item(replace(unread, id=id_), drawings)

    def _forget(self, figures: Iterable[Figure], assumption: str) -> None:
        for figure in figures:
            self.unexplained.pop(figure, None)
            self._assume(assumption)

    def _dismiss(self) -> list[str]:
        """Leave out what is ignored by id, and return the user's ids that name nothing."""
        draft, unknown = self.draft, []
        for id_ in dict.fromkeys((*draft.dismissed, *draft.study.unknown_ids)):
            item = self.items.pop(id_, None)
            if id_ == CONFLICT:
                self._assume(CONFLICT_DISMISSED)
            elif id_ in self.sentences:
                self._assume(f"ignored {id_}: {self.sentences[id_].text}")
                if id_ in draft.dismissed:
                    self.answered[self.sentences[id_].text] = None
            elif item:
                self._assume(f"ignored {id_}: {item.unread.text}")
                if item.unread.kind == "data" and id_ in draft.dismissed:
                    self.answered[item.unread.text] = None
            elif id_ not in draft.dismissed:
                unknown.append(id_)
            elif id_ not in self.groups and not self._was_ignored(id_):
                place = Place(*draft.dismissed[id_])
                raise ScriptError.at(place, unknown_id(id_, self._unread()))
        for each in self.wording.sentences:
            if each.status == "ignored":
                self._assume(f"ignored {each.id}: {each.text}")
        return unknown

    def _was_ignored(self, id_: str) -> bool:
        return any(each.startswith(f"ignored {id_}:") for each in self.before.assumptions)


def _looks(draft: Draft) -> Iterator[Figure]:
    drawn = (each for each in draft.statements if each.drawings and not each.is_shown)
    return look_figures(((s.constraint, s.colour) for s in drawn if s.constraint), draft.grid)
