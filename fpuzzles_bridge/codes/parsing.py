"""Tokens to an instruction. Every token must find a use, or the instruction is refused."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import structs

from fpuzzles_bridge.codes import places
from fpuzzles_bridge.codes.errors import ambiguous, refuse
from fpuzzles_bridge.codes.instruction import Instruction, Mark, Part
from fpuzzles_bridge.codes.layers import EMPTY, GOBLIN, SHADED, WALKS, name_of
from fpuzzles_bridge.codes.places import HEADINGS, NUMBERED, Place
from fpuzzles_bridge.codes.setting import Setting
from fpuzzles_bridge.codes.words import Token, tokens
from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.model.filling import WALK_FORMS
from fpuzzles_bridge.model.geometry import DOWN, RIGHT, Cell, Grid, Vector

LONGEST_INSTRUCTION = 2000
Phrase = Sequence[Token]
_REGION_OF = "the region of"


class _UselessError(Exception):
    """The phrase has no meaning where it stands."""


def _values(phrase: Phrase, sorts: str) -> list[Any]:
    return [token.value for token in phrase if token.sort in sorts]


class _Reader:
    """The places read so far, and a method for each phrase that adds or changes one."""

    def __init__(self, grid: Grid, setting: Setting, *, is_numbered: bool) -> None:
        self.grid, self.setting = grid, setting
        self.is_numbered = is_numbered  # The text says how regions to be found are numbered.
        self.borders: dict[tuple[str, bool], int] = {}  # Counted as the marks are.
        self.says_digits = False  # The word stands since the last place.
        self.says_values = False
        self.counts_digits = False  # As in "the first three digits".
        self.places: list[Place] = []
        self.length: int | None = None
        self.marks: dict[Mark, int] = {}  # With the number of places that stand before each.
        self.between = ""  # The sorts of the small words since the last place.
        self.joiner = ""  # The last word that joins.
        self.waiting: list[Callable[[], None]] = []  # Changes that precede their place.

    @property
    def last(self) -> Place:
        if not self.places:
            raise _UselessError
        return self.places[-1]

    def add(self, place: Place) -> None:
        between, self.between = self.between, ""
        joined = not self.places or "&" in between or ">" in between
        if self.places and ">" not in between and self._restates(place, joined):
            return
        if not joined and (between.strip("DEY)") or self.last.unit == "layer"):
            raise _UselessError
        if self.places and ">" not in between and between.rstrip("DEI").endswith("Y"):
            raise _UselessError
        place.apart = ">" in between
        self.places.append(place)
        waiting, self.waiting = self.waiting, []
        for change in waiting:
            change()
        if len(self.places) > 1 and not (self.says_digits and joined):
            self._require_out_of_reach(*self.places[-2:])
        self.says_digits = False

    def _require_out_of_reach(self, before: Place, place: Place) -> None:
        """Refuse "the doublers in row 1 and row 2", and "the colours of row 1, then row 2"."""
        if place.unit == "number":
            return
        self.says_values |= before.unit == "number" and not place.apart
        if not before.lead or place.lead == before.lead or place.lead not in ("", _REGION_OF):
            return
        if before.parts[0].numbers or not place.apart:
            raise ambiguous(
                f'"{before.lead}" may hold for {place.parts[0].name} too; '
                'repeat it, or write "then the digits of"'
            )

    def _restates(self, place: Place, joined: bool) -> bool:
        """Take "the top row (row 1)" as one place, and refuse "the top row, row 1"."""
        if not place.cells or set(place.cells) != set(self.last.cells) or self.waiting:
            return False
        if any(part.region or part.numbers for part in (*place.parts, *self.last.parts)):
            return False
        if joined:
            if self.last.directed:
                return False
            raise ambiguous(f'{self.last.parts[0].name} is named twice; write "then" to repeat it')
        if place.unit == "layer" and not self._is_one_set(place.parts[0], self.last.parts[0]):
            raise _UselessError
        if place.unit == "cells":
            self.last.parts = place.parts
        return True

    def _is_one_set(self, first: Part, second: Part) -> bool:
        forms = {name: plan.form for name, plan in self.setting.plans.items()}
        words = {first.layer, second.layer}
        with suppress(InputError):
            words = {name_of(word, forms) for word in words}
        return len(words) == 1 and first.off == second.off

    def small_word(self, phrase: Phrase) -> None:
        self.between += phrase[0].sort
        if phrase[0].sort in "&>":
            self.joiner, self.says_digits = phrase[0].text, False
        self.says_digits |= phrase[0].text.startswith(("digit", "ziffer"))

    def nothing(self, phrase: Phrase) -> None:
        """An example of a code's form says nothing about its cells."""

    def lines(self, phrase: Phrase) -> None:
        """Rows 1 to 3; the first and last column; the top row; row 2 from the bottom."""
        [unit] = _values(phrase, "U")
        if unit == "box" and self.setting.is_chaos:
            self._found_regions(phrase)
            return
        from_end = False
        if len(phrase) > 2 and phrase[-2].sort == "F":
            side, phrase = phrase[-1].value, phrase[:-2]
            if side in HEADINGS.get(unit, ()):
                self.waiting.append(lambda: self.head(side.reversed(), each=False))
            else:
                from_end = places.number_at(self.grid, unit, side) == -1
        numbers: list[int] = []
        for before, token in zip([phrase[0], *phrase], phrase, strict=False):
            if token.sort == "S":
                numbers.append(places.number_at(self.grid, unit, token.value))
            elif token.sort in "NO" and before.sort == "-":
                if not 0 < numbers[-1] < token.value <= places.count_of(self.grid, unit):
                    raise _UselessError
                numbers += range(numbers[-1] + 1, token.value + 1)
            elif token.sort in "NO":
                numbers.append(token.value)
        self.add(places.numbered(self.grid, unit, [-n if from_end else n for n in numbers]))

    def _found_regions(self, phrase: Phrase) -> None:
        if not self.is_numbered or _values(phrase, "SF-"):
            raise ambiguous(
                'the regions are to be found, so they have no numbers or sides; write "the region '
                'of r1c1", or add "numbered by their first cells in reading order"'
            )
        self.add(places.found_regions(self.grid, _values(phrase, "NO")))

    def numbering(self, phrase: Phrase) -> None:
        """Numbered by their first cells in reading order."""
        firsts = [min(region) for region in self.grid.regions]
        if not self.setting.is_chaos and firsts != sorted(firsts):
            raise refuse("the boxes of this grid are not numbered by their first cells")

    def region(self, phrase: Phrase) -> None:
        """The region of r1c1."""
        if phrase[0].value != "box":
            raise _UselessError
        is_known = bool(self.grid.regions) and not self.setting.is_chaos
        place = places.region_of(self.grid, phrase[-1].value, is_known=is_known)
        place.lead = _REGION_OF
        self.add(place)

    def border(self, phrase: Phrase) -> None:
        """With - at region borders. It holds for the whole code."""
        self.borders[phrase[0].value] = len(self.places)

    def numbers(self, phrase: Phrase) -> None:
        """The value of A; the colour of each cell in row 2."""
        [name] = _values(phrase, "V")
        has_place = phrase[-1].sort == "I"
        if bool(self.setting.plans[name].count) == has_place:
            where = (
                "stands in no cell" if has_place else f'needs cells, as in "the {name} of row 1"'
            )
            raise refuse(f"the layer {name} {where}")

        def read() -> None:
            if self.last.parts[0].numbers:
                raise _UselessError
            self.last.parts = [structs.replace(part, numbers=name) for part in self.last.parts]
            self.last.lead = f"the {name} of"

        if has_place:
            self.waiting.append(read)
        elif self.waiting:
            raise _UselessError
        elif self.joiner in ("+", "plus", "/") and self.last.unit == "number":
            raise ambiguous(f'"{self.joiner}" between numbers may be arithmetic; write "then"')
        else:
            self.add(Place("number", [Part(f"the value of {name}", numbers=name)]))

    def outer_lines(self, phrase: Phrase) -> None:
        """The first two rows; the bottom three rows."""
        end, count, unit = (token.value for token in phrase)
        if unit == "box" and self.setting.is_chaos:
            raise ambiguous('the regions are to be found; write "the region of r1c1"')
        if phrase[0].sort == "S":
            end = places.number_at(self.grid, unit, end)
        if end not in (1, -1) or not 0 < count <= places.count_of(self.grid, unit):
            raise _UselessError
        numbers = range(1, count + 1) if end == 1 else range(-count, 0)
        self.add(places.numbered(self.grid, unit, numbers))

    def side(self, phrase: Phrase) -> None:
        """The top left box; the middle row."""
        if phrase[-1].value == "box" and self.setting.is_chaos:
            self._found_regions(phrase)
        elif phrase[-1].value == "box":
            self.add(places.box_at(self.grid, _values(phrase, "S")))
        elif len(phrase) == 2:
            self.lines(phrase)
        else:
            raise _UselessError

    def diagonal(self, phrase: Phrase) -> None:
        """The positive diagonal; or just "the diagonal", whose ends must follow."""
        if phrase[-1].value != "diagonal" or self.grid.rows != self.grid.columns:
            raise _UselessError
        cells = self.grid.diagonal(rising=phrase[0].value) if len(phrase) > 1 else ()
        self.add(Place("diagonal", [Part("the diagonal", cells)]))

    def cell(self, phrase: Phrase) -> None:
        [cell] = _values(phrase, "C")
        if self.places and self.last.unit == "cells":
            self.between += ">"
        self.add(Place("cells", [Part(str(cell), places.straight(self.grid, cell, cell))]))

    def ends(self, phrase: Phrase) -> None:
        """From r1c1 to r9c9, or from top left to bottom right: a place, or the way through one."""
        sides = _values(phrase, "S")
        corners = [places.corner(self.grid, sides[i : i + 2]) for i in range(0, len(sides), 2)]
        first, *rest = corners or _values(phrase, "C")
        unit = self.last.unit if self.places and ">" not in self.between else ""
        if unit == "layer" and self.last.parts[0].walked:
            self.last.parts = [structs.replace(self.last.parts[0], start=first)]
        elif unit == "diagonal" and not rest:
            opposite = Cell(self.grid.rows + 1 - first.row, self.grid.columns + 1 - first.column)
            if not {first.row, first.column} <= {1, self.grid.rows}:
                raise _UselessError
            self._stretch(first, opposite, unit)
        elif not rest:
            raise _UselessError
        elif unit == "box" and corners == [Cell(1, 1), self.grid.cells[-1]]:
            self.last.directed = True
        else:
            self._stretch(first, rest[0], unit)

    def _stretch(self, first: Cell, last: Cell, unit: str) -> None:
        cells = places.straight(self.grid, first, last)
        if unit == "diagonal" and not self.last.directed:
            slanted = first.row != last.row and first.column != last.column
            if not slanted or set(self.last.cells or cells) != set(cells):
                raise refuse(f"the diagonal does not run from {first} to {last}")
            self.last.parts, self.last.directed = [Part("the diagonal", cells)], True
        else:
            self.add(Place("cells", [Part("the cells", cells)]))

    def layer(self, phrase: Phrase) -> None:
        """Along the path; the shaded cells of row 4; the cells of row 4 that are not shaded."""
        [name] = _values(phrase, "L")
        off = phrase[0].sort == "!"
        if name == EMPTY:
            raise _UselessError

        def keep() -> None:
            if any(part.layer for part in self.last.parts):
                raise _UselessError
            self.last.parts = [structs.replace(p, layer=name, off=off) for p in self.last.parts]
            if phrase[-1].sort == "I":
                self.last.lead = " ".join(token.text for token in phrase)

        if phrase[-1].sort == "I":
            self.waiting.append(keep)
        elif self.places and not {"&", ">"} & set(self.between) and self.last.unit != "layer":
            keep()
            self.between = ""
        elif self.places and self.joiner == "," and "&" in self.between and not self.waiting:
            raise ambiguous(f'the {name} cells may follow or narrow it; write "then" or "only"')
        else:
            plan = self.setting.plans.get(name)
            is_walk = plan is not None and plan.form in WALK_FORMS and name != SHADED
            walked = not off and (is_walk or name in (*WALKS, GOBLIN))
            whole = Part("the grid", self.grid.cells, name, off, walked)
            self.add(Place("layer", [whole]))

    def narrowed(self, phrase: Phrase) -> None:
        """Only the digits on the path; leaving out the shaded cells; empty cells are ignored."""
        [name] = _values(phrase, "L")
        sorts = "".join(token.sort for token in phrase)
        off = ("!" in sorts) != ("K" in sorts or "Z" in sorts)
        starts = not self.places or ">" in self.between
        if name == EMPTY and off:
            self.marks[Mark("", EMPTY)] = 0
        elif name == EMPTY or (sorts.endswith("I") and not starts):
            raise _UselessError
        elif starts and (sorts.endswith("I") or "Y" in sorts):
            kept = [token for token in phrase[sorts.index("L") :] if token.sort in "LDI"]
            self.layer([Token("!", None, "not")] * off + kept)
        elif starts or self.last.unit == "layer" or any(part.layer for part in self.last.parts):
            raise _UselessError
        else:
            self._narrow(name, off)

    def _narrow(self, name: str, off: bool) -> None:
        whole = [place for place in self.places if not place.parts[0].layer]
        if len(whole) > 1:
            raise ambiguous(
                f"the {name} cells may matter in the last place or in all; "
                'write "the cells of row 1 that are on the path" for each place'
            )
        self.last.parts = [structs.replace(p, layer=name, off=off) for p in self.last.parts]

    def mark(self, phrase: Phrase) -> None:
        """With S for shaded cells. It holds for the whole code."""
        [name] = _values(phrase, "L")
        self.marks[Mark(phrase[0].value, name, bool(_values(phrase, "!")))] = len(self.places)

    def size(self, phrase: Phrase) -> None:
        """Of the 9x9 grid."""
        if phrase[0].value != (self.grid.rows, self.grid.columns):
            raise refuse(f"this grid is not {phrase[0].text}")

    def few(self, phrase: Phrase) -> None:
        """The first three digits of some place."""
        end, count = phrase[0].value, phrase[1].value
        self.counts_digits |= not phrase[2].text.startswith(("cell", "square", "zellen", "felder"))

        def cut() -> None:
            part, *more = self.last.parts
            if more or end not in (1, -1) or not 0 < count <= len(part.cells):
                raise _UselessError
            if part.layer or part.region:
                self.last.parts = [structs.replace(part, few=end * count)]
                self.last.directed = True
                return
            cells = part.cells[:count] if end == 1 else part.cells[-count:]
            self.places[-1] = Place("cells", [structs.replace(part, cells=cells)])

        self.waiting.append(cut)

    def count(self, phrase: Phrase) -> None:
        """Nine digits in total, or nine digits each."""
        [count] = _values(phrase, "N")
        if self.places and _values(phrase, "E") and ">" not in self.between:
            if any(len(part.cells) != count for part in self.last.parts):
                raise _UselessError
        elif phrase[-1].sort == "T" or not self.places or len(self.last.cells) != count:
            self.length = count

    def direction(self, phrase: Phrase) -> None:
        """From left to right; upward; each from the bottom."""
        sides = _values(phrase, "S")
        if len(sides) == 2 and sides[0] != sides[1].reversed():
            raise _UselessError
        heading = sides[0].reversed() if sides else phrase[-1].value
        each = phrase[0].sort == "E"
        if self.places and ">" not in self.between:
            self.head(heading, each=each)
            # After "and" it might belong to a place that follows at once, so none may.
            self.between = "H" if "&" in self.between else ""
        else:
            self.waiting.append(lambda: self.head(heading, each=each))

    def head(self, heading: Vector, *, each: bool) -> None:
        last = self.last
        if last.unit == "diagonal" and last.cells and not last.directed:
            span = last.cells[0].to(last.cells[-1])
            if span.down * heading.down + span.right * heading.right < 0:
                last.reverse()
            last.directed = True
            return
        along = [
            place
            for place in self._reach()
            if heading in HEADINGS.get(place.unit, ()) and not place.directed
        ]
        if not along:
            self._across(heading)
        elif heading in (RIGHT, DOWN):
            for place in along:
                place.directed = True
        else:
            self._reverse(along, each=each)

    def _across(self, heading: Vector) -> None:
        """A direction that only restates the order in which the last place is read anyway."""
        last = self.last
        if last.unit in ("box", "layer") and heading == RIGHT:
            self.order([Token("W", "reading", "")])
        elif last.unit in ("box", "layer"):
            if heading != DOWN or not last.directed:
                raise _UselessError
        elif not (last.directed and heading == NUMBERED.get(last.unit) and _ascending(last)):
            raise _UselessError

    def _reach(self) -> list[Place]:
        """The places since the last "then"."""
        start = max((i for i, place in enumerate(self.places) if place.apart), default=0)
        return self.places[start:]

    def _reverse(self, chosen: list[Place], *, each: bool) -> None:
        if len(chosen) > 1 and not each:
            raise ambiguous(
                "the direction may be meant for the last place or for all; "
                'write "then" between them, or "both" before the direction'
            )
        for place in chosen:
            place.reverse()
            place.directed = True

    def backward(self, phrase: Phrase) -> None:
        each = phrase[0].sort == "E"
        if phrase[-1].sort == "I":
            self.waiting.append(lambda: self._reverse_one(self.last))
            return
        if not self.last.cells or self.last.directed:
            raise _UselessError
        if len(self.last.parts) > 1 and not each:
            raise ambiguous('the whole may be reversed or each part; write "each reversed"')
        self._reverse([place for place in self._reach() if not place.directed], each=each)

    def _reverse_one(self, place: Place) -> None:
        if len(place.parts) > 1 or not place.cells:
            raise _UselessError
        self._reverse([place], each=False)

    def order(self, phrase: Phrase) -> None:
        """In reading order; row by row."""
        last, order = self.last, phrase[0].value
        if order == "reading" and last.unit == "column" and len(last.parts) > 1:
            raise ambiguous('reading order may cross the columns or not; write "row by row"')
        if order == "reading" and last.unit == "layer":
            order = "row"
        if last.unit == "cells" or (last.directed and last.unit != "box") or not last.cells:
            raise _UselessError
        if order not in ("reading", last.unit) and (last.unit, order) != ("box", "row"):
            last.merge(order)
        last.directed = True


