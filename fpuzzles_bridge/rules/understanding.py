"""A puzzle as a format gave it, to a puzzle with its reading."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Puzzle, Reading, Sentence, Unread
from fpuzzles_bridge.rules.binding import bind
from fpuzzles_bridge.rules.binding.checks import leftovers
from fpuzzles_bridge.rules.binding.checks.link_settings import unread_hints, unread_pencil_marks
from fpuzzles_bridge.rules.binding.checks.titles import unread_title
from fpuzzles_bridge.rules.binding.grid_remarks import boxed_by_text, odd_grid
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.code_line import code_spec, with_code_checked
from fpuzzles_bridge.rules.meaning import Said
from fpuzzles_bridge.rules.options import check_options
from fpuzzles_bridge.rules.pages import with_page_read
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.padding import framed
from fpuzzles_bridge.rules.text import read_text

_LAYERS_AND_TERMS = (
    "worded", "worth", "worth-for", "shading", "yin-yang", "chaos-construction", "liars",
    "layer-count", "counting-how", "path", "along-path",
)  # fmt: skip


class Item(NamedTuple):
    """Something unread, with the ids of all the drawings that it stands for."""

    unread: Unread
    drawings: tuple[str, ...] = ()


class Study(NamedTuple):
    """An understood puzzle, with what a script needs to answer it.

    `unexplained` are the figures behind the unread drawings among the `items`. `unknown_ids` were
    to be ignored, and name nothing here.
    """

    puzzle: Puzzle
    figures: Sequence[Figure] = ()
    items: Sequence[Item] = ()
    unexplained: Sequence[Figure] = ()
    unknown_ids: Sequence[str] = ()


def understand(
    puzzle: Puzzle, *, ignore: Collection[str] = (), options: Mapping[str, str] = {}
) -> Puzzle:
    """The puzzle with its `reading`, and a clue for each constraint that text and drawings give.

    Padding around the grid is cropped. A puzzle that has a reading is read anew. `ignore` holds
    the ids of sentences, drawings and data to leave out, and `options` other readings of open
    points. Raises `InputError` for an id or an option that does not exist.
    """
    found = study(puzzle, ignore=ignore, options=options)
    if found.unknown_ids:
        raise unknown_id(found.unknown_ids[0], [item.unread for item in found.items])
    return found.puzzle


def unknown_id(id_: str, unread: Sequence[Unread], verb: str = "ignore") -> InputError:
    listed = ", ".join(item.id for item in unread[:12]) or "nothing"
    return InputError("unknown-id", f"there is no {id_[:40]!r} to {verb}; unread here: {listed}")


def study(
    puzzle: Puzzle,
    *,
    ignore: Collection[str] = (),
    options: Mapping[str, str] = {},
    scripted: Collection[str] = (),
) -> Study:
    """As `understand`, keeping the figures. A script will explain the `scripted` sentences."""
    check_options(options)
    puzzle = framed(_as_read(with_page_read(puzzle)))
    said = sentences_of(puzzle.rules, puzzle.grid)
    said |= left_to_script({id_: said[id_] for id_ in scripted if id_ in said})
    heard = {id_: each for id_, each in said.items() if id_ not in ignore}
    boxed = boxed_by_text(puzzle, heard.values())
    puzzle = boxed or puzzle
    ledger, checked = _bound(puzzle, heard, options)
    items = _unread(ledger, heard)
    dismissed = _dismissed(ignore, items, said, puzzle)
    if erased := {id_ for item in dismissed for id_ in item.drawings}:
        kept = tuple(drawing for drawing in puzzle.scene.drawings if drawing.id not in erased)
        pruned = replace(puzzle, scene=replace(puzzle.scene, drawings=kept))
        ledger, checked = _bound(pruned, heard, options)
        items = _unread(ledger, heard)
    if boxed:
        size = f"{boxed.grid.rows}x{boxed.grid.columns}"
        ledger.assume(f"the link holds no regions, so it is a {size} sudoku with the usual boxes")
    for id_, each in checked.items():
        if each.reason and each.status != "unread":
            what = "states no rule" if each.status == "harmless" else "is understood"
            ledger.assume(f"{id_} {what}: {each.reason}")
    for note in puzzle.page.notes if puzzle.page else ():
        ledger.assume(note)
    for item in dismissed:
        ledger.assume(f"ignored {item.unread.id}: {item.unread.text}")
    gone = {_gist(item) for item in dismissed if not item.drawings}
    left = [item for item in items if item.unread.kind == "sentence" or _gist(item) not in gone]
    reading = Reading(
        tuple(_sentence(id_, each, ledger, ignore) for id_, each in said.items()),
        tuple(item.unread for item in left),
        tuple(ledger.assumptions),
        code_spec(heard),
    )
    clues = tuple(
        replace(c, overruled=True) if c.data and c.data in ignore else c for c in ledger.clues()
    )
    read = replace(puzzle, grid=ledger.grid, clues=clues, reading=reading)
    known = {item.unread.id for item in dismissed}
    unknown = [id_ for id_ in ignore if id_ not in known]
    return Study(read, ledger.figures, left, ledger.unread, unknown)


def sentences_of(rules: str, grid: Grid, first: int = 1) -> dict[str, Said]:
    """What each sentence of a text says, by its id."""
    said = {f"s{number}": each for number, each in enumerate(read_text(rules), first)}
    return with_code_checked(said, grid)


def left_to_script(said: Mapping[str, Said]) -> dict[str, Said]:
    """The sentences, with each unread that states a layer or a rule of no kind.

    A script that speaks for one has layers and terms of its own, which ours would only double.
    """
    return {
        id_: Said(each.text, "unread", reason="it is left to the script")
        if any(statement.name in _LAYERS_AND_TERMS for statement in each.statements)
        else each
        for id_, each in said.items()
    }


def _bound(
    puzzle: Puzzle, heard: Mapping[str, Said], options: Mapping[str, str]
) -> tuple[Ledger, Mapping[str, Said]]:
    """What the sentences give, and the sentences once their examples are held against that."""
    ledger = bind(puzzle, heard, options)
    if not any(each.example for each in heard.values()):
        return ledger, heard
    from fpuzzles_bridge.rules.examples import with_examples_checked

    return ledger, with_examples_checked(heard, ledger)


def _gist(item: Item) -> tuple[str, str]:
    return item.unread.kind, item.unread.text


def _as_read(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its native clues alone, each with a key, and an id for each drawing."""
    is_fresh = puzzle.reading is None
    clues = tuple(
        replace(clue, key=clue.key or clue.constraint.kind, sentences=(), overruled=False)
        for clue in puzzle.clues
        if clue.key or is_fresh
    )
    scene = puzzle.scene
    if not all(drawing.id for drawing in scene.drawings):
        named = (replace(drawing, id=f"d{n}") for n, drawing in enumerate(scene.drawings, 1))
        scene = replace(scene, drawings=tuple(named))
    return replace(puzzle, clues=clues, scene=scene, reading=None)


