"""A GM looks after a campaign from the page: exporting, importing, backing up and bringing back."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.command_line import tablewright

GAME = "Spirit of the Century"


def test_a_campaign_is_exported_in_mid_roll_imported_and_its_player_plays_on(room):
    gm, ann = room.open_table(GAME), room.join("Ann", "Odile Marchetti")
    ann.tap("Roll")
    ann.send()
    gm.tap("Menu", gm.page)
    with gm.page.expect_download() as saving:
        gm.page.get_by_role("link", name="Export the campaign").click()
    name, content = saving.value.suggested_filename, saving.value.path().read_bytes()
    assert name == "Spirit-of-the-Century.campaign.jsonl"

    gm.page.set_viewport_size(PHONE)
    gm.page.goto(room.server.url)
    gm.page.get_by_role("link", name="import one").click()
    chooser = gm.page.get_by_label("Campaign file")
    chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content[:-200]})
    expect(gm.page.locator("#import-report")).to_contain_text(f"{name} is cut short")
    gm.looks_right("import-refused")
    chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(gm.page.locator(".campaigns li")).to_have_count(2)
    gm.looks_right("imported")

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


def test_a_backup_comes_back_as_a_copy_or_is_restored_under_an_open_page(room, tmp_path):
    gm = room.open_table(GAME)
    table = gm.page.url
    gm.say("Before")
    gm.reads("Before")
    gm.page.goto(room.server.url)
    gm.tap("Back up now", gm.page)
    expect(gm.page.get_by_text("Backed up just now")).to_be_visible()
    gm.page.goto(table)
    gm.say("After")
    gm.reads("After")

    gm.page.set_viewport_size(PHONE)
    gm.page.goto(room.server.url)
    gm.page.get_by_role("link", name="Bring a campaign back").click()
    gm.looks_right("backups")
    gm.tap("Bring back", gm.page)
    gm.tap("Open it", gm.page)
    gm.reads("Before")
    expect(gm.log).not_to_contain_text("After")

    gm.page.goto(table)
    gm.reads("After")
    room.server.stop()
    assert tablewright("campaign restore latest --data", tmp_path).status == 0
    room.server.start()
    expect(gm.log).not_to_contain_text("After")
    gm.reads("Before")
