"""A GM looks after a campaign from the page: exporting, importing, backing up and bringing back."""

from playwright.sync_api import expect

from tablewright.table.backups import Backups
from tests.support.browsing import LAPTOP, PHONE
from tests.support.command_line import tablewright

GAME = "Spirit of the Century"


def looks_right_on_both(gm, moment):
    for name, screen in (("phone", PHONE), ("laptop", LAPTOP)):
        gm.page.set_viewport_size(screen)
        gm.looks_right(f"{moment}-{name}")


def test_a_campaign_is_exported_in_mid_roll_imported_and_its_player_plays_on(room):
    gm, ann = room.open_table(GAME), room.join("Ann", "Odile Marchetti")
    ann.tap("Roll")
    ann.send()
    gm.tap("Menu", gm.page)
    with gm.page.expect_download() as saving:
        gm.page.get_by_role("link", name="Export the campaign").click()
    name, content = saving.value.suggested_filename, saving.value.path().read_bytes()
    assert name == "Spirit-of-the-Century.campaign.jsonl"

    gm.page.goto(room.server.url)
    chooser = gm.page.get_by_label("Campaign file")
    chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content[:-200]})
    expect(gm.page.locator("#import-report")).to_contain_text(f"{name} is cut short")
    looks_right_on_both(gm, "import-refused")
    chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(gm.page.locator(".campaigns li")).to_have_count(2)
    looks_right_on_both(gm, "imported")

    gm.tap("Open it", gm.page)
    gm.tap("Menu", gm.page)
    gm.page.get_by_role("link", name="Seats and new phones").click()
    gm.tap("Link for a new phone", gm.page)
    old_table = ann.page.url
    ann.page.goto(gm.page.locator("#way-back").get_attribute("href"))
    ann.page.get_by_role("main").get_by_role("button").click()
    ann.answer("Keep")
    ann.reads("Odile Marchetti rolls")
    assert ann.page.url != old_table


def test_the_host_backs_up_and_brings_a_campaign_back_as_it_was(room):
    gm = room.open_table(GAME)
    table = gm.page.url
    for words in ("Before", "After"):
        gm.page.goto(table)
        gm.say(words)
        gm.reads(words)
        gm.page.goto(room.server.url)
        gm.tap("Back up now", gm.page)
        expect(gm.page.get_by_text("Backed up just now")).to_be_visible()
    looks_right_on_both(gm, "backed-up")
    gm.page.get_by_role("link", name="Bring a campaign back").click()
    looks_right_on_both(gm, "backups")
    gm.page.get_by_role("button", name="Bring back").last.click()
    gm.tap("Open it", gm.page)
    gm.reads("Before")
    expect(gm.log).not_to_contain_text("After")
    gm.page.goto(table)
    gm.reads("After")


def test_a_page_left_open_over_a_restore_shows_the_table_as_it_was_restored(room, tmp_path):
    gm = room.open_table(GAME)
    gm.say("Before")
    gm.reads("Before")
    Backups(tmp_path / "campaigns.db").make("manual")
    gm.say("After")
    gm.reads("After")
    room.server.stop()
    assert tablewright("campaign restore latest --data", tmp_path).status == 0
    room.server.start()
    expect(gm.log).not_to_contain_text("After")
    gm.say("Instead")
    expect(gm.log.locator(".text")).to_contain_text(["Before", "Instead"])
