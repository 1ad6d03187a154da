from playwright.sync_api import expect

from tests.support.browsing import LAPTOP


def test_a_comparison_is_built_shared_and_downloaded(room):
    designer = room.arrive("designer", LAPTOP)
    page = designer.page
    page.goto(f"{room.server.url}/odds")
    page.get_by_label("Add a roll").fill("2d10")
    page.keyboard.press("Enter")
    expect(page.locator(".legend li")).to_contain_text(["3d6", "4d6kh3", "2d10"])
    page.get_by_label("Roll B").fill("")
    page.get_by_label("A game's own roll").select_option(label="Opening the Dark")
    expect(page.locator(".legend li")).to_contain_text(["3d6", "2d10", "Opening the Dark"])
    expect(page.get_by_label("Roll B")).to_have_value("2d10")
    expect(page.get_by_role("region", name="Summary")).to_contain_text("21/2")
    designer.looks_right("odds")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert "A: 3d6,3," in download.value.path().read_text(encoding="utf-8")

    designer.tap("Copy link", page)
    friend = room.arrive("friend")
    friend.page.goto(page.get_by_label("Link to these odds").input_value())
    expect(friend.page.locator(".legend li")).to_contain_text(["3d6", "2d10", "Opening the Dark"])
    friend.page.locator(".chart").scroll_into_view_if_needed()
    friend.looks_right("odds")
    friend.page.get_by_role("region", name="Chance of success").scroll_into_view_if_needed()
    friend.looks_right("odds-grid")
