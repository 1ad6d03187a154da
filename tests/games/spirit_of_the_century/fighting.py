"""A villain with minions attached, fought across three zones to a concession. The heroes may have any skills."""

from playwright.sync_api import expect

from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE

BEST, WORST = " ".join("+" * FOUR_DICE.count), " ".join("-" * FOUR_DICE.count)


def frame_the_scene(gm):
    gm.tap("Board", gm.cast)
    for blanks in ({"Zone": "Stairs"}, {"Zone": "Gantry"}, {"Zone": "Gondola", "Border": 2}):
        gm.tap("Add a zone", gm.sheet)
        gm.send(blanks)
        expect(gm.order.locator(".map")).to_contain_text(blanks["Zone"])
    gm.tap("Gondola", gm.order)
    gm.composer.get_by_label("Baroness Quill").check()
    gm.send()
    gm.tap("Bring in minions")
    gm.send({"How many": 3, "What they are": "Riggers", "Attached to": "Baroness Quill"})
    expect(gm.order.locator(".zone", has_text="Gondola")).to_contain_text("Riggers ×3")
