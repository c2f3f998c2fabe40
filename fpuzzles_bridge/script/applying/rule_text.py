"""The rule text that a script writes, tied to its clues and checked against them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Grid, names, pair
from fpuzzles_bridge.model.puzzle import Clue, Puzzle, Sentence, Unread
from fpuzzles_bridge.model.scene import Scene
from fpuzzles_bridge.rules import describe
from fpuzzles_bridge.rules.binding import bind
from fpuzzles_bridge.rules.binding.grid_remarks import GRID_REMARKS
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.code_line import code_spec
from fpuzzles_bridge.rules.meaning import REMARKS, Said
from fpuzzles_bridge.rules.understanding import left_to_script, sentences_of
from fpuzzles_bridge.script.applying.usual_sentences import usual_sentences
from fpuzzles_bridge.script.draft import Draft, Section, Statement
from fpuzzles_bridge.variants import KINDS
from fpuzzles_bridge.variants.script_rules import ScriptRule

_ON_NO_CLUE = (*GRID_REMARKS, "fog", "solution-code")
_NO_RULE_BELOW = "the script states no rule for it"


class Wording(NamedTuple):
    text: str = ""
    sentences: Sequence[Sentence] = ()
    unread: Sequence[Unread] = ()
    code_spec: str = ""


def joined(pieces: Iterable[str]) -> str:
    """Each piece has a line of its own, unless the one before it ends in white space.

    >>> joined(["One. ", "Two.", "Three."])
    'One. Two.\\nThree.'
    """
    text = ""
    for piece in filter(None, pieces):
        text += piece if not text or text[-1].isspace() else f"\n{piece}"
    return text


def can_state(said: Iterable[Said], constraint: Constraint | None) -> bool:
    """Whether these sentences may be the ones that state a rule, for all that we can read."""
    is_custom = constraint is None or isinstance(constraint, ScriptRule)
    for each in said:
        stated = {statement.name for statement in each.statements}.difference(_ON_NO_CLUE)
        if each.status == "unread" or (is_custom and (stated or each.status == "harmless")):
            return True
        if constraint and (constraint.kind in stated or stated.difference(KINDS)):
            return True
    return False


def worded(draft: Draft, dismissed: Collection[str], instead: str | None) -> Wording:
    """The script's sentences, or the text that stands `instead`. It fills in each statement's."""
    grid, first = draft.grid, len(draft.puzzle.sentences) + 1
    own = _own_text(draft) if instead is None else _Text([], {})
    text = joined(piece for piece, _ in own.pieces) if instead is None else instead
    limits.RULES.check(len(text) + len(draft.puzzle.rules))
    said = left_to_script(sentences_of(text, grid, first)) if text else {}
    places = _placed(own.pieces, said) if instead is None else _quoted(draft.sections, said)
    explained = {id_ for section in draft.sections for id_ in section.ids}
    noted = {id_ for s in draft.sections if s.is_note for id_ in places.get(s, ())}
    for statement in draft.statements:
        section = own.brought.get(statement, statement.section)
        ids = () if section.is_note else places.get(section, ())
        if statement in own.brought or can_state([said[id_] for id_ in ids], statement.constraint):
            statement.sentences = tuple(ids)
        statement.sentences += tuple(id_ for id_ in section.ids if id_ in said)
    if not said:
        return Wording(text)
    left_out = {*dismissed, *noted} - explained
    heard = {id_: each for id_, each in said.items() if id_ not in left_out}
    ours = (section for _, section in own.pieces if section.text is None)
    trusted = {id_ for section in ours for id_ in places.get(section, ())}
    doubts = _doubts(draft, heard, trusted)
    unread = [
        Unread(id_, "sentence", each.text, reason=doubts[id_])
        for id_, each in heard.items()
        if id_ in doubts and id_ not in explained
    ]
    tied = {id_ for statement in draft.statements for id_ in statement.sentences}
    tied |= {id_ for id_ in trusted if said[id_].status == "unread"}  # We wrote it from the rule.
    statuses = dict.fromkeys(tied, "rule") | {item.id: "unread" for item in unread}
    for id_ in left_out.intersection(said):
        if said[id_].status != "harmless":
            statuses[id_] = "ignored"
    sentences = [
        structs.replace(
            Sentence(id_, each.text, each.status), status=statuses.get(id_, each.status)
        )
        for id_, each in said.items()
    ]
    return Wording(text, sentences, unread, code_spec(said))


class _Text(NamedTuple):
    """Pieces of text, each with its section, and the section of each clue that brought one.

    The section of a piece in our own words has no `text`.
    """

    pieces: list[tuple[str, Section]]
    brought: dict[Statement, Section]


def _own_text(draft: Draft) -> _Text:
    """The grid's sentence where it lacks, the setter's, those that clues bring, the code line."""
    grid = draft.grid
    pieces = [(section.text, section) for section in draft.sections if section.text is not None]
    text = joined(piece for piece, _ in pieces)
    limits.RULES.check(len(text))
    said = left_to_script(sentences_of(text, grid)) if text else {}
    places = _placed(pieces, said)
    named = {statement.name for each in said.values() for statement in each.statements}

    def brings_one(statement: Statement, constraint: Constraint) -> bool:
        section = statement.section
        if section.ids or section.text == "" or statement.is_shown or constraint.kind in named:
            return False
        above = () if section.is_note else places.get(section, ())
        return not can_state([said[id_] for id_ in above], constraint)

    bringing = {s: rule for s, rule in _kinds(draft.statements).items() if brings_one(s, rule)}
    sentences = usual_sentences(bringing, grid)
    sections = {sentence: Section() for sentence in sentences.values()}
    is_bare = draft.is_whole and not pieces
    if (bringing or is_bare) and named.isdisjoint(GRID_REMARKS) and not draft.puzzle.rules.strip():
        pieces.insert(0, (describe((), grid)[0], Section()))
    pieces += sections.items()
    if draft.code_spec:
        pieces.append((f"Solution code: {draft.code_spec}", Section(text=draft.code_spec)))
    return _Text(pieces, {statement: sections[text] for statement, text in sentences.items()})


def _kinds(statements: Iterable[Statement]) -> dict[Statement, Constraint]:
    return {
        statement: statement.constraint
        for statement in statements
        if statement.constraint is not None and not isinstance(statement.constraint, ScriptRule)
    }


def _gist(text: str) -> str:
    return "".join(text.split())


def _placed(
    pieces: Sequence[tuple[str, Section]], said: Mapping[str, Said]
) -> dict[Section, list[str]]:
    """The ids of the sentences into which each piece falls."""
    owners = [section for piece, section in pieces for _ in _gist(piece)]
    whole, at = "".join(_gist(piece) for piece, _ in pieces), 0
    places: dict[Section, list[str]] = defaultdict(list)
    for id_, each in said.items():
        gist = _gist(each.text)
        if (start := whole.find(gist, at)) >= 0:
            at = start + len(gist)
            for section in dict.fromkeys(owners[start:at]):
                places[section].append(id_)
    return dict(places)


def _quoted(sections: Sequence[Section], said: Mapping[str, Said]) -> dict[Section, list[str]]:
    """The ids of the sentences of another text that each section has word for word."""
    ids: dict[str, list[str]] = defaultdict(list)
    for id_, each in said.items():
        ids[_gist(each.text)].append(id_)
    return {section: ids.get(_gist(section.text), []) for section in sections if section.text}


def _doubts(draft: Draft, heard: Mapping[str, Said], trusted: Collection[str]) -> dict[str, str]:
    """Why a sentence may say more than the script does. A `trusted` one is in our own words.

    The text is read as that of a link which holds the script's clues natively.
    """
    kinds = _kinds(draft.statements)
    clues = tuple(Clue(rule, "script", drawings=each.drawings) for each, rule in kinds.items())
    scene = Scene(tuple(draft.drawings), lit=draft.puzzle.scene.lit)
    rules = "\n".join(each.text for each in heard.values())
    ledger = bind(Puzzle(draft.grid, clues=clues, scene=scene, rules=rules), heard, draft.options)
    for statement, rule in kinds.items():
        read = ledger.evidence.get(rule, ({}, {}))[0]
        statement.sentences = tuple(dict.fromkeys((*statement.sentences, *read)))
    tied: dict[str, list[Statement]] = defaultdict(list)
    for statement in draft.statements:
        for id_ in statement.sentences:
            tied[id_].append(statement)
    stated = {_meaning(rule) for rule in (*kinds.values(), *draft.puzzle.constraints)}
    read_from = {id_ for sentences, _ in ledger.evidence.values() for id_ in sentences}
    doubts = {}
    for id_, each in heard.items():
        is_rule = any(statement.name not in REMARKS for statement in each.statements)
        if id_ in tied or id_ in trusted:
            is_by_kinds = id_ not in trusted and all(below in kinds for below in tied[id_])
            if is_by_kinds and is_rule and id_ not in read_from and id_ in ledger.doubts:
                doubts[id_] = str(ledger.doubts[id_])
            continue
        if each.status == "unread" or (is_rule and id_ not in read_from):
            doubts[id_] = _NO_RULE_BELOW
        elif id_ in ledger.doubts:
            doubts[id_] = str(ledger.doubts[id_])
    loose = {id_ for figure in draft.drawn for id_ in figure.source.drawings}
    for rule, (sentences, drawings) in ledger.evidence.items():
        is_ours = all(id_ in trusted for id_ in sentences) and loose.isdisjoint(drawings)
        below = (statement for id_ in sentences for statement in tied.get(id_, ()))
        if _meaning(rule) not in stated and not is_ours and not _covers(below, rule, draft.grid):
            place = f" at {names(rule.involved[:9])}" if rule.involved else ""
            reason = f"it reads as {rule.kind}{place}, which the script does not state in that form"
            doubts |= dict.fromkeys(sentences, reason)
    setters = {id_: each for id_, each in heard.items() if id_ not in trusted}
    return doubts | dict(_at_odds(setters, ledger, draft.grid))


def _covers(statements: Iterable[Statement], rule: Constraint, grid: Grid) -> bool:
    """Whether terms that are tied to a sentence speak of every cell of the rule that it gives."""
    terms = (each for each in statements if isinstance(each.constraint, ScriptRule))
    return {cell for each in terms for cell in each.cells} >= set(rule.involved or grid.cells)


def _meaning(rule: Constraint) -> object:
    """What two spellings of one rule have in common."""
    fields = structs.asdict(rule)
    for name in ("cells", "twins", "groups", "others"):
        fields.pop(name, None)
    if exempt := fields.pop("exempt", ()):
        is_cells = isinstance(exempt[0][0], int)
        fields["exempt"] = frozenset(exempt if is_cells else (pair(*edge) for edge in exempt))
    return rule.kind, frozenset(rule.involved), tuple(fields.items())


def _at_odds(heard: Mapping[str, Said], ledger: Ledger, grid: Grid) -> Iterator[tuple[str, str]]:
    """The sentences that describe another grid, or that lift a rule of the script."""
    is_lifted = any(hasattr(rule, "exempt") for rule in ledger.overruled)
    for id_, each in heard.items():
        stated = {statement.name for statement in each.statements}
        if stated.intersection(GRID_REMARKS) and (ledger.grid != grid or id_ in ledger.doubts):
            yield id_, ledger.doubts.get(id_, "it describes another grid than the script's")
        elif "not-all-given" in stated and is_lifted:
            yield id_, "the script has a rule for the cells with no mark, which it denies"
