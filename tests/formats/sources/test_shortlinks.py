import gzip
import json
import os
import subprocess
import sys

import pytest

from fpuzzles_bridge.formats.sources import network
from fpuzzles_bridge.model import limits
from tests.formats.samples import LINK, PAD_LINK, PAYLOAD, pack, read, refusal, sample, scl
from tests.formats.sources.local_server import StandIn, redirect, reply

API = "sudokupad.app/api/puzzle/kettle"
LEGACY = "sudokupad.svencodes.com/ctclegacy/kettle"
FIREBASE = "firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/kettle?alt=media"
SHORT = "https://sudokupad.app/kettle"
WHOLE = reply(f"fpuzzles{PAYLOAD}")
EXPECTED = read(LINK)


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with StandIn() as server:
        monkeypatch.setenv("FPB_MIRROR", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(network, "RETRIES", network.RETRIES.new(backoff_factor=0))
        yield server


def fetch(link, **options):
    return read(link, offline=False, **options)


def failure(link):
    return refusal(link, offline=False)


@pytest.mark.parametrize(
    "link",
    [
        SHORT,
        "sudokupad.app/kettle/",
        "HTTPS://BETA.SUDOKUPAD.APP/kettle?setting-nogrid=1#top",
        "https://alpha.sudokupad.app/?utm_source=x&amp;puzzleid=kettle",
        "https://app.crackingthecryptic.com/sudoku/kettle",
        "https://test.crackingthecryptic.com/sudoku/?puzzleid=kettle",
        "https://player.example/sudocle/kettle",
        "https://player.example/sudocle/?puzzleid=kettle",
        f"Try {SHORT}.",
        f"||<{SHORT}>||",
        f"_{SHORT}_",
        f"[{SHORT}]({SHORT})",
        f"{SHORT} (again: {SHORT})",
    ],
)
def test_a_short_id_is_fetched_once(server, link):
    server.routes[API] = [WHOLE]
    assert fetch(link) == EXPECTED
    assert server.asked == [API]


def test_a_whole_payload_needs_no_request(server):
    assert fetch(PAD_LINK) == EXPECTED
    assert server.asked == []


def test_the_hosts_are_asked_in_order(server):
    server.routes[LEGACY] = [reply("<!doctype html><p>SudokuPad</p>")]
    server.routes[FIREBASE] = [reply(json.dumps(scl(4, 4)))]
    assert fetch(SHORT).grid.rows == 4
    assert server.asked == [API, LEGACY, FIREBASE]


def test_a_reply_may_be_compact_notation(server):
    server.routes[API] = [reply("{ce:[[,,],[,{v:2},],[,,]]}")]
    assert [given.digit for given in fetch(SHORT).givens] == [2]


def test_each_host_gets_its_own_spelling_of_a_slash(server):
    assert failure("https://sudokupad.app/us/tea%20pot").code == "not-found"
    assert server.asked[0].endswith("/puzzle/us/tea%20pot")
    assert server.asked[1].endswith("/ctclegacy/us%2Ftea%20pot")


@pytest.mark.parametrize("name", ["a/../b", "%2e%2e/%2e%2e/x", "a%5Cb", "a%00b", "a" * 300])
def test_path_tricks_are_refused_before_any_request(server, name):
    assert failure(f"https://sudokupad.app/{name}").code == "bad-id"
    assert server.asked == []


@pytest.mark.parametrize(
    "host", ["notsudokupad.app", "sudokupad.app.example", "tinyurl.com.example"]
)
def test_a_lookalike_host_is_not_a_short_link(server, host):
    assert failure(f"https://{host}/kettle").code == "unknown-link"
    assert server.asked == []


@pytest.mark.parametrize("link", ["https://tinyurl.com/k1", "f-puzzles.com/?id=k1"])
def test_a_shortener_leads_to_a_payload(server, link):
    server.routes["tinyurl.com/k1"] = [redirect(LINK)]
    assert fetch(link) == EXPECTED
    assert server.asked == ["tinyurl.com/k1"]


def test_a_chain_of_shorteners_leads_to_a_short_id(server):
    server.routes["tinypuz.com/a"] = [redirect("/b")]
    server.routes["tinypuz.com/b"] = [redirect(SHORT)]
    server.routes[API] = [WHOLE]
    assert fetch("tinypuz.com/a") == read("tinypuz.com/a") == EXPECTED


@pytest.mark.parametrize("address", ["tinyurl.com/k1", API])
@pytest.mark.parametrize(
    "target", ["{here}/x", "https://sudokupad.app@{host}/x", "ftp://tinyurl.com/x"]
)
def test_a_redirect_to_any_other_host_is_not_followed(server, address, target):
    location = target.format(here=server.url, host=server.url.removeprefix("http://"))
    server.routes[address] = [redirect(location)]
    assert failure(SHORT if address == API else address).code == "bad-redirect"
    assert not any(asked.endswith("x") for asked in server.asked)


@pytest.mark.parametrize("address", ["tinyurl.com/k1", API])
def test_a_loop_of_redirects_ends(server, address):
    server.routes[address] = [redirect(f"https://{address}")]
    assert "5 redirects" in failure(SHORT if address == API else address).message


def test_a_dead_shortener_is_named(server):
    assert failure("https://tinyurl.com/gone").code == "not-found"


def test_a_busy_server_is_asked_again(server):
    server.routes[API] = [reply(status=503), reply(status=429, Retry_After=3600), WHOLE]
    assert fetch(SHORT) == EXPECTED


def test_a_failing_server_is_not_taken_for_a_missing_puzzle(server):
    server.routes[API] = [reply(status=500)]
    error = failure(SHORT)
    assert (error.code, server.asked.count(API)) == ("network", 3)
    assert "500" in error.message


def test_a_silent_server_times_out(server, monkeypatch):
    monkeypatch.setattr(network, "TIMEOUT_SECONDS", 0.05)
    server.routes["tinyurl.com/k1"] = [lambda request: server.closing.wait()]
    assert "did not answer" in failure("tinyurl.com/k1").message


def test_a_trickle_times_out(server, monkeypatch):
    def trickle(request):
        reply(Content_Length=10**6)(request)
        while not server.closing.wait(0.01):
            request.wfile.write(b" ")

    monkeypatch.setattr(network, "TIMEOUT_SECONDS", 0.2)
    server.routes[API] = [trickle]
    assert "did not answer" in failure(SHORT).message


@pytest.mark.parametrize(
    "broken", [reply("fpuz" + PAYLOAD[:200]), reply("fpuz" + PAYLOAD[:200], Content_Length=9999)]
)
def test_half_a_reply_is_not_cached(server, broken):
    server.routes[API] = [broken, WHOLE]
    assert "cannot fetch" in failure(SHORT).message
    assert fetch(SHORT) == EXPECTED


@pytest.mark.parametrize("zipped", [False, True])
def test_a_huge_reply_is_refused(server, zipped):
    body = b" " * (limits.RESPONSE.most + 1)
    huge = reply(gzip.compress(body, 1), Content_Encoding="gzip") if zipped else reply(body)
    server.routes[API] = [huge]
    assert "server's reply" in failure(SHORT).message


def test_offline_uses_the_cache_and_nothing_else(server):
    server.routes[API] = [WHOLE]
    assert refusal(SHORT).code == "offline"
    assert fetch(SHORT) == fetch(SHORT) == read(SHORT)
    assert server.asked == [API]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda b: b[:-9], lambda b: b[:99] + b"\xff" + b[100:]]
)
def test_a_damaged_entry_heals(server, tmp_path, damage):
    server.routes[API] = [WHOLE]
    fetch(SHORT)
    (entry,) = (tmp_path / "cache").iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert fetch(SHORT) == read(SHORT) == EXPECTED
    assert server.asked == [API, API]


