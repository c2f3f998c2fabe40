"""An error gives its place, and says what would be right."""

import pickle

import pytest

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.script.language import Function, ScriptError, run
from tests.script.language.hosts import Bare, ran


def error_of(source):
    with pytest.raises(ScriptError) as caught:
        ran(source)
    return caught.value


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("require(digti(r1c1) == 1)", "did you mean digit?"),
        ("total = 1\nkeep(totl)", "did you mean total?"),
        ("cage.numbr", "did you mean number?"),
        ("r1c1.col", "did you mean column?"),
        ("r1c1.digit", "write digit(cell)"),
        ("sorted([], revers=1)", "did you mean reverse?"),
        ("digit()", "digit(cell) needs cell"),
        ("digit(r1c1, r1c2)", "at most 1 argument"),
        ("digit(r1c1, cell=r1c1)", "given cell twice"),
        ("r1c1 = 5", "is a cell"),
        ("import math", "built in"),
        ("math.prod([])", "built in"),
        ("product([a, b])", "write prod"),
        ("a / 2", "write //"),
        ("x = 0.5", "whole"),
        ("require(a > 1 && b > 1)", "write `and`"),
        ("assert a > b", "require"),
        ("a > b", "require"),
        ("1 < 2", "require"),
        ("[x > 1 for x in (a, b)]", "require"),
        ("(require(x > 1) for x in (a, b))", "never run"),
        ("require", "does nothing"),
        ("require(x > 1 for x in (a, b))", "all(...)"),
        ("require(r1c1 != 5)", "digit(cell)"),
        ("require(5 not in cage)", "digit(cell)"),
        ("require(5 not in set(cage))", "digit(cell)"),
        ("require(r1c1 not in {1, 2})", "digit(cell)"),
        ("require(r1c1 < a)", "digit(cell)"),
        ("require(sum(cage) == 3)", "digit(cell)"),
        ("require(r1c1 + r1c2 == 3)", "digit(cell)"),
        ("require(distinct(cage))", "digit(c)"),
        ("require(digit != 3)", "call it"),
        ("require([a, b] != (1, 2))", "never equal"),
        ("require(a != [1, 2])", "never equal"),
        ("require(a is 1)", "write =="),
        ("require((a > 1) is True)", "write =="),
        ("require(~(a > 1))", "write `not`"),
        ("require(a > 1 & b > 1)", "brackets"),
        ("while a > 1: pass", "for loop"),
        ("x = {a: 1}", "as a key"),
        ("x = {c: 1 for c in cells if digit(c) > 1}", "cannot be filtered"),
        ("x = [1, 2]\nx[a] = 1", "known number"),
        ("x = [a, b]\nx.remove(1)", "what to remove"),
        ("x = set()\nx.add(a)", "gather a list"),
        ("x = []\nif a > 1: x.append(1)", "comprehension"),
        ("x = []\ny = a > 1 and x.append(1)", "comprehension"),
        ("x = []\ny = any(v > 1 or x.append(1) for v in (a, b))", "comprehension"),
        ("x = [1]\ny = x if a > 1 else [2]\ny += [3]", "cannot be changed"),
        ("if a > 1: x = 1\nrequire(x == 1)", "set it before"),
        ("if a > 1: keep(1)", "keep cannot be used under"),
        ("[x for x in (a, b) if x > 1][0]", "no fixed places"),
        ("for x in [[1], [1, 2]][a]: pass", "out of range"),
        ("str(a)", "x // 10"),
        ("z = zip(cells, cells)\nlist(z)\nlist(z)", "used up"),
        ("n = 0\ndef f(): n += 1\nf()", "read before"),
        ("d = {1: 1}\nfor k in d: d[k + 1] = 1", "changed in a loop"),
        ("cage[3]", "outside a list of 3"),
        ("cage[0] = r1c1", "cannot be changed"),
        ("cage.number = 1", "can be assigned"),
        ("{}[r1c1]", "no key r1c1"),
        ("x, y = cage", "expected 2 values"),
        ("1 // 0", "divides by 0"),
        ("break", "inside a loop"),
        ("return", "inside a def"),
        ("class A: pass", "no `class`"),
        ("'{}'.format(1)", "f-string"),
        ("x = '\0'", "not text"),
    ],
)
def test_says_what_would_be_right(source, words):
    error = error_of(f"a, b = digit(r1c1), digit(r1c2)\n{source}")
    assert words in error.reason
    assert error.line >= 2


@pytest.mark.parametrize(
    "owner",
    ["1", "'a'", "[]", "{}", "r1c1", "cage", "digit", "digit(r1c1)", "zip()", "(lambda: 0)"],
)
@pytest.mark.parametrize("name", ["__class__", "_fields", "body", "field", "entries", "cells"])
def test_no_attribute_leads_to_python(owner, name):
    assert "has no attribute" in error_of(f"x = ({owner}).{name}").reason


@pytest.mark.parametrize("name", ["eval", "exec", "open", "getattr", "type", "__import__"])
def test_no_name_leads_to_python(name):
    assert "is not known" in error_of(f"x = {name}").reason


def test_the_place_is_the_innermost_and_counts_characters():
    error = error_of("def f(x):\r\n    return 'é' and x[5]\r\nf([])")
    assert str(error).startswith("line 2, column 20: index 5")
    assert (pickle.loads(pickle.dumps(error)).line, error.column) == (2, 20)


def test_a_message_is_short_and_printable():
    assert len(str(error_of("x" * 5000))) < 200
    assert error_of("f'{1:\x1b[2J}'").reason.isprintable()


def test_the_parser_warns_of_nothing(recwarn):
    ran("x = '\\d'\ny = 1if x else 2")
    assert not recwarn


def test_a_host_sees_the_call_and_its_errors_get_a_place():
    def word(call, *cells, **fields):
        raise InputError("bad-constraint", f"{call.place.text} has {fields}")

    host = Bare()
    host.words["clue"] = Function("clue", word, keywords=["total"])
    with pytest.raises(ScriptError, match=r"line 2, column 5: clue\(1, total=2\) has") as caught:
        run("\nx = clue(1, total=2)", host)
    assert caught.value.code == "bad-constraint"
    with pytest.raises(ScriptError, match="did you mean total"):
        run("clue(totl=2)", host)
