"""A script's term has, on every grid, the value that Python gives with the digits put in."""

import itertools
import math
import random

import pytest

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.storage.restoring import restore
from fpuzzles_bridge.logic.storage.saving import Saved, save
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language.printing import printed
from tests.script.language.hosts import ran
from tests.script.language.random_scripts import random_condition

CELLS = [Cell(1, 1), Cell(1, 2), Cell(2, 3)]
NAMES = list(map(str, CELLS))
GRIDS = [dict(zip(CELLS, row, strict=True)) for row in itertools.product((1, 2, 3, 4), repeat=3)]


def gathered(values):
    return list(values[0] if len(values) == 1 else values)


HELPERS = {
    **dict(zip(NAMES, CELLS, strict=True)),
    **{name: getattr(math, name) for name in ("prod", "gcd", "lcm", "isqrt")},
    **{
        name: getattr(itertools, name)
        for name in ("pairwise", "combinations", "permutations", "accumulate", "chain")
    },
    "cartesian": itertools.product,
    "implies": lambda a, b: not a or bool(b),
    "same": lambda *values: len(set(gathered(values))) <= 1,
    "distinct": lambda *values: len(set(found := gathered(values))) == len(found),
}


def by_python(code, digits):
    """Whether the rules hold, or None where Python meets something undefined."""
    rules = []
    try:
        exec(
            code, {**HELPERS, "digit": digits.get, "require": lambda *truths: rules.extend(truths)}
        )
    except (ZeroDivisionError, LookupError, ValueError, StopIteration):
        return None
    return all(rules)


def check_law(source, grids=GRIDS, plain_runs=2):
    host, code = ran(source), compile(source, "script", "exec")
    wanted = [(grid, found) for grid in grids if (found := by_python(code, grid)) is not None]
    for grid, holds in wanted:
        assert host.holds(grid) is holds, (source, grid)
    for grid, holds in wanted[:plain_runs]:
        assert all(ran(source, digits=grid).rules) is holds, (source, grid)
    return host, len(wanted)


def check_printing(host, grids=GRIDS):
    truth = t.all_of(host.rules)
    lines = printed(truth, str).lines
    again = ran("\n".join(lines))
    for grid in grids:
        assert again.holds(grid) is host.holds(grid), (lines, grid)


def check_seed(seed):
    """Returns whether Python had an answer to compare with on some grid."""
    rng = random.Random(seed)
    source, grids = random_condition(rng, NAMES), rng.sample(GRIDS, 12)
    host, count = check_law(source, grids)
    restore(save(t.all_of(host.rules)), host.scope)
    check_printing(host, grids)
    return count > 0


@pytest.mark.parametrize("batch", range(3))
def test_random_scripts_keep_the_law_and_print_back(batch):
    assert sum(map(check_seed, range(50 * batch, 50 * batch + 50))) >= 45


DIGITS = "a, b, c = digit(r1c1), digit(r1c2), digit(r2c3)\nline = [r1c1, r1c2, r2c3]\n"


