import json
import re
import textwrap
from urllib.parse import quote

import pytest

from fpuzzles_bridge.formats.common import lz
from tests.corpus import entries
from tests.formats.samples import LINK, PAD_LINK, PAYLOAD, pack, read, refusal, sample

EXPECTED = read(sample())
ESCAPED = quote(PAYLOAD, safe="")


def fold(text, width, joint="\n"):
    return joint.join(text[start : start + width] for start in range(0, len(text), width))


PASTED = {
    "f-puzzles": LINK,
    "sudokupad": PAD_LINK,
    "short prefix": f"https://beta.sudokupad.app/fpuz{PAYLOAD}",
    "old host": f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{PAYLOAD}",
    "another player": f"https://player.example/sudocle/?puzzleid=fpuzzles{ESCAPED}",
    "another player's path": f"https://player.example/play/fpuzzles{PAYLOAD}",
    "bare": PAYLOAD,
    "bare with prefix": f"fpuzzles{PAYLOAD}",
    "bare and quoted": f'"{PAYLOAD}"\r\n',
    "bare and folded": fold(PAYLOAD, 64),
    "plus as space": LINK.replace("+", " "),
    "plus as %20": LINK.replace("+", "%20"),
    "plus as entity": LINK.replace("+", "&#43;").replace("/", "&#x2F;"),
    "escaped": f"https://f-puzzles.com/?load={ESCAPED}",
    "escaped twice": f"https://sudokupad.app/fpuzzles{quote(ESCAPED)}",
    "all escaped": quote(LINK, safe=""),
    "all escaped twice": quote(quote(PAD_LINK, safe="")),
    "in a redirector": f"https://mail.example/url?q={quote(LINK, safe='')}&sa=D",
    "folded": fold(LINK, 72),
    "folded narrowly": fold(PAD_LINK, 13),
    "folded with CRLF": fold(LINK, 76, "\r\n"),
    "folded and indented": fold(LINK, 60, " \n    "),
    "folded and quoted": "> " + fold(LINK, 60, "\n> "),
    "folded inside escapes": fold(f"sudokupad.app/fpuz{ESCAPED}", 31),
    "folded, then joined": fold(LINK, 72, " "),
    "folded with plus as space": fold(LINK.replace("+", " "), 70),
    "folded at the spaces": textwrap.fill(LINK.replace("+", " "), 99, break_long_words=False),
    "quoted-printable folds": fold(LINK, 75, "=\n"),
    "markdown": f"[Kettle]({LINK})",
    "markdown with a clipped label": f"[{LINK[:60]}…]({LINK})",
    "bold": f"**{LINK}**",
    "code": f"`{LINK}`",
    "fenced": f"```\n{LINK}\n```",
    "angle brackets": f"<{LINK}>",
    "spoiler": f"||{PAD_LINK}||",
    "sentence": f"Try {LINK} and tell me what you think",
    "full stop": f"It is at {PAD_LINK}.",
    "anchor": f'<a href="{LINK}">{LINK[:50]}...</a>',
    "twice": f"f-puzzles: {LINK}\nSudokuPad: {PAD_LINK}",
    "beside other links": f"https://video.example/watch?v=1 {LINK} https://example.com/",
    "beside a Penpa+ link": f"{LINK} https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRd",
    "tracking": f"https://f-puzzles.com/?utm_source=a&amp;load={PAYLOAD}&amp;fbclid=Zz9",
    "settings": f"{PAD_LINK}?setting-nogrid=1&setting-x=2#puzzle3",
    "no padding": LINK.rstrip("="),
    "SudokuPad's padding": LINK.rstrip("=") + "\\\\",
    "URI alphabet": "f-puzzles.com/?load=" + lz.pack(json.dumps(sample()), uri=True),
    "no scheme": LINK.removeprefix("https://www."),
    "upper-case host": f"HTTPS://SUDOKUPAD.APP/fpuzzles{PAYLOAD}",
    "one slash in the scheme": PAD_LINK.replace("://", ":/"),
    "hidden marks": "\ufeff" + fold(LINK, 40, "\u200b"),
    "shortcut file": f"[InternetShortcut]\r\nURL={LINK}\r\n",
    "JSON string": json.dumps(LINK).replace("/", "\\/"),
    "JSON list": json.dumps([sample()]),
    "not compressed": "https://sudokupad.app/fpuzzles" + quote(json.dumps(sample())) + "?a=1",
    "fenced JSON": f"```json\n{json.dumps(sample(), indent=2)}\n```",
}


