"""Writing back what a reader kept without understanding it."""

import json
import re
from collections.abc import Iterable

from fpuzzles_bridge.formats.common import canvas
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Foreign
from fpuzzles_bridge.model.scene import Drawing

_IN_CELL = re.compile(r"(?:grid|cells)\.(R\d\d?C\d\d?)(?:\.(.*))?", re.DOTALL)


def extra_fields(drawing: Drawing, own: bool) -> Document:
    """A drawing's other fields, which mean something only in its `own` format."""
    fields: Document = json.loads(drawing.extra) if own and drawing.extra else {}
    return fields


def restore_foreign(
    foreign: Iterable[Foreign], document: Document, cells: dict[Cell, Document]
) -> None:
    """Put each field where its key says: in the document, its metadata or one of its `cells`.

    A list joins the list that is there. Nothing else replaces what the writer has put.
    """
    for field in (field for field in foreign if field.key not in canvas.FIELDS):
        value, place, key = json.loads(field.data), document, field.key
        if (match := _IN_CELL.fullmatch(key)) and Cell.parse(match[1]) in cells:
            place, key = cells[Cell.parse(match[1])], match[2]
            if key is None:
                place.update(value if isinstance(value, dict) else {})
                continue
        elif key.startswith("metadata.") and isinstance(document.get("metadata", {}), dict):
            place, key = document.setdefault("metadata", {}), key.removeprefix("metadata.")
        if isinstance(value, list) and isinstance(place.get(key), list):
            place[key] = place[key] + value
        else:
            place.setdefault(key, value)


def filled(fields: Document) -> Document:
    """The fields that say something. The number 0 does."""
    return {
        key: value
        for key, value in fields.items()
        if value is not False and value not in (None, "", [], (), {})
    }