@pytest.mark.parametrize(
    "source",
    [
        "if a > 2:\n require(b == 1)\nelif a == 2:\n require(c == 1)\nelse:\n require(b < c)",
        "for x in (a, b, c):\n if x == 1: continue\n if x == 4: break\n require(x == 2)",
        "for x in (a, b):\n if x == c: break\nelse:\n require(a < b)\nrequire(c > 1)",
        "def f(x):\n if x == 1: return\n require(x > b)\nf(a)\nf(c)",
        "def f(x):\n if x > 2: return 'high'\n return 'low'\nrequire(f(a) != f(b))",
        "def f(x):\n if x > 2: return x, 1\n return 1, x\np, q = f(a)\nrequire(p + b > q)",
        "def f():\n found = []\n found.append(b)\n return found\nrequire(a > 1 and f()[0] > 2)",
        "def f():\n n = 1\n g = lambda: n\n if a > 2:\n  n = 2\n  return g\n return g\n"
        "require(f()() == b)",
        "seen = top = 0\nfor x in (a, b, c):\n if x > top:\n  seen += 1\n  top = x\n"
        "require(seen == 2)",
        "for n in range(1, 4):\n if a == n: break\nrequire(n == b)",
        "[require(x != c) for x in (a, b) if x > 2]",
        "for _ in map(require, [b > 1, c > 1][: a - 1]): pass",
        "def f(x):\n require(x > 1)\n return x\nrequire(4 in (f(x) for x in (a, b)))",
        "def f(x):\n require(x > 1)\n return x\nrequire(any(f(x) > 2 for x in (a, b)))",
        "require(a) if b > 2 else require(c == 2)",
        "x = 5\nfor x in [y for y in (a, b) if y > 2]: pass\nrequire(x > 3)",
        "require(sum([a, b, c][:a]) == 4)",
        "require(sum(digit(x) for x in line[:a]) == 4)",
        "require(sum(digit(line[i]) for i in range(a - 1, 3)) > 3)",
        "require(digit(line[a - 1]) == b)",
        "require({x: digit(x) for x in line}[line[a % 3]] == 2)",
        "d = [a, b, c]\ni, j = sorted([d.index(1), d.index(4)])\nrequire(sum(d[i + 1 : j]) == 2)",
        "require(sorted([a, b, c]) == [1, 2, 4])",
        "require({a, b} == {1, c})",
        "require(len({a, b, c}) == 2)",
        "require(len({(a, b), (b, c)}) == 1)",
        "require(max(a, b, c) - min(a, b, c) == 2)",
        "require(a == 1 or 2)",
        "require((a - 1 or b) == 2)",
        "require('LLHH'[a - 1] == 'LLHH'[b - 1])",
        "require({'x': a, 'y': 2} == {'y': b, 'x': c})",
        "require(any(x == 3 for x in reversed([a, b, c][:b])))",
        "require(next(i for i, x in enumerate([a, b, c]) if x > 2) == 1)",
        "require(1 << a == 4 * b >> 1)",
        "x = [a]\ny = x if b > 2 else [c]\nx.append(2)\nrequire(sum(y) == 4)",
    ],
)
def test_the_law_on_what_people_write(source):
    host, count = check_law(DIGITS + source)
    assert count
    check_printing(host)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("a // (a - 1) == 0", False),
        ("a // (a - 1) != 0", False),
        ("not a // (a - 1) == 0", True),
        ("a // (a - 1) not in (5, 6)", False),
        ("[a // (a - 1), 1] != [5, 6]", False),
        ("[5, 6][a - 2] == 6", False),
        ("[True, True][a + 1]", False),
        ("digit(line[a - 2]) > 0", False),
        ("line[a + 2] != r1c1", False),
        ("{2: 1, 4: 1}[a] == 1", False),
        ("[b, c].index(a) >= 0", False),
        ("min(x for x in (a, b) if x > 2) >= 0", False),
        ("sum([[1], [1, 2]][a - 2]) >= 0", False),
        ("sum(x for x in [[1], [2]][a - 2]) >= 0", False),
        ("digit(next(x for x in line if digit(x) > 3)) > 0", False),
        ("next(x for x in line if digit(x) > 3) not in [r4c4]", False),
        ("len([[1], [2]][a - 2]) >= 0", False),
        ("2 ** (a - 2) >= 0", False),
        ("(undefined if a > 1 else 1) == 1", True),
        ("0 * undefined == 0", False),
    ],
)
def test_what_is_undefined_makes_the_nearest_truth_false(condition, holds):
    host = ran(f"{DIGITS}require({condition})")
    assert host.holds(dict(zip(CELLS, (1, 2, 3), strict=True))) is holds
    check_printing(host)


def random_steps(rng):
    """A saved truth of any shape, also such as no script would make."""
    steps, truths = ["digit 0", "digit 1", "digit 2", "< $0 $1"], [3]

    def some(count, literals=0.35):
        picks = [f"${rng.randrange(len(steps))}" for _ in range(count)]
        return " ".join(str(rng.randint(-2, 3)) if rng.random() < literals else p for p in picks)

    for _ in range(rng.randint(2, 7)):
        truth, few = f"${rng.choice(truths)}", rng.choice([1, 2, 3, 11])
        numbers = [
            f"{rng.choice(['quotient', 'remainder'])} {some(2)}",
            f"power {some(1)} {rng.choice(['$0', '-1', '2', truth])}",
            f"{rng.choice(['min', 'max', 'spread', 'variety', 'element', 'element'])} {some(few)}",
            f"element {some(1)} {truth} {truth}",
            f"product {some(min(few, 2))}",
            f"abs {some(1)}",
            f"if {truth} {some(2)}",
            f"sum {rng.randint(-1, 1)} "
            + " ".join(f"{rng.randint(-2, 2)} {some(1, 0)}" for _ in range(few)),
        ]
        conditions = [
            f"{rng.choice(list(t.COMPARISONS))} {some(2)}",
            f"in {some(1, 0)} {some(few - 1, 1)}",
            f"{rng.choice(['distinct', 'same'])} {some(few)}",
            f"not {truth}",
            rng.choice(["and", "or"]) + "".join(f" ${rng.choice(truths)}" for _ in range(few)),
        ]
        if (step := rng.choice(numbers + conditions)) in conditions:
            truths.append(len(steps))
        steps.append(step)
    return "; ".join([*steps, f"{rng.choice(['<', '>=', '!='])} ${len(steps) - 1} {some(1)}"])


def check_saved(seed):
    rng, host = random.Random(seed), ran("")
    host.rules = [restore(Saved(random_steps(rng), tuple(CELLS), ()), host.scope)]
    check_printing(host, rng.sample(GRIDS, 12))


def test_any_saved_truth_prints_back():
    for seed in range(150):
        check_saved(seed)


def test_printing_names_what_is_shared_and_asks_for_constraints():
    rule = "digit 0; digit 1; sum 0 1 $0 1 $1; > $2 3; < $2 6; holds 0; not $5; and $3 $4 $6"
    found = printed(Saved(rule, tuple(CELLS), ("clue",)), lambda clue: f"{clue}(r1c1)")
    assert found.lines == [
        "t1 = digit(r1c1) + digit(r1c2)",
        "require(t1 > 3 and t1 < 6 and not clue(r1c1))",
    ]