def test_the_sample_has_the_letters_that_get_damaged():
    assert {"+", "/"} <= set(PAYLOAD)
    assert EXPECTED.title == "Kettle 🫖"


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_a_pasted_link_gives_the_same_puzzle(text):
    assert read(text) == EXPECTED


@pytest.mark.parametrize("rare", ["\uffff", "\uffff\ufffe", "\uffff\ufffe\u7fff\u3fff"])
def test_collapsed_slashes_are_restored(rare):
    data = sample(ruleset=" and then some words ".join(rare))
    payload = pack(data)
    assert payload.count("//") > len(rare) // 2
    assert read(f"sudokupad.app/fpuz{re.sub('/+', '/', payload)}") == read(data)


def test_a_link_cut_anywhere_is_named_as_cut_short():
    start = PAD_LINK.index("N4")
    for end in [*range(start, start + 12), *range(start, len(PAD_LINK.rstrip("=A")) - 1, 13)]:
        assert refusal(PAD_LINK[:end]).code == "cut-short", end


@pytest.mark.parametrize("rest", ["…", "... and so on", " is the one I meant", "%2"])
def test_text_after_a_cut_does_not_hide_it(rest):
    assert "cut short" in refusal(LINK[: len(LINK) // 2] + rest).message


def test_json_that_is_cut_is_named_as_cut_short():
    text = json.dumps(sample())
    assert {refusal(text[:end]).code for end in range(1, len(text), 11)} == {"cut-short"}


@pytest.mark.parametrize("paste", [str, lambda link: fold(link, 40), "See <{}>.".format, quote])
def test_links_of_the_other_formats_are_found(paste):
    iss = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Thermo~R1C1~R1C2~R1C3.~R5C5_7"
    assert read(paste(iss)) == read(".Thermo~R1C1~R1C2~R1C3\n.~R5C5_7")
    maker = {"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": [{}] * 16, "constraints": []}}
    link = "https://sudokumaker.app/?puzzle=" + lz.pack(json.dumps(maker), uri=True)
    assert read(paste(link)) == read(maker)


def test_two_puzzles_need_an_index():
    text = f"{LINK}\nhttps://f-puzzles.com/?load={pack(sample(title='Second'))}"
    assert refusal(text).code == "several-puzzles"
    assert read(text, index=2).title == "Second"


def test_a_pack_is_opened_by_index_or_fragment():
    members = [{"puzzle": "fpuz" + pack(sample(title=name)), "title": name} for name in ("A", "B")]
    link = "https://sudokupad.app/pack" + pack({"puzzles": members})
    assert "1 'A', 2 'B'" in refusal(link).message
    assert read(link, index=1).title == "A"
    assert read(link + "#puzzle1").title == "B"
    assert refusal(link, index=3).code == refusal(link, index=0).code == "bad-index"
    assert refusal(LINK, index=2).code == "bad-index"


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRd", "unsupported-format", "Penpa+"),
        ("https://example.com/puzzle/7", "unknown-link", "example.com"),
        ("https://sudokupad.app/", "unknown-link", "sudokupad.app"),
        ("https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=1", "no-link", "save"),
        ("  \n", "empty", "empty"),
        ("kettle", "unknown-format", "not a file"),
        ('// mine\n{"grid": [], "ruleset": "tinyurl.com/example"}', "bad-json", "before"),
        ('{"name": 1}', "unknown-format", "no puzzle"),
        ('{"size": 6,, "grid": {}}', "bad-json", "column 12"),
        ("f-puzzles.com/?load=" + lz.pack("hello"), "damaged-link", "no puzzle"),
    ],
)
def test_a_refusal_names_its_cause(text, code, cause):
    error = refusal(text)
    assert error.code == code
    assert cause in error.message


@pytest.mark.parametrize(
    "entry",
    [
        entry
        for name in ("fpuzzles", "sudokupad", "early", "hard", "custom")
        for entry in entries(name)
    ],
)
def test_every_link_of_the_corpus_decodes(entry):
    puzzle = read(entry["link"])
    assert puzzle.givens or puzzle.clues or puzzle.scene.drawings
    assert not [field.description for field in puzzle.foreign if field.id]
