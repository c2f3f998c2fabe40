"""The jobs that the page can ask for: each is a request's fields and a thin call of the API."""

import json
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, structs

from fpuzzles_bridge.api.inputs.loading import HowToRead, load
from fpuzzles_bridge.api.inputs.own_grid import is_full, read_answer
from fpuzzles_bridge.api.jobs.brief import brief
from fpuzzles_bridge.api.jobs.check import check
from fpuzzles_bridge.api.jobs.code import code
from fpuzzles_bridge.api.jobs.convert import convert
from fpuzzles_bridge.api.jobs.hint import hint
from fpuzzles_bridge.api.jobs.review import review
from fpuzzles_bridge.api.jobs.show import show
from fpuzzles_bridge.api.jobs.solve import solve
from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.api.results import Json
from fpuzzles_bridge.api.second_opinion import setters_answer
from fpuzzles_bridge.formats.saved.codec import write_saved
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.web import views
from fpuzzles_bridge.web.fog import under_fog
from fpuzzles_bridge.web.ignoring import ignoring
from fpuzzles_bridge.web.items import rules_view


class Limits(NamedTuple):
    """What the server was started with, and no request can change."""

    timeout: float
    offline: bool


class PageFields(Struct, frozen=True, forbid_unknown_fields=True):
    """What only the page sends. It is no part of the released routes."""

    ignored: tuple[str, ...] = ()
    """For `show`: further items to dismiss, by their keys."""
    typed: str | None = None
    """For `check` under fog: the grid without its givens."""


class Job(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A puzzle and how to read it. Every field is text as it stands, and never names a file."""

    source: str
    rules: str | None = None
    script: str | None = None
    guess: bool = False
    ignore: tuple[str, ...] = ()
    options: dict[str, str] = {}
    index: Annotated[int, Meta(ge=1)] | None = None
    page: PageFields = PageFields()

    def reply(self, how: HowToRead, timeout: float) -> Json:
        raise NotImplementedError


class Show(Job, frozen=True):
    """A guess is slow, so the page gets the guessed puzzle as a source for its further jobs."""

    def reply(self, how: HowToRead, timeout: float) -> Json:
        ignored, how = ignoring(self.source, how, self.page.ignored)
        shown = show(self.source, timeout=timeout, **how)
        page = views.puzzle_view(shown.puzzle) | rules_view(shown.puzzle, ignored, self.options)
        page |= {
            "ignore": how["ignore"],
            "guessed": write_saved(shown.puzzle) if shown.script else None,
            "time_limit": timeout,
        }
        return shown.to_json() | {"page": page}


class Check(Job, frozen=True):
    """Unless it is trusted, a stored solution judges only a full grid: it would tell each digit."""

    grid: str
    layers: dict[str, str] = {}
    trust_stored: bool = False

    def reply(self, how: HowToRead, timeout: float) -> Json:
        puzzle = judge = load(self.source, timeout=timeout, **how)
        if not (self.trust_stored or is_full(puzzle, read_answer(puzzle, self.grid, None))):
            judge = structs.replace(puzzle, solution=None)
        checked = check(
            judge, self.grid, layers=self.layers, trust_stored=self.trust_stored, timeout=timeout
        )
        page: Json = {"digits": views.by_name(checked.filling.digits), "lead": checked.lead}
        if self.page.typed is not None:
            typed = read_answer(puzzle, self.page.typed, None).digits
            page["fog"] = under_fog(puzzle, Filling(typed, checked.filling.layers))
        return checked.to_json() | {"page": page}


class Solve(Job, frozen=True):
    candidates: bool = False
    steps: bool = False

    def reply(self, how: HowToRead, timeout: float) -> Json:
        solved = solve(
            self.source, candidates=self.candidates, steps=self.steps, timeout=timeout, **how
        )
        puzzle = solved.puzzle
        page = {
            "answers": [views.answer_view(puzzle, filling) for filling in solved.fillings],
            "candidates": solved.candidates and views.candidates_view(puzzle, solved.candidates),
            "clash": views.clue_views(puzzle, solved.clash["clues"] if solved.clash else ()),
            "lead": solved.lead,
        }
        return solved.to_json() | {"page": page}


class Stored(Job, frozen=True):
    """The setter's stored answer to a puzzle that is only partly understood."""

    def reply(self, how: HowToRead, timeout: float) -> Json:
        puzzle = load(self.source, timeout=timeout, **how)
        answer = setters_answer(puzzle)
        if answer.filling is None:
            why = answer.flaw or "every rule is understood, so solve the puzzle instead"
            raise InputError("no-answer", f"there is no setter's answer to show: {why}")
        view = views.answer_view(puzzle, answer.filling)
        return {"page": {"answer": view, "irregular": answer.irregular}}


class Hint(Job, frozen=True):
    grid: str | None = None
    layers: dict[str, str] = {}
    level: int = 1

    def reply(self, how: HowToRead, timeout: float) -> Json:
        return hint(
            self.source, self.grid, level=self.level, layers=self.layers, timeout=timeout, **how
        ).to_json()


class Review(Job, frozen=True):
    def reply(self, how: HowToRead, timeout: float) -> Json:
        reviewed = review(self.source, timeout=timeout, **how)
        lists = {
            "redundant": reviewed.redundant,
            "together": reviewed.redundant_together,
            "unproved": reviewed.unproved,
            "clash": reviewed.clash["clues"] if reviewed.clash else [],
        }
        page = {name: views.clue_views(reviewed.puzzle, clues) for name, clues in lists.items()}
        return reviewed.to_json() | {"page": page}


class Brief(Job, frozen=True):
    def reply(self, how: HowToRead, timeout: float) -> Json:
        return brief(self.source, **how).to_json()


class Code(Job, frozen=True):
    code: str | None = None
    spec: str | None = None
    trust_stored: bool = False

    def reply(self, how: HowToRead, timeout: float) -> Json:
        coded = code(
            self.source,
            self.code,
            spec=self.spec,
            trust_stored=self.trust_stored,
            timeout=timeout,
            **how,
        )
        return coded.to_json() | {"page": {"lead": coded.lead}}


class Convert(Job, frozen=True):
    """`solution` is as in `convert`, but by default even the source's own is left out."""

    to: str
    data: bool = False
    solution: bool | None = False

    def reply(self, how: HowToRead, timeout: float) -> Json:
        return convert(
            self.source, self.to, data=self.data, solution=self.solution, timeout=timeout, **how
        ).to_json()


JOBS: dict[str, type[Job]] = {job.__name__.lower(): job for job in Job.__subclasses__()}


def perform(job: Job, limits: Limits) -> tuple[int, str]:
    """The HTTP status and the JSON text of the reply."""
    how = HowToRead(
        rules=job.rules,
        script=job.script,
        guess=job.guess,
        ignore=job.ignore,
        options=job.options,
        index=job.index,
        offline=limits.offline,
        files=False,
    )
    try:
        return 200, json.dumps(job.reply(how, limits.timeout))
    except InputError as error:
        return 422, views.error_json(error.code, error.message)
    except Exception as error:
        if not memory.ran_out(error):
            raise
    return 507, views.error_json(memory.CODE, memory.MESSAGE)
