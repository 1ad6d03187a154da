"""Files and house rules, from the page."""

from pathlib import Path

import yaml
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parent.parent.parent / "examples"


def choose(person, label, name, text):
    chooser = person.page.get_by_label(label, exact=True)
    chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    return person.page.locator("dialog[open]")


def test_a_player_mends_a_file_brings_it_in_and_saves_it_again(room):
    gm, ann = room.open_table("Action! System"), room.join("Ann")
    written = (EXAMPLES / "characters" / "action.yaml").read_text(encoding="utf-8")
    name = yaml.safe_load(written)["name"]

    ann.tap("Bring my own")
    dialog = choose(ann, "Character file", "mine.yaml", written.replace("\nskills:", "\nskils:"))
    expect(dialog).to_contain_text("Did you mean “skills”?")
    expect(dialog.locator(".send")).to_have_count(0)
    ann.looks_right("file-with-faults")
    choose(ann, "Character file", "mine.yaml", written)
    ann.tap("Bring in", dialog)
    room.everyone_reads(f"Ann brings {name} to the table.")

    ann.open_sheet(name)
    ann.tap("Write notes", ann.sheet)
    ann.send({"Notes": "Owes <b>Bo</b> a fiver"})
    expect(ann.sheet).to_contain_text("Owes <b>Bo</b> a fiver")
    with ann.page.expect_download() as saving:
        ann.sheet.get_by_role("link", name="Save as a file").click()
    assert yaml.safe_load(saving.value.path().read_text(encoding="utf-8"))["notes"] == "Owes <b>Bo</b> a fiver"
    ann.looks_right("sheet-footer")

    gm.tap("Random opponent", gm.cast)
    ann.reads("enters the scene.")
    gm.menu("House rules")
    gm.tap("Add a pack from a file", gm.sheet)
    dialog = choose(gm, "Pack file", "Harbour.csv", "Gear\n\nName;Skill;Damage;Kilograms\nBoat hook;Polearms;2d6;2,5\n")
    expect(dialog).to_contain_text("Weapons: 1 new.")
    gm.looks_right("pack-report")
    gm.tap("Add to the campaign", dialog)
    expect(gm.sheet).to_contain_text("Weapons: Boat hook")
    gm.looks_right("house-rules")
    gm.tap("Weapons", gm.sheet)
    gm.tap("Boat hook", gm.sheet)
    gm.looks_right("weapon-form")


def test_the_gm_writes_a_stunt_in_a_form_and_it_outlasts_a_restart(room):
    gm = room.open_table("Spirit of the Century")
    gm.page.set_viewport_size({"width": 390, "height": 844})
    gm.menu("House rules")
    gm.tap("Stunts", gm.sheet)
    gm.tap("Write a new one", gm.sheet)
    gm.fill({"Name": "Deep Lungs", "Skill": "Endurance", "Effect 1": "gives a bonus", "Effect 1: bonus": 2})
    expect(gm.composer).to_contain_text("Stunts: 1 new.")
    gm.looks_right("stunt-form")
    gm.send()

    room.server.restart()
    gm.page.reload()
    gm.menu("House rules")
    with gm.page.expect_download() as saving:
        gm.sheet.get_by_role("link", name="Save as a file").click()
    (stunt,) = yaml.safe_load(saving.value.path().read_text(encoding="utf-8"))["stunts"]
    assert (stunt["name"], stunt["skill"], stunt["effects"]) == ("Deep Lungs", "Endurance", [{"bonus": 2}])