def _unread(ledger: Ledger, heard: Mapping[str, Said]) -> list[Item]:
    """Sentences, drawings and data. What has no id of its own gets one after the source's data."""
    items = [
        Item(Unread(id_, "sentence", each.text, reason=ledger.doubts.get(id_, each.reason)))
        for id_, each in heard.items()
        if each.status == "unread" or id_ in ledger.doubts
    ]
    foreign = [field for field in ledger.puzzle.foreign if field.id]
    reason = "it may change the rules, and we do not know it"
    items += [
        Item(Unread(f.id, "data", f.description, reason=reason)) for f in foreign if not f.is_read
    ]
    taken = {field.id for field in foreign}
    spare = (id_ for number in count(1) if (id_ := f"k{number}") not in taken)
    items += [Item(replace(unread, id=next(spare))) for unread in _unread_data(ledger)]
    for unread, drawings in leftovers.listed(ledger.unread, ledger):
        id_ = next((id_ for id_ in drawings if id_ not in taken), None) or next(spare)
        taken.add(id_)
        items.append(Item(replace(unread, id=id_), drawings))
    return items


def _unread_data(ledger: Ledger) -> Iterator[Unread]:
    if reason := odd_grid(ledger):
        grid = ledger.grid
        yield Unread("", "data", f"the {grid.rows}x{grid.columns} grid", reason=reason)
    yield from unread_pencil_marks(ledger)
    yield from unread_hints(ledger)
    yield from unread_title(ledger)


def _dismissed(
    ignore: Collection[str], items: list[Item], said: Mapping[str, Said], puzzle: Puzzle
) -> list[Item]:
    """What each id stands for. A drawing's id stands for its whole unread group."""
    known = {item.unread.id: item for item in items} if ignore else {}
    read = (field for field in puzzle.foreign if field.is_read)
    known |= {field.id: Item(Unread(field.id, "data", field.description)) for field in read}
    drawings = {drawing.id for drawing in puzzle.scene.drawings} if ignore else set()
    found = []
    for id_ in dict.fromkeys(ignore):
        if id_ in said:
            found.append(Item(Unread(id_, "sentence", said[id_].text)))
        elif id_ in known:
            found.append(known[id_])
        elif id_ in drawings:
            found.append(Item(Unread(id_, "drawing", "1 drawing"), (id_,)))
    return found


def _sentence(id_: str, said: Said, ledger: Ledger, ignore: Collection[str]) -> Sentence:
    if id_ in ignore:
        return Sentence(id_, said.text, "ignored")
    return Sentence(id_, said.text, "unread" if id_ in ledger.doubts else said.status)
