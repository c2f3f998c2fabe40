"""The user's work on the page: kept, undone and redone."""

import json
from pathlib import Path

from playwright.sync_api import expect

import fpuzzles_bridge as fpb
from fpuzzles_bridge import web
from tests.web.driving import button, cell, open_puzzle, press, type_digits
from tests.web.puzzles import PARTIAL, RULES, link, small

SAMPLES = json.loads((Path(web.__file__).with_name("static") / "samples.json").read_text())


def test_each_sample_has_one_solution():
    solved = [fpb.solve(sample["source"], guess=True, parallel=False) for sample in SAMPLES]
    assert {(each.verdict, each.status) for each in solved} == {("yes", "unique")}


def test_a_sample_opens_and_back_and_forward_keep_each_puzzles_digits(page):
    expect(page.locator("#samples a")).to_have_count(len(SAMPLES))
    page.get_by_role("link", name="Rellik cage").click()
    expect(page.locator("#title")).to_have_text("Anything But")
    type_digits(page, r2c2="3")
    open_puzzle(page)
    expect(cell(page, "r2c2")).to_have_value("")
    type_digits(page, r2c2="4")
    page.go_back()
    expect(cell(page, "r2c2")).to_have_value("3")
    page.go_forward()
    expect(cell(page, "r2c2")).to_have_value("4")
    bookmark = page.context.new_page()
    bookmark.goto(page.url)
    type_digits(bookmark, r4c4="3")
    expect(cell(bookmark, "r2c2")).to_have_value("4")
    expect(cell(page, "r4c4")).to_have_value("3")


def test_ignores_and_reworded_rules_both_hold_across_a_reload(page):
    open_puzzle(page, small(ruleset=f"Wibble the frobs.\n{RULES}\nWobble the blobs.", solution=[]))
    badge, text = page.locator("#completeness"), page.get_by_label("Rule text")
    page.get_by_text("Change how it is read").click()
    reworded = f"Anti-king.\n{text.input_value()}"
    text.fill(reworded)
    button(page, "Ignore").dblclick(delay=150)
    expect(badge).to_have_text("1 not understood · 1 ignored")
    expect(text).to_have_value(reworded)
    press(page, "Read again")
    expect(page.locator("#kinds")).to_contain_text("king")
    type_digits(page, r2c3="2")
    page.reload()
    expect(page.locator("[data-status=ignored]")).to_contain_text("Wibble the frobs.")
    expect(badge).to_have_text("1 not understood · 1 ignored · reworded")
    expect(page.locator("#violations")).to_contain_text("king")
    press(page, "Ignore")
    expect(badge).to_have_text("2 ignored · reworded")
    expect(badge).to_have_attribute("data-tone", "undecided")
    expect(page.locator("#check-status")).to_contain_text("What is ignored is left out.")
    press(page, "Restore")
    expect(badge).to_have_text("1 not understood · 1 ignored · reworded")
    page.get_by_text("Change how it is read").click()
    press(page, "Undo my changes")
    expect(badge).to_have_text("2 not understood")


def test_undo_and_redo_cover_digits_clearing_and_ignoring(page):
    open_puzzle(page, PARTIAL)
    badge, box = page.locator("#completeness"), cell(page, "r4c4")
    type_digits(page, r4c4="23")
    press(page, "Ignore")
    expect(badge).to_have_text("1 ignored")
    press(page, "Clear")
    page.reload()
    expect(badge).to_have_text("1 ignored")
    press(page, "Undo")
    expect(box).to_have_value("3")
    press(page, "Undo")
    expect(badge).to_have_text("1 not understood")
    box.press("ControlOrMeta+z")
    expect(box).to_have_value("2")
    box.press("ControlOrMeta+Shift+z")
    press(page, "Redo")
    expect(badge).to_have_text("1 ignored")
    expect(box).to_have_value("3")


def test_a_browser_that_stores_nothing_still_plays_and_says_so(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    open_puzzle(page, link())
    type_digits(page, r4c4="1")
    expect(page.locator("#unkept")).to_be_visible()
    expect(page.locator("#check-status")).to_contain_text("No rule is broken")


def test_a_script_follows_its_sentence_through_a_rewording(page):
    open_puzzle(page, small(ruleset=f"Wibble the frobs. Wobble the gnarks.\n{RULES}"))
    press(page, "Write a script")
    page.keyboard.insert_text("require(digit(r1c3) == 3)")
    press(page, "Apply the script")
    expect(page.locator("#script-status")).to_contain_text("in force")
    page.get_by_text("Change how it is read").click()
    page.get_by_label("Rule text").fill(f"Wobble the gnarks.\n{RULES}")
    press(page, "Read again")
    expect(page.locator("#rewording-status")).to_contain_text("speaks of “Wibble the frobs.”")
    page.get_by_label("Rule text").fill(f"{RULES}\nWibble the frobs.")
    press(page, "Read again")
    expect(page.locator("#completeness")).to_have_text(
        "All understood · reworded · with your script"
    )


def test_a_reading_that_is_under_way_can_be_undone_and_one_that_fails_is_said(page):
    open_puzzle(page, PARTIAL)
    type_digits(page, r4c4="3")
    page.route("**/api/show", lambda route: None, times=1)
    press(page, "Ignore")
    press(page, "Undo")
    expect(page.locator("#check-status")).to_contain_text("11 cells to go")
    press(page, "Ignore")
    expect(page.locator("#completeness")).to_have_text("1 ignored")
    page.route("**/api/show", lambda route: route.abort(), times=1)
    press(page, "Undo")
    press(page, "Try again")
    expect(page.locator("#completeness")).to_have_text("1 not understood")
    expect(page.locator("#behind")).to_be_hidden()
    expect(button(page, "Redo")).to_be_enabled()
