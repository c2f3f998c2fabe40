"""The three founding puzzles, from the pages on which their setters published them."""

import re

import pytest

import fpuzzles_bridge as fpb
from tests.corpus import ABSENT, CORPUS, entries

pytestmark = [] if CORPUS.exists() else [ABSENT]
PAGES = {
    "Rellik Rallye": ("rellik-rallye", "(?<=online:)"),
    "Goblin walk": ("goblins-for-beginners", "LINK"),
    "Dungeon tour": ("dungeon-crawl", r"https://\S+"),
}
FOUNDING = [p for p in entries("custom") if not p.values[0] or p.values[0]["title"] in PAGES]


def text_of(name):
    return (CORPUS.parent / "pages" / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("way", ["in its place", "above", "below", "as rules"])
@pytest.mark.parametrize("entry", FOUNDING)
def test_a_page_with_its_link_is_solved(entry, way):
    name, place = PAGES[entry["title"]]
    page, link = text_of(name), entry["link"]
    source, rules = {
        "in its place": (re.sub(place, f" {link}", page), None),
        "above": (f"{link}\n{page}", None),
        "below": (f"{page}\n{link}", None),
        "as rules": (link, page),
    }[way]
    puzzle = fpb.load(source, rules=rules, offline=True)
    solved = fpb.solve(puzzle, parallel=False)
    assert (solved.verdict, solved.solution) == ("yes", entry["solution"])
    if "code" in entry:
        assert fpb.code(puzzle, entry["code"]).verdict == "yes"


def test_a_solvers_clarifications_are_read_where_the_user_puts_them_among_the_rules():
    page = text_of("dungeon-crawl")
    comment = re.search(r"(?ms)^on [^\n]* by Vebby\n.*?(?=^on )", page)[0]
    link = next(p.values[0]["link"] for p in FOUNDING if p.values[0]["title"] == "Dungeon tour")
    own = fpb.load(link)
    for rules in (
        page.replace("Solution code", f"{comment}Solution code"),
        own.rules + "\n" + comment.partition("\n")[2],
    ):
        puzzle = fpb.load(link, rules=rules)
        assert (puzzle.complete, puzzle.constraints) == (True, own.constraints)
        assert not any("sideways" in assumption for assumption in puzzle.reading.assumptions)
