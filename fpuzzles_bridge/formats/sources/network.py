"""One HTTP request, with a time limit, retries and a size cap. It never follows a redirect."""

import os
import time
from typing import NamedTuple

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError, TimeoutError
from urllib3.util import Retry

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

TIMEOUT_SECONDS = 10.0
RETRIES = Retry(
    total=2,
    read=1,
    status_forcelist=(429, 500, 502, 503, 504),
    backoff_factor=0.25,
    respect_retry_after_header=False,
    raise_on_status=False,
)
_HEADERS = {"User-Agent": "fpuzzles-bridge", "Accept-Encoding": "identity"}


class Reply(NamedTuple):
    """`location` is where a redirect points. Only a reply of status 200 has its `body` read."""

    status: int
    location: str
    body: bytes


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow one, requests would read a redirect's body, uncapped."""


def get(address: str) -> Reply:
    """Ask for `https://ADDRESS`, or for `$FPB_MIRROR/ADDRESS` where that is set."""
    mirror = os.environ.get("FPB_MIRROR")
    url = f"{mirror.rstrip('/')}/{address}" if mirror else f"https://{address}"
    try:
        with _Session() as session:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(max_retries=RETRIES))
            with session.get(url, headers=_HEADERS, timeout=TIMEOUT_SECONDS, stream=True) as reply:
                location = reply.headers["Location"] if reply.is_redirect else ""
                body = _body(reply) if reply.status_code == 200 else b""
                return Reply(reply.status_code, location, body)
    except (OSError, HTTPError) as error:
        raise InputError("network", f"{address.partition('/')[0]} {_fault(error)}") from None


def _body(reply: requests.Response) -> bytes:
    """Read what has arrived, piece by piece, so that a trickle cannot outlast the time limit."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    body = bytearray()
    while piece := reply.raw.read1(65536, decode_content=True):
        body += piece
        limits.RESPONSE.check(len(body))
        if time.monotonic() > deadline:
            raise TimeoutError("timed out")
    return bytes(body)


def _fault(error: Exception) -> str:
    if "timed out" in str(error):
        return f"did not answer within {TIMEOUT_SECONDS:g} s"
    if isinstance(error, requests.exceptions.SSLError):
        return "could not be reached securely"
    return "broke off its reply" if isinstance(error, HTTPError) else "could not be reached"
