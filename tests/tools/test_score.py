"""tools/score.py, on a corpus of our own."""

import json

import fpuzzles_bridge as fpb
from tools.score import main
from tools.setters import is_set_aside

ASIDE = next(name for name in "abcdefghij" if is_set_aside(name))
OPEN = next(name for name in "abcdefghij" if not is_set_aside(name))
GRID = "1.34 341. 2.43 432."


def score(tmp_path, capsys, entries, *flags):
    path = tmp_path / "corpus.jsonl"
    path.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    status = main([str(path), *flags])
    return status, " ".join(capsys.readouterr().out.split())


def test_the_score_counts_proved_partial_and_wrong(tmp_path, capsys):
    solution = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
    partial = fpb.convert(GRID, "fpuzzles", rules="Digits on frobs are wibbled.").output
    entries = [
        {"link": GRID, "solution": solution},
        {"link": GRID, "solution": solution[::-1]},
        {"link": partial, "solution": solution},
    ]
    status, printed = score(tmp_path, capsys, entries)
    assert status == 1
    for figure in (
        "proved 1 of 3",
        "partial 1 of 3",
        "wrong 1 of 3",
        "1 Digits on frobs are wibbled.",
    ):
        assert figure in printed


def test_held_out_texts_get_a_figure_and_are_not_listed(tmp_path, capsys):
    texts = [
        "Normal sudoku rules apply.",
        "Digits on frobs are wibbled.",
        "Digits in a secret wobble sum to 9.",
    ]
    status, printed = score(tmp_path, capsys, [{"rules": rules} for rules in texts])
    assert status == 0
    assert "held out every sentence understood 0 of 1" in printed
    assert "wibbled" in printed
    assert "secret" not in printed


def test_a_published_puzzle_with_no_record_must_still_be_unique(tmp_path, capsys):
    status, printed = score(tmp_path, capsys, [{"link": GRID}, {"link": "1... .... .... ...."}])
    assert status == 1
    assert "proved 1 of 2" in printed
    assert "line 2 : complete and wrong: multiple" in printed


def test_groups_and_setters_set_aside_get_figures_of_their_own(tmp_path, capsys):
    secret = fpb.convert(GRID, "fpuzzles", rules="Digits in a secret wobble sum to 9.").output
    entries = [
        {"link": GRID, "author": OPEN, "year": 2024, "ordinary": True},
        {"link": GRID, "author": OPEN, "year": None, "ordinary": True},
        {"link": secret, "author": f"{OPEN} & {ASIDE.upper()}", "year": 2023, "layered": True},
    ]
    status, printed = score(tmp_path, capsys, entries, "--each")
    assert status == 0
    assert "corpus.jsonl, recent complete and proved 1 of 2" in printed
    assert "corpus.jsonl, recent and ordinary complete and proved 1 of 1" in printed
    assert "held out, layered complete and proved 0 of 1" in printed
    assert "secret" not in printed
    assert "proved 2 of 2" in score(tmp_path, capsys, entries, "--only", "development")[1]
