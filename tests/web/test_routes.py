import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

import fpuzzles_bridge as fpb
from fpuzzles_bridge.web.app import MOST_BYTES
from fpuzzles_bridge.web.guard import is_own_host
from tests.web.puzzles import ENDLESS, SMALL, SOLUTION, fixture, link, small

FORMATS = ["fpuzzles", "sudokupad", "sudokumaker", "iss", "text", "json"]


@pytest.fixture
def send(server):
    def send(method, path, **more):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, server + path, timeout=60, **more)

    return send


@pytest.fixture
def ask(send):
    return lambda job, source=SMALL, **fields: send(
        "POST", f"/api/{job}", json={"source": source, **fields}
    ).json()


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_reply_is_the_commands_json_and_a_part_for_the_page(ask):
    reply = ask("show")
    del reply["page"]
    assert reply == json.loads(json.dumps(fpb.show(SMALL).to_json()))


def test_every_reply_carries_the_policy(send):
    for path in ("/", "/static/page.js", "/static/absent.js", "/api/show"):
        assert "default-src 'none'" in send("GET", path).headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "example.org"}, "foreign-host"),
        ({"Host": "localhost.example.org"}, "foreign-host"),
        ({"Origin": "http://example.org"}, "foreign-origin"),
        ({"Origin": "http://127.0.0.1:1"}, "foreign-origin"),
        ({"Origin": "null"}, "foreign-origin"),
    ],
)
def test_another_site_is_refused(send, headers, code):
    assert refusal(send("GET", "/", headers=headers)) == (403, code)
    assert refusal(send("POST", "/api/show", headers=headers)) == (403, code)


@pytest.mark.parametrize(
    ("header", "bound", "own"),
    [
        ("[::1]:80", "::1", True),
        ("LocalHost", "127.0.0.1", True),
        ("192.0.2.7:8000", "0.0.0.0", True),
        ("192.0.2.7:8000", "127.0.0.1", False),
        ("desk.test:8000", "desk.test", True),
        ("localhost@example.org", "127.0.0.1", False),
        ("", "0.0.0.0", False),
    ],
)
def test_which_hosts_are_our_own(header, bound, own):
    assert is_own_host(header, bound) == own


def test_an_oversized_body_is_refused_with_or_without_a_length(send):
    body = b" " * (MOST_BYTES + 1)
    for data in (body, iter([body])):
        assert refusal(send("POST", "/api/show", data=data)) == (413, "too-large")


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[]", b"[" * 100_000, b'{"source": 1}', b'{"source": "", "files": true}'],
    ids=lambda body: repr(body[:30]),
)
def test_a_malformed_request_is_named(send, body):
    assert refusal(send("POST", "/api/show", data=body)) == (400, "bad-request")


def test_no_field_names_a_file(ask):
    assert "error" in ask("show", "secret.txt")
    assert "error" in ask("check", grid="secret.txt")
    assert ask("show", rules="secret.txt")["rules"] == "secret.txt"


def test_a_lone_surrogate_is_only_text(ask):
    assert ask("show", small(title="a\ud83d"), rules="b\ud83d")["title"].startswith("a")


@pytest.mark.parametrize("to", FORMATS)
def test_a_converted_puzzle_has_no_solution_unless_asked(ask, to):
    assert fpb.load(ask("convert", to=to)["output"]).solution is None


def test_a_converted_puzzle_has_the_solution_on_request(ask):
    rows = fpb.load(ask("convert", to="sudokupad", solution=True)["output"]).solution
    assert "".join(str(digit) for row in rows for digit in row) == SOLUTION


def test_replies_do_not_depend_on_the_stored_solution(ask):
    for job, fields in (("show", {}), ("check", {"grid": "124. 3... ..4. ...."})):
        fields["rules"] = "Wibble the frobs."
        stored, bare = (ask(job, source, **fields) for source in (SMALL, small(solution=[])))
        assert {key for key in stored if stored[key] != bare[key]} <= {"has_solution"}


def test_a_wrong_code_does_not_give_the_right_one_away(ask):
    reply = ask("code", code="1432")
    assert reply["correct"] is False
    assert "2341" not in json.dumps(reply)


def test_a_long_solve_blocks_nothing_and_ends_undecided(ask):
    with ThreadPoolExecutor() as pool:
        long = pool.submit(ask, "solve", ENDLESS)
        assert ask("solve", link())["status"] == "multiple"
        assert not long.done()
        assert long.result()["status"] == "timeout"


def test_a_port_in_use_is_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(fpb.InputError, match="cannot listen"),
    ):
        fpb.serve(port=taken.getsockname()[1])


@pytest.mark.parametrize(
    ("job", "fields", "function"),
    [
        ("hint", {"grid": "123. 3... ..4. ....", "level": 3}, fpb.hint),
        ("review", {}, fpb.review),
        ("brief", {}, fpb.brief),
        ("show", {"script": "given(r4c4, 3)"}, fpb.show),
    ],
)
def test_a_job_answers_as_its_function_does(ask, job, fields, function):
    reply = ask(job, **fields)
    reply.pop("page", None)
    assert reply == json.loads(json.dumps(function(SMALL, **fields).to_json()))


@pytest.mark.parametrize(
    "script",
    ["import os", "open('secret.txt')", "secret.txt", "x = [0] * 10**9", "cells.__class__"],
)
def test_a_script_is_held_to_the_usual_limits(ask, script):
    with pytest.raises(fpb.InputError) as refused:
        fpb.show(SMALL, script=script, files=False)
    expected = {"code": refused.value.code, "message": refused.value.message}
    assert ask("show", script=script)["error"] == expected


def test_a_guessed_puzzle_stays_a_guess_when_the_page_sends_it_back(ask):
    source = fixture("partial/headcount.sudokupad.txt")
    solved = ask("solve", ask("show", source, guess=True)["page"]["guessed"])
    assert (solved["verdict"], solved["read_by"]) == ("yes", "guess")
    assert ask("stored", SMALL)["error"]["code"] == "no-answer"
