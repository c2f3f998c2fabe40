"""The functions that every script has."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.library.folds import FOLDS
from fpuzzles_bridge.script.language.library.sorting import in_order
from fpuzzles_bridge.script.language.operations import iterating, text
from fpuzzles_bridge.script.language.operations.arithmetic import binary, signed
from fpuzzles_bridge.script.language.operations.calling import Call, Folding
from fpuzzles_bridge.script.language.operations.choosing import cases, choose, each_of
from fpuzzles_bridge.script.language.state import checked
from fpuzzles_bridge.script.language.values import (
    MISSING,
    UNDEFINED,
    Entry,
    Filtered,
    Function,
    Stream,
    Value,
    describe,
)

ABSENT = {
    **dict.fromkeys(("math", "itertools"), "its functions are built in, as prod and combinations"),
    **dict.fromkeys(("float", "round", "sqrt"), "all numbers are whole, so write // or isqrt"),
    **dict.fromkeys(("true", "false"), "write True or False"),
    "product": "write prod to multiply, or cartesian for all tuples",
    "print": "a script only states rules",
    "Counter": "write values.count(x)",
    "defaultdict": "write table.setdefault(key, [])",
}


def _stream(call: Call, values: Iterable[Value], price: int = 2) -> Stream:
    def paid() -> Iterator[Entry]:
        for value in values:
            call.charge(price)
            yield True, value

    call.charge(16)
    return Stream(paid(), call.guard)


def _on_known(call: Call, values: Iterable[Value], work: Callable[..., Value]) -> Value:
    """Work on plain numbers, which is done for each value of an unknown."""
    options = [cases(call.state, call.number(value)) for value in values]
    return each_of(call.state, options, lambda *known: work(*map(int, known)))


def _range(call: Call, start: Value, stop: Value = MISSING, step: Value = 1, /) -> Value:
    def make(start: int, stop: int, step: int) -> range:
        if not step:
            raise mistake("the step of a range cannot be 0")
        return range(start, stop, step)

    bounds = (0, start, 1) if stop is MISSING else (start, stop, step)
    call.charge(8)
    return _on_known(call, bounds, make)


def _zip(call: Call, *lists: Value, strict: Value = False) -> Stream:
    call.charge(8 * len(lists))
    walks = [iterating.walk(call.state, each) for each in lists]

    def exact() -> Iterator[Value]:
        for row in itertools.zip_longest(*walks, fillvalue=MISSING):
            if any(item is MISSING for item in row):
                raise mistake("the lists that zip is given differ in length")
            yield row

    return _stream(call, exact() if call.whole(strict) else zip(*walks, strict=False))


def _enumerate(call: Call, values: Value, start: Value = 0) -> Stream:
    state, first = call.state, call.number(start)
    walk = enumerate(iterating.walk(state, values))
    return _stream(call, ((binary(state, "+", first, n), item) for n, item in walk), 6)


def _reversed(call: Call, values: Value, /) -> Stream:
    if isinstance(values, (set, frozenset, Stream)):
        raise mistake(f"{describe(values)} cannot be reversed; write list(...) around it")
    if type(values) is list:
        return _stream(call, reversed(values))
    return Stream(reversed(call.entries(values)), call.guard)


def _map(call: Call, function: Value, values: Value, /, *more: Value) -> Stream:
    state = call.state
    if more:
        rows = iterating.walk(state, _zip(call, values, *more))
        return _stream(call, (call.invoke(function, *row) for row in rows))
    call.charge(16)
    found = iterating.entries(state, values)
    return Stream(((p, state.under(p, call.invoke, function, x)) for p, x in found), call.guard)


def _filter(call: Call, function: Value, values: Value, /) -> Stream:
    state = call.state

    def kept(found: Iterable[Entry]) -> Iterator[Entry]:
        for there, item in found:
            call.charge(4)
            test = item if function is None else state.under(there, call.invoke, function, item)
            if (is_kept := state.both(there, call.truth(test))) is not False:
                yield is_kept, item

    call.charge(16)
    return Stream(kept(iterating.entries(state, values)), call.guard)


def _iter(call: Call, values: Value, /) -> Stream:
    if isinstance(values, Stream):
        return values
    call.charge(8)
    return Stream(iter(iterating.entries(call.state, values)), call.guard)


def _next(call: Call, values: Value, default: Value = MISSING, /) -> Value:
    """Where unknowns decide which item is the first, the generator is used up."""
    state, guard = call.state, call.guard
    if not isinstance(values, Stream):
        raise mistake(f"next needs a generator, not {describe(values)}; write [0] after a list")
    if values.guard is not guard:
        raise mistake("next cannot be used under a condition on unknowns; index a list instead")
    passed, found = [], default
    for there, item in iterating.entries(state, values):
        if there is True:
            found = item
            break
        passed.append((there, item))
        state.guard = state.both(state.guard, t.negation(there))
    state.guard, values.is_taken = guard, bool(passed)
    if found is MISSING and not passed:
        raise mistake("next finds no item; give it a default, as in next(..., None)")
    found = UNDEFINED if found is MISSING else found
    for there, item in reversed(passed):
        found = choose(state, there, item, found)
    return found


def _list(call: Call, values: Value = (), /) -> Value:
    found = iterating.collected(call.state, values)
    return found if isinstance(found, Filtered) else call.state.new(found)


def _frozenset(call: Call, values: Value = (), /) -> Value:
    found = iterating.as_set(call.state, values)
    return frozenset(found) if isinstance(found, set) else found


def table(call: Call, pairs: Value = (), /, **named: Value) -> dict[Value, Value]:
    state, found = call.state, {}
    for pair in pairs.items() if isinstance(pairs, dict) else iterating.walk(state, pairs):
        key, value = iterating.unpacked(state, pair, 2, None)
        state.charge(3)
        found[iterating.known_key(state, key)] = value
        limits.ITEMS.check(len(found))
    return state.new(found | named)


def _int(call: Call, value: Value = 0, /, base: Value = 10) -> Value:
    if not isinstance(value, str):
        found = call.number(value)
        return t.Sum((found,), (1,)) if isinstance(found, t.Truth) else signed(call.state, 1, found)
    limits.DIGITS.check(len(value) // 4)
    radix = call.whole(base)
    try:
        found = int(value, radix)
    except (ValueError, OverflowError):
        raise mistake(f"{value[:40]!r} is not a whole number") from None
    return checked(found)


def _abs(call: Call, number: Value, /) -> Value:
    return abs(number) if type(number) is int else call.state.term(abs(call.number(number)))


def _divmod(call: Call, a: Value, b: Value, /) -> Value:
    return tuple(binary(call.state, sign, call.number(a), call.number(b)) for sign in ("//", "%"))


def _pow(call: Call, base: Value, exponent: Value, /) -> Value:
    return binary(call.state, "**", base, exponent)


def _isqrt(call: Call, number: Value, /) -> Value:
    if isinstance(number, int) and number < 0:
        raise mistake("a negative number has no square root")
    return _on_known(call, [number], lambda n: math.isqrt(n) if n >= 0 else UNDEFINED)


def _is_prime(call: Call, number: Value, /) -> t.Cond:
    def test(n: int) -> bool:
        for factor in range(2, math.isqrt(n) + 1):
            call.charge(1)
            if n % factor == 0:
                return False
        return True

    found = call.number(number)
    low, high, _ = call.state.span(found)
    limits.CASES.check(high - (low := max(low, 2)) + 1)
    primes = list(filter(test, range(low, high + 1)))
    call.charge(len(primes))
    return bool(primes) and call.state.term(t.among(found, primes))


def _divisibility(join: Callable[[int, int], int]) -> Callable[..., Value]:
    def fold(call: Call, *numbers: Value) -> Value:
        found: Value = int(join is math.lcm)
        for number in numbers:
            found = _on_known(call, (found, number), lambda a, b: checked(join(a, b)))
        return found

    return fold


def _arrangements(arrange: Callable[[list[Value], int], Iterable[Value]]) -> Callable[..., Stream]:
    def arranged(call: Call, values: Value, r: Value = None) -> Stream:
        found = call.items(values)
        if r is None and arrange is not itertools.permutations:
            raise mistake("say how many to take, as in combinations(cells, 2)")
        if (size := len(found) if r is None else call.whole(r)) < 0:
            raise mistake("the number to take cannot be negative")
        call.state.room(size)
        extra = len(found) // 32 if arrange is itertools.permutations else 0
        return _stream(call, arrange(found, size), 2 + size // 2 + extra)

    return arranged


def _cartesian(call: Call, *lists: Value, repeat: Value = 1) -> Stream:
    if (times := call.whole(repeat)) < 0:
        raise mistake("repeat cannot be negative")
    call.state.room(max(len(lists), 1) * times)
    rows = itertools.product(*map(call.items, lists), repeat=times)
    return _stream(call, rows, 2 + len(lists) * times // 2)


def _chain(call: Call, *lists: Value) -> Stream:
    call.charge(16)
    return Stream((e for each in lists for e in iterating.entries(call.state, each)), call.guard)


def _accumulate(call: Call, values: Value, /, *, initial: Value = None) -> Stream:
    state = call.state
    walk = iterating.walk(state, values)
    sums = itertools.accumulate(walk, lambda a, b: binary(state, "+", a, b), initial=initial)
    return _stream(call, sums, 4)


def _implies(call: Call, condition: Value, consequence: Value, /) -> t.Cond:
    truths = (t.as_truth(call.number(each)) for each in (condition, consequence))
    return call.state.term(t.implies(*truths))


def _ord(call: Call, letter: Value, /) -> int:
    if not isinstance(letter, str) or len(letter) != 1:
        raise mistake("ord needs a string of one character")
    return ord(letter)


def _chr(call: Call, code: Value, /) -> str:
    if not 0 <= call.whole(code) < 0x110000 or 0xD800 <= code < 0xE000:
        raise mistake(f"{code} is not the code of a character")
    return chr(code)


_PURE: dict[str, Callable[..., Value]] = {
    "range": _range,
    "zip": _zip,
    "enumerate": _enumerate,
    "sorted": in_order,
    "tuple": lambda call, values=(), /: tuple(call.items(values)),
    "dict": table,
    "int": _int,
    "str": lambda call, value="", /: text.written(call.state, value),
    "repr": lambda call, value, /: text.written(call.state, value, quoted=True),
    "bool": lambda call, value=False, /: call.truth(value),
    "abs": _abs,
    "divmod": _divmod,
    "pow": _pow,
    "isqrt": _isqrt,
    "is_prime": _is_prime,
    "gcd": _divisibility(math.gcd),
    "lcm": _divisibility(math.lcm),
    "ord": _ord,
    "chr": _chr,
    "combinations": _arrangements(itertools.combinations),
    "combinations_with_replacement": _arrangements(itertools.combinations_with_replacement),
    "permutations": _arrangements(itertools.permutations),
    "pairwise": lambda call, values, /: _stream(
        call, itertools.pairwise(iterating.walk(call.state, values))
    ),
    "cartesian": _cartesian,
    "accumulate": _accumulate,
    "implies": _implies,
    "list": _list,
    "set": lambda call, values=(), /: iterating.as_set(call.state, values),
    "frozenset": _frozenset,
    "reversed": _reversed,
    "map": _map,
    "filter": _filter,
    "chain": _chain,
    "iter": _iter,
}

BUILTINS: dict[str, Value] = {
    "undefined": UNDEFINED,
    **{name: Function(name, body, "pure") for name, body in _PURE.items()},
    **{fold.name: fold for fold in (*FOLDS, Folding("next", _next, "pure"))},
}
