"""Random scripts that state one condition on the digits of some cells.

They are also Python, given `digit`, `require`, the cells' names and the built-in helpers. Where
the digits are 1 or more, no unknown index is negative. Some divide by 0 or index past the end on
some grids, which Python calls an error and a script calls undefined.
"""

import re

# In a form, <n> is a number, <t> a truth, <c> a cell, <l> a list of numbers with at least one,
# <m> any collection of numbers, <s> a set, <k> a small constant, <d> a digit, <L> a list of cells,
# <o> a comparison, and $ a new name, which is in scope for what stands in «».
FORMS = {
    "n": [
        "(<n> + <n>)",
        "(<n> - <n>)",
        "(<d> * <n>)",
        "(<n> // <d>)",
        "(<n> % <d>)",
        "(<n> // (<d> - 2))",
        "(<n> % -3)",
        "(<d> ** 2)",
        "(2 ** <d>)",
        "(-<n>)",
        "abs(<n>)",
        "int(<t>)",
        "(<t> + <t>)",
        "(<n> if <t> else <n>)",
        "(<n> or <n>)",
        "(<n> and <n>)",
        "(<t> and <n>)",
        "min(<n>, <n>)",
        "max(<l>)",
        "min(<m>, default=<k>)",
        "max(<l>, key=lambda $: «$ % 3»)",
        "min(($ for $ in <m> if «<t>»), default=0)",
        "max(($ for $ in <l> if «<t>»), key=lambda v: -v // 2, default=<k>)",
        "sum(<m>)",
        "sum(«<n>» for $ in <m> if «<t>»)",
        "sum(«<t>» for $ in <l>)",
        "prod($ for $ in [<d>, <d>, <k>] if «<t>»)",
        "len(<m>)",
        "len(<s>)",
        "sum(<s>)",
        "<l>[0]",
        "<l>[-1]",
        "[<n>, <k>, <d>, <k>][<d> - 1]",
        "(<k>, <n>)[<t>]",
        "[[<k>, <d>], [<d>, <k>], [<k>, <k>]][<d> % 3][<d> % 2]",
        "{1: <k>, 2: <n>, 3: <d>, 4: <k>}[<d>]",
        "{1: <k>, 3: <n>}.get(<n>, <k>)",
        "{(1, 2): <k>, (2, 2): <d>}.get((<d>, <d>), 0)",
        "<l>.count(<n>)",
        "[<d>, <d>, 1, 2, 3, 4].index(<d>)",
        "next(($ for $ in <l> if «<t>»), <k>)",
        "divmod(<n>, 3)[<t>]",
        "gcd(<d>, <d>)",
        "isqrt(<d> + <d>)",
        "digit(<c>)",
        "<c>.column",
        "(lambda $: «<n>»)(<n>)",
    ],
    "t": [
        *["(<n> <o> <n>)"] * 6,
        "(<n> <o> <n> <o> <n>)",
        "(<t> and <t>)",
        "(<t> or <t> or <t>)",
        "(not <t>)",
        "(not <n>)",
        "bool(<m>)",
        "(<t> & <t>)",
        "(<t> | <t>)",
        "(<t> ^ <t>)",
        "(<t> == <t>)",
        "(<t> if <t> else <t>)",
        "[<t>, <t>, <t>][<d> % 3]",
        "(<n> in <m>)",
        "(<n> not in <m>)",
        "(<n> in (<k>, <k>))",
        "(<n> in <s>)",
        "(<n> in range(<k>, 99, 2))",
        "((<d>, <d>) in [(1, 2), (<k>, <d>), (2, 2)])",
        "(<l> <o> <l>)",
        "((<n>, <d>) <o> (<d>, <k>))",
        "(<s> <o> <s>)",
        "<s>.isdisjoint(<l>)",
        "(<c> == <c>)",
        "(<c> in <L>)",
        "(('odd' if <t> else 'even') == 'odd')",
        "((<n> if <t> else None) is None)",
        "all(«<t>» for $ in <m>)",
        "any(«<t>» for $ in <m> if «<t>»)",
        "all(<m>)",
        "all(a <o> b for a, b in pairwise(<l>))",
        "any(a + b == <k> for a, b in combinations(<l>, 2))",
        "distinct(<m>)",
        "same(<m>)",
        "distinct(<n>, <d>)",
        "implies(<t>, <t>)",
    ],
    "l": [
        "[<n>, <d>]",
        "[<d>, <k>, <d>]",
        "[digit(c) for c in <L>]",
        "list(map(digit, <L>))",
        "[«<n>» for $ in <l>]",
        "sorted(<l>)",
        "sorted(<l>, key=lambda v: v % 2, reverse=True)",
        "<l>[::-1]",
        "(<l> + [<n>])",
        "[a * i for i, a in enumerate(<l>)]",
        "[a - b for a, b in zip(<l>, <l>)]",
        "list(accumulate(<l>))",
        "(<l> if <t> else <l>)[:1]",
    ],
    "m": [
        *["<l>"] * 4,
        "[$ for $ in <m> if «<t>»]",
        "[v for $ in <l> if «<t>» for v in ($, <d>)]",
        "list(filter(lambda $: «<t>», <l>))",
        "<l>[:<d>]",
        "<l>[<d> - 2:]",
        "[digit(c) for c in <L>[<d> - 1:<d> + 1]]",
        "list(range(<d>))",
        "(<l> if <t> else <l>)",
        "([<d>] * <d>)",
    ],
    "s": [
        "set(<m>)",
        "{<d>, <n>}",
        "{<k>, <k>}",
        "{«<n>» for $ in <l>}",
        "(<s> & <s>)",
        "(<s> | <s>)",
        "(<s> - <s>)",
        "(<s> ^ <s>)",
    ],
    "c": [
        "<L>[<d> % 2]",
        "(<c> if <t> else <c>)",
        "max(<L>, key=digit)",
        "sorted(<L>, key=digit)[1]",
    ],
}
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
# A longer script may nest its terms deeper than a rule can.
LONGEST = 700


