"""What holds of every story: a sound grammar, plain reasons, and room for ordinary rules."""

import pathlib
import re
from importlib import import_module

import pytest

from fpuzzles_bridge.rules.meaning import Mark, Said, Statement
from fpuzzles_bridge.rules.text import read_text, stories
from fpuzzles_bridge.rules.text.parsing.terminals import TERMINALS
from tests.custom.test_wordings import usual_text

LOOP = "Draw a loop of orthogonally connected cells."


@pytest.mark.parametrize("module", [module for _, module, _ in stories.STORIES])
def test_each_part_that_a_story_names_is_defined_once(module):
    story = import_module(module)
    parts = story.READER.clauses.grammar.parts.keys()
    own = pathlib.Path(story.__file__).with_name("story.txt").read_text("utf-8")
    assert parts.isdisjoint(TERMINALS)
    assert set(re.findall(r"<~?([\w-]+)", own)) <= parts | TERMINALS.keys()


@pytest.mark.parametrize(
    ("family", "sentence", "reason"),
    [
        ("path", "Circles MAY be off the path.", 'reading stopped at "off the path"'),
        ("path", "The path visits every ...", 'reading stopped at "every"'),
        ("path", "The path is wobbly.", "the word 'wobbly' is not in the vocabulary"),
        (
            "goblin",
            "The digit before it turns is its leg.",
            'reading stopped at "before it turns is"',
        ),
        ("dungeon", "Ground must be placed on 4, 5 and 6.", "it can be read in more than one way"),
    ],
)
def test_an_unread_sentence_says_what_stopped_it(family, sentence, reason):
    assert read_text(f"{usual_text(family)} {sentence}")[-1].reason == reason


@pytest.mark.parametrize(
    ("text", "touching"),
    [
        ("Draw a closed loop that steps orthogonally and enters no cell twice.", "allowed"),
        ("Find a loop (no branching), going orthogonally through cell centres.", "allowed"),
        (
            f"{LOOP} It is one cell wide, and may touch itself diagonally but not orthogonally.",
            "diagonal",
        ),
        (
            f"{LOOP} The loop can touch itself, even orthogonally, but never crosses itself.",
            "allowed",
        ),
        (f"{LOOP} It may not branch, cross itself or touch itself, even diagonally.", "never"),
    ],
)
def test_a_loop_is_defined(text, touching):
    sentences = read_text(text)
    assert {said.status for said in sentences} == {"rule"}
    [path] = sentences[0].statements
    assert (path.name, path.values["closed"], path.values["touching"]) == ("path", True, touching)


def test_an_ordinary_rule_on_the_loop_is_left_as_it_is():
    text = "Digits on the loop are odd."
    rule = Said(text, "rule", (Statement("any rule", (Mark("circle"),)),))
    loop, kept = stories.read_stories([Said(LOOP, "unread"), rule])
    assert (loop.status, kept) == ("rule", rule)


def test_the_loop_is_not_taken_for_a_drawn_line():
    whisper = Statement("whisper", (Mark("line"),), {"difference": 5})
    rule = Said("Adjacent digits on the loop differ by at least 5.", "rule", (whisper,))
    assert stories.read_stories([Said(LOOP, "unread"), rule])[1].status == "unread"


def test_a_short_rule_with_no_full_stop_is_no_heading():
    assert read_text(f"{LOOP}\n- The loop touches circles")[-1].status == "unread"
