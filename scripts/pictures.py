"""Take the README's pictures. After `scripts/test`, run `.venv/bin/python -m scripts.pictures`."""

import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import LAPTOP, Room, launch
from tests.support.server import HOST_KEY, Server

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
GAP = 24
COLOURS = {
    "Spirit of the Century": "light",
    "Opening the Dark": "dark",
    "Action! System": "light",
    "Active Exploits": "dark",
}


def shot(person):
    person.page.mouse.move(0, 0)
    return Image.open(BytesIO(person.page.screenshot(animations="disabled")))


def save_in_a_row(name, shots):
    row = Image.new("RGBA", (sum(each.width + GAP for each in shots) - GAP, max(each.height for each in shots)))
    left = 0
    for each in shots:
        row.paste(each, (left, (row.height - each.height) // 2))
        left += each.width + GAP
    row.save(FOLDER / f"{name}.webp", quality=85)


def a_fight(room):
    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")
    room.join("Bo", "Barnaby Okonkwo")
    gm.tap("Start a conflict")
    gm.send()
    ann.tap("Attack")
    room.dice.load("+ 0 - 0  + + 0 0")
    ann.send({"Target": "Baroness Quill", "Skill": "Guns"})
    expect(ann.now).to_contain_text("Invoke")
    gm.open_sheet("Baroness Quill")
    gm.page.set_viewport_size({**LAPTOP, "height": ann.page.viewport_size["height"]})
    return [shot(gm), shot(ann)]


def a_sheet(room, game, colours):
    phone = room.arrive(game)
    phone.page.emulate_media(color_scheme=colours)
    phone.page.goto(f"{room.server.url}/?key={HOST_KEY}")
    phone.tap(f"Try it: {game}", phone.page)
    phone.page.wait_for_url(re.compile("/table/"))
    phone.show("Sheet")
    return shot(phone)


def main():
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data))
        server.start()
        try:
            room = Room(launch(playwright), server)
            save_in_a_row("table", a_fight(room))
            save_in_a_row("sheets", [a_sheet(room, game, colours) for game, colours in COLOURS.items()])
        finally:
            server.stop()


if __name__ == "__main__":
    main()
