"""What a setter writes around the rules: talk is passed over and listed, and nothing else is."""

import pytest

import fpuzzles_bridge as fpb

GOBLINS, DUNGEON, PATH, LANTERN = (
    fpb.load(f"fixtures/{name}.sudokupad.txt")
    for name in ("goblin-6x6", "dungeon", "rellik-path", "lantern")
)


def page(puzzle, *, before="", among="", after="", comment="Lovely!"):
    first, _, rest = puzzle.rules.partition("Solution code")[0].partition("\n")
    return (
        f"Logic Masters Deutschland e.V.\nOurs\n(Published on 2. May 2024, 10:00 by Us)\n{before}\n"
        f"Rules:\n{first}\n{among}\n{rest}\nSolve it online here: LINK\n{after}\n"
        f"Solution code: Row 2\nComments\non 3. May 2024, 09:00 by Bo\n{comment}\n"
    )


def each_reading(puzzle, text):
    """With the page for its rules, and with the link's own rules beside the page."""
    link = fpb.convert(puzzle, "sudokupad").output
    return fpb.load(link, rules=text), fpb.load(f"{link}\n{text}")


TALK = """
This is my second goblin puzzle, and I think it is a bit harder than the first.
The rules look long, but they are easy to learn.
If goblins are new to you, try my Goblins for Beginners puzzle first.
Many thanks to Ann and Bo for testing, and for their help with the wording of the rules.
I had a lot of fun setting with goblins again.
I would put the difficulty at around 3 stars.
Another goblin puzzle.
Goblins were invented by Ann.
Leave a hidden comment if you need a hint.
The title comes from a song that my grandmother used to sing.
It has been raining here for a week and the garden is under water.
"""

RULES_IN_PASSING = """
Wibble the frobs.
Evens repel.
This time it is the other way around.
Sorry, I mixed up left and right.
Discover the rule.
Stay away from the goblins.
I hope you like the anti-king rule.
There are ghosts in this puzzle.
This puzzle has wildcards.
In this puzzle the goblins turn left.
I made one of the goblins lazy.
I changed the rules a bit for this puzzle.
I hid an extra rule in this puzzle, have fun!
One rule is missing from this page, good luck.
This is my first anti-knight puzzle.
This is my first puzzle with only one honest goblin.
Thanks to Ann for the idea of lazy goblins.
Thanks to Bo for testing, and for making the diagonals unique.
Thanks to Bo for suggesting that they all be different.
I am sorry that the givens are scrambled.
Edit: the 14 should be a 12.
For an easier puzzle, put a 3 in r1c1.
I hope you enjoy it, and remember that no digit repeats on a diagonal.
Keine Ziffer darf sich auf den Diagonalen wiederholen.
"""


@pytest.mark.parametrize("where", ["before", "after"])
@pytest.mark.parametrize("sentence", TALK.strip().splitlines())
def test_talk_is_passed_over_and_listed(sentence, where):
    for puzzle in each_reading(GOBLINS, page(GOBLINS, **{where: sentence})):
        assert puzzle.reading.unread == ()
        assert set(puzzle.constraints) == set(GOBLINS.constraints)
        assert any(sentence in assumption for assumption in puzzle.reading.assumptions)


@pytest.mark.parametrize("where", ["before", "among", "after"])
@pytest.mark.parametrize("sentence", RULES_IN_PASSING.strip().splitlines())
def test_what_could_be_a_rule_is_never_talk(sentence, where):
    for puzzle in each_reading(GOBLINS, page(GOBLINS, **{where: sentence})):
        assert not puzzle.complete


def test_plain_prose_among_the_rules_is_unread():
    text = page(GOBLINS, among="It is the habit of such folk to go in pairs when it rains.")
    assert not fpb.load(GOBLINS, rules=text).complete


def test_a_comment_is_no_rule_until_it_is_put_among_them():
    remark = "The hero may step sideways from one ladder to another (as pointed out by Bo)."
    for where, sideways in (("comment", False), ("after", True)):
        puzzle = fpb.load(DUNGEON, rules=page(DUNGEON, **{where: remark}))
        assert puzzle.complete
        assert [rule.sideways_steps for rule in puzzle.constraints] == [sideways]


def test_a_page_that_disagrees_with_its_link_is_partial():
    text = page(GOBLINS).replace("turns right", "turns left").replace("the left", "the right")
    assert not each_reading(GOBLINS, text)[1].complete


@pytest.mark.parametrize(
    ("caption", "complete"),
    [
        ("ExampleIn this example the ladders are shown in red, and the chests in yellow.", True),
        ("In the picture below, ground is coloured brown.", True),
        ("In this example ladders are red and may float.", False),
        ("ExampleIn this example ground is coloured green and must be connected.", False),
        ("In this example red ladders are broken.", False),
    ],
)
def test_a_caption_may_only_give_colours(caption, complete):
    assert fpb.load(DUNGEON, rules=page(DUNGEON, after=caption)).complete == complete


def test_dots_may_be_said_to_be_no_circles():
    rules = PATH.rules.replace("Circles are", "Circles (but not Kropki dots) are")
    assert fpb.load(PATH, rules=rules).constraints == PATH.constraints
    assert fpb.load(PATH, rules=rules).complete


def test_what_was_passed_over_survives_saving_and_reading_anew():
    puzzle = fpb.load(GOBLINS, rules=page(GOBLINS, before="I made this puzzle on a train."))
    again = fpb.load(fpb.convert(puzzle, "json").output, options={"goblin-dodges": "no"})
    assert any("on a train" in assumption for assumption in again.reading.assumptions)


@pytest.mark.parametrize(
    ("credit", "complete"),
    [
        ("Thanks to Ann for the idea of combining thermometers and cages.", True),
        ("Thanks to Ann for suggesting the thermometers.", True),
        ("Thanks to Ann for suggesting the arrows.", False),
        ("Thanks to Ann for the slow thermometers.", False),
        ("Thanks to Ann for the anti-king rule.", False),
        ("Thanks to Ann for the idea of crooked cages.", False),
        ("Thanks to Ann for hiding a negator in every row.", False),
        ("Thanks to Ann for banning 5s from the corners.", False),
        ("Thanks to Ann for making the thermometers slow.", False),
        ("Thanks to Ann for the negative constraint on the dots.", False),
    ],
)
def test_a_credit_may_name_only_a_rule_that_is_stated(credit, complete):
    assert fpb.load(LANTERN, rules=f"{LANTERN.rules}\n{credit}").complete == complete
