"""A puzzle as a script: each sentence stands above its clues, and each unread item is marked."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.puzzle import Clue, Puzzle, Reading, Unread
from fpuzzles_bridge.rules.shapes.figure import Figure, bulbs_of, colour_name
from fpuzzles_bridge.rules.understanding import Study, sentences_of
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.applying.rule_text import can_state
from fpuzzles_bridge.script.language.printing import printed
from fpuzzles_bridge.script.scene.figures import ListedFigure, figures_behind, listed, shown_by
from fpuzzles_bridge.script.writing import calls, layout
from fpuzzles_bridge.variants.script_rules import ScriptRule

_LIKE = (("line", "thermometer"), ("cell", "region"), ("cage", "region"), ("arrow", "pointer"))
_IN_A_CELL = ("cell", "circle", "square", "diamond")


@dataclass(eq=False)
class _Piece:
    """A part of the rule text, as a rule one sentence, with the white space that follows it."""

    text: str
    ids: list[str]
    clues: list[Clue] = field(default_factory=list)


class Printer:
    """`drawn` holds the ids of the drawings that the script shows, in one way or another."""

    def __init__(self, puzzle: Puzzle, study: Study) -> None:
        self.puzzle, self.grid, self.reading = puzzle, puzzle.grid, puzzle.reading or Reading()
        self.said = sentences_of(puzzle.rules, self.grid)
        self.status = {each.id: each.status for each in self.reading.sentences}
        self.finish = kinds.completed(puzzle.constraints, self.grid)
        self.drawings = {each.id: each for each in puzzle.scene.drawings}
        self.drawn: set[str] = set()
        self.figures: dict[object, list[Figure]] = defaultdict(list)
        self.paints: dict[str, set[object]] = defaultdict(set)
        bulbs = set(bulbs_of(study.figures))
        for figure in (each for each in study.figures if each not in bulbs and not each.faint):
            self.paints[f"{figure.form} {colour_name(figure.colour)}"].add(figure.colour)
            for id_ in figure.drawings:
                self.figures[id_].append(figure)
        groups = figures_behind(study)
        self.behind = {
            (item.unread.text, item.unread.cells): groups.get(item.unread.id, [])
            for item in study.items
        }
        self.pieces, self.unsaid = list(self._cut()), _Piece("", [])
        self.first: list[Clue] = []
        self._place_clues()

    def _cut(self) -> Iterator[_Piece]:
        """The pieces make up the text exactly."""
        text, start, at = self.puzzle.rules, 0, 0
        letters = [n for n, letter in enumerate(text) if not letter.isspace()]
        gist, ids = "".join(text.split()), []
        for id_, each in self.said.items():
            ids.append(id_)
            words = "".join(each.text.split())
            if not words or (found := gist.find(words, at)) < 0:
                continue
            at = found + len(words)
            if at < len(letters) and letters[at] > letters[at - 1] + 1:
                yield _Piece(text[start : letters[at]], ids)
                start, ids = letters[at], []
        if text[start:]:
            yield _Piece(text[start:], ids)

    def _place_clues(self) -> None:
        """A clue below an unread sentence would answer it."""
        homes = {
            id_: piece
            for piece in self.pieces
            if all(self.status.get(each) in ("rule", "harmless") for each in piece.ids)
            for id_ in piece.ids
        }
        has_terms = any(isinstance(rule, ScriptRule) for rule in self.puzzle.constraints)
        for clue in (clue for clue in self.puzzle.clues if not clue.overruled):
            rule = clue.constraint
            is_walk = not isinstance(rule, ScriptRule) and any(
                p.form != "shade" for p in rule.plans
            )
            if has_terms and (rule.declares or is_walk):
                self.first.append(clue)
                continue
            fitting = [i for i in clue.sentences if i in homes and can_state([self.said[i]], rule)]
            named = (
                i for i in fitting if any(s.name == rule.kind for s in self.said[i].statements)
            )
            first = next(named, fitting[0] if fitting else "")
            homes.get(first, self.unsaid).clues.append(clue)

    def text(self, settled: Collection[str], unread: Sequence[Unread], ending: str) -> str:
        """The sentences `settled` are marked as read, and the items `unread` as not."""
        puzzle, names = self.puzzle, (f"t{n}" for n in count(1))
        about = (("title", puzzle.title), ("author", puzzle.author))
        head = [layout.text_call(word, text) for word, text in about if text]
        head.append(calls.grid_call(self.grid))
        if givens := puzzle.given_digits:
            rows = [list(map(givens.get, self.grid.row(n + 1))) for n in range(self.grid.rows)]
            head.append(layout.rows_call("givens", rows))
        if puzzle.scene.lit is not None:
            head.append(layout.call("fog", layout.arguments(puzzle.scene.lit)))
        blocks = [head, *map(self._unread_block, self._other_items())]
        blocks += [[_unread_call(item)] for item in unread]
        self.layers: dict[object, str] = {}
        blocks += self._declarations(names)
        is_bare = False
        for piece in self.pieces:
            lines = [*self._sentence(piece, settled), *self._clues(piece, names)]
            was_bare, is_bare = is_bare, not piece.clues and lines[0].startswith(("rule", "note"))
            if was_bare and is_bare:
                blocks[-1] += lines
            else:
                blocks.append(lines)
        if self.unsaid.clues or not self.pieces:
            heading = 'rule("")  # No sentence speaks of what follows.'
            blocks.insert(
                len(blocks) - self._has_code_line(), [heading, *self._clues(self.unsaid, names)]
            )
        return "\n\n".join([*map("\n".join, blocks), *filter(None, [ending])]) + "\n"

    def _declarations(self, names: Iterator[str]) -> Iterator[list[str]]:
        """What other rules speak of must come before them, and so before its own sentence."""
        for clue in sorted(self.first, key=lambda clue: isinstance(clue.constraint, ScriptRule)):
            ids = [id_ for id_ in clue.sentences if self.status.get(id_) == "rule"]
            heading = layout.call("explain", layout.arguments(ids)) if ids else 'rule("")'
            yield [heading, *self._clues(_Piece("", [], [clue]), names)]

    def _other_items(self) -> list[Unread]:
        return [item for item in self.reading.unread if item.kind in ("drawing", "data")]

    def _unread_block(self, item: Unread) -> list[str]:
        figures = self.behind.get((item.text, item.cells), [])
        drawn = [self._draw(figure) for figure in figures]
        if not drawn or not all(drawn):
            return [
                "# UNREAD: state its rule if it has one, and delete this call.",
                _unread_call(item),
            ]
        self.drawn.update(shown_by(figures))
        heading = "# UNREAD: state a rule on these figures, or delete them if they are decoration."
        return [heading, *(line for lines in drawn for line in lines)]

    def _draw(self, figure: Figure) -> list[str]:
        parts: Sequence[ListedFigure] = listed(figure, self.drawings)
        found = [calls.draw_calls(part, self.grid, self._colour(figure)) for part in parts]
        return [line for lines in found for line in lines] if all(found) else []

    def _colour(self, figure: Figure) -> str:
        """Two shades with one name keep their codes, as the text may tell them apart."""
        is_alone = len(self.paints[f"{figure.form} {colour_name(figure.colour)}"]) < 2
        return calls.colour_word(figure) if is_alone else figure.colour.hex

    def _has_code_line(self) -> bool:
        *before, last = [piece.text for piece in self.pieces] or [""]
        is_apart = bool(before) and re.search(r"\S\n\Z", before[-1]) is not None
        is_plain = last == f"Solution code: {' '.join(self.reading.code_spec.split())}"
        return is_apart and is_plain and bool(self.reading.code_spec) and not self.pieces[-1].clues

    def _sentence(self, piece: _Piece, settled: Collection[str]) -> list[str]:
        statuses = {self.status.get(id_) for id_ in piece.ids}
        is_last, marked = piece is self.pieces[-1], [i for i in piece.ids if i in settled]
        text = piece.text if is_last else re.sub(r"(?<=\S)\n\Z", "", piece.text)
        if is_last and self._has_code_line() and not marked and "unread" not in statuses:
            return [layout.text_call("solution_code", self.reading.code_spec)]
        if "unread" in statuses:
            return [
                "# UNREAD: state its rules below it, or make it a note.",
                layout.text_call("rule", text),
            ]
        if piece.clues:
            tie = [layout.call("explain", layout.arguments(piece.ids))] if marked else []
            return [layout.text_call("rule", text), *tie]
        is_note = marked or statuses <= {"harmless", "ignored"}
        return [layout.text_call("note" if is_note else "rule", text)]

    def _clues(self, piece: _Piece, names: Iterator[str]) -> Iterator[str]:
        terms = [clue for clue in piece.clues if isinstance(clue.constraint, ScriptRule)]
        for figure in dict.fromkeys(f for clue in terms for f in self._figures_of(clue)):
            if lines := self._draw(figure):
                self.drawn.update(shown_by([figure]))
                yield from lines
        for clue in piece.clues:
            if isinstance(clue.constraint, ScriptRule):
                lines = printed(clue.constraint.saved, self._held, names, self.layers).lines
                yield from map(layout.wrapped, lines)
            else:
                yield self._clue(clue)

    def _figures_of(self, clue: Clue) -> list[Figure]:
        cells = set(clue.constraint.involved)
        found = (figure for id_ in clue.drawings for figure in self.figures.get(id_, ()))
        return [figure for figure in dict.fromkeys(found) if not cells.isdisjoint(figure.cells)]

    def _held(self, rule: Constraint) -> str:
        return f"{kinds.word_of(type(rule))}({', '.join(calls.clue_call(rule, self.grid, None))})"

    def _clue(self, clue: Clue) -> str:
        """A clue in its setter's colour. A mark in a cell also keeps its shape."""
        rule, figures = clue.constraint, self._figures_of(clue)
        look, word, colour = look_of(rule), kinds.word_of(type(rule)), ""
        self.drawn.update(clue.drawings)
        forms = {look.form, *(form for like in _LIKE if like[0] == look.form for form in like)}
        shown = next((figure for figure in figures if figure.form in forms), None)
        if shown and "colour" in kinds.extra_keywords(type(rule)):
            colour = self._colour(shown)
            colour = (
                ""
                if colour == look.word or colour_name(shown.colour) == look.word == "black"
                else colour
            )
        parts = calls.clue_call(rule, self.grid, self.finish, colour)
        is_mark = figures and figures[0].form in _IN_A_CELL and not figures[0].text
        if (
            is_mark
            and not shown
            and rule.cells == figures[0].cells
            and parts[0] == str(rule.cells[0])
        ):
            parts[:1] = self._draw(figures[0]) or parts[:1]
        return layout.call(word, parts)


def _unread_call(item: Unread) -> str:
    text = f"{item.text} ({item.reason})" if item.kind != "data" and item.reason else item.text
    return layout.call("unread", layout.arguments((text[:400], *item.cells)))
