"""What a script runs on."""

from collections.abc import Iterable

from fpuzzles_bridge.logic.terms import Term
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.calling import Call
from fpuzzles_bridge.script.language.values import (
    MISSING,
    Chosen,
    Filtered,
    Stream,
    Value,
    describe,
)


class Host:
    """A host with no words. A subclass adds them."""

    def lookup(self, name: str) -> Value:
        """The value of a name that the script has not set, or `MISSING`. It hides a built-in."""
        return MISSING

    def names(self) -> Iterable[str]:
        """The names to suggest in place of an unknown one."""
        return ()

    def expression(self, call: Call, value: Value) -> None:
        """Take the value of an expression statement that is not None. Heed `call.guard`.

        This refuses whatever may be a lost rule, so pass on to it all that you do not take.
        """
        waiting = [value]
        while waiting:
            call.charge(2)
            found = waiting.pop()
            if isinstance(found, (list, tuple, set, frozenset, dict)):
                call.charge(len(found))
                waiting += found.values() if isinstance(found, dict) else found
            elif isinstance(found, Filtered):
                call.charge(len(found.entries))
                waiting += (item for _, item in found.entries)
            elif isinstance(found, Stream):
                raise mistake("this generator is never run; write a for loop")
            elif isinstance(found, (bool, Term, Chosen)):
                raise mistake(
                    f"this works out {describe(value)} and drops it; "
                    "to state a rule, write require(...)"
                )
        if not isinstance(value, (str, int, list, tuple, set, frozenset, dict, Filtered)):
            raise mistake(f"this names {describe(value)} and does nothing with it")
