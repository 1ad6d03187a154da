"""A GM and three players make three characters from nothing, through the page."""

from playwright.sync_api import expect

# By player: the name, the skills from the top of the pyramid down, and the packages that give five stunts.
HEROES = {
    "Ann": (
        "Vera Flint",
        "Guns Alertness Athletics Pilot Resolve Endurance Drive Rapport Fists Stealth "
        "Survival Gambling Empathy Contacting Engineering",
        ("Sniper", "Never Surprised"),
    ),
    "Bo": (
        "Hob Anvil",
        "Fists Might Endurance Athletics Intimidation Resolve Alertness Weapons Drive Survival "
        "Rapport Gambling Empathy Contacting Art",
        ("Scrappy Brawler", "Wrestler"),
    ),
    "Cy": (
        "Doctor Lark",
        "Weapons Science Resolve Athletics Academics Rapport Alertness Empathy Endurance Investigation "
        "Art Deceit Resources Leadership Mysteries",
        ("Skilled Fencer", "Mister Mouth"),
    ),
}


def write(player, phase, aspects, blanks):
    player.tap(f"Write : {phase}", player.sheet)
    player.send({**blanks, "First aspect": aspects[0], "Second aspect": aspects[1]})


def make_three_characters(room, gm, look=lambda person, moment: None):
    """Return Ann, Bo and Cy, each at the table with a finished sheet and ten fate points.

    Their aspects are "Vera 1" to "Vera 10", and likewise for Hob and Doctor. `look` is called at each step.
    """
    players = [room.join(name) for name in HEROES]
    ann = players[0]

    def aspects(player, phase):
        return [f"{HEROES[player.name][0].split()[0]} {2 * phase - n}" for n in (1, 0)]

    look(ann, "choose")
    for player in players:
        name = HEROES[player.name][0]
        player.tap("Make a character")
        player.tap("Begin", player.sheet)
        player.send({"Name": name})
        write(player, "Background", aspects(player, 1), {"What happened": "Grew up on a barge."})
        write(player, "The Great War", aspects(player, 2), {"What happened": "Carried messages."})
        novel = {"Title": f"{name} and the Storm", "Back-cover blurb": "The sky is for sale!"}
        write(player, "Your novel", aspects(player, 3), novel)

    gm.tap("Novels", gm.cast)
    for number, phase in ((4, "First guest part"), (5, "Second guest part")):
        gm.tap(f"Deal the {phase.lower()}s", gm.sheet)
        gm.send()
        for player in players:
            write(player, phase, aspects(player, number), {"Your part in it": "Held the ladder."})
    # Among three, two deals can only put everyone in both of the others' novels.
    expect(gm.sheet.locator(".novels li", has_text="Vera Flint and the Storm")).to_contain_text("With Hob Anvil. Held")
    look(gm, "novels")
    look(ann, "story")

    for player in players:
        name, skills, packages = HEROES[player.name]
        player.tap("Next: skills", player.sheet)
        for skill in skills.split():
            player.tap(skill, player.sheet.get_by_role("group", name="Skills to choose from"))
            expect(player.sheet.get_by_role("list", name="Skill pyramid")).to_contain_text(skill)
        if player is ann:
            look(ann, "pyramid")
        player.tap("Next: stunts", player.sheet)
        for package in packages:
            player.tap("Any package", player.sheet)
            player.send({"Package": package})
        player.tap("Next: finish", player.sheet)
        player.tap("Finish the sheet", player.sheet)
        player.send()
        player.show("Table")
        gm.reads(f"{name} is ready for adventure.")
    return players
