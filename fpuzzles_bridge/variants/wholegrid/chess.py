"""Rules on equal digits a chess move apart."""

from collections.abc import Iterable, Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.parts import Part, Say, each_pair, with_number
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, any_of, implies, unequal
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, KNIGHT, Cell, Vector
from fpuzzles_bridge.rules.binding.binders.grid_rules import bind_grid_rule
from fpuzzles_bridge.rules.binding.checks.link_settings import add_hint
from fpuzzles_bridge.rules.binding.checks.titles import add_title
from fpuzzles_bridge.rules.binding.registry import Rule, binds
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class ChessRule(GridRule, frozen=True):
    """Where `digits` is not None, the rule holds only for those digits."""

    digits: tuple[int, ...] | None = None

    def kept_apart(self, code: str, scope: Scope, moves: Iterable[Vector], say: Say) -> Part:
        differ = unequal(X, Y)
        if self.digits is not None:
            differ = implies(among(X, self.digits), differ)
        if scope.grid.blanks:
            differ = implies(unequal(X, 0), differ)
        return each_pair(code, scope.digit, scope.pairs(moves), differ, say)


class AntiKnight(ChessRule, frozen=True, tag="anti-knight"):
    """Cells a knight's move apart hold different digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} repeats a knight's move apart: {a} {b}"
        yield self.kept_apart("knight-repeat", scope, KNIGHT, say)


class AntiKing(ChessRule, frozen=True, tag="anti-king"):
    """Cells a king's move apart hold different digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} repeats a king's move apart: {a} {b}"
        yield self.kept_apart("king-repeat", scope, KING, say)


class AntiQueen(ChessRule, frozen=True, tag="anti-queen"):
    """Cells on one diagonal, of any length, hold different digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        moves = [Vector(n, n * side) for n in range(1, scope.grid.rows) for side in (-1, 1)]
        say = "{x} repeats a queen's move apart: {a} {b}"
        yield self.kept_apart("queen-repeat", scope, moves, say)


class AntiLeaper(ChessRule, frozen=True, tag="anti-leaper"):
    """Cells `leap` apart, so far one way and so far the other, hold different digits."""

    leap: tuple[int, int] = (1, 3)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(any(self.leap) and min(self.leap) >= 0, "needs a leap to another cell")

    def parts(self, scope: Scope) -> Iterator[Part]:
        def say(a: Cell, b: Cell, x: int, y: int) -> str:
            rows, columns = map(abs, a.to(b))
            return f"{x} repeats a leap of {rows} and {columns} apart: {a} {b}"

        legs = (self.leap, self.leap[::-1])
        moves = {Vector(a * sign.down, b * sign.right) for a, b in legs for sign in DIAGONAL}
        yield self.kept_apart("leap-repeat", scope, sorted(moves), say)


class KnightTwins(ChessRule, frozen=True, tag="knight-twins"):
    """Each digit stands again a knight's move away."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        digits = scope.grid.digits if self.digits is None else self.digits
        for cell in scope.grid.cells:
            seen = scope.grid.neighbours(cell, KNIGHT)
            has_twin = all_of(
                any_of((~scope.holds(cell, digit), *(scope.holds(other, digit) for other in seen)))
                for digit in digits
            )
            say = f"{{x}} at {cell} has no other {{x}} a knight's move away"
            yield Part(has_twin, "no-knight-twin", (cell,), with_number(scope.digit(cell), say))


add_look(AntiQueen, "anti-queen")
add_look(AntiLeaper, "anti-leaper")
add_look(KnightTwins, "knight twins")
add_look(AntiKnight, "anti-knight")
add_look(AntiKing, "anti-king")


