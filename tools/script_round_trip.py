"""Write each puzzle of a corpus file as a script, read it back, and list those that change.

python tools/script_round_trip.py ../shared/corpus/custom.jsonl [--no-answers]
"""

import argparse
import json
import statistics
import sys
from collections import Counter
from collections.abc import Iterator

import fpuzzles_bridge as fpb

TIMEOUT = 60


def changes(puzzle: fpb.Puzzle, script: str, *, answers: bool) -> Iterator[str]:
    """What the script does not keep. Only a complete puzzle is solved."""
    copy = fpb.load(script, files=False)
    if Counter(copy.constraints) != Counter(puzzle.constraints):
        yield "constraints"
    for name in ("complete", "title", "author", "rules"):
        if getattr(copy, name) != getattr(puzzle, name):
            yield name
    if puzzle.reading.code_spec != copy.reading.code_spec:
        yield "solution code"
    if answers and puzzle.complete:
        before, after = (fpb.solve(p, timeout=TIMEOUT, parallel=False) for p in (puzzle, copy))
        if before.status != after.status or (
            before.status == "unique" and before.solution != after.solution
        ):
            yield "answer"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus")
    parser.add_argument("--no-answers", action="store_true", help="compare without solving")
    flags = parser.parse_args()
    tally: Counter[str] = Counter()
    lengths = []
    with open(flags.corpus, encoding="utf-8") as corpus:
        for number, line in enumerate(corpus, 1):
            try:
                puzzle = fpb.load(json.loads(line)["link"], offline=True, files=False)
            except fpb.InputError:
                tally["unreadable"] += 1
                continue
            try:
                script = fpb.convert(puzzle, "script").output
                lengths.append(script.count("\n"))
                faults = list(changes(puzzle, script, answers=not flags.no_answers))
            except fpb.InputError as error:
                faults = [error.message]
            reading = "complete" if puzzle.complete else "partial"
            tally[f"{reading}, {'changed' if faults else 'kept'}"] += 1
            if faults:
                print(f"line {number} ({reading}): {', '.join(faults)}", flush=True)
    print("; ".join(f"{count} {what}" for what, count in sorted(tally.items())))
    print(f"median length: {statistics.median(lengths or [0]):.0f} lines")
    return int(any(what.endswith("changed") for what in tally))


if __name__ == "__main__":
    sys.exit(main())
