"""The portal's part of a page, the setter's part, and which link is the puzzle."""

import pytest

from fpuzzles_bridge import load as read
from tests.formats.samples import LINK, RULES, pack, refusal, sample

BARE = "https://f-puzzles.com/?load=" + pack(sample(ruleset=None, title=None, author=None))
OTHER = "https://f-puzzles.com/?load=" + pack(sample(title="Other"))
CODE = "Solution code: Row 1, then column 2"


def saved(body):
    return f"""<!doctype html><html><head><title>Kettle — Logic Masters</title>
    <script>var rows = "<p>Digits must not leak.</p>";</script></head><body>
    <div class="menu"><a href="/">Home</a> Search by rows</div>
    <div class="rp_titel"><h2>Tea &amp; Kettle</h2><span class="rp_eingestellt">(Published on
    1. May 2024, 10:00 by <a href="/user?name=Us">Us</a>)</span></div>
    <div class="rp_html">{body}</div>
    <p><b>Solution code:</b> <span class="rp_loesungscode_descr">Row 1, then column 2</span></p>
    <form><input name="code"><button>Submit</button></form>
    <p>Solved by Ann, Bo</p><h3>Comments</h3>
    <div><p><b>on 2. May 2024, 09:00 by Bo</b><br>Digits may repeat in mine:
    <a href="{OTHER}">try it</a>. Solution code: row 9</p></div></body></html>"""


def pasted(body):
    return (
        "Logic Masters Deutschland e.V.\nHome\nTea & Kettle\n"
        f"(Published on 1. May 2024, 10:00 by Us)\n\n{body}\n\n{CODE}\n\n"
        f"Last changed on 2. May 2024\nComments\nDigits may repeat in mine: {OTHER}\n"
    )


@pytest.mark.parametrize(
    "page",
    [
        saved(
            f'<p>My first!</p><b>Rules:</b><ul><li>{RULES}</ul><a href="{BARE}">Play</a><p>Enjoy!'
        ),
        saved(f"<p>{RULES.replace(' a ', chr(10) + 'a ')}</p><a href='{BARE}'><img src=x.png></a>"),
        pasted(f"My first!\nRules\n{RULES}\nPlay it here: {BARE}\nEnjoy!"),
        pasted(f"{RULES}\n{BARE[:99]}\n{BARE[99:]}"),
    ],
)
def test_a_page_gives_link_rules_and_code_but_no_comments(page):
    puzzle = read(page)
    assert " ".join(puzzle.rules.split()) == f"{RULES} {CODE}"
    assert (puzzle.title, puzzle.author) == ("Tea & Kettle", "Us")
    assert puzzle.constraints == read(LINK).constraints


def test_the_links_own_rules_are_not_doubled_and_chat_is_left_out():
    assert read(pasted(f"Thanks to my testers!\n{RULES}\n{LINK}")).rules == f"{RULES}\n{CODE}"


def test_a_rule_that_only_the_page_has_is_added():
    extra = "Digits cannot repeat on a diagonal."
    assert read(pasted(f"{RULES} {extra}\n{LINK}")).rules == f"{RULES} {extra}\n{CODE}"


def test_a_german_page():
    page = (
        f"Kessel\n(Eingestellt am 1. Mai 2024, 10:00 Uhr von Uns)\n{LINK}\nLösungscode:\nZeile 1\n"
    )
    assert read(page + f"Kommentare\n{OTHER}").rules == f"{RULES}\nSolution code: Zeile 1"


@pytest.mark.parametrize(
    "others",
    [
        f'<p>Here is an example: <a href="{OTHER}">open</a></p>',
        f'<p><a href="{OTHER}">My previous puzzle</a></p>',
        '<p><a href="https://sudokupad.app/kettle">SudokuPad</a></p>',
        '<p><a href="https://swaroopg92.github.io/penpa-edit/#m=solve&amp;p=tVRd">Penpa</a></p>',
    ],
)
def test_the_puzzles_own_link_is_chosen(others):
    assert read(saved(f'{others}<a href="{LINK}">f-puzzles</a>')).title == "Kettle 🫖"