add_wordings(
    __name__,
    r"""
name anti-knight
    called anti knight [move]
    called knight [move] (<pause> | rule | sudoku)
    means anti-knight
name anti-king
    called anti king [move]
    called king [move] (<pause> | rule | sudoku)
    means anti-king

name anti-king-and-knight
    called (anti king or anti knight | anti knight or anti king) <heads>
    means anti-king
    means anti-knight

part in-chess
    [as/like] in chess
    , as in chess ,
    \( [as/like] [in] chess \)
part piece
    [chess [piece] | \( chess \)] (knight {knight} | king {king})
part l-shape
    \( [ie] (2 [cell/square] in 1 direction and 1 [cell/square] in other | l shape) \)
part chess-move
    [single/1] <piece> [<in-chess>] move/jump/leap/step [<in-chess> | <l-shape>] [or/and [by] <piece> move [<in-chess>]]
    [either] <piece> or/and <piece> move [<in-chess>]
    either <piece> move or <piece> move [<in-chess>]
    [single/1] move of <piece> [<in-chess>]

rule anti-knight
    means (all (pairs knight it/grid) (distinct this))
    also anti-king if:king
    on nothing
rule anti-king
    means (all (pairs king/diagonal it/grid) (distinct this))
    on nothing
rule anti-knight digits:only
    means (all (pairs knight it) (not (both (all-pass this (among/= *only)) (same this))))
    on nothing
rule anti-king digits:only
    means (all (pairs king it) (not (both (all-pass this (among/= *only)) (same this))))
    on nothing
say anti-knight digits=no: Cells a knight's move apart cannot contain the same digit.
say anti-knight: Two equal digits from {digits} cannot be a knight's move apart.
say anti-king digits=no: Cells a king's move apart cannot contain the same digit.
say anti-king: Two equal digits from {digits} cannot be a king's move apart.

part queen-move
    [single] [chess | \( chess \)] queen [<in-chess>] move [<in-chess>]
part queen-apart
    [be] (join by <queen-move> | [in] <queen-move> (apart | away) [from each other] | in <queen-move> of each other)
phrase queens
    [2] [same/equal] digit from <digits:digits> not <queen-apart>
    [2] <digits:digits> not (<queen-apart> | share diagonal | see each other (diagonally | by <queen-move>))
    no 2 <digits:digits> [may] (<queen-apart> | share diagonal)
    <cells> [that] <queen-apart> not both be/have <digits:digits>
    for [kropki | <noun>] digit [\(] <digits:digits> [\)] , same/equal digit not (<queen-apart> | share diagonal)
phrase
    <start> anti queen [rule] <heads>
rule anti-queen digits
    needs queens digits
    on nothing
phrase all-queens
    same/equal digit not (<queen-apart> | share diagonal)
rule anti-queen
    needs all-queens
    on nothing
say anti-queen digits=no: Equal digits cannot be a queen's move apart.
say anti-queen: Two equal digits from {digits} cannot be a queen's move apart.

phrase leaps
    <cells> [that be] (camel move apart | join by camel move) <not-same> {leap=1,3}
    [2] same/equal digit [from <digits:digits>] not be leap of <two:leap> apart
rule anti-leaper leap digits
    needs leaps leap
    on nothing
say anti-leaper digits=no: Equal digits cannot be a leap of {leap} apart.
say anti-leaper: Two equal digits from {digits} cannot be a leap of {leap} apart.
phrase camel-explained
    camel move be like elongated knight in chess - it make \( 1 , 3 \) jump
aside camel
    needs camel-explained
    on anywhere
    after anti-leaper

part sees-itself
    see (at least 1 | another) same digit by/via/at <chess-move>
phrase twins
    [each/all] <some-digits> <sees-itself>
phrase all-twins
    each/all digit <sees-itself>
rule knight-twins digits
    needs twins knight
    on nothing
rule knight-twins
    needs all-twins knight
    on nothing
say knight-twins digits=no: Every digit sees at least one identical digit by a knight's move.
say knight-twins: Every digit from {digits} sees at least one identical digit by a knight's move.
""",  # noqa: E501
)


bind_grid_rule(AntiQueen)
bind_grid_rule(AntiLeaper)
bind_grid_rule(KnightTwins)


def _replacing(constraint: Constraint, rule: Rule) -> None:
    """The text's form of a rule replaces the native one: "for 4s and 8s only"."""
    ledger = rule.ledger
    rule.add(constraint)
    for native in ledger.natives:
        if native.kind == constraint.kind and native not in ledger.evidence:
            ledger.overruled.add(native)
    ledger.overruled.discard(constraint)


def _bind_chess_rule(kind: type[ChessRule]) -> None:
    @binds(kind)
    def bind(rule: Rule) -> None:
        digits = rule.values.get("digits")
        stated = [c for c in rule.ledger.evidence if isinstance(c, kind) and c.digits]
        if rule.named and stated:
            rule.add(stated[0])
        else:
            _replacing(kind(digits=None if digits is None else tuple(digits)), rule)


_bind_chess_rule(AntiKnight)
_bind_chess_rule(AntiKing)
add_hint("antiknight", AntiKnight())
add_hint("antiking", AntiKing())
add_title(AntiKnight, "knight", r"anti\W?knight")
add_title(AntiKing, "king", r"anti\W?king")


def examples() -> list[Example]:
    return [
        Example(AntiQueen(digits=(4,)), "11", {"queen-repeat": "44"}, at("r1c4 r3c2")),
        Example(AntiLeaper(), "12", {"leap-repeat": "11"}, at("r1c1 r4c2")),
        Example(KnightTwins(digits=(2,)), "221", {"no-knight-twin": "213"}, at("r1c1 r2c3 r3c2")),
        Example(AntiKnight(), "12", {"knight-repeat": "11"}, at("r1c1 r2c3")),
        Example(AntiKing(), "12", {"king-repeat": "11"}, at("r2c2 r3c3")),
        Example(AntiKing(digits=(2,)), "11", {"king-repeat": "22"}, at("r2c2 r3c3")),
    ]
