"""The last check of a reading: nothing that is stated or drawn was dropped without a word.

It starts again from the sentences and the scene, and takes no word from the steps between but what
they entered in the ledger. It should find nothing. What it finds is unread, so that a fault in
binding makes a result partial and not wrong.
"""

from collections.abc import Iterator, Mapping

from fpuzzles_bridge.rules.binding.ledger import Ledger, Source
from fpuzzles_bridge.rules.meaning import Said
from fpuzzles_bridge.rules.shapes.coats import Coat, is_measurable
from fpuzzles_bridge.rules.shapes.figure import Figure, drawings_of, parts_of

REASON = "it gave no constraint, and nothing says why"


def audit(said: Mapping[str, Said], ledger: Ledger) -> None:
    """Doubt each statement and visible drawing that left no constraint, doubt or assumption."""
    for id_, each in said.items():
        if each.status == "rule" and not ledger.heeded.issuperset(_sources(id_, each)):
            ledger.doubt([id_], REASON)
    if ledger.puzzle.scene.drawings and (dropped := tuple(_dropped_drawings(ledger))):
        ledger.unread.append(Figure("other", (), dropped, flaw=REASON))


def _sources(id_: str, said: Said) -> Iterator[Source]:
    """A statement counts once for each of its marks. A rule that states nothing is a fault too."""
    for number, statement in enumerate(said.statements):
        yield from (Source(id_, number, mark) for mark in range(len(statement.marks) or 1))
    if not said.statements:
        yield Source(id_, 0, 0)


def _dropped_drawings(ledger: Ledger) -> Iterator[str]:
    accounted = {id_ for clue in ledger.clues() for id_ in clue.drawings}
    accounted.update(drawings_of(ledger.unread), *ledger.passed.values())
    accounted.update(drawings_of(parts_of(ledger.unread)))
    for drawing in ledger.puzzle.scene.drawings:
        if drawing.id not in accounted and (not is_measurable(drawing) or Coat(drawing).areas):
            yield drawing.id
