"""The page's main flows, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import fpuzzles_bridge as fpb
from tests.web.driving import cell, open_puzzle, paste, press, type_digits
from tests.web.puzzles import (
    ENDLESS,
    PARTIAL,
    RULES,
    SMALL,
    SOLUTION,
    TIME_LIMIT,
    fixture,
    link,
    small,
)


def drawn_digits(page):
    return page.locator("svg text[data-cell]")


def test_a_pasted_link_shows_its_rules_and_the_drawing_of_each(page):
    paste(page, SMALL)
    expect(page.get_by_role("heading", level=1)).to_have_text("Warm Corner")
    expect(page.locator("#completeness")).to_have_text("All understood")
    expect(drawn_digits(page)).to_have_count(4)
    page.get_by_role("button", name="Digits in a cage").focus()
    expect(page.locator("svg .meant")).to_have_text(["4"])
    page.get_by_role("button", name="Digits along a thermometer").hover()
    expect(page.locator("svg .meant")).to_have_count(2)
    expect(page.locator("input.meant")).to_have_count(3)


def test_digits_typed_or_pasted_are_checked(page):
    open_puzzle(page)
    page.keyboard.press("Tab")
    expect(cell(page, "r1c1")).to_be_focused()
    for key in ["4", *["ArrowDown"] * 3, "ArrowRight", "3", "ArrowRight", "4", "x", "1"]:
        page.keyboard.press(key)
    expect(page.locator("#violations")).to_contain_text("thermometer")
    expect(cell(page, "r4c3")).to_have_attribute("aria-invalid", "true")
    expect(cell(page, "r4c3")).to_have_value("1")
    expect(cell(page, "r1c1")).to_have_value("1")

    cell(page, "r4c1").click()
    paste(page, "412.")
    expect(page.locator("#check-status")).to_have_text("No rule is broken so far; 9 cells to go.")
    page.keyboard.press("Backspace")
    expect(page.locator("#check-status")).to_contain_text("10 cells to go")
    paste(page, "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 3 | 4 1\n4 1 | 2 3")
    expect(page.locator("#check-status")).to_have_text("Solved: every rule holds.")
    expect(cell(page, "r2c4")).to_have_value("2")


def test_the_solution_shows_only_on_request_and_typed_digits_come_back(page):
    open_puzzle(page)
    cell(page, "r4c4").press("2")
    press(page, "Solve")
    expect(page.locator("#solve-status")).to_contain_text("the only solution")
    assert "".join(box.input_value() for box in page.locator(".cell").all()) == SOLUTION
    expect(drawn_digits(page)).to_have_count(16)
    press(page, "Hide the solution")
    expect(drawn_digits(page)).to_have_count(4)
    expect(cell(page, "r4c4")).to_have_value("2")

    open_puzzle(page, link())
    press(page, "Solve")
    expect(page.locator("#solve-status")).to_contain_text("several solutions")
    expect(page.locator("#solve-status")).to_contain_text("This is the first of two")
    framed = page.locator(".differs").first
    first = framed.input_value()
    press(page, "Show the other solution")
    expect(framed).not_to_have_value(first)
    expect(page.locator("#solve-status")).to_contain_text("This is the second of two")


def test_a_code_is_checked_and_a_link_is_copied(page):
    open_puzzle(page)
    for code, words in (("1234", "That is not the right code"), ("23 41", "That is the right")):
        page.get_by_label("Your code").fill(code)
        page.keyboard.press("Enter")
        expect(page.locator("#code-status")).to_contain_text(words)
    page.keyboard.type("1")
    expect(page.locator("#code-status")).to_be_hidden()
    press(page, "Reveal")
    expect(page.locator("#code-status")).to_contain_text("The code is 2341")

    press(page, "Convert")
    press(page, "Copy")
    expect(page.locator("#copy")).to_have_text("Copied")
    copied = fpb.load(page.evaluate("navigator.clipboard.readText()"))
    assert (copied.origin, copied.title, copied.solution) == ("sudokupad", "Warm Corner", None)


def test_the_setters_answer_comes_first_where_a_rule_is_unread(page):
    open_puzzle(page, PARTIAL)
    page.get_by_label("Your code").fill("2341")
    page.keyboard.press("Enter")
    expect(page.locator("#code-status")).to_have_text(
        re.compile("^The code agrees with the setter")
    )
    expect(page.locator("#code-status")).to_have_attribute("data-tone", "undecided")
    press(page, "Solve")
    expect(page.locator("#solve-status")).to_have_text(re.compile("^The rules understood already"))


def test_html_in_a_title_rule_or_clue_stays_text(page):
    html = "<img src=x onerror=alert(1)></svg><script>alert(2)</script>"
    text = [{"cells": ["R2C2"], "value": html, "fontC": f'"/>{html}', "size": 0.3}]
    open_puzzle(page, small(title=html, author=html, ruleset=f"Digits {html}", text=text))
    expect(page.locator("#title")).to_have_text(html)
    expect(page.locator("#sentences")).to_contain_text("onerror=alert(1)")
    expect(page.locator("svg text", has_text="onerror")).to_have_text(html)
    press(page, "Write a script")
    expect(page.get_by_label("Script", exact=True)).to_have_value(re.compile("onerror"))
    page.reload()
    expect(page.locator("#title")).to_have_text(html)
    expect(page.locator("main img, main script")).to_have_count(0)


def test_a_whole_link_replaces_one_that_was_cut_short(page):
    paste(page, SMALL[: len(SMALL) // 2])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    paste(page, SMALL)
    expect(page.locator("#title")).to_have_text("Warm Corner")


def test_a_large_grid_takes_numbers_and_a_long_solve_shows_its_time(page):
    open_puzzle(page, ENDLESS)
    type_digits(page, r1c1="12", r2c1="1", r3c1="g")
    type_digits(page, r2c1="2")
    assert [cell(page, f"r{row}c1").input_value() for row in (1, 2, 3)] == ["12", "2", "16"]
    for row, numbers in ((4, [9, 15, 10, 2]), (5, range(1, 17))):
        cell(page, f"r{row}c1").click()
        paste(page, " ".join(map(str, numbers)))
        expect(cell(page, f"r{row}c2")).not_to_have_value("")
        pasted = [cell(page, f"r{row}c{column}").input_value() for column in range(1, 17)]
        assert list(filter(None, pasted)) == list(map(str, numbers))
    press(page, "Solve")
    expect(page.locator("#solve-status")).to_contain_text(f" s of at most {TIME_LIMIT} s")
    page.locator("#solve-status").get_by_role("button", name="Stop").click()
    expect(page.locator("#solve-status")).to_be_hidden()


def test_a_pasted_grid_that_changes_a_given_marks_it(page):
    open_puzzle(page)
    cell(page, "r2c2").click()
    paste(page, "2234 3412 2341 4123")
    expect(page.locator("#paste-status")).to_contain_text("2 in r1c1, which is given as 1")
    expect(page.locator(".given-changed")).to_have_attribute("data-cell", "r1c1")
    expect(page.locator("#violations li")).to_have_count(0)
    type_digits(page, r2c2="1")
    expect(page.locator("#paste-status")).to_be_hidden()
    cell(page, "r3c2").click()
    paste(page, "32")
    expect(page.locator(".given-changed")).to_have_attribute("data-cell", "r3c3")


def test_a_page_without_its_link_waits_for_one(page):
    paste(page, f"Logic Masters Deutschland\nWarm Corner\n{RULES}\nComments")
    expect(page.get_by_role("alert")).to_contain_text("it joins the page")
    paste(page, small(ruleset=""))
    expect(page.get_by_label("Instruction")).to_have_value("Row 3")


def test_clues_that_clash_are_marked(page):
    open_puzzle(page, "sudoku(4); thermometer(r1c1, r1c2); given(r1c1, 4); given(r4c4, 1)")
    press(page, "Solve")
    expect(page.locator("#clash li")).to_have_text(["!Given 4 at r1c1", "!Thermometer at r1c1"])
    expect(page.locator(".clashes")).to_have_count(2)


def test_a_stored_solution_is_said_to_be_left_out_and_can_be_kept(page):
    open_puzzle(page, PARTIAL)
    press(page, "Convert")
    expect(page.locator("#convert-status")).to_contain_text("that the link stores is left out")
    page.get_by_label("Keep the stored solution").check()
    expect(page.locator("#convert-status")).to_be_hidden()
    press(page, "Convert")
    expect(page.locator("#convert-status")).to_have_text("Nothing is lost.")
    assert fpb.load(page.locator("#output").input_value()).solution == fpb.load(SMALL).solution


@pytest.mark.parametrize("size", [(1366, 650), (390, 664)], ids=str)
def test_a_mistake_and_an_answer_come_into_view_beside_the_grid(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    open_puzzle(page, fixture("lantern.sudokupad.txt"))
    type_digits(page, r1c1="1")
    expect(page.locator("#check-status")).to_contain_text("broken")
    for part in ("#check-status", "#board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    press(page, "Solve")
    expect(page.locator("#solve-status")).to_contain_text("only solution")
    for part in ("#solve-status", "#board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.get_by_label("Your code").fill("1")
    page.get_by_label("Instruction").fill("Wibble")
    page.keyboard.press("Enter")
    expect(page.locator("#code-status")).to_have_attribute("data-tone", "no")
    expect(page.locator("#code-status")).to_be_in_viewport(ratio=0.99)


def test_a_phone_has_large_buttons_legible_totals_and_a_keypad(page):
    page.set_viewport_size({"width": 390, "height": 664})
    open_puzzle(page, fixture("lantern.sudokupad.txt"))
    assert min(each.bounding_box()["height"] for each in page.locator("button:visible").all()) >= 44
    assert page.locator("#picture text", has_text="17").first.bounding_box()["height"] >= 12
    cell(page, "r5c5").click()
    press(page, "7")
    expect(cell(page, "r5c5")).to_have_value("7")


def test_one_of_several_puzzles_is_chosen_by_number(page):
    paste(page, f"First {link(title='One')} and then {SMALL}")
    expect(page.get_by_label("Which puzzle")).to_be_focused()
    expect(page.get_by_role("alert")).to_contain_text("choose one by its number")
    page.keyboard.type("2\n")
    expect(page.locator("#title")).to_have_text("Warm Corner")


def test_a_foggy_puzzle_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 640})
    open_puzzle(page, small(title="W" * 80, fogofwar=["R1C1"]))
    expect(page.locator("[data-layer=fog]")).to_be_visible()
    page.get_by_label("Lift the fog").check()
    expect(page.locator("[data-layer=fog]")).to_have_count(0)
    press(page, "Convert")
    expect(page.locator("#output")).to_have_value(re.compile("^https://"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    digit, box = (
        page.locator(f"{tag}[data-cell=r3c3]").bounding_box() for tag in ("text", "input")
    )
    assert box["x"] < digit["x"] < digit["x"] + digit["width"] < box["x"] + box["width"]
