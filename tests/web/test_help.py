"""Hints, the ways to deal with an unread rule, and the setter's review, in a real browser."""

import re

from playwright.sync_api import expect

import fpuzzles_bridge as fpb
from tests.web.driving import cell, open_puzzle, press, type_digits
from tests.web.puzzles import PARTIAL, SOLUTION, fixture, link

HEADCOUNT = fixture("partial/headcount.sudokupad.txt")
RULE = "require(digit(m) == sum(digit(c) % 2 for c in neighbours(m, 'king')) for m in circles())"


def test_hints_rise_by_level_and_find_a_mistake(page):
    open_puzzle(page)
    said = page.locator("#hint-status")
    press(page, "Hint")
    expect(said).to_contain_text("On track. Look at")
    assert page.locator(".hinted").count() > 0
    press(page, "Why?")
    expect(page.locator(".cell[placeholder]")).to_have_count(0)
    press(page, "Show the answer")
    name = page.locator(".cell[placeholder]").first.get_attribute("data-cell")
    press(page, "Fill it in")
    expect(cell(page, name)).to_have_value(SOLUTION[4 * int(name[1]) + int(name[3]) - 5])
    expect(said).to_be_hidden()
    expect(page.locator(".hinted")).to_have_count(0)

    type_digits(page, r4c1="2")
    for label in ("Hint", "Where?", "Show the mistake"):
        press(page, label)
    expect(said).to_contain_text("The 2 in r4c1 is wrong.")
    press(page, "Rub it out")
    expect(cell(page, "r4c1")).to_have_value("")


def test_the_setters_answer_judges_and_shows_only_on_request(page):
    open_puzzle(page, PARTIAL)
    type_digits(page, r4c1="2")
    said = page.locator("#check-status")
    expect(said).to_contain_text("No rule is broken so far")
    page.get_by_label("Judge by the setter’s answer").check()
    expect(said).to_contain_text("The grid differs from the setter's answer.")
    expect(said).to_have_attribute("data-tone", "no")
    press(page, "Hint")
    expect(page.locator("#hint-status")).to_contain_text("differs from the setter’s answer")
    press(page, "Show the setter’s answer")
    expect(page.locator("#solve-status")).to_contain_text("We have not proved it.")
    assert "".join(box.input_value() for box in page.locator(".cell").all()) == SOLUTION


def test_a_guess_is_called_one_wherever_it_counts(page):
    open_puzzle(page, HEADCOUNT)
    press(page, "Guess")
    expect(page.locator("#completeness")).to_have_text("Guessed, confirmed")
    expect(page.locator("#sentences code")).to_contain_text("neighbours")
    press(page, "Solve")
    expect(page.locator("#solve-status")).to_contain_text("the only solution")
    expect(page.locator("#solve-status")).to_contain_text("This rests on guessed rules.")
    press(page, "Edit as a script")
    press(page, "Apply the script")
    expect(page.locator("#sentences")).to_contain_text("guessed lines that nobody has checked")
    press(page, "Undo")
    press(page, "Drop the guess")
    expect(page.locator("#completeness")).to_have_text("2 not understood")
    expect(page.locator("#solve-status")).to_be_hidden()


def test_a_script_is_written_from_the_brief_and_its_error_is_at_its_line(page):
    open_puzzle(page, HEADCOUNT)
    press(page, "Copy the brief")
    expect(page.locator("#brief-status")).to_contain_text("The brief is copied")
    assert page.evaluate("navigator.clipboard.readText()") == fpb.brief(HEADCOUNT).brief
    press(page, "Write a script")
    page.keyboard.insert_text(RULE.replace("digit(m)", "digti(m)"))
    press(page, "Apply the script")
    expect(page.locator("#script-status")).to_contain_text("Line 4, column 9")
    expect(page.locator("#script-lines .faulty")).to_have_text("4")
    page.reload()
    box = page.get_by_label("Script", exact=True)
    expect(box).to_have_value(re.compile("digti"))
    box.fill(f'Here it is:\n```python\nexplain("s2")\n{RULE}\n```')
    press(page, "Apply the script")
    expect(page.locator("#completeness")).to_have_text("All understood · with your script")
    page.reload()
    expect(page.locator("#sentences")).to_contain_text("Stated by the script")
    assert not re.search(r"\b[sd]\d\b", page.locator("#assumptions").inner_text())


def test_an_open_point_is_a_control(page):
    open_puzzle(page, fixture("goblin-6x6.sudokupad.txt"))
    expect(page.locator("#open-points [role=radiogroup]")).to_have_count(3)
    assert "--" not in page.locator("#cards").inner_text()
    other = page.get_by_label("A goblin stops where a leg ends facing the edge")
    other.check()
    expect(page.locator("#check-status")).to_contain_text("Type or paste")
    page.reload()
    expect(other).to_be_checked()
    with page.expect_request("**/api/solve") as sent:
        press(page, "Solve")
    assert sent.value.post_data_json["options"] == {"goblin-stops-at-edge": "yes"}


def test_a_setter_sees_spare_clues_steps_fixes_and_possible_digits(page):
    open_puzzle(page)
    press(page, "Review")
    expect(page.locator("#review-status")).to_contain_text("Difficulty: easy")
    page.locator("#review-lists").get_by_role("button", name="Given").first.hover()
    expect(page.locator("input.meant")).to_have_count(1)
    press(page, "List every step")
    expect(page.locator("#review-lists h3")).to_have_text(re.compile(r"\d+ steps"))
    open_puzzle(page, link())
    expect(page.locator("#review-lists")).to_be_hidden()
    press(page, "Review")
    expect(page.locator("#review-lists")).to_contain_text("Each of these makes it unique")
    press(page, "Show the possible digits")
    expect(page.locator("#solve-status")).to_contain_text("every digit that it has")
    expect(cell(page, "r2c2")).to_have_value("4")
