"""The routes: the page, its assets, and one for each job."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.api.processes.workers import DiedError, Template, Worker
from fpuzzles_bridge.web import jobs
from fpuzzles_bridge.web.guard import Guard, refusal

MOST_BYTES = 4 * 2**20
MOST_JOBS = 12
POLL_SECONDS = 0.01
"""How often a running job is asked whether anyone still waits for it."""

_STATIC = Path(__file__).with_name("static")
# Named here because a machine's own table of media types may be wrong about scripts.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def create_app(
    host: str, limits: jobs.Limits, template: Template, *, stopping: Callable[[], bool]
) -> Starlette:
    """The application for a server that listens on `host`. Jobs end once it is `stopping`."""
    desk = _Desk(limits, template, stopping)
    routes = [
        Route("/", partial(_asset, _STATIC / "index.html")),
        *(
            Route(f"/static/{path.relative_to(_STATIC).as_posix()}", partial(_asset, path))
            for path in _STATIC.rglob("*.*")
        ),
        *(
            Route(f"/api/{name}", partial(desk.answer, job), methods=["POST"])
            for name, job in jobs.JOBS.items()
        ),
    ]
    return Starlette(routes=routes, middleware=[Middleware(Guard, host=host)])


async def _asset(path: Path, request: Request) -> Response:
    return FileResponse(path, media_type=_MEDIA_TYPES.get(path.suffix))


class _Desk:
    """Takes requests for jobs, and hands each to a worker of its own, forked from `template`."""

    def __init__(
        self, limits: jobs.Limits, template: Template, stopping: Callable[[], bool]
    ) -> None:
        self._template = template
        self._threads = ThreadPoolExecutor(MOST_JOBS)
        self._stopping = stopping
        self._limits = limits
        self._running = 0

    async def answer(self, kind: type[jobs.Job], request: Request) -> Response:
        try:
            body = await _body(request)
            if body is None:
                return refusal(413, "too-large", f"a request holds at most {MOST_BYTES:,} bytes")
            job = msgspec.convert(json.loads(body), kind)
        except (ValueError, RecursionError, ClientDisconnect) as error:
            return refusal(400, "bad-request", f"the request is not as expected: {error}")
        if self._running >= MOST_JOBS:
            return refusal(503, "busy", "too many jobs are running; try again soon")
        self._running += 1
        try:
            return await self._perform(job, request)
        finally:
            self._running -= 1

    async def _perform(self, job: jobs.Job, request: Request) -> Response:
        worker = Worker(self._template.fork)
        reply = asyncio.wrap_future(self._threads.submit(self._reply, job, worker))
        try:
            while not (await asyncio.wait([reply], timeout=POLL_SECONDS))[0]:
                if self._stopping() or await request.is_disconnected():
                    return refusal(503, "stopped", "the server was stopped")
            return reply.result()
        finally:
            worker.dismiss()

    def _reply(self, job: jobs.Job, worker: Worker) -> Response:
        """This waits for the worker, so it has a thread to itself."""
        seconds = self._limits.timeout
        try:
            with closing(worker):
                status, text = worker.call(partial(jobs.perform, job, self._limits), seconds)
        except TimeoutError:
            return refusal(504, "timeout", f"the job was stopped at its limit of {seconds:g} s")
        except DiedError as error:
            if error.status == -9:
                return refusal(507, memory.CODE, f"the job ended with {memory.ending(-9)}")
            return refusal(500, "internal", "the job failed through a fault of ours")
        return Response(text, status, media_type="application/json")


async def _body(request: Request) -> bytes | None:
    """The request's body, or None as soon as it proves too large."""
    if int(request.headers.get("content-length", 0)) > MOST_BYTES:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            return None
    return bytes(body)
