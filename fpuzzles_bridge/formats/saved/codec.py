"""Our own JSON: the whole model, with cells by name. Each version stays readable for ever.

`python -m tools.schema` rewrites the JSON Schema after a change of the model.
"""

import json
import operator
import zlib
from functools import cache, reduce
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct, structs

from fpuzzles_bridge.formats.common.documents import Document, parse
from fpuzzles_bridge.formats.common.draft import Understand
from fpuzzles_bridge.formats.common.pretty import layout
from fpuzzles_bridge.formats.export.scripted import with_terms_checked
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Point
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.validation import validate
from fpuzzles_bridge.variants import KINDS
from fpuzzles_bridge.variants.script_rules import ScriptRule

FORMAT = "fpuzzles-bridge"
VERSION = 1
SCHEMA_PATH = Path(__file__).with_name("puzzle.schema.json")

_CellName = Annotated[str, msgspec.Meta(pattern=r"^[rR]-?[0-9]{1,3}[cC]-?[0-9]{1,3}$")]

_MODELS: dict[type, type] = {}
"""The class of the model for which each class on the wire stands."""


def write_saved(puzzle: Puzzle) -> str:
    fields = msgspec.to_builtins(_recast(puzzle))
    checksum = f"{_checksum(fields)}-{_checksum(fields.get('clues'))}"
    head = {"format": FORMAT, "version": VERSION, "checksum": checksum}
    return layout(head | {"puzzle": fields})


def read_saved(document: Document, understand: Understand | None = None) -> Puzzle:
    """Read our own JSON. An unknown field is an error, since it may have been a rule.

    The reading is kept only where the file is as we wrote it: after an edit, it may call the
    puzzle complete while a new sentence or drawing is unread. The checksum's second part, which
    older files lack, says whether the edit was to the clues; `understand` then checks that the
    text and the drawings agree with them.
    """
    version = document.get("version")
    if type(version) is int and version > VERSION:
        complaint = f"this is version {version} of our JSON, and we read up to {VERSION}"
        raise InputError("newer-version", f"{complaint}: upgrade fpuzzles-bridge")
    try:
        puzzle: Puzzle = _restore(msgspec.convert(document, _file()).puzzle, Puzzle)
    except msgspec.ValidationError as error:
        raise InputError("bad-json", f"the puzzle's JSON is not valid: {error}"[:300]) from None
    _check_kept_json(validate(puzzle))
    with_terms_checked(puzzle)
    of_all, _, of_clues = document.get("checksum", "").partition("-")
    if of_all == _checksum(document["puzzle"]):
        return puzzle
    from fpuzzles_bridge.formats.saved import edits

    if understand:
        edits.require_drawn_as_scripted(puzzle, understand)
    if of_clues == _checksum(document["puzzle"].get("clues")):
        return edits.to_read_anew(puzzle)
    return edits.with_edited_clues(puzzle, understand)


def schema() -> Document:
    """The JSON Schema of the model as it is now."""
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **msgspec.json.schema(_file())}


def _check_kept_json(puzzle: Puzzle) -> None:
    """What is kept to be written back is JSON inside text, which a writer must be able to load."""
    for drawing in puzzle.scene.drawings:
        parse(drawing.extra or "{}")
    for field in puzzle.foreign:
        if len(parse(f'{{"data":{field.data}}}')) != 1:
            raise InputError("bad-json", f"the data kept for {field.key[:40]!r} is not one value")


def _checksum(fields: object) -> str:
    return f"{zlib.crc32(json.dumps(fields, sort_keys=True).encode()):08x}"


@cache
def _file() -> Any:
    fields: list[Any] = [
        ("format", Literal[FORMAT]),
        ("version", Literal[VERSION]),
        ("puzzle", _wire(Puzzle)),
        ("checksum", str, ""),
    ]
    about = "A puzzle of fpuzzles-bridge. Its reading counts only while the checksum fits."
    namespace = {"__doc__": about}
    return msgspec.defstruct("File", fields, namespace=namespace, forbid_unknown_fields=True)


@cache
def _wire(annotation: Any) -> Any:
    """The type as it is in the file: a cell is its name, and a constraint is any of the kinds."""
    if annotation is Cell:
        return _CellName
    if annotation is Point:
        return tuple[float, float]
    if annotation is Constraint:
        return _kinds()
    if get_origin(annotation) is tuple:
        return tuple.__class_getitem__(tuple(map(_wire, get_args(annotation))))
    if get_origin(annotation) in (Union, UnionType):
        return reduce(operator.or_, map(_wire, get_args(annotation)))
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return _wire_struct(annotation)
    return annotation


def _kinds(but: type | None = None) -> Any:
    return reduce(operator.or_, (_wire(KINDS[k]) for k in sorted(KINDS) if KINDS[k] is not but))


def _wire_struct(model: type[Struct]) -> type[Struct]:
    config = model.__struct_config__
    inner = (
        {"clues": tuple.__class_getitem__((_kinds(but=model), ...))} if model is ScriptRule else {}
    )
    fields: list[Any] = [
        (
            field.name,
            inner.get(field.name) or _wire(field.type),
            *([] if field.required else [_recast(field.default)]),
        )
        for field in structs.fields(model)
    ]
    wire = msgspec.defstruct(
        model.__name__,
        fields,
        namespace={"__doc__": (model.__doc__ or "").partition("\n\n")[0] or None},
        tag=config.tag,
        tag_field=config.tag_field,
        frozen=True,
        kw_only=True,
        omit_defaults=True,
        forbid_unknown_fields=True,
    )
    _MODELS[wire] = model
    return wire


def _recast(value: Any) -> Any:
    """A value of the model as its type on the wire."""
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, tuple):
        return tuple(map(_recast, value))
    if isinstance(value, Struct):
        fields = structs.asdict(value)
        return _wire(type(value))(**{name: _recast(field) for name, field in fields.items()})
    return value


def _restore(value: Any, annotation: Any) -> Any:
    """A value from the wire as the model's own type, whose checks then run."""
    if isinstance(value, Struct):
        model = _MODELS[type(value)]
        types = _field_types(model)
        return model(**{k: _restore(v, types[k]) for k, v in structs.asdict(value).items()})
    if value is None:
        return None
    if get_origin(annotation) in (Union, UnionType):
        annotation = get_args(annotation)[0]
    if annotation is Cell:
        return Cell.parse(value)
    if annotation is Point:
        return Point(*value)
    if isinstance(value, tuple):
        parts = get_args(annotation)
        each = parts[:1] * len(value) if parts[-1] is ... else parts
        return tuple(map(_restore, value, each))
    return value


_field_types = cache(get_type_hints)
