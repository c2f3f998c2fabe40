"""The answer for a line, as a worker gives it or as it stands where the worker gave none."""

from fpuzzles_bridge.api.inputs.loading import HowToRead
from fpuzzles_bridge.api.jobs.solve import solve
from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.api.results import Json, failure, unanswered
from fpuzzles_bridge.model.errors import InputError


def answer(source: str, timeout: float | None, how: HowToRead) -> Json:
    try:
        return solve(source, timeout=timeout, parallel=False, **how).to_json()
    except InputError as error:
        return failure(error.code, error.message)
    except Exception as error:
        if not memory.ran_out(error):
            return failure("internal", f"a fault of ours: {type(error).__name__}: {error}")
    return failure(memory.CODE, memory.MESSAGE)


def timed_out(seconds: float) -> Json:
    remark = "the worker was stopped at the time limit, so nothing is known of the puzzle"
    return unanswered(remarks=[remark], status="timeout", solution=None, layers={}, seconds=seconds)


def died(status: int | None) -> Json:
    """`status` is the worker's exit status, or None where it could not even be started."""
    if status is None:
        return failure("worker-died", "no worker could be started for this line")
    return failure("worker-died", f"the worker on this line ended with {memory.ending(status)}")
