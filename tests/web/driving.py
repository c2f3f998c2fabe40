"""What a user does on the page."""

from playwright.sync_api import expect

from tests.web.puzzles import SMALL


def open_puzzle(page, source=SMALL):
    page.get_by_label("Puzzle link").fill(source)
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_be_focused()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def press(page, name):
    button(page, name).click()


def cell(page, name):
    return page.locator(f"input[data-cell={name}]")


def type_digits(page, **digits):
    for name, keys in digits.items():
        cell(page, name).press_sequentially(keys)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def drag(page, names):
    for number, name in enumerate(names):
        box = cell(page, name).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if number == 0:
            page.mouse.down()
    page.mouse.up()
