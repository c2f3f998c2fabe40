"""What sentences mean. Every wording here is our own."""

import re

import pytest

from fpuzzles_bridge.rules.text import read_text

NORMAL = "Normal sudoku rules apply.\n"


def brief(statement):
    """A statement in short, such as "whisper difference=5 @ green line". "?" marks a mere name."""
    values = [f"{k}={v}" for k, v in statement.values.items() if k != "about"]
    marks = [
        " ".join(filter(None, ["@", *mark.qualities, "/".join(mark.colours), mark.text, mark.form]))
        for mark in statement.marks
    ]
    return " ".join(["?" * statement.named + statement.name, *values, *marks])


def reading(text):
    """The statements of a text that follows the normal rules; None if any of it is unread."""
    sentences = read_text(NORMAL + text)[1:]
    if any(said.status == "unread" for said in sentences):
        return None
    return "; ".join(brief(statement) for said in sentences for statement in said.statements)


WORDINGS = {
    "whisper difference=5 @ green line": [
        "Neighbouring digits along a green line differ by five or more.",
        "Green line: adjacent digits differ by 5+.",
        "Along green lines, each digit must differ from its neighbours by at least 5.",
        "The difference between adjacent digits on a green line is greater than 4.",
        "**Whispers (green)** - two digits next to each other have a minimum difference of 5",
        "Green lines are whispers.\nAdjacent digits must be at least 5 apart (e.g. 1 and 6).",
        "Candy canes: neighbours on a green line differ by 5 or more.",
        "Adjacent digits on the green beanstalk differ by at least 5.",
    ],
    "whisper difference=4 @ green line": [
        "German whispers: neighbours on a green line differ by ≥4."
    ],
    "close-whisper difference=2 @ red line": ["Neighbours on a red line differ by at most 2."],
    "renban @ green line": [
        "Each green line holds a run of consecutive digits in any order, with no repeats.",
        "A renban line (green) holds consecutive digits. They may be in any order.",
    ],
    "distinct @ green line; renban @ green line": [
        "Digits on a green line are all different and form a consecutive set.",
    ],
    "distinct @ gold line; nabner @ gold line": [
        "Gold lines contain no repeated digits and no consecutive digits.",
    ],
    "nabner @ gold line": [
        "Any two digits on a gold line must differ by at least 2.",
    ],
    "region-sum-line @ blue line": [
        "Blue lines are cut into segments by box boundaries; every segment has the same sum.",
        "Along a blue line, the digits in each box sum to the same total.",
        "Box borders split blue lines into sections of equal sum. N may differ between lines.",
    ],
    "zipper-line @ lavender line": [
        "Digits equally distant from the centre of a lavender line add up to the central digit."
    ],
    "entropic-line @ peach line": [
        "Each run of 3 cells on a peach line holds a low (1-3), a medium (4-6) and a high (7-9)."
    ],
    "modular-line modulus=4 @ teal line": [
        "Any 4 adjacent digits on a teal line have different remainders when divided by 4."
    ],
    "parity-line @ red line": ["Along a red line, digits alternate between being odd and even."],
    "sum-line total=12 @ grey line": ["A grey line can be cut into groups that each sum to 12."],
    "between-line @ line": ["Values on a line lie between the values in the circles at its ends."],
    "palindrome @ grey line": ["Grey lines are palindromes (they read the same from either end)."],
    "thermometer @ thermometer": [
        "Starting from the bulb, digits on a thermo must strictly increase.",
        "🌡️ Thermometers: Digits rise from bulb to tip.",
        "Digits on a themrometer get larger the further they are from the bulb.",
    ],
    "slow-thermometer @ thermometer": ["Thermo: digits increase or stay the same from the bulb."],
    "arrow @ arrow": [
        "An arrow’s circle contains the sum of the digits along the arrow.",
        "Digits on the shaft of an arrow add up to the circled digit.",
    ],
    "arrow pill=True @ arrow": ["Digits on an arrow sum to the two-digit number in its pill."],
    "distinct @ cage; killer-cage summed=True @ cage": [
        "Cages: no repeats, sum to the clue.",
        "Digits in a cage may not repeat, and if a total is given, they must sum to it.",
    ],
    "killer-cage summed=True @ cage; repeats @ cage": [
        "The number in the corner of a cage is the sum of its digits. Digits may repeat."
    ],
    "killer-cage summed=True total=10 @ cage": ["Every cage sums to ten."],
    "difference value=1 @ white dot; ratio value=2 @ black dot": [
        "White dots link consecutive digits, black dots link digits in a 1:2 ratio.",
        "Digits joined by a white dot differ by one; those joined by a black dot have a 2:1 ratio.",
        "Kropki\\nwhite = consecutive\\nblack = 1:2 ratio",
    ],
    "ratio value=3 @ black dot; all-given @ black dot": [
        "A black dot means that one digit is triple the other (all are given)."
    ],
    "pair-sum value=10 @ X letter; pair-sum value=5 @ V letter": [
        "Digits joined by an 'X' sum to 10, and by a 'V' sum to 5."
    ],
    "not-all-given @ dot": ["Not every possible dot is shown.", "All dots may not be given."],
    "greater-than points=larger @ inequality": ["An inequality sign points at the higher digit."],
    "quadruple @ corner circle": [
        "Each number in a circle must go in one of the 4 cells around it."
    ],
    "odd @ grey circle; even @ grey square": ["Grey circles are odd, grey squares are even."],
    "maximum @ grey cell": ["Digits in grey cells are larger than their orthogonal neighbours."],
    "counting-circles @ circle": ["Each circled digit appears in exactly that many circles."],
    "sandwich crusts=(2, 8) @ outside clue": [
        "Numbers outside the grid total the digits between the 2 and the 8 in that row/column."
    ],
    "x-sum @ outside clue": [
        "An outside clue sums the first X digits from that side, where X is the first digit."
    ],
    "little-killer @ outside clue; repeats": [
        "Outside clues give the sum of the indicated diagonal; digits can repeat on that diagonal."
    ],
    "anti-knight": [
        "No two cells a knight’s move apart may hold the same digit.",
        "Anti-knight: equal digits cannot be a (chess) kinght's move apart.",
    ],
    "anti-knight digits=(4, 8)": ["Equal digits from 4 and 8 cannot be a knight's move apart."],
    "no-difference value=1": ["Digits in cells that share an edge cannot be consecutive."],
    "diagonal which=both @ diagonal": ["No digit repeats on either diagonal."],
    "diagonal which=rising @ diagonal": ["Digits cannot repeat along the positive diagonal."],
    "flatmates digit=5 above=1 below=9": ["Each 5 has a 1 right above it or a 9 right below it."],
    "on-every sure=True @ line; ?renban @ line; on-every sure=True @ line; "
    "?whisper difference=4 @ line": ["Lines are both renbans and Dutch whispers."],
    "?thermometer @ thermometer; ?arrow @ arrow": ["Standard thermo and arrow rules apply."],
    "decoration @ grey cell": ["The grey cells are for decoration only."],
    "fog": ["The grid is covered with fog, which clears when correct digits are placed."],
    "solution-code spec=Row 5, then column 1.": ["Solution code:\nRow 5, then column 1."],
    "": ["Have fun!", "Thanks to Ada for testing.", "Difficulty: 2/5", "See https://example.org/x"],
}


