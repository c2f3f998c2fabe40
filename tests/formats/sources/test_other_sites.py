"""Links of sites and prefixes that have no reader of their own. None may make a request."""

import json
import re
from urllib.parse import quote

import pytest

from fpuzzles_bridge.formats.sources import links, shortlinks
from fpuzzles_bridge.model.errors import InputError
from tests.formats.samples import LINK, PAYLOAD, fpuzzles, pack, read, refusal, scl, unread

SOLVED = "".join(str((r * 3 + r // 3 + c) % 9 + 1) for r in range(9) for c in range(9))
GRID = "".join(digit if n * n % 7 == 4 else "0" for n, digit in enumerate(SOLVED))
DOTTED = GRID.replace("0", ".")
GIVENS = read(GRID).givens
LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
NEWER = re.sub(r"\d0{0,5}", lambda run: LETTERS[int(run[0][0]) + 10 * (len(run[0]) - 1)], GRID)
OLDER = re.sub("0+", lambda run: LETTERS[10 + len(run[0])], GRID)


@pytest.mark.parametrize(
    "source",
    [
        f"https://example.org/play/?s={GRID}",
        f"https://example.org/play/?level=3&board={DOTTED}&utm_source=a+long+word&lang=de",
        f"Try this: <https://example.org/solver.htm?bd={GRID}>, it is good.",
        f"It is at https://example.org/?p={GRID}.",
        f"It is at https://example.org/?p={DOTTED}.",
        f"[a puzzle](https://example.org/#{GRID})",
        f"example.org/en/solve/{GRID}/",
        f"http://example.org:8080/#/play?grid={GRID.replace('0', '_')}&type=classic",
        f"https://example.org/?g={quote(','.join(GRID))}",
        f"https://example.org/?g={'/'.join(re.findall('.{9}', DOTTED))}",
        f"https://example.org/?s={GRID[:40]}\n{GRID[40:]}",
        f"https://example.com/out?url={quote(f'https://example.org/?s={GRID}', safe='')}",
        f"https://sudokupad.app/?puzzleid={GRID}",
        f"https://sigh.github.io/Interactive-Sudoku-Solver/?q={DOTTED}",
        f"https://sudokustudio.github.io/SudokuStudio/?c={GRID}",
        f"https://app.crackingthecryptic.com/sudoku/classic{NEWER}",
        f"https://sudokupad.app/?puzzleid=classic{NEWER}&setting-nogrid=1",
        f"See https://sudokupad.app/classic{OLDER}.",
        f"classic{NEWER}",
    ],
)
def test_a_grid_is_read_from_any_address(source):
    puzzle = read(source)
    assert (puzzle.givens, unread(puzzle)) == (GIVENS, [])


def test_a_grid_of_another_size():
    assert read("https://example.org/?s=12..34..2.4....1").grid.rows == 4


def test_a_full_grid_beside_the_puzzle_is_its_stored_solution():
    puzzle = read(f"https://example.org/?answer={SOLVED}&puzzle={GRID}")
    assert (puzzle.givens, puzzle.solution[0]) == (GIVENS, tuple(range(1, 10)))


@pytest.mark.parametrize(
    "address",
    [
        f"example.org/?s={GRID}&variant=x",
        f"example.org/?s={GRID}&diagonals=1",
        f"example.org/?s={GRID}&note=One+clue+lies",
        f"example.org/?shape={''.join(sorted(SOLVED))}&bd={GRID}",
        f"example.org/SudokuX.aspx?bd={GRID}",
        f"example.org/jigsaw/{GRID}",
        f"killer.example.org/?s={GRID}",
    ],
)
def test_a_hint_of_a_variant_in_the_address_is_unread(address):
    puzzle = read(f"https://{address}")
    assert puzzle.givens == GIVENS
    assert unread(puzzle)


@pytest.mark.parametrize("link", [f"example.org/?s={GRID}", f"sudokupad.app/classic{NEWER}"])
def test_a_cut_link_is_never_a_smaller_grid(link):
    for end in range(len(link)):
        refusal(f"https://{link[:end]}")
    assert "cut short" in refusal(f"https://{link[:-1]}").message


@pytest.mark.parametrize(
    "name", ["classic", "classic-sudoku", "classicsudokubyussomeday", "classic7"]
)
def test_a_short_id_may_begin_with_classic(name):
    assert [link.form for link in links.find(f"https://sudokupad.app/{name}")] == ["short"]


@pytest.mark.parametrize("value", ["1234123412341234", "0" * 81, "N4Igabcdefg", "1700000000000000"])
def test_other_values_are_no_puzzles(value):
    assert not links.find(f"https://example.org/watch?v={value}")


@pytest.mark.parametrize("value", [PAYLOAD, quote(PAYLOAD, safe=""), f"{PAYLOAD}&x=1"])
def test_a_payload_is_read_from_any_parameter(value):
    assert read(f"https://example.org/board?v=2&f={value}") == read(LINK)


def test_iss_text_is_read_from_any_host():
    assert read("https://example.org/?text=.AntiKnight.Thermo~R1C1~R1C2").origin == "iss"


def test_a_shortener_may_lead_to_any_link_that_holds_the_puzzle():
    target = f"https://example.org/?s={GRID}"
    assert shortlinks._target("tinyurl.com/a", target, last=True) == target[8:]
    for location, last in ((target, False), ("https://example.org/?s=1", True)):
        with pytest.raises(InputError, match="no known puzzle host"):
            shortlinks._target("tinyurl.com/a", location, last=last)


def test_sudoku_studio_is_refused_by_name():
    board = {"grid": {"width": 9, "height": 9}, "meta": {}, "elements": {"1": {"type": "grid"}}}
    home = f"https://sudokustudio.github.io/SudokuStudio/?b={pack(board)}"
    for source in (home, home[:-20], f"https://example.org/?b={pack(board)}", json.dumps(board)):
        assert "Sudoku Studio" in refusal(source).message
    assert read(f"{home} or {LINK}") == read(LINK)


@pytest.mark.parametrize("size", [17, 18, 25])
def test_a_grid_past_16_is_refused(size):
    typed = "\n".join([" ".join("." * size)] * size)
    maker = {"formatVersion": "1.5.0", "puzzle": {"size": size}}
    for source in (typed, fpuzzles(size), maker):
        assert "the largest is 16x16" in refusal(source).message


def test_padding_may_take_a_canvas_past_16():
    inner = [[[r, c] for c in range(1, 17)] for r in range(1, 17)]
    assert read(scl(18, 18, regions=inner)).grid.rows == 18


@pytest.mark.parametrize(
    "ending",
    [
        *(".Ther", ".Thermo", ".Thermo~", ".Thermo~R1", ".Thermo~R1C1", ".Thermo~R1C1~R1C"),
        *(".~", ".~R1C1", ".~R1C1_", ".~R1C1_1~R2C2", ".AntiKn", ".Shape", ".Diagonal"),
        *(".Cage~1", ".Cage~17~R1C1", ".Cage~30~R1C1~R1C2~R1C3", ".Sum~20~R1C1~R1C2"),
        *(".Whisper~5~R1C1", ".Arrow~R1C1", ".Quad~R1C1", ".XSum~R1", ".XSum~R1~", ".Renban~R1C1"),
        *(".PillArrow~3~R1C1~R1C2~R1C3", ".ContainAtLeast~1_2~R1C1", ".EqualSum~R1C1~R1C2~-"),
        *(".Pair~8H", ".Regex~abc~R1", ".Or.Thermo~R1C1~R1C2", ".~R1C1_1%7", ".~R1C1_1%"),
    ],
)
def test_an_iss_link_cut_inside_an_item_is_refused(ending):
    link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Palindrome~R9C1~R9C2"
    assert read(link).constraints
    assert "cut short" in refusal(link + ending).message
