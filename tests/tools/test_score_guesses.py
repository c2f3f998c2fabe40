"""tools/score_guesses.py, on a corpus of our own."""

import json

from tests.proposing.puzzles import HEADCOUNT, SOLUTION, storing
from tests.tools.test_score import OPEN
from tools.score_guesses import main


def test_it_counts_guesses_and_decoys_and_lists_a_sample(tmp_path, capsys):
    links = [HEADCOUNT.read_text().strip(), storing(None)]
    entries = ({"link": link, "solution": SOLUTION, "author": OPEN} for link in links)
    path = tmp_path / "corpus.jsonl"
    path.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    assert main([str(path), "--decoys", "--sample", "2"]) == 0
    printed = capsys.readouterr().out
    assert "in development, all: 1 of 2 (50.0%), of which 0 need no guess" in printed
    assert "decoys confirmed: 0 of " in printed
    assert 'line 1: 5 white circles => explain("s2", "d1")' in printed