@pytest.mark.parametrize(
    ("text", "meaning"), [(text, meaning) for meaning, texts in WORDINGS.items() for text in texts]
)
def test_a_wording_has_its_meaning(text, meaning):
    assert reading(text) == meaning


NOT_THE_USUAL_RULE = """
Each line is a renban or a whisper.
Some lines are renban lines.
Lines are not renbans.
Digits in cages sum to the clue, or one more.
Digits in cages sum to the digit in the top left cell.
Digits in cages that sum to 10 cannot repeat.
Digits in cages (mostly) sum to the clue.
Digits in cages sum to the clue?
~~Digits in cages sum to the clue.~~
Cages show their sums, which cannot repeat.
Cages show their sums. These cannot repeat.
Digits along an arrow sum to the digit root of the circle.
Digits along a thermometer increase to the bulb.
Digits along thermometers increase or decrease from the bulb.
Digits on a purple line may be consecutive.
Arrows and purple lines contain consecutive digits.
No two digits on a yellow line can be consecutive.
All cells with odd digits have a grey circle.
Anti-knight applies for 4s and 8s only.
Anti-knight rules do not apply.
Normal sudoku rules apply, except in box 5.
Each row and box contains the digits 1-9.
Digits in a circle appear in all four surrounding cells.
Outside clues give the sum of the first X digits from the other side, where X is the first digit.
Outside clues give the sum of the digits between 1 and 9, including the 1 and 9.
Box borders divide blue lines into segments.
Slow thermo: digits increase from the bulb.
Renban: adjacent digits on a purple line differ by at least 5.
Doublers: Digits in cages sum to the clue.
Battenburg: normal rules apply.
The green beanstalk is magic.
Some clues lie.
They are all mirrored.
Digits in the fog are negated.
You have to find the treasure.
For example, digits cannot repeat on lines.
Thanks to Ada for testing, and nines are tripled.
Digits on a green line differ by at least 5 (roughly).
Each purple line contains a different set of consecutive digits.
The negative diagonal sums to 45.
Digits on a doubled arrow sum to the digits in the circles.
Digits separated by 🌹 are consecutive.
"""


@pytest.mark.parametrize("text", NOT_THE_USUAL_RULE.strip().splitlines())
def test_what_is_not_a_known_rule_is_unread(text):
    assert reading(text) is None


ONLY_SAYS_NOTHING = (
    r"only (forms?|holds?|contains?|ha(s|ve)|once|if|(a )?knight)\b"
    r"|\b(means|link|form|holds?|contains?|has|have|is|are|be) (an? |the )?only"
)


@pytest.mark.parametrize("word", ["not", "except", "only", "almost"])
def test_a_word_that_changes_a_rule_is_never_passed_over(word):
    for meaning, (text, *_) in WORDINGS.items():
        if meaning.partition(" ")[0] not in ("", "fog", "solution-code", "decoration"):
            words = text.split(" ")
            for at in range(1, len(words)):
                changed = " ".join([*words[:at], word, *words[at:]])
                is_same = word == "only" and re.search(ONLY_SAYS_NOTHING, changed)
                assert is_same or reading(changed) != meaning, changed


def test_a_story_is_harmless_only_before_the_rules_and_without_rule_words():
    story = "The cat sat down beside the fire."
    assert read_text(f"{story}\n{NORMAL}")[0].status == "harmless"
    assert reading(story) is None
    assert read_text(story)[0].status == "unread"
    assert read_text(f"Wibble the frobs.\n{NORMAL}")[0].status == "unread"
    assert read_text(f"The cat doubles what it touches.\n{NORMAL}")[0].status == "unread"


def test_the_grid_is_read_from_the_words():
    (said,) = read_text("Put the digits 0 to 5 once each in every row, column and 2x3 box.")
    assert list(map(brief, said.statements)) == [
        "sudoku",
        "digits digits=(0, 1, 2, 3, 4, 5)",
        "box-size rows=2 columns=3",
    ]


def test_an_unread_sentence_names_the_word_that_stopped_it():
    assert "'wibble'" in read_text(NORMAL + "Digits in cages wibble.")[1].reason
