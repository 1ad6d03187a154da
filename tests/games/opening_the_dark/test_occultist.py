"""A player builds an occultist, slips, fights and finishes a ritual with a friend, in their browsers."""

from playwright.sync_api import expect


def dots(player, **ranks):
    for trait, rank in ranks.items():
        dot = player.sheet.get_by_role("button", name=f"{trait.replace('_', ' ')} {rank}", exact=True)
        dot.click()
        expect(dot).to_have_attribute("aria-pressed", "true")


def more(person, words):
    person.show("Table")
    person.tap("More")
    person.sheet.get_by_label("Find something to do").fill(words)
    person.tap(words, person.sheet)


def teach(gm, pupil, powers):
    gm.open_sheet(pupil)
    gm.tap("More", gm.sheet)
    for power, rank in powers.items():
        gm.tap("Gain a power", gm.sheet)
        gm.send({"Power": power, "Rank": rank})


def build(ann):
    ann.tap("Make")
    ann.tap("Begin", ann.sheet)
    ann.send({"Name": "Odile Marsh"})
    ann.tap("Persona and Being", ann.sheet)
    ann.send({"Persona: the face they show": "Eccentric", "Being: who they are": "Schemer"})
    dots(ann, Passion=4, Prudence=3, Stoicism=3)
    ann.tap("Next", ann.sheet)
    dots(ann, Intelligence=4, Senses=2, Wisdom=4, Dexterity=4, Constitution=3, Grace=3, Charisma=2)
    expect(ann.sheet).to_contain_text("12 Bonus Traits left")
    ann.tap("Next", ann.sheet)
    dots(ann, Dodge=3, Bluff=3, Diplomacy=3, Trickery=3, Melee_Weapons=4, Search=3, Stealth=2, Research=3)
    ann.sheet.get_by_text("Knowledge", exact=True).click()
    dots(ann, Arcane_lore=3)
    ann.looks_right("dark-build-skills")
    ann.tap("Next", ann.sheet)
    ann.tap("Add a Background", ann.sheet)
    ann.send({"Background": "Wealth", "Kind, with its ranks": "Millionaire"})
    ann.tap("Gear", ann.sheet)
    ann.send({"Weapon": "Knife"})
    # A player can only ask for a power.
    ann.tap("Gain a power", ann.sheet)
    ann.send({"Rank": 3})


def test_an_occultist(room):
    gm = room.open_table("Opening the Dark")
    ann, bo = room.join("Ann"), room.join("Bo", "Casimir Oyelaran")
    build(ann)
    gm.answer("Allow it")
    teach(gm, "Odile Marsh", {"Water": 3})
    teach(gm, "Casimir Oyelaran", {"Thaumaturgy": 2, "Water": 2})
    ann.show("Sheet")
    ann.looks_right("dark-build-finish")
    ann.tap("Bring into play", ann.sheet)
    ann.send()
    room.everyone_reads("Odile Marsh is ready, with Ethos 6 and Will 4.")

    # Three dice of Prudence, a 1 and no success: Ethos falls, and Madness brings a disorder.
    more(ann, "Offend against Ethos")
    ann.fill({"Offence": "4:"})
    ann.send()
    room.dice.load("1 3 6")
    ann.looks_right("dark-ethos-asked")
    ann.answer("Roll")
    room.everyone_reads("Odile Marsh gains a rank of Madness: 1, Traumatized.")
    ann.tap("Choose a disorder")
    ann.send({"Disorder": "Phobia", "What sets it off": "Running water"})

    # Odile, Casimir, Mr. Pell and the Bather, in that order. She strikes with 8 − 2 dice, and again with 8 − 4.
    gm.tap("Start a fight")
    room.dice.load("5 3 2 10")
    gm.send()
    ann.tap("Attack")
    ann.fill({"Target": "Mr. Pell", "This turn": "several", "Act again once everyone else has": True})
    room.dice.load("7 8 2 3 4 5  7 7 2")
    ann.send()
    room.everyone_reads("Mr. Pell takes 2 Health.")
    bo.tap("End turn")
    for opponent in ("Mr. Pell", "The Late Bather"):
        expect(gm.now).to_contain_text(f"{opponent} to act")
        gm.tap("End turn")
    expect(ann.now).to_contain_text("Odile Marsh to act")
    ann.tap("Attack")
    ann.fill({"Target": "Mr. Pell"})
    expect(ann.composer).to_contain_text("Multiple actions −4")
    room.dice.load("10 2 2 2  2 2  10 10 2")
    ann.send()
    room.everyone_reads("Mr. Pell takes 4 Health.")
    gm.tap("End the fight")

    # A serious effect for a few days is Difficulty 9. It takes the two of them two rounds, across a restart.
    more(ann, "Begin a ritual")
    ann.fill({"How great": "Serious", "Lasting": "A few days", "What it does": "The pool stays dry"})
    expect(ann.composer).to_contain_text("Difficulty 9")
    ann.looks_right("dark-spell")
    ann.send()
    for hers, his, news in (("7 8 9 2 2 2", "10 2 2 2", "5 of 9"), ("10 7 2 2 2 2", "7 7 2 2", "10 of 9")):
        ann.tap("Work the ritual")
        ann.composer.locator(".toggle", has_text="Casimir Oyelaran").click()
        room.dice.load(hers)
        ann.send()
        expect(bo.now).to_contain_text("Casimir Oyelaran rolls Thaumaturgy + Water.")
        if news == "5 of 9":
            room.server.restart()
        room.dice.load(his)
        bo.answer("Roll")
        room.everyone_reads(f"Ritual: The pool stays dry: {news}.")
    room.everyone_reads("The pool stays dry takes hold.")
    ann.open_sheet("Odile Marsh")
    expect(ann.sheet).to_contain_text("running for 3 days")
    ann.looks_right("dark-occultist")
    gm.tap("GM", gm.cast)
    expect(gm.sheet).to_contain_text("On the story's clock: 20 minutes and 5 seconds.")
    gm.looks_right("dark-gm")
    gm.tap("Vehicles", gm.cast)
    gm.tap("Add a vehicle", gm.sheet)
    gm.send({"Speed": "Street speed"})
    ann.show("Cast")
    ann.tap("Vehicles", ann.cast)
    ann.tap("Get in", ann.sheet)
    ann.send()
    ann.tap("Drive", ann.sheet)
    ann.fill({"Maneuver": "Jump"})
    ann.looks_right("dark-drive")
    gm.looks_right("dark-road")
