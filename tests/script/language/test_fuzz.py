"""Whatever the text, nothing but a `ScriptError` comes out."""

import random
import re

import pytest

from fpuzzles_bridge.model.limits import Limit
from fpuzzles_bridge.script.language import ScriptError, limits
from fpuzzles_bridge.script.language.library.builtins import BUILTINS
from fpuzzles_bridge.script.language.library.methods import METHODS
from tests.script.language.hosts import ran
from tests.script.language.random_scripts import random_condition
from tests.script.language.test_plain_values import SCRIPTS

VALUES = [
    *("0", "1", "-1", "3", "10**39", "-10**39", "True", "None", "''", "'ab'", "'>9'", "undefined"),
    *("[]", "[1, 2]", "[[1], 'a']", "()", "(1, [])", "{}", "{1: 2}", "{'a': []}", "{1}", "set()"),
    *("range(3)", "range(10**30)", "frozenset('a')", "{1: []}.items()", "{1: 2}.values()"),
    *("r1c1", "cage", "cells", "rows", "digit", "abs", "(lambda *a: a)", "zip(cage)", "[].append"),
    *("digit(r1c1)", "(digit(r1c2) > 2)", "[digit(r1c1), 2]", "{digit(r1c1), 2}"),
    *("cage[digit(r1c1)]", "rows[digit(r1c1) - 1]", "cells[:digit(r1c1)]", "cage[digit(r1c1) + 9]"),
    *("[c for c in cage if digit(c) > 1]", "(digit(c) for c in cage if digit(c) > 1)"),
    *("(None if digit(r1c1) > 1 else 'a')", "next(c for c in cage if digit(c) > 1)"),
]
SIGNS = re.split(" +", "+ - * // % ** & | ^ << >> == != < <= > >= in is and or / @")
TOKENS = [
    *VALUES,
    *SIGNS,
    *BUILTINS,
    *re.split(" +", "if else elif for while def lambda return break continue not del yield await"),
    *re.split(" +", "async class try with match case x y f require = += := : , . ; ( ) [ ] { }"),
    *("\n", "\n ", "\t", "\\", "'", '"', "f'{", "#", "\0", "\f", "\r", "é", "\ud800", "1e9", "b''"),
]
NAMES = sorted({name for methods in METHODS.values() for name in methods})
KEYWORDS = ["key", "default", "start", "reverse", "repeat", "strict", "r", "base", "initial"]


def misuse(rng, depth=2):
    """An expression that parses, on values of any sort."""
    if not depth or rng.random() < 0.3:
        return f"({rng.choice(VALUES)})"
    a, b, c = (misuse(rng, depth - 1) for _ in range(3))
    given = ", ".join([b, c, f"*{a}"][: rng.choice([0, 1, 1, 1, 2, 2, 3])])
    given += f", {rng.choice(KEYWORDS)}={a}" if given and rng.random() < 0.2 else ""
    forms = [
        *[f"{rng.choice(list(BUILTINS))}({given})", f"{a}.{rng.choice(NAMES)}({given})"] * 4,
        *[f"({a} {rng.choice([*SIGNS, 'not in'])} {b})"] * 3,
        *(f"{a}[{b}]", f"{a}[{b}:{c}]", f"{a}[::{b}]", f"{a}({given})", f"{{{a}: {b}}}"),
        *(f"[{a} for x in {b} if {c}]", f"{{x: y for x, y in {a}}}", f"({a} if {b} else {c})"),
        *(f"(-{a})", f"(not {a})", f"{{{a}, {b}}}", f"list({a})", f'f"{{ {a}:{{ {b} }}}}"'),
    ]
    return rng.choice(forms)


def fuzzed(rng):
    sort = rng.random()
    if sort < 0.1:
        return " ".join(rng.choices(TOKENS, k=rng.randint(1, 8)))
    if sort < 0.7:
        a, b, c = misuse(rng), misuse(rng, 1), misuse(rng, 0)
        sign = rng.choice(SIGNS[:9])
        forms = [a, f"require({a})", f"x = list({a})", f"x, *y = {a}", f"x = {b}\nx {sign}= {c}"]
        forms += [f"{c}[{b}] = {c}", f"del {c}[{b}]", f"for x in {a}:\n if x: break\nx = {b}"]
        return rng.choice(forms)
    valid = rng.choice([rng.choice(SCRIPTS.split("---")), random_condition(rng, ["r1c1", "r1c2"])])
    words = re.findall(r"\w+|\W", valid)
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(words))
        like = [*VALUES, *(word for word in words if word.isalnum())]
        words[place] = rng.choice(like if words[place].isalnum() else [*TOKENS, ""])
    return "".join(words)


def check_seed(seed):
    """Returns whether the script runs to its end."""
    try:
        ran(fuzzed(random.Random(seed)))
    except ScriptError:
        return False
    return True


@pytest.mark.filterwarnings("error")
def test_only_script_errors_come_out(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", Limit(5_000, limits.STEPS.what))
    assert 50 < sum(map(check_seed, range(1_000))) < 900
