"""People at a table, each in a browser context of their own. They find things by the words on the screen."""

import os
import re
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tablewright.web.problems import OUR_FAULT
from tests.support.server import HOST_KEY

PATIENCE_MS = 20_000
PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1280, "height": 800}
_A_SEAT = re.compile(r"/table/\w+/\w+$")


def launch(playwright):
    """The system's Chromium if there is one, and otherwise the one that Playwright installed."""
    installed = os.environ.get("TABLEWRIGHT_CHROMIUM") or shutil.which("chromium-headless-shell")
    installed = installed or shutil.which("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    # The pages need nothing but loopback, so nothing else is given an address.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=installed, args=[offline])


class Person:
    def __init__(self, browser, name, screen):
        self.name = name
        self.context = browser.new_context(viewport=screen)
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.log = self.page.locator("#log")
        self.now = self.page.locator("#now")
        self.order = self.page.locator("#order")
        self.cast = self.page.locator("#cast")
        self.sheet = self.page.locator("#sheet")
        self.composer = self.page.locator("#composer")
        self.message = self.page.get_by_label("Message", exact=True)

    def tap(self, words, within=None):
        """Press the first button whose label starts with these words, among the prompts unless told where."""
        label = re.compile(rf"^\s*{re.escape(words)}")
        (within or self.now).get_by_role("button", name=label, disabled=False).first.click()

    def show(self, pane):
        """Bring up Cast, Table or Sheet. A laptop shows all three already."""
        tab = self.page.get_by_role("navigation", name="Panes").get_by_role("button", name=pane, exact=True)
        if tab.is_visible():
            tab.click()

    def open_sheet(self, character):
        self.show("Cast")
        self.tap(character, self.cast)
        expect(self.sheet.get_by_role("heading", level=2)).to_have_text(character)

    def menu(self, words):
        self.tap("Menu", self.page)
        self.tap(words, self.page.locator("#menu"))

    def fill(self, blanks, within=None):
        """Fill in a form by its labels, in the composer unless told where. A choice is found by how it starts."""
        for label, value in blanks.items():
            control = (within or self.composer).get_by_label(label, exact=True).first
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("control => control.nodeName") == "SELECT":
                option = control.locator("option", has_text=re.compile(f"^{re.escape(value)}")).first
                control.select_option(option.get_attribute("value"))
            elif control.get_attribute("role") == "radiogroup":
                control.get_by_role("radio", name=re.compile(f"^{re.escape(value)}")).check()
            else:
                control.fill(str(value))
            expect(self.page.locator("form[aria-busy]")).to_have_count(0)

    def send(self, blanks=None):
        """Fill in the open composer, and send it."""
        self.fill(blanks or {})
        self.composer.locator(".send").click()
        expect(self.composer).to_be_hidden()

    def answer(self, words, blanks=None):
        """Give the answer whose button starts with these words."""
        button = self.page.get_by_role("button", name=re.compile(rf"^\s*{re.escape(words)}"))
        form = self.now.locator("form", has=button).first
        self.fill(blanks or {}, form)
        sent = self.page.locator(f"#{form.get_attribute('id')}")
        sent.locator(".send").click()
        expect(sent).to_have_count(0)

    def say(self, text):
        self.message.fill(text)
        self.message.press("Enter")
        expect(self.message).to_have_value("")

    def reads(self, text):
        expect(self.log).to_contain_text(text)

    def looks_right(self, moment):
        """Nothing spills sideways and axe finds no fault. Set TABLEWRIGHT_SCREENSHOTS to a folder to keep a picture."""
        if folder := os.environ.get("TABLEWRIGHT_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{moment}-{self.name}.png")
        assert self.page.evaluate(_SPILLS) == []
        assert OUR_FAULT not in self.page.content()
        violations = (
            Axe().run(self.page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        )
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations] == []


_SPILLS = """() => [...document.querySelectorAll("html, .pane, .now, .scroller, dialog[open]")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id || box.nodeName)"""


class Room:
    """A server and the people who have come to it."""

    def __init__(self, browser, server):
        self.server = server
        self.dice = server.dice
        self.people = []
        self._browser = browser

    def arrive(self, name, screen=PHONE):
        self.people.append(Person(self._browser, name, screen))
        return self.people[-1]

    def open_table(self, game):
        """The GM, on a laptop, starts a campaign of the game with this title."""
        gm = self.arrive("gm", LAPTOP)
        gm.page.goto(f"{self.server.url}/?key={HOST_KEY}")
        gm.tap(f"Start {game}", gm.page)
        gm.page.wait_for_url(_A_SEAT)
        self.invitation = gm.page.locator("#invitation-link").get_attribute("href")
        return gm

    def join(self, name, character=None):
        """A player, on a phone, follows the invitation and takes a character."""
        player = self.arrive(name)
        player.page.goto(self.invitation)
        player.page.get_by_label("Your name").fill(name)
        player.tap("Join the table", player.page)
        player.page.wait_for_url(_A_SEAT)
        if character:
            player.tap(f"Play {character}")
            player.reads(f"{name} plays {character}.")
        return player

    def everyone_reads(self, text):
        for person in self.people:
            person.reads(text)
