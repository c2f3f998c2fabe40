"""What surrounds the rules, and the mends that serve every rule at once."""

import pytest

from fpuzzles_bridge.rules.text import read_text

WHISPER = "Neighbours on a green line differ by at least 5."
CAGE = "Digits in a cage sum to the clue."


def after_opening(text):
    return read_text(f"Normal sudoku rules apply.\n{text}")[1:]


def meaning(text):
    sentences = after_opening(text)
    assert [said.text for said in sentences if said.status == "unread"] == []
    return {
        (s.name, str(dict(s.values)), *((m.form, m.colours, m.text) for m in s.marks))
        for said in sentences
        for s in said.statements
    }


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (f"Mind the gap: {WHISPER}", WHISPER),
        (f"Whisper (GW) - {WHISPER}", WHISPER),
        (f"**Quiet Please**\n{WHISPER}", WHISPER),
        (f"Quiet Lines\n{WHISPER}", WHISPER),
        (f"II. <b>Killer</b> => {CAGE}", CAGE),
        (f"Rule 2: {CAGE} Have fun :)", CAGE),
        ("Digits in a cage must, of course, sum to the clue.", CAGE),
        ("In today's puzzle, neighbours on a green line differ by at least five (5).", WHISPER),
        ("Neighbours on a green line\ndiffer by\nat least 5.", WHISPER),
        ("Neighbours on a green line diffr by at least 5.", WHISPER),
        ("Neighbours on the green vine (the stem) differ by at least 5.", WHISPER),
        (f"{WHISPER[:-1]} (so 1 can be next to 6, 7, 8 or 9).", WHISPER),
        (f"{WHISPER[:-1]} {CAGE}", f"{WHISPER} {CAGE}"),
        (
            "Digits in cages, which cannot repeat, sum to the clue.",
            f"{CAGE} Digits in a cage cannot repeat.",
        ),
        (
            "Purple (green) lines are renbans (whispers).",
            "Purple lines are renbans. Green lines are whispers.",
        ),
        (
            "Red and blue lines are palindromes and renbans, respectively.",
            "Red lines are palindromes and blue ones are renbans.",
        ),
        (
            "Digits in grey circles (squares) are odd (even).",
            "Digits in grey circles are odd. Digits in grey squares are even.",
        ),
        (
            "Digits joined by a daisy (white dot) are consecutive. Not every daisy is given.",
            "Digits joined by a white dot are consecutive. Not all white dots are given.",
        ),
    ],
)
def test_a_mended_text_means_what_the_plain_one_does(text, plain):
    assert meaning(text) == meaning(plain) != set()


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        ("The grid is shrouded in darkness; correct digits light up the area nearby.", {"fog"}),
        ("Fog covers the grid. Wrong digits will not clear any of it. No guessing!", {"fog"}),
        ("Lines may continue under the fog.", {"fog"}),
        ("The shading has no meaning.", {"decoration"}),
        ("Where two lines cross, they continue straight.", {"separate"}),
        ("Line colours are only there to help distinguish overlapping lines.", set()),
        ("Huge thanks to Ilse, Bram and others for testing and suggestions.", set()),
        ("Estimated difficulty: 3 out of 5", set()),
    ],
)
def test_a_note_states_no_rule(text, remarks):
    assert {name for name, *_ in meaning(text)} == remarks


@pytest.mark.parametrize(
    "text",
    [
        f"Optional: {CAGE}",
        f"Box 1: {WHISPER}",
        f"Liar cages: {CAGE}",
        f"Spooky Renban:\n{WHISPER}",
        f"Doubling Cages\n{WHISPER}",
        f"{CAGE[:-1]}\nplus one.",
        "Wibble: standard renban rules apply.",
        "Wibble the frobs in the fog.",
        "Some clues in the fog are correct.",
        "The grid is covered in fog. Some cages are hidden.",
        "Digits (usually) increase along a thermometer from the bulb.",
        "Digits in a cage (except one) sum to the clue.",
        "Digits on a thermometer increase from the bulb if allowed by other rules.",
        "White (black) dots join digits that are consecutive (in a 1:2 ratio).",
        "Neighbours on a grean (red) line diffr by at lest 5.",
        "Fog: a digit shows the number of adjacent foggy cells.",
        "Each region in the fog contains all the digits.",
        "Digits in the fog decrease.",
        f"Unused: {CAGE}",
        f"{CAGE[:-1]} (so 9 counts as 0).",
        "For example, 1-2-3 is valid, and all digits in circles are odd.",
        "Black dots join digits in a 1:2 ratio, e.g. 3 and 6, and r1c1 is 5.",
        "The fraud is a thermometer.",
        "For example, a cage with 2 2 3 is valid.",
    ],
)
def test_no_mend_hides_a_rule(text):
    assert any(said.status == "unread" for said in after_opening(text))


def test_a_respelled_word_is_reported():
    (said,) = read_text("Digits cannot repepat in a cage.")
    assert (said.status, said.reason) == ("rule", "'repepat' is taken for 'repeat'")


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("No digit can see itself by a king's move.", ["anti-king"]),
        ("No digit can see by a king's move.", []),
        ("Pink lines are renbans (sets of consecutive digits in any order).", ["renban"]),
        ("Pink lines are renbans (sets of wibbled digits).", []),
        ("Digits on lines joining thermometers are between the bulb digits.", ["between-line"]),
    ],
)
def test_a_reflexive_an_apposition_and_bulb_digits_are_read(text, kinds):
    [said] = read_text(text)
    assert [statement.name for statement in said.statements] == kinds