class Writer:
    def __init__(self, rng, cell_names):
        self.rng, self.cells, self.count = rng, list(cell_names), 0

    def name(self):
        self.count += 1
        return f"x{self.count}"

    def leaf(self, sort, names):
        rng = self.rng
        if sort == "n":
            return rng.choice([self.leaf("d", names)] * 2 + [self.leaf("k", names)] + names[-3:])
        if sort == "L":
            return f"[{', '.join(rng.choices(self.cells, k=rng.randint(2, 3)))}]"
        simple = {"c": self.cells, "k": "012345", "o": COMPARISONS}
        if sort in simple:
            return rng.choice(simple[sort])
        forms = {"d": "digit(<c>)", "t": "(<n> <o> <n>)", "s": "{<d>, <n>}"}
        return self.filled(forms.get(sort, "[<d>, <n>]"), 0, names)

    def part(self, sort, depth, names):
        if sort not in FORMS or depth <= 0 or self.rng.random() < 0.2:
            return self.leaf(sort, names)
        return self.filled(self.rng.choice(FORMS[sort]), depth - 1, names)

    def filled(self, form, depth, names):
        new, pieces = self.name(), re.split("[«»]", form)
        for n, piece in enumerate(pieces):
            known = [*names, new] if n % 2 else names
            pieces[n] = re.sub(
                r"<(\w)>",
                lambda hole, known=known: self.part(hole[1], depth, known),
                piece.replace("$", new),
            )
        return "".join(pieces)

    def block(self, depth, names, targets, ends):
        """Indented lines that set the targets, and may end by one of the `ends`."""
        rng, lines = self.rng, []
        for _ in range(rng.randint(1, 2)):
            sort = rng.choice(["if", "if", "for", "set"]) if depth else "set"
            if sort == "set":
                sign = rng.choice(["=", "+=", "+=", "-="])
                lines.append(f"{rng.choice(targets)} {sign} {self.part('n', 1, names)}")
                continue
            if sort == "if":
                lines.append(f"if {self.part('t', 1, names)}:")
                lines += self.block(depth - 1, names, targets, ends)
            else:
                lines.append(f"for {(item := self.name())} in {self.part('m', 1, names)}:")
                inner = [*ends, "break", "continue"]
                lines += self.block(depth - 1, [*names, item], targets, inner)
            if rng.random() < 0.4:
                lines += ["else:", *self.block(depth - 1, names, targets, ends)]
        if ends and rng.random() < 0.4:
            lines.append(self.filled(rng.choice(ends), 1, names))
        return [f"    {line}" for line in lines]


def random_condition(rng, cell_names):
    """A script whose last line is its only `require(...)`."""
    while len(script := _script(Writer(rng, cell_names))) > LONGEST:
        pass
    return script


def _script(writer):
    rng, lines, names = writer.rng, [], []
    style = rng.random()
    if style < 0.2:
        lines = ["def f(p, q=1):", *writer.block(3, ["p", "q"], ["p", "q"], ["return <n>"])]
        lines += ["    return p - q", writer.filled("y = f(<d>) + f(<n>, q=<d>)", 1, [])]
        names = ["y"]
    elif style < 0.4:
        names = ["y", "z"]
        lines = [writer.filled("y, z = <k>, <d>", 0, [])]
        lines += [line[4:] for line in writer.block(3, names, names, [])]
    form = "require(y % 3 <o> <n>)" if names else "require(<t>)"
    return "\n".join([*lines, writer.filled(form, 1 if names else rng.randint(2, 4), names)])
