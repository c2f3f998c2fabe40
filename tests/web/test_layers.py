"""Layers and fog on the page: drawn, checked, told apart and cleared."""

import re

from playwright.sync_api import expect

import fpuzzles_bridge as fpb
from tests.web.driving import cell, drag, open_puzzle, paste, press, type_digits
from tests.web.puzzles import fixture, small


def fill_in_the_digits(page, source):
    solved = fpb.solve(source)
    open_puzzle(page, source)
    cell(page, "r1c1").click()
    paste(page, "\n".join(" ".join(map(str, row)) for row in solved.solution))
    expect(page.locator("#check-status")).to_have_text("Solved: every rule holds.")
    return solved.layers


def test_a_path_is_drawn_in_pieces_checked_and_kept(page):
    path = fill_in_the_digits(page, fixture("rellik-path.sudokupad.txt"))["path"]
    said = page.locator("#check-status")
    press(page, "Path")
    for end in (path[0], path[-1]):
        cell(page, end).click()
    expect(said).to_contain_text("The layer path is not finished.")
    drag(page, path[:6])
    drag(page, path[8:][::-1])
    expect(said).to_contain_text("The layer path is not finished.")
    drag(page, path[5:9])
    page.reload()
    expect(page.locator("[data-drawn=path] path")).to_have_count(len(path) - 1)
    expect(said).to_have_text("Solved: every rule holds.")
    press(page, "Undo")
    expect(page.locator("[data-drawn=path] path")).to_have_count(len(path) - 4)
    press(page, "Path")
    cell(page, "r1c6").press(" ")  # A circle, which is off the path.
    expect(said).to_have_attribute("data-tone", "no")


def test_a_shading_is_tapped_in(page):
    doublers = fill_in_the_digits(page, fixture("doublers.fpb"))["doubler"]
    press(page, "Doubler")
    for name in doublers:
        cell(page, name).click()
    expect(page.locator("[data-drawn=doubler] > g")).to_have_count(6)
    expect(page.locator("#check-status")).to_have_text("Solved: every rule holds.")
    cell(page, "r1c1").click()
    expect(page.locator("#check-status")).to_have_attribute("data-tone", "no")


def test_a_part_of_a_shading_breaks_no_rule_even_under_fog(page):
    open_puzzle(page, fixture("doublers.fpb") + "\nfog(*rows[0], *rows[1], *rows[2])")
    type_digits(page, r1c3="4", r1c4="1")
    press(page, "Doubler")
    cell(page, "r3c3").click()
    expect(page.locator("#check-status")).to_contain_text("No rule that you can see is broken")
    page.get_by_label("Lift the fog").check()
    type_digits(page, r6c1="3", r6c2="3")
    expect(page.locator("#violations li")).to_have_text([re.compile("3 repeats")] * 2)


def test_regions_are_painted(page):
    open_puzzle(page, fixture("chaos.fpb"))
    press(page, "Regions")
    drag(page, ["r1c1", "r1c6"])
    expect(page.locator("#check-status")).to_contain_text("No rule is broken so far")
    drag(page, ["r1c1", "r2c1"])
    expect(page.locator("#check-status")).to_have_attribute("data-tone", "no")


def test_a_goblins_walk_is_picked_out_by_its_clue(page):
    open_puzzle(page, fixture("goblin-6x6.sudokupad.txt"))
    press(page, "Solve")
    expect(page.locator("#key button")).to_have_count(6)
    picked = page.locator("[data-layer].meant")
    page.locator("[data-layer=goblin-left-2] > g").last.click()
    page.mouse.move(0, 0)
    expect(picked).to_have_attribute("data-layer", "goblin-left-2")
    expect(page.locator("#key [aria-pressed=true]")).to_have_text("14 at the left of row 2")
    press(page, "16 at the top of column 4")
    expect(picked).to_have_attribute("data-layer", "goblin-top-4")


def test_right_digits_clear_the_fog_and_nothing_hidden_is_named(page):
    open_puzzle(page, small(foglight=["R1C1"]))
    said = page.locator("#check-status")
    expect(cell(page, "r3c3")).to_have_value("")
    expect(page.locator("#kinds")).to_be_hidden()
    type_digits(page, r4c2="4", r3c1="4")  # Against a hidden bulb, a hidden given, and each other.
    expect(page.locator("#violations li")).to_have_text(["!4 repeats in box 3: r3c1 r4c2."])
    type_digits(page, r3c1=" ")
    expect(said).to_contain_text("No rule that you can see is broken")
    press(page, "Hint")
    expect(page.locator("#hint-status")).to_contain_text("There is a mistake")
    type_digits(page, r4c3="2")
    expect(page.locator("#violations")).to_contain_text("thermometer")
    page.reload()
    expect(cell(page, "r3c3")).to_have_value("4")
    expect(cell(page, "r2c1")).to_have_value("")
    press(page, "Undo")
    expect(cell(page, "r3c3")).to_have_value("")