def test_an_old_entry_is_renewed_but_serves_while_the_host_is_down(server, tmp_path):
    down = [reply(status=500)] * 3
    server.routes[API] = [WHOLE, *down, reply("fpuz" + pack(sample(title="Mended")))]
    fetch(SHORT)
    os.utime(next((tmp_path / "cache").iterdir()), (0, 0))
    assert fetch(SHORT) == EXPECTED
    assert fetch(SHORT).title == "Mended"


def test_a_cache_that_cannot_be_written_is_no_error(server, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    server.routes[API] = [WHOLE]
    assert fetch(SHORT) == EXPECTED


def test_a_pack_fetches_only_the_chosen_member(server):
    server.routes[API] = [WHOLE]
    link = "pack" + pack({"puzzles": [{"puzzle": "other"}, {"puzzle": "kettle"}]})
    assert fetch(link, index=2) == EXPECTED
    assert server.asked == [API]


def test_requests_is_imported_only_for_a_request(server):
    server.routes[API] = [WHOLE]
    script = (
        "import sys; from fpuzzles_bridge import formats\n"
        "for link in sys.argv[1:]: formats.read(link); print('requests' in sys.modules)"
    )
    command = [sys.executable, "-c", script, LINK, SHORT]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    assert printed.split() == ["False", "True"]
