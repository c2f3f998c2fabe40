"""A script past a limit is refused with its line, and real ones are far from any."""

from contextlib import nullcontext
from itertools import chain, count, repeat

import pytest

from fpuzzles_bridge.logic.storage.saving import save, steps_of
from fpuzzles_bridge.model.limits import Limit
from fpuzzles_bridge.script.language import ScriptLimitError, limits, state
from tests.script.language.hosts import ran

SHARED = "x = y = (1,)\nfor i in range(35): x, y = (x, x), (y, y)\n"
CYCLIC = "x = []\nx.append(x)\n"
FOREVER = "for i in range(10**30): "
EXCESSES = {
    "long": "#" * (limits.SOURCE.most + 1),
    "words": "x = [" + "1," * limits.WORDS.most + "]",
    "brackets": "(" * 5000,
    "signs": "x = " + "-" * 50_000 + "1",
    "sums": "x = 1" + "+1" * 20_000,
    "attributes": "x" + ".a" * 150,
    "elifs": "if 0: pass\n" + "elif 0: pass\n" * 5000,
    "fields": "x = f'" + "{1}" * 20_000 + "'",
    "literal": "x = " + "9" * 50_000,
    "hex": "x = 0x" + "f" * 50_000,
    "loop": "while True: pass",
    "recursion": "def f(): f()\nf()",
    "deep calls": "def f(): return " + "[" * 60 + "f()" + "]" * 60 + "\nf()",
    "wide calls": "def f(n): return n and f(n - 1) + f(n - 1)\nf(60)",
    "power": "9**9**9",
    "shift": "1 << 10**20",
    "squares": "x = 2\nwhile True: x *= x",
    "product": "prod(range(1, 10**5))",
    "repeat": "[0] * 10**20",
    "doubled list": "x = [0]\nwhile True: x += x",
    "doubled text": "x = 'a'\nwhile True: x += x",
    "replace": "x = 'a' * 10**5\nx.replace('', x)",
    "join": "x = 'a' * 10**5\nx.join(x)",
    "search": "x = 'a' * 10**5\ny = 'a' * 999 + 'b'\nwhile True: z = y in x",
    "strip": "x = 'a' * 10**5\ny = 'b' * 99_999 + 'a'\nwhile True: z = x.strip(y)",
    "range": "list(range(10**30))",
    "many lists": "x = []\nwhile True: x.append([0] * 10**5)",
    "many numbers": "x = []\nwhile True: x.append(list(range(10**30, 10**30 + 10**5)))",
    "many sets": "x = 0\nwhile True: x = [x, {1}, {1}, {1}, set(), set()]",
    "many dicts": "x = 0\nwhile True: x = {1: {1: {1: {1: x}}}}",
    "many frames": "def f(x): return lambda: x\nx = 0\nwhile True: x = f(x)",
    "many texts": "s = '😀' * 99_999\nx = []\nwhile True: x.append(s + 'a')",
    "many pieces": "s = '😀😀 ' * 30_000\nx = []\nwhile True: x.append(s.split())",
    "nested lists": "x = 0\nwhile True: x = [[[[[[[[x]]]]]]]]",
    "generators": "g = [1]\nwhile True: g = (x for x in g)",
    "maps": "g = [1]\nwhile True: g = map(abs, g)",
    "enumerations": "g = [1]\nwhile True: g = enumerate(g)",
    "pairs": "g = [1]\nwhile True: g = pairwise(g)",
    "run generators": "g = [1]\nfor i in range(5000): g = zip(g)\nlist(g)",
    "hash shared": SHARED + "{x}",
    "compare shared": SHARED + "z = x == y",
    "sort shared": SHARED + "sorted([x, y])",
    "write shared": SHARED + "str(x)",
    "drop shared": SHARED + "x",
    "hash deep": "x = ()\nfor i in range(10**4): x = (x,)\n{x: 1}",
    "compare cyclic": CYCLIC + "z = x == x",
    "write cyclic": CYCLIC + "str(x)",
    "drop cyclic": CYCLIC + "x",
    "collisions": "x = {i * (2**61 - 1) for i in range(10**5)}",
    "quadratic sum": "sum([[0] * 100] * 10**5, [])",
    "quadratic in": "x = [0] * 10**5\nwhile True: y = 1 in x",
    "quadratic insert": "x = [0] * 10**5\nwhile True: x.insert(0, x.pop(0))",
    "sorting": "x = [i * 7919 % 10007 for i in range(10**4)]\nwhile True: y = sorted(x)",
    "permutations": "for p in permutations(range(99)): pass",
    "cartesian": "cartesian([1], repeat=10**20)",
    "terms": "x = digit(r1c1)\nwhile True: x = abs(x)",
    "truths": "x = digit(r1c1)\nwhile True: x = x > 0",
    "long sum": "x = 0\nwhile True: x += digit(r1c1) > 0",
    "weights": "x = digit(r1c1)\nwhile True: x += x",
    "unknown power": "range(9 ** 9 ** 9 ** digit(r1c1))",
    "cases": "range(digit(r1c1) * 10**9)",
    "choices": "x = r1c1\nfor i in range(60): x = [x, x, x, r1c2][digit(r1c1)]\ndigit(x)",
    "forks": "def f():\n if digit(r1c1) > 1: f()\n else: f()\nf()",
    "exits": FOREVER + "\n if digit(r1c1) == i: break",
    "network": "sorted([digit(r1c1)] * 10**4)",
    "open set": "sum(set([digit(r1c1)] * 10**4))",
    "rules": FOREVER + "require(digit(r1c1) != i)",
}


