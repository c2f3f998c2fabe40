"""What is found in a script's text, and changed in it, without running it."""

import ast
import re

from fpuzzles_bridge.script.language import ScriptError, mistake
from fpuzzles_bridge.script.language.parsing import ScriptText

_MAY_KEEP_A_TRUTH = r"(?m)(?:^|[;:])[ \t]*+\w++[ \t]*+=(?!=)"


def refuse_unread_truths(text: str) -> None:
    """A truth on digits that is kept under a name which nothing reads is a lost rule."""
    if not re.search(_MAY_KEEP_A_TRUTH, text):
        return
    source = ScriptText(text)
    nodes = list(ast.walk(source.parse()))
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    for node in (each for each in nodes if isinstance(each, ast.Assign)):
        [target, *others] = node.targets
        is_unread = isinstance(target, ast.Name) and target.id not in read and not others
        called = map(_called, ast.walk(node.value))
        if is_unread and _is_truth(node.value) and not {"digit", "value"}.isdisjoint(called):
            complaint = "this truth is never used; to state a rule, write require(...)"
            raise ScriptError.at(source.place(node), mistake(complaint))


def _is_truth(node: ast.expr) -> bool:
    if isinstance(node, ast.ListComp | ast.GeneratorExp):
        return _is_truth(node.elt)
    return isinstance(node, ast.Compare | ast.BoolOp) or _called(node) in ("all", "any")


def _called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def without_solution(text: str) -> str:
    r"""The text without its calls of `solution`. Every other line keeps its number.

    >>> without_solution('sudoku(4)\nsolution(\n"1234")\nodd(r1c1); solution("1")')
    'sudoku(4)\n\n\nodd(r1c1); pass'
    """
    if "solution" not in text:
        return text
    source = ScriptText(text)
    nodes = [
        node
        for node in ast.walk(source.parse())
        if isinstance(node, ast.Expr) and _called(node.value) == "solution"
    ]
    lines = source.text.encode().split(b"\n")
    for node in sorted(nodes, key=lambda each: (each.lineno, each.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        is_alone = not before and not after.strip().startswith(b";")
        lines[first : last + 1] = [b"" if is_alone else before + b"pass" + after]
        lines[first + 1 : first + 1] = [b""] * (last - first)
    return b"\n".join(lines).decode()
