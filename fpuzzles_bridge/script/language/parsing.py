"""A script's text as a tree, with the place of each node."""

import ast
import re
import warnings
from itertools import islice

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import Place, ScriptError, mistake

Node = ast.expr | ast.stmt
_LONGEST_QUOTE = 2_000
_HINTS = {
    "&&": "write `and`",
    "||": "write `or`",
    "=>": "write >= or implies(a, b)",
    "->": "write implies(a, b)",
    "≠": "write !=",
    "≤": "write <=",
    "≥": "write >=",
    "−": "write -",
    "×": "write *",
    **dict.fromkeys("“”‘’", "write straight quotes"),
    "```": "leave out the ``` lines",
}


class ScriptText:
    def __init__(self, text: str) -> None:
        text = text.removeprefix("\ufeff")
        self.text = _unfenced(re.sub(r"\r\n?", "\n", text[: 2 * limits.SOURCE.most + 2]))
        self.sizes: dict[ast.AST, int] = {}
        """How many nodes lie within each, which is the price of running it."""
        self._lines: list[bytes] = []
        self._places: dict[Node, Place] = {}

    def parse(self) -> ast.Module:
        if len(self.text) > limits.SOURCE.most:
            raise ScriptError.at(self._at(limits.SOURCE.most), limits.SOURCE.error())
        if stray := re.search("[\0\ud800-\udfff]", self.text):
            raise ScriptError.at(self._at(stray.start()), mistake("this character is not text"))
        self._lines = self.text.encode().split(b"\n")
        self._check_counts()
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.text)
        except SyntaxError as error:
            raise self._syntax_error(error) from None
        except (RecursionError, MemoryError):
            longest = max(range(len(self._lines)), key=lambda n: len(self._lines[n]))
            raise ScriptError.at(Place(longest + 1, 1), limits.NESTING.error()) from None
        except ValueError as error:
            raise ScriptError.at(Place(1, 1), mistake(str(error))) from None
        self._measure(tree)
        return tree

    def _at(self, offset: int) -> Place:
        line = self.text.count("\n", 0, offset) + 1
        return Place(line, offset - self.text.rfind("\n", 0, offset))

    def _check_counts(self) -> None:
        """Python's parser takes much memory for each word, and quadratic time over f-strings."""
        counted = {limits.WORDS: r"\w+|[^\w ]"}
        if re.search("(?i)(?<![g-qs-z])(fr?|rf)['\"]", self.text):
            counted[limits.BRACES] = "{"
        for limit, pattern in counted.items():
            if excess := next(islice(re.finditer(pattern, self.text), limit.most, None), None):
                raise ScriptError.at(self._at(excess.start()), limit.error())

    def _syntax_error(self, error: SyntaxError) -> ScriptError:
        place = Place(max(error.lineno or 1, 1), max(error.offset or 1, 1))
        if re.match("too many (nested|levels)", error.msg):
            return ScriptError.at(place, limits.NESTING.error())
        if error.msg.startswith("Exceeds the limit"):
            return ScriptError.at(place, limits.DIGITS.error())
        hint = next((f"; {say}" for sign, say in _HINTS.items() if sign in (error.text or "")), "")
        return ScriptError.at(place, mistake(f"{error.msg}{hint}"))

    def _measure(self, tree: ast.Module) -> None:
        level: list[ast.AST] = [tree]
        parents: list[tuple[ast.AST, list[ast.AST]]] = []
        for _ in range(limits.NESTING.most):
            found = [(node, _children(node)) for node in level]
            parents += found
            level = [child for _, children in found for child in children]
        for node in level:
            if isinstance(node, Node):
                raise self.placed(node, limits.NESTING.error())
        for node, children in reversed(parents):
            self.sizes[node] = 1 + sum([self.sizes.get(child, 1) for child in children])

    def place(self, node: Node) -> Place:
        if node not in self._places:
            lines = self._lines[node.lineno - 1 : node.end_lineno] or [b""]
            column = len(lines[0][: node.col_offset].decode(errors="ignore")) + 1
            lines[-1] = lines[-1][: node.end_col_offset]
            lines[0] = lines[0][node.col_offset :]
            text = b"\n".join(lines)[:_LONGEST_QUOTE].decode(errors="ignore")
            self._places[node] = Place(node.lineno, column, text)
        return self._places[node]

    def placed(self, node: Node, error: InputError | RecursionError) -> ScriptError:
        cause = limits.CALLS.error() if isinstance(error, RecursionError) else error
        return cause if isinstance(cause, ScriptError) else ScriptError.at(self.place(node), cause)


def _unfenced(text: str) -> str:
    """A script as it is copied from a chat, without the fence around it. Lines keep their place."""
    opening, body = re.match(r"(\s*+)```\w*+[ \t]*+(?=\n)", text), text.rstrip()
    if opening and body.endswith("\n```"):
        return opening[1] + body[opening.end() : -3]
    return text


def _children(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, (ast.Name, ast.Constant)):
        return []
    return [child for child in ast.iter_child_nodes(node) if child._fields]
