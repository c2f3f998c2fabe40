"""What every job returns. A result's attributes are its JSON fields, as plain values.

Where a field holds dictionaries, an attribute that ends in `_objects` holds the model's own.
"""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal, TypedDict

from msgspec import Struct, structs

from fpuzzles_bridge.model.filling import Filling, Violation, shown_layers
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Proposal, Puzzle, Reading, Unread

Verdict = Literal["yes", "no", "undecided"]
Reader = Literal["grammar", "script", "guess", "ask"]
Json = dict[str, Any]


class Result(Struct, frozen=True, kw_only=True):
    """`remarks` are sentences for people. `puzzle` is what was read; it is not in the JSON.

    Nor is `lead`, which repeats the first remark where that should come before all else.
    """

    verdict: Verdict
    complete: bool
    unread: list[Json]
    assumptions: list[str]
    remarks: list[str]
    read_by: Reader = "grammar"
    guessed: list[Json] = []
    script: str | None = None
    puzzle: Puzzle
    lead: str = ""

    not_in_json: ClassVar[tuple[str, ...]] = ("puzzle",)

    @property
    def unread_objects(self) -> tuple[Unread, ...]:
        """The items of `unread`, in the same order."""
        return self.puzzle.unread

    def to_json(self) -> Json:
        """The object that `--json` prints."""
        left_out = ("lead", *self.not_in_json)
        return {k: v for k, v in structs.asdict(self).items() if k not in left_out}

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.to_json().items())
        return f"{type(self).__name__}({fields})"


class Common(TypedDict):
    verdict: Verdict
    complete: bool
    unread: list[Json]
    assumptions: list[str]
    remarks: list[str]
    read_by: Reader
    guessed: list[Json]
    script: str | None
    puzzle: Puzzle


def common(puzzle: Puzzle, verdict: Verdict, remarks: Iterable[str] = ()) -> Common:
    """The fields of every result, for a job whose verdict does not rest on the rules."""
    reading = puzzle.reading or Reading()
    proposal = reading.proposal or Proposal("guess")
    readers: list[Reader] = ["grammar", *(each.by or "script" for each in puzzle.scripts)]
    is_assumed = proposal.remark in reading.assumptions
    return Common(
        verdict=verdict,
        complete=puzzle.complete,
        unread=[structs.asdict(u) | {"cells": cell_names(u.cells)} for u in reading.unread],
        assumptions=list(reading.assumptions),
        remarks=list(filter(None, [*remarks, proposal.remark * (not is_assumed)])),
        read_by=next((by for by in readers if by in ("guess", "ask")), readers[-1]),
        guessed=list(map(structs.asdict, proposal.guesses)),
        script=proposal.script or None,
        puzzle=puzzle,
    )


def judged(puzzle: Puzzle, verdict: Verdict, remarks: Iterable[str] = ()) -> Common:
    """The same for a verdict that rests on the rules: while any is unread, it is undecided."""
    return common(puzzle, verdict if puzzle.complete else "undecided", remarks)


def unanswered(**fields: object) -> Json:
    """The JSON object for a job that gave no result at all."""
    return {"verdict": "undecided", "complete": False, "unread": [], "assumptions": [], **fields}


def failure(code: str, message: str) -> Json:
    return unanswered(error={"code": code, "message": message})


def cell_names(cells: Iterable[Cell]) -> list[str]:
    return [str(cell) for cell in cells]


def rows_of(filling: Filling, puzzle: Puzzle) -> list[list[int | None]]:
    return [list(row) for row in filling.rows(puzzle.grid)]


def layers_of(filling: Filling | None) -> dict[str, list[str]]:
    """The cells of each layer that is a set of them. Regions come as "region 1" and so on."""
    found: dict[str, list[str]] = {}
    for name, layer in shown_layers(filling).items():
        if layer.form == "regions":
            for cell, number in zip(layer.cells, layer.numbers, strict=True):
                found.setdefault(f"region {number}", []).append(str(cell))
        elif layer.form != "numbers":
            found[name] = cell_names(layer.cells)
    return found


def numbers_of(filling: Filling | None) -> dict[str, list[int | None]]:
    """The numbers of each layer that has some, in reading order."""
    layers = shown_layers(filling).items()
    return {name: list(layer.numbers) for name, layer in layers if layer.form == "numbers"}


def violations_of(violations: Iterable[Violation]) -> list[Json]:
    return [structs.asdict(v) | {"cells": cell_names(v.cells)} for v in violations]
