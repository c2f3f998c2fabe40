"""A word that changes a rule, put into a real sentence, must change its reading."""

import json
import random
import re
from functools import cache

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.rules.text import read_text
from tests.corpus import CORPUS, entries
from tools.setters import is_set_aside

NORMAL = "Normal sudoku rules apply.\n"
PUZZLES, PLACES = 150, 4
HAVING = (
    r"(is|are|be|contains?|containing|moves?|ha(s|ve)|holds?|forms?|shows?|marks?|indicates?|uses?)"
)
JOINING = r"(shows?|marks?|indicates?|joins?|connects?|separates?)"
SAME = {
    "not": r"(not|never) [^.;]*, @ \w+ or ",
    "brown": r"\W @\.$|shade some cells @",
    "except in box 1": r"(?!)",
    "may": (
        r"@ (not|never|only|must)\b|must @|\bno\b.*@|\bnot (necessarily )?all\b.*@"
        r"|@ in (any|some|a random) order|@ show (their|its)"
        r"|@ \w* ?(increase|ascend|stay|remain).* or "
    ),
    "all": rf"^(?!.*((\bnot|cannot|n't|never) @ (?!all )|\b{JOINING} @ (odd|even|digits|consec)))",
    "only": (
        rf"@ (must |will )?{HAVING}\b|\b({HAVING}|{JOINING}|(be|form) of|in|with) (an? |the )?@"
        r"|@ (once|if|when|where)\b|@ (an? )?(single |\(?chess\)? )*(knight|king|kinght)"
        r"|@\W*$|cage @ \(|orthogonally @"
    ),
}
"""Where each word, at the @, leaves the meaning as it was: "may not", "contain only odd digits"."""


@cache
def meaning(sentence):
    said = read_text(NORMAL + sentence)[1:]
    if any(each.status == "unread" for each in said):
        return None
    return sorted(repr(statement) for each in said for statement in each.statements)


@cache
def understood():
    """Rules by setters who are not set aside. An example or a remark on fog states none."""
    lines = (CORPUS / "archive.jsonl").read_text(encoding="utf-8").splitlines()
    known = [entry for entry in map(json.loads, lines) if not is_set_aside(entry["author"] or "")]
    texts = (fpb.load(entry["link"]).rules for entry in random.Random(14).sample(known, PUZZLES))
    said = (each for text in texts for each in read_text(text))
    plain = {each.text for each in said if each.status == "rule" and not each.example}
    return [text for text in sorted(plain) if any("'fog'" not in x for x in meaning(text) or ())]


@pytest.mark.skipif(not CORPUS.exists(), reason="../shared/corpus is absent")
@pytest.mark.parametrize("word", SAME)
def test_a_word_put_into_a_real_sentence_is_noticed(word):
    chance, unnoticed = random.Random(word), []
    assert len(understood()) > 200
    for sentence in understood():
        words = sentence.rstrip(".").split()
        for at in chance.sample(range(len(words) + 1), min(PLACES, len(words))):
            marked = " ".join([*words[:at], "@", *words[at:]]) + "."
            is_same = re.search(SAME[word], marked.lower())
            if not is_same and meaning(marked.replace("@", word)) == meaning(sentence):
                unnoticed.append(marked)
    assert not unnoticed, "\n".join(unnoticed)


@pytest.mark.parametrize("entry", entries("misread"))
def test_each_recorded_change_leaves_its_puzzle_partial(entry):
    assert not fpb.load(entry["link"], rules=entry["rules"]).complete
