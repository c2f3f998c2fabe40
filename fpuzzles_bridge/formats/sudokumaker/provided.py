"""The custom constraints that SudokuMaker itself provides, known by their code and never run.

A name proves nothing, since a setter may keep it and change the code. The code of "Rows & Columns"
is the one recorded from the app of August 2026 in caneff/sudokumaker-custom-constraints.
"""

import re

from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.sudokumaker.types import Type

BY_DIGEST = {
    "c8d57509a423f4cb67b47675c5ae8ec98f0fcb94f2bff044faabdd06240b45cf": Type.ROWS_AND_COLUMNS,
}


def digest(code: str) -> str:
    """SHA-256 of code without its layout: white space, semicolons and the style of its quotes."""
    import hashlib

    return hashlib.sha256(re.sub(r"[\s;]+", "", code).replace('"', "'").encode()).hexdigest()


def as_native(entry: Document) -> Document:
    """The entry as the native type that says the same, if it is a built-in; otherwise itself."""
    match entry:
        case {"type": Type.CUSTOM, "definition": {"backend": {"code": str(code)}} as definition}:
            kind = BY_DIGEST.get(digest(code))
            # A component of the setter's own could take the place of one that the code names.
            if kind and not definition.get("components") and not entry.get("disabled"):
                rest = {k: v for k, v in entry.items() if k not in ("definition", "input")}
                return rest | {"type": kind.value}
    return entry