def _ascending(place: Place) -> bool:
    starts = [min(part.cells) for part in place.parts]
    return starts == sorted(starts)


_COUNTED_FROM = r"(?:FS(?!S|-S))?"
_LAYER = r"E?D?!?I?LD?"
_GRAMMAR: list[tuple[str, Callable[[_Reader, Phrase], None]]] = [
    (r"X&?N+", _Reader.nothing),
    (r"OND", _Reader.few),
    (r"UID?C(?!-C)", _Reader.region),
    (r"(?:DI)?VD?(?:(?:IE?D)?I(?=E?D?[UOSGCL]))?", _Reader.numbers),
    (r"B", _Reader.border),
    (r"P", _Reader.numbering),
    (r"[OS]NU", _Reader.outer_lines),
    (r"E?N-?D[ET]?", _Reader.count),
    (r"F?SS-SS|F?C-C|FC|FSS(?!U)", _Reader.ends),
    (r"E?(?:F?S-S|FS(?!S)|H)", _Reader.direction),
    (r"SSU|SU(?!FS(?!-S))", _Reader.side),
    (rf"UD?N(?:[&>-]?N(?!D))*{_COUNTED_FROM}|[OS](?:[&>-][OS])*U{_COUNTED_FROM}", _Reader.lines),
    (r"G?U", _Reader.diagonal),
    (r"C", _Reader.cell),
    (rf"M{_LAYER}", _Reader.mark),
    (rf"(?:[YK]{_LAYER}Y?|{_LAYER}[YZ])(?:I(?=[UOSG]))?", _Reader.narrowed),
    (r"(?:!I?)?LD?(?:I(?=[UOSG]))?", _Reader.layer),
    (r"Q", _Reader.size),
    (r"E?R(?:I(?=[UOSG]))?", _Reader.backward),
    (r"W", _Reader.order),
    (r"[&>IDTY()]|E(?!O[U&])|F(?=[UOG])|-(?!.*U)|^-", _Reader.small_word),
]


