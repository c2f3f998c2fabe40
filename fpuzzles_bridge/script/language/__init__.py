"""The interpreter of the rule language. It knows terms and cells, and a `Host` brings the puzzle.

`run(source, host)` runs a script, and raises only `ScriptError`, which has a `line` and a `column`.
Past a limit that is a `ScriptLimitError`. Any `InputError` that a host raises gets the place at
which the script stands, so `raise mistake("...")` is all that a host needs.

A host gives
- names, by `Host.lookup`. It is asked when a name is first read, and its answer is kept.
- a `Function` for each word. The body takes a `Call` and then the script's arguments, which are
  checked against its signature. The `Call` has the `place` and the `guard`, charges steps, and
  reads arguments: `items`, `entries`, `truth`, `number`, `whole`, `each` and `invoke`.
- a `Record` for each figure: read-only attributes, and perhaps a list of cells.
- `Host.expression`, which gets the value of each expression statement.

Values are None, `bool`, `int`, `str`, `Cell`, `Term`, `list`, `tuple`, `range`, `dict`, `set`,
`frozenset`, `Function`, `Record`, and some of the interpreter's own. A script can change a list,
dict or set, so hand it copies. Read a collection by `Call.items`, and name a wrong value by
`describe`: it may be cyclic or huge, so never hash, compare or print one whose type is unchecked.

A `Chosen` is a value that unknowns pick, such as the cell `row[digit(c) - 1]`. A pure function
never sees one as an argument, as it is called for each option. `Call.each` does the same for one
that lies within a list.

`printing.printed` writes a truth back as script lines.

>>> class Printer(Host):
...     def lookup(self, name):
...         return Function("show", lambda call, value: print(call.place.line, value))
>>> run("x = 2\\nshow(x + 1)", Printer())
2 3
"""

from fpuzzles_bridge.script.language.errors import (
    Place,
    ScriptError,
    ScriptLimitError,
    mistake,
    suggestion,
)
from fpuzzles_bridge.script.language.host import Host
from fpuzzles_bridge.script.language.operations.calling import Call
from fpuzzles_bridge.script.language.running import run
from fpuzzles_bridge.script.language.values import (
    MISSING,
    UNDEFINED,
    Chosen,
    Function,
    Record,
    describe,
)

__all__ = [
    "MISSING",
    "UNDEFINED",
    "Call",
    "Chosen",
    "Function",
    "Host",
    "Place",
    "Record",
    "ScriptError",
    "ScriptLimitError",
    "describe",
    "mistake",
    "run",
    "suggestion",
]