def test_two_links_that_may_each_be_the_puzzle_need_an_index():
    page = pasted(f"{LINK}\n{OTHER}")
    assert refusal(page).code == "several-puzzles"
    assert read(page, index=2).title == "Other"


def test_a_link_in_the_comments_is_not_the_puzzle():
    assert refusal(pasted(RULES)).code == refusal(saved(RULES)).code == "no-link"


@pytest.mark.parametrize("label", ["", "Link: ", "Here is the puzzle:\n"])
@pytest.mark.parametrize("own", ["", "Play it at https://f-puzzles.com/?id=kettle"])
@pytest.mark.parametrize("form", [saved, pasted])
def test_a_link_above_or_below_the_page_is_the_puzzle(form, own, label):
    page = form(f"{RULES}\n<br>{own}" if form is saved else f"{RULES}\n{own}")
    for text in (f"{label}{BARE}\n{page}", f"{page}\n\n{label}{BARE}\n"):
        puzzle = read(text, offline=True)
        assert (puzzle.title, puzzle.rules) == ("Tea & Kettle", f"{RULES}\n{CODE}")


def test_a_bare_payload_or_a_folded_link_may_stand_beside_the_page():
    payload, folded = BARE.partition("=")[2], f"{BARE[:99]}\n{BARE[99:]}"
    for text in (
        f"{payload}\n{pasted(RULES)}",
        f"{folded}\n{pasted(RULES)}",
        pasted(RULES) + folded,
    ):
        assert read(text).rules == f"{RULES}\n{CODE}"


def test_a_link_that_ends_the_comments_does_not_replace_the_pages_own():
    assert read(pasted(LINK) + OTHER).title == "Kettle 🫖"


@pytest.mark.parametrize("form", [saved, pasted])
def test_a_page_given_as_the_rules_is_read_as_a_page(form):
    puzzle = read(BARE, rules=form(f"I made this puzzle on a train. {RULES}"))
    assert puzzle.complete
    assert (puzzle.title, puzzle.rules) == ("Tea & Kettle", f"{RULES}\n{CODE}")


@pytest.mark.parametrize("line", ["Solved by two testers.", "Solved by Ann and Bo", "Comments"])
def test_the_setters_own_words_do_not_end_the_page(line):
    extra = "Digits cannot repeat on a diagonal."
    marked = f"<!-- HTML-Code des Raetsels: Anfang --><p>{line}<p>{extra}<p>{LINK}"
    html = saved(f"{marked}<!-- HTML-Code des Raetsels: Ende -->")
    dated = pasted(f"{line}\n{extra}\n{LINK}").replace(
        "Digits may", "on 2. May 2024, 09:00 by Bo\nDigits may"
    )
    for page in (html, dated):
        rules = read(page).rules
        assert extra in rules
        assert rules.endswith(CODE)


def test_a_shortener_that_we_do_not_follow_is_named():
    assert "bit.ly" in refusal(saved('<a href="https://bit.ly/kettle">SudokuPad</a>')).message


def test_a_sentence_above_the_page_is_not_lost_among_its_menus():
    assert not read(f"One of the clues lies.\n{pasted(LINK)}").complete


def test_the_pages_code_line_comes_before_the_links_own():
    link = "https://f-puzzles.com/?load=" + pack(sample(ruleset=f"{RULES}\nSolution code: Row 3"))
    assert read(pasted(link)).reading.code_spec == CODE.partition(": ")[2]


def test_the_side_column_of_a_page_with_no_comments_is_not_the_setters():
    page = pasted(LINK).partition("Last changed")[0] + "Difficulty:\nRating: 94 %\nSolution code:"
    assert read(page).rules == f"{RULES}\n{CODE}"


def test_a_link_may_be_pasted_hard_against_the_pages_last_word():
    page = pasted(RULES).partition(" in mine")[0]
    assert read(page + BARE).rules == f"{RULES}\n{CODE}"