def read_instruction(text: str, grid: Grid, setting: Setting | None = None) -> Instruction:
    """Read a solution-code instruction, or refuse it and name the part at fault.

    >>> print(read_instruction("The last row, then column 1 upwards", Grid.standard(9)))
    row 9 from r9c1 to r9c9, then column 1 from r9c1 to r1c1
    """
    if len(text) > LONGEST_INSTRUCTION:
        raise LimitError("too-large", f"an instruction has at most {LONGEST_INSTRUCTION} letters")
    setting = setting or Setting()
    words = tokens(text, setting.plans)
    sorts, at = "".join(word.sort for word in words), 0
    reader = _Reader(grid, setting, is_numbered="P" in sorts)
    while at < len(words):
        end, method = next(
            ((m.end(), method) for p, method in _GRAMMAR if (m := re.compile(p).match(sorts, at))),
            (at + 1, None),
        )
        try:
            if method is None:
                raise _UselessError
            method(reader, words[at:end])
        except _UselessError:
            part = " ".join(word.text for word in words[at:end])
            raise refuse(f'this part of the instruction is not understood: "{part}"') from None
        if method is not _Reader.numbers:
            said = (word.text for word in words[at:end] if word.sort == "D")
            reader.says_values |= any(word.startswith("value") for word in said)
        at = end
    return _finished(reader)


