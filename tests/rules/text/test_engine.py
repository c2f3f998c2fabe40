"""The parts of the text reader: sentences, tokens, the vocabulary's files, and the limits."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge.rules.binding.registry import BINDERS
from fpuzzles_bridge.rules.meaning import REMARKS
from fpuzzles_bridge.rules.text import read_text
from fpuzzles_bridge.rules.text.parsing import vocabulary
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.reader import Reader
from fpuzzles_bridge.rules.text.surface.sentences import split
from fpuzzles_bridge.variants import KINDS

VOCABULARY = vocabulary.load()
KEYWORDS = {
    "same",
    "drop",
    "part",
    "group",
    "make",
    "phrase",
    "name",
    "rule",
    "aside",
    "say",
    "add",
    "list",
}
LEXICON = Lexicon(VOCABULARY)
LINES = [
    line.partition(" => ")[0]
    for keyword in ("part", "group", "make", "phrase", "name")
    for entry in VOCABULARY.entries[keyword]
    for line in (entry.fields("called") if keyword == "name" else entry.lines)
]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("One. Two! Three", ["One.", "Two!", "Three"]),
        ("• One\r\n\r\n2. Two\\n- Three", ["One", "Two", "Three"]),
        ("Odd, i.e. not even. Fine.", ["Odd, i.e. not even.", "Fine."]),
        ("They sum to the\nclue.", ["They sum to the clue."]),
        ("A 1:2 ratioDigits rise.Then stop.", ["A 1:2 ratio", "Digits rise.", "Then stop."]),
        ("1) One. 2) Two.", ["One.", "Two."]),
    ],
)
def test_sentences_are_found(text, sentences):
    assert [piece.text for piece in split(text)] == sentences


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("The numbers can’t be repeated.", "digit not be repeat"),
        ("Values needn't add up to ten", "digit not necessarily sum to 10"),
        ("non-repeating 1-9 in R1C2", "non repeat 1 to 9 in r1c2"),
        ("consecutvie arow", "consecutive arow"),
        ("backyard decease", "backyard decease"),
    ],
)
def test_words_take_one_spelling(written, words):
    assert " ".join(LEXICON.tokens(written).words) == words


def test_every_entry_has_a_known_keyword():
    in_use = {keyword for keyword, entries in VOCABULARY.entries.items() if entries}
    assert in_use <= KEYWORDS


def test_every_pattern_names_only_parts_that_exist():
    grammar = Grammar(VOCABULARY)
    for line in LINES:
        for reference in re.findall(r"<[~\w][^>]*>", line):
            assert grammar.compile(reference).openers(), line
        assert line.count("[") == line.count("]"), line
        assert line.count("(") - line.count("\\(") == line.count(")") - line.count("\\)"), line


def test_no_pattern_has_a_word_that_is_rewritten_before_it_is_matched():
    words = vocabulary.words_in(" ".join(LINES))
    assert {word for word in words if LEXICON.rewrites.get(word, word) != word} == set()


def test_every_statement_is_a_kind_or_a_remark():
    heads = [entry.head for entry in VOCABULARY.entries["rule"]]
    heads += [line for entry in VOCABULARY.entries["rule"] for line in entry.fields("also")]
    heads += [line for entry in VOCABULARY.entries["name"] for line in entry.fields("means")]
    assert {head.split()[0] for head in heads} <= {*BINDERS, *KINDS, *REMARKS}


def test_a_new_file_adds_a_rule():
    """The example of docs/contributing/wordings.md."""
    family = """
name hush
    called hush
    means whisper difference=6 on line
make verb-phrase
    keep <test> between it => (is (difference subject) $test)
"""
    reader = Reader(vocabulary.Vocabulary(vocabulary.files() | {"hush.txt": family}))
    (said,) = reader.read("Neighbours on a red hush line keep at least 7 between them.")
    assert [(s.name, s.values) for s in said.statements] == [("whisper", {"difference": 7})]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("digits " * 200, "it is too long"),
        ("digit adjacent to cell in line that be odd and " * 9 + "even", "it is too involved"),
    ],
)
def test_the_work_on_a_sentence_is_capped(text, reason):
    assert read_text(text)[0].reason == reason


@given(st.text(max_size=200))
def test_any_text_is_read_without_a_fault(text):
    assert all(said.text.strip() for said in read_text(text))


@given(
    st.lists(st.sampled_from([*sorted(VOCABULARY.words), *"(),:;.\n", "r1c1", "3x3"]), max_size=30)
)
def test_any_row_of_known_words_is_read_without_a_fault(words):
    for said in read_text(" ".join(words)):
        assert bool(said.statements) == (said.status == "rule")
        assert said.reason or said.status != "unread"