@pytest.mark.parametrize("name", EXCESSES)
def test_an_excess_is_refused(name, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", Limit(60_000, limits.STEPS.what))
    monkeypatch.setattr(limits, "MILLISECONDS", Limit(100, limits.MILLISECONDS.what))
    with pytest.raises(ScriptLimitError, match=r"^line \d+, column \d+: .* past the limit"):
        ran(EXCESSES[name])


def test_a_long_chain_of_generators_is_freed(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", Limit(1_000_000, limits.STEPS.what))
    with pytest.raises(ScriptLimitError):
        ran(EXCESSES["maps"])


REAL = {
    "all pairs": (
        9,
        "for a in cells:\n for b in cells:\n  if a < b:\n"
        "   require(digit(a) != digit(b) or abs(a.row - b.row) != digit(a))",
    ),
    "windows": (
        16,
        "for r, c in cartesian(range(14), repeat=2):\n"
        " found = [digit(x) for row in rows[r : r + 3] for x in row[c : c + 3]]\n"
        " require(sum(found) % 3 == 0, len(set(found)) > 4)",
    ),
    "knights": (
        16,
        "for a, b in combinations(cells, 2):\n"
        " if abs((a.row - b.row) * (a.column - b.column)) == 2: require(digit(a) != digit(b))",
    ),
    "indexing": (
        16,
        "for row in rows:\n for c in row: require(digit(row[digit(c) - 1]) == c.column)\n"
        " require(sum(digit(c) for c in row[: digit(row[0])]) > 9)",
    ),
    "counting": (16, "n = 0\nfor c in cells:\n if digit(c) > 4: n += digit(c)\nrequire(n > 9)"),
}


@pytest.mark.parametrize("name", REAL)
def test_a_real_script_has_room(name, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", Limit(limits.STEPS.most // 2, limits.STEPS.what))
    monkeypatch.setattr(limits, "MILLISECONDS", Limit(10**6, limits.MILLISECONDS.what))
    side, source = REAL[name]
    assert steps_of(save(ran(source, side).rules[-1]))


@pytest.mark.parametrize(
    "turn",
    [
        "if digit(c) < 3: continue\n n += digit(c)",
        "if digit(c) < 3: n += 1\n elif digit(c) < 5: n -= digit(c)\n else: n += 2",
        "n = max(n, digit(c))",
    ],
)
def test_a_running_total_does_not_nest(turn):
    host = ran(f"n = 0\nfor c in cells:\n {turn}\nrequire(n > 4)", side=12)
    assert steps_of(save(host.rules[0]))


@pytest.mark.parametrize(("pauses", "is_refused"), [(1, False), (2, True)])
def test_one_long_sweep_of_the_callers_heap_is_not_charged(monkeypatch, pauses, is_refused):
    times = chain([0], range(10, 10 * pauses, 10), repeat(10 * pauses))
    monkeypatch.setattr(state, "thread_time", times.__next__)
    monkeypatch.setattr(state, "_sweeps", count().__next__)
    with pytest.raises(ScriptLimitError) if is_refused else nullcontext():
        assert ran("x = [n for n in range(2000)]")