def _finished(reader: _Reader) -> Instruction:
    parts = tuple(part for place in reader.places for part in place.parts)
    if not parts or reader.waiting or reader.between.rstrip("&)").endswith((">", "I")):
        raise refuse("the instruction ends before it says which cells to read")
    if any(part.numbers and part.layer and not part.cells for part in parts):
        raise refuse("a number that stands in no cell is on no layer")
    if not all(part.cells for p in reader.places if p.unit != "number" for part in p.parts):
        raise ambiguous("which diagonal is meant? Name its ends, such as r9c1 to r1c9")
    positions = (*reader.marks.values(), *reader.borders.values())
    if any(0 < before < len(reader.places) for before in positions):
        raise ambiguous("a mark may hold for one place or for all; put it after the last one")
    grid, setting = reader.grid, reader.setting
    if reader.says_values and any(setting.revalued.intersection(part.cells) for part in parts):
        raise ambiguous(
            "a cell's value may differ from its digit here, and a code of values is not supported; "
            'write "digits" if they are meant'
        )
    if grid.blanks and reader.counts_digits and Mark("", EMPTY) in reader.marks:
        raise ambiguous('the first or last digits may count the empty cells or not; write "cells"')
    marks, border = tuple(reader.marks), _border(reader, parts)
    instruction = Instruction(parts, grid, setting, reader.length, marks, border)
    if not (instruction.needs_layers or marks or border or any(part.layer for part in parts)):
        instruction.require_length(sum(len(part.cells) for part in parts))
    return instruction


def _border(reader: _Reader, parts: Sequence[Part]) -> str:
    """The sign at region borders, if there is one."""
    if len({sign for sign, _ in reader.borders}) > 1:
        raise ambiguous("the instruction gives two signs to region borders")
    for sign, separates in reader.borders:
        if parts[1:] and (separates or any(len(part.cells) == 1 for part in parts)):
            raise ambiguous(
                f"{sign} may stand between the places or not; "
                f'name whole rows or columns, "with {sign} at region borders"'
            )
    return next((sign for sign, _ in reader.borders), "")
