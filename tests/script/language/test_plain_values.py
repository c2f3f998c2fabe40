"""On plain values, a script means what it means in Python."""

import pytest

from fpuzzles_bridge.model.geometry import Cell
from tests.script.language.hosts import ran
from tests.script.language.test_law import HELPERS

SCRIPTS = r"""
a, *b, c = range(5); [d, (e, f)] = 1, "xy"; g = h = [a]; g += b; keep((a, b, c, d, e, f, h))
---
x = [0] * 5; x[1] += 2; x[-1] = 7; x[1:3] = "abc"; del x[0]; x[::2] = 1, 2, 3; keep(x)
---
x: int = 3; x **= 2; x //= 2; x <<= 2; x %= 7; keep([x, -7 // 2, -7 % 3, ~x, +True, 5 ^ 3, 0**0])
---
keep([0 or [], 1 and "a", None or 0, not [], 1 < 2 < 2, True + True, True & False, 9 >> 99])
---
for i in range(9):
    if i % 2: continue
    if i > 5: break
    keep(i)
else:
    keep("never")
while i:
    i -= 4 if i > 3 else 1
else:
    keep(i)
---
def f(a, b=2, *rest, c, d=4, **more) -> int:
    "A docstring."
    return a, b, rest, c, d, more
keep([f(1, c=3), f(1, 2, 3, 4, c=5, e=6), f(*[1, 2], **{"c": 0}), f(b=1, a=2, c=3)])
---
def counter(found=[]):
    found.append(len(found))
    return found[:]
counter(); keep(counter())
keep([f() for f in [lambda: i for i in range(3)]] + [f() for f in [lambda i=i: i for i in (1, 2)]])
---
def fact(n): return 1 if n < 2 else n * fact(n - 1)
x = 1
def outer():
    x = 2
    def inner(): return x + y
    y = 3
    return inner
keep((fact(20), outer()(), x, [x for x in range(3)], x))
---
seen = set()
def fill(n):
    if n not in seen:
        seen.add(n)
        for m in (n + 1,):
            if m < 55:
                fill(m)
fill(0); keep(len(seen))
---
keep(({i: i * i for i in range(4) if i}, {i % 3 for i in range(9)}, [*(1, 2), *"ab"], {**{1: 2}}))
keep([(i, j) for i in range(3) if i for j in range(i) if j != 1])
---
n = 1; lazy = (n * x for x in [1, 2, 3]); n = 5; keep((next(lazy), list(lazy), next(iter([]), 0)))
keep((any(1 // x for x in (1, 0)), all(1 // x for x in (2, 0))))
---
n, s = 7, "a'b"; keep(f"{n:03d} {s!r} {s:>5} {n=} {[1, (2,), {3: None}, set(), {4}]} {True:{n}}")
keep([str(range(3)), repr("x"), str(frozenset([1])), int("-12"), int("ff", 16), chr(ord("a") + 1)])
---
s = " A,b,c "; keep([s.strip().lower().split(","), s.replace(",", ""), "-".join("abc"), s[::-2]])
keep([s.startswith((" ", "x")), s.find("b"), "12".isdigit(), "b" in s, s.count(","), "ab" * 2])
---
x = [3, 1, 2]; x.sort(); x.reverse(); x.insert(-1, 9); x.insert(99, 8); x.remove(2); x.extend("a")
keep((x.pop(), x.pop(0), x.index(1), x.count(9), x.copy(), x is x, x is not x[:]))
y = [1, 2]
for v in y:
    if v < 4: y.append(v + 2)
keep(y)
---
d = dict([(1, 2)], a=3); keys = d.keys(); d.update({2: 0}, b=1); d.setdefault(5, []).append(1)
keep((d.pop(1), d.pop(1, None), d.get(9), list(keys), list(d.items()), 0 in d.values(), d | {1: 1}))
keep((keys == {"a", 2, "b", 5}, keys & {2}, len(keys), list(reversed(d)), (2, 0) in d.items()))
---
s = {3, 1}; t = s; s |= {2}; s -= {3}; s.discard(7); s.update([5], [6]); s.remove(6)
keep((t, list(s), s ^ {1, 9}, s < {1, 2, 5}, s <= s, s.union([0]), s.issubset(range(9))))
keep(({frozenset((1, 2)): 1}[frozenset((2, 1))], {1} in {frozenset([1])}, s == frozenset(s)))
---
words = ["bb", "a", "cc", "d"]
keep((sorted(words, key=len), sorted(words, key=len, reverse=True), max(words, key=len)))
keep((min([], default=0), max(1, True), sum([[1], [2]], []), min((2, 1), (1, 9)), prod([])))
keep((sorted([(2, "a"), (1, "b")]), [1, 2] < [1, 2, 0], (1, 2) == [1, 2], 1 == "a", [] == None))
---
keep((list(zip("ab", range(9), [5, 6, 7])), list(enumerate("ab", start=1)), divmod(-7, 2)))
keep((list(map(pow, [2, 3], [3, 2])), list(filter(None, [0, 1])), range(9)[2::3], 4 in range(9)))
keep([list(f([1, 2, 3], 2)) for f in (combinations, permutations)] + [list(pairwise("abc"))])
keep((list(cartesian([0, 1], repeat=2)), list(chain([1], "a")), list(accumulate([1, 2, 3]))))
keep((gcd(12, -18), lcm(4, 6), isqrt(17), distinct([1, 2, 1]), same("aa"), implies(0, 0)))
---
r, c = r2c3; keep((r, c, r2c3.row, r2c3.column, sorted({r2c3, r1c2}), {r1c1: 1}[1, 1]))
"""


@pytest.mark.parametrize("source", SCRIPTS.split("---"), ids=lambda source: source.strip()[:24])
def test_as_python(source):
    wanted = []
    exec(source, {**HELPERS, "keep": wanted.append})
    assert repr(ran(source).kept) == repr(wanted)


def test_a_figure_is_a_list_of_cells_with_attributes():
    a, b, c = (Cell(1, column) for column in (1, 2, 3))
    source = "keep([cage.number, len(cage), cage[1:], cage + [r1c1], r1c2 in cage, *zip(cage)])"
    assert ran(source).kept == [[7, 3, [b, c], [a, b, c, a], True, (a,), (b,), (c,)]]


def test_a_set_is_walked_in_rising_order():
    assert ran("keep(list({'b', (2, 'x'), 100, 'a', None, 8, (2, 1)}))").kept == [
        [None, 8, 100, "a", "b", (2, 1), (2, "x")]
    ]


def test_a_cell_is_written_by_its_name():
    assert ran("keep(f'{r1c2} {[r1c1]}')").kept == ["r1c2 [r1c1]"]
