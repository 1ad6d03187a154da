"""The tasks of the Attributes and the Skills. Jo has 5 in every Attribute and 3 in every Skill."""

import re

import pytest

from tablewright.engine.game import load_game
from tablewright.games.opening_the_dark.tasks.catalogue import Undertaking
from tablewright.games.opening_the_dark.traits import all_skills
from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed

rule = pytest.mark.rule
CATALOGUE = load_game("dark").catalogue
ABLE = {"attributes": everything(5), "skills": dict.fromkeys(all_skills(CATALOGUE), 3)}


def able(thug=None, **jo):
    return Table(ABLE | jo, {"attributes": everything(5)} | (thug or {}))


def wealth(tier):
    return [{"background": "wealth", "options": [tier]}]


def attempt(table, task, faces=(), **keys):
    return table.jo("task", faces, task=task, **keys)


def cases(marker, *rows):
    return [pytest.param(*row, marks=marker, id=row[0]) for row in rows]


@pytest.mark.parametrize(
    ("task", "keys", "difficulty", "pool", "successes", "result"),
    [
        *cases(
            pytest.mark.rule("OD-26"),
            ("feat-of-strength", {"feat": "800 lb: tipping a car"}, 1, 3, 1, "Strength + Passion"),
            ("feat-of-dexterity", {"feat": "Snatching a fly"}, 1, 4, 1, "Dexterity + Prudence"),
            ("go-without-sleep", {"days": 3, "factors": [1]}, 1, 1, 0, "Jo takes 1 Stun"),
        ),
        *cases(pytest.mark.rule("OD-28"), ("fit-in", {"modifier": -5}, 1, 1, 1, "Grace + Prudence")),
        *cases(
            pytest.mark.rule("OD-29"),
            ("balance", {"surface": 2, "factors": [1, 2], "pace": "Double speed"}, 4, 6, 2, "You fall."),
            ("balance", {"surface": "Slippery ground"}, 3, 8, 2, "wobbling"),
            (
                "climb",
                {"surface": "A brick wall", "factors": ["Under 10 feet", "No climbing gear"]},
                3,
                6,
                2,
                "no further",
            ),
            ("climb", {}, 0, None, 0, "no need for dice"),
            ("catch-yourself", {"climb": 3}, 7, 8, 7, "a success"),
            *[("long-jump", {"feet": feet}, feet // 5, 8, 4, "on your feet") for feet in (5, 10, 15, 20)],
            ("long-jump", {"feet": 11, "factors": [1]}, 6, 8, 5, "(Grab the edge) at Difficulty 2"),
            ("high-jump", {"feet": 3, "factors": [1]}, 5, 8, 5, "a success"),
            ("ride", {"feat": 3, "factors": ["Bareback"]}, 3, 7, 1, "lose control"),
            ("swim", {"water": "Rough"}, 2, 8, 2, "You swim 15 feet"),
            ("swim", {"water": "Stormy"}, 3, 8, 1, "go under"),
            ("tumble", {}, 4, 8, 3, "cannot get by"),
        ),
        *cases(
            pytest.mark.rule("OD-30"),
            ("hunch", {}, 3, 8, 3, "a feeling"),
            ("innuendo", {"message": 3}, 3, 8, 1, "wrong way"),
        ),
        *cases(pytest.mark.rule("OD-34"), ("palm", {"factors": [1]}, 2, 8, 2, "Nobody sees")),
        *cases(
            pytest.mark.rule("OD-36"),
            ("listen", {"sound": "A bird on the wing", "feet": 10, "factors": [2, 3]}, 6, 4, 4, "2 successes short"),
            ("listen", {"sound": "Gunfire", "factors": [1]}, -2, None, 0, "a success"),
            ("spot", {"difficulty": 2, "feet": 6, "factors": [1]}, 2, 5, 2, "a success"),
            ("search", {"sought": 2}, 3, 8, 3, "Senses + Search"),
        ),
        *cases(
            pytest.mark.rule("OD-37"),
            ("mix-acid", {"product": "Potent base"}, 2, 8, 2, "5 minutes"),
            ("mix-poison", {"product": "VX nerve gas"}, 5, 8, 5, "2 days"),
            ("mix-explosive", {"product": "Complex explosive"}, 4, 8, 3, "wasted"),
            ("build-electronics", {"product": 4}, 4, 8, 4, "2 days and 12 hours"),
            ("build-machine", {"product": 2}, 3, 8, 3, "12 hours"),
            ("make-medicine", {"product": 3}, 3, 8, 3, "6 hours"),
            ("build-structure", {"product": 4}, 5, 8, 5, "Wisdom + Craft (structural)"),
            ("make-art", {}, None, 8, 3, "Professional"),
            ("write", {}, None, 8, 7, "masterpiece"),
            ("perform", {"type": "perform/dance"}, None, 8, 4, "Dexterity + Perform (dance)"),
        ),
        *cases(
            pytest.mark.rule("OD-39"),
            ("forage", {}, 1, 8, 4, "yourself and 3 more"),
            ("shelter", {}, 2, 8, 2, "you and 1 more"),
            ("survive", {"need": 3}, 5, 8, 5, "a success"),
            ("navigate", {"trip": "Up to a week"}, 4, 8, 3, "twice the time"),
            ("navigate", {"trip": "Longer"}, 5, 8, 3, "lost"),
            ("regain-path", {}, 3, 8, 2, "Half a day"),
            (
                "track",
                {"ground": "Firm", "quarry": 7, "days": 2, "factors": ["Snow since"], "pace": 2},
                3,
                5,
                3,
                "follow",
            ),
        ),
        *cases(
            pytest.mark.rule("OD-40"),
            ("find-file", {"site": 4}, 4, 8, 4, "10 minutes"),
            ("defeat-security", {"level": "Maximum"}, 6, 8, 4, "alerted"),
            ("degrade", {"harm": "Destroy it", "computers": 3}, 6, 8, 6, "a success"),
            ("restore-programming", {"harm": 3}, 4, 8, 4, "1 hour"),
            ("remote-device", {"operation": 2, "level": "Maximum", "factors": [1]}, 7, 8, 5, "alerted"),
        ),
        *cases(
            pytest.mark.rule("OD-41"),
            ("open-lock", {"lock": "High security", "factors": [1]}, 6, 7, 6, "a success"),
            ("open-lock", {"lock": "Average", "lock_gun": True}, 0, None, 0, "no need for dice"),
            ("disable-security", {"device": "Average", "factors": [2]}, 5, 8, 5, "10 minutes"),
            ("sabotage", {"difficulty": 3}, 3, 8, 2, "try again"),
            ("sabotage", {"difficulty": 3}, 3, 8, 1, "springs"),
        ),
        *cases(
            pytest.mark.rule("OD-42"),
            ("analyze", {"days": 5, "scene": 3, "factors": [1]}, 7, 8, 7, "a success"),
            ("collect-evidence", {}, 2, 8, 4, "gains a die"),
            ("collect-evidence", {}, 2, 8, 1, "loses a die"),
            ("know", {"type": "knowledge/art", "question": "Basic"}, 2, 8, 2, "Knowledge (art)"),
            ("research", {"topic": 3, "fact": 2}, 5, 8, 5, "a success"),
            ("decipher", {"script": 2, "factors": [1]}, 4, 10, 3, "false conclusion"),
        ),
        *cases(
            pytest.mark.rule("OD-43"),
            ("set-detonator", {"difficulty": 3}, 3, 8, 2, "not go off"),
            ("set-detonator", {"difficulty": 3}, 3, 8, 1, "in your hands"),
            *[
                ("place-explosive", {}, None, 8, n, word)
                for n, word in enumerate(["Ordinary", "Double", "Double", "Triple"], 1)
            ],
            ("disarm-explosive", {"difficulty": 4}, 4, 8, 2, "still live"),
            ("disarm-explosive", {"difficulty": 4}, 4, 8, 1, "goes off"),
        ),
        *cases(
            pytest.mark.rule("OD-44"),
            ("handle-animal", {"order": 2, "factors": [1, 2]}, 5, 7, 5, "Charisma + Profession"),
        ),
        *cases(
            pytest.mark.rule("OD-45"),
            ("repair", {"job": "Complex"}, 3, 8, 3, "1 hour"),
            ("jury-rig", {"job": "Complex"}, 2, 8, 2, "a success"),
            ("hot-wire", {}, 2, 8, 2, "a success"),
            ("buy-parts", {"difficulty": 2}, 2, 5, 2, "Grace + Wealth"),
        ),
    ],
)
def test_a_task_has_the_books_difficulty_dice_and_result(task, keys, difficulty, pool, successes, result):
    entries = attempt(able(), task, dice(successes), **keys)
    rolled = next(entry for entry in entries if entry.kind == "dark.rolled")
    announced = re.search(r"at Difficulty (−?\d+)", rolled.text)
    assert (announced and int(announced[1].replace("−", "-"))) == difficulty
    assert (rolled.sums[0].value if rolled.sums else None) == pool
    assert result in said(entries)


def test_every_task_can_be_tried_as_it_is_offered():
    table = able(backgrounds=wealth("billionaire"))
    for task in CATALOGUE[Undertaking].values():
        assert task.rule in table.view().game.rules
        assert any(entry.kind == "dark.rolled" for entry in attempt(table, task.id))
        table.gm("undo")


@rule("OD-26")
@pytest.mark.parametrize(("task", "hours"), [("go-without-sleep", 4), ("keep-going", 1)])
def test_fatigue_stays_until_sleep_or_rest(task, hours):
    table = able()
    attempt(table, task)
    table.wait(2, "day")
    table.gm("rest", hours=hours - 1)
    assert table.her.stun == 1
    table.gm("rest", hours=hours)
    assert table.her.stun == 0


@rule("OD-27")
def test_trivia_has_three_rising_tries_and_intuition_one_in_a_scene():
    table = able()
    assert [attempt(table, "general-knowledge")[0].sums[0].value for _ in range(3)] == [6, 7, 8]
    assert "false trail" in said(attempt(table, "intuition", dice(2)))
    for task, uses in (("general-knowledge", "3 times"), ("intuition", "1 time")):
        with table.breaks(uses):
            attempt(table, task)
    table.gm("end-scene")
    assert "uncanny" in said(attempt(table, "intuition", dice(5)))


@rule("OD-27")
def test_blindness_costs_five_dice_which_bearings_buy_down_for_one_action():
    table = able(weapons=["pistol-9mm"])
    blind = {"skill": "athletics", "handicaps": ["blind"]}
    with table.breaks("bearings"):
        table.jo("attack", target="Thug", handicaps=["blind"])
    assert attempt(table, "blind-action", [10])[0].sums[0].value == 1
    assert sum(table.pool("attack", target="Thug", handicaps=["blind"]).values()) == 3
    assert [table.jo("roll", **blind)[0].sums[0].value for _ in range(2)] == [5, 3]


@rule("OD-28")
def test_romance_needs_friendship_and_five_successes_and_ends_below_friendly():
    table = able()
    with table.breaks("friendly first"):
        table.jo("court", target="Thug")
    table.thug("set-attitude", toward="Jo", attitude="friendly")
    assert "not this time" in said(table.jo("court", dice(2, 6) + dice(2), target="Thug"))
    assert "a romance begins" in said(table.jo("court", dice(3, 7) + dice(2), target="Thug"))
    assert "The romance is over" in said(attempt(table, "diplomacy", target="Thug"))


@rule("OD-29")
def test_balancing_hampers_a_dodge_and_a_climber_has_none_and_must_roll_when_hurt():
    table = able()
    attempt(table, "balance", dice(2), surface=2)
    assert table.pool("roll", skill="dodge")["Balancing"] == -2
    attempt(table, "climb", dice(3), surface="A few small holds")
    table.thug("attack", target="Jo")
    with table.refused("illegal-value"):
        table.reply("Ann", "defend", defence="dodge")
    assert "(or fall) at Difficulty 3" in said(table.reply("Ann", "no-defence", dice(1, 5) + dice(1)))


@rule("OD-29")
def test_a_jump_follows_speed_and_the_untrained_land_prone():
    table = able(skills={}, armor="chainmail-shirt")
    entries = attempt(table, "long-jump", dice(2))
    assert (summed(entries, "Pool")[0]["Speed"], "prone" in said(entries)) == (-1, True)
    with table.breaks("further than a speed of 20"):
        attempt(table, "long-jump", feet=25)


@rule("OD-30")
@pytest.mark.parametrize(("theirs", "result"), [(1, "go along with it"), (3, "will not go along"), (4, "see through")])
def test_a_tall_story_gives_sense_motive_dice(theirs, result):
    entries = attempt(able({"skills": {"sense-motive": 1}}), "bluff", dice(1, 8) + dice(theirs), target="Thug", story=4)
    assert sum(summed(entries, "Resistance pool")[0].values()) == 6 + 2
    assert result in said(entries)


@rule("OD-30")
def test_an_eavesdropper_rolls_against_the_senders_successes_and_a_diversion_allows_hiding():
    table = able({"skills": {"sense-motive": 1}})
    attempt(table, "innuendo", dice(3))
    heard = [table.thug("task", dice(n), task="intercept", target="Jo")[-1].text for n in (1, 2, 3, 5)]
    assert [text.split()[-1] for text in heard] == ["there.", "talk.", "it.", "message."]
    assert "try to hide" in said(attempt(table, "diversion", dice(1), target="Thug"))


@rule("OD-31")
@pytest.mark.parametrize(
    ("start", "by_successes"),
    [("hostile", "hhhhuifH"), ("unfriendly", "hhuifHHH"), ("indifferent", "uiffHHHH"), ("friendly", "ifHHHHHH")],
)
def test_diplomacy_moves_an_attitude_by_the_table(start, by_successes):
    names = {"h": "Hostile", "u": "Unfriendly", "i": "Indifferent", "f": "Friendly", "H": "Helpful"}
    table = able()
    table.thug("set-attitude", toward="Jo", attitude=start)
    for successes, letter in enumerate(by_successes):
        attempt(table, "diplomacy", dice(successes), target="Thug")
        assert table.held("Thug") == {"Toward Jo": names[letter]}
        table.gm("undo")


@rule("OD-31")
@pytest.mark.parametrize(("faces", "bonus"), [(dice(2), 1), (dice(4), 2), ([10] * 8, 5)])
def test_a_bribe_is_worth_one_to_five_dice(faces, bonus):
    table = able(backgrounds=wealth("comfortable"))
    assert "beyond hope" in said(attempt(table, "diplomacy", target="Thug", venal=True))
    attempt(table, "bribe", faces, target="Thug", who="An informant")
    assert table.pool("task", task="diplomacy", target="Thug", venal=True)["Bribe"] == bonus
    attempt(table, "bribe", target="Thug", insulted=True)
    assert table.held("Thug") == {"Toward Jo": "Hostile"}


@rule("OD-32")
def test_information_and_introductions_take_wealth_and_random_time():
    table = able(backgrounds=[*wealth("modest-earnings"), {"background": "network", "options": ["one-city"]}])
    with table.breaks("Wealth 3, and Jo has 2"):
        attempt(table, "gather-information", grade="Restricted")
    assert "It takes 4 hours" in said(attempt(table, "gather-information", [*dice(2, 8), 7], grade="Specific"))
    text = said(attempt(table, "introduction", [*dice(3, 10), 6, 10], person="Rare", network=True))
    assert "The meeting is in 6 days. It takes 5 hours." in text
    text = said(attempt(table, "introduction", dice(5), person="Uncommon", when="Within the hour", factors=[1]))
    assert "Difficulty 5: a success" in text


@rule("OD-33")
def test_threats_meet_will_and_gain_from_wounds_and_extortion_follows_wealth():
    table = able({"will": 4, "stun": 3, "backgrounds": wealth("millionaire")})
    entries = attempt(table, "intimidate", dice(1), target="Thug")
    assert (summed(entries, "Pool")[0]["Their wounds"], summed(entries, "Resistance pool")) == (2, [{"Will rank": 4}])
    table.wait(9, "minute")
    assert [each.name for each in table.him.effects] == ["Cowed by Jo"]
    table.wait(1, "minute")
    assert table.him.effects == []
    assert "opposite" in said(attempt(table, "intimidate", dice(0, 10) + dice(3), target="Thug"))
    entries = attempt(table, "extort", dice(1), target="Thug", demand=4)
    assert (entries[0].sums[0].value, entries[-1].text) == (7, "They pay $1,000.")


@rule("OD-34")
def test_a_gambler_must_beat_everyone_and_a_cheat_can_be_caught():
    table = able()
    with table.breaks("cannot stake"):
        table.jo("gamble", stake=101)
    game = {"players": ["Thug"], "house": 3, "stake": 500, "character": "Jo"}
    assert "Nobody beats" in said(table.gm("gamble", dice(2, 8) + dice(1, 5) + dice(2), **game))
    assert "Jo is caught cheating" in said(table.gm("gamble", dice(1, 10) + dice(3), cheat=True, **game))
    assert "Jo wins $1,500" in said(table.gm("gamble", [*dice(1, 16), 3, 4], **game))
    table.wait(6, "day")
    assert table.her.backgrounds == []
    assert "Wealth rises to 1" in said(table.wait(1, "day"))


@rule("OD-34")
@pytest.mark.parametrize(
    ("mine", "theirs", "result"),
    [(3, 4, "You get it, and they notice."), (2, 2, "You do not get it, and they notice nothing.")],
)
def test_theft_and_its_detection_are_judged_apart(mine, theirs, result):
    assert attempt(able(), "pick-pocket", dice(mine, 8) + dice(theirs), target="Thug")[-1].text == result


@rule("OD-35")
def test_leadership_banks_dice_for_followers():
    table = able()
    sizes = [{"people": 4}, {"people": 10}, {"people": 600}, {"people": 60, "cut_off": True}]
    sizes += [{"people": 15, "leaders": 3}, {"people": 20, "leaders": 2}, {"people": 15, "layers": 2}]
    assert [sum(table.pool("task", task="lead", **keys).values()) - 8 for keys in sizes] == [2, 1, -5, -4, -1, 0, -4]
    with table.breaks("3 leaders need 15"):
        attempt(table, "lead", people=14, leaders=3)
    attempt(table, "lead", dice(3), followers=["Thug"])
    assert summed(table.thug("roll", skill="dodge", lead=2), "Pool")[0]["Leadership"] == 2
    with table.refused("illegal-value"):
        table.thug("roll", skill="dodge", lead=2)


@rule("OD-36")
def test_hiding_needs_half_cover_and_tailing_uses_grace():
    table = able()
    assert sum(table.pool("task", task="hide", target="Thug", cover="Nine tenths", factors=[1]).values()) == 8 + 2 - 3
    assert table.odds("task", task="hide", target="Thug", cover="Less than half").chances["to win"] == 0
    entries = attempt(table, "tail", dice(1, 8) + dice(2), target="Thug")
    assert summed(entries, "Resistance pool") == [{"Senses": 5, "Listen/Spot": 0}]
    assert ("Grace + Stealth" in entries[0].text, entries[-1].text) == (True, "They spot you.")


@rule("OD-37")
def test_a_product_is_noted_and_a_bad_batch_goes_off_at_half_strength():
    table = able()
    attempt(table, "mix-acid", dice(2))
    assert [each.name for each in table.her.effects] == ["Made: Mild acid"]
    entries = attempt(table, "mix-explosive", dice(2), product="Complex explosive")
    assert summed(entries, "Damage pool") == [{"Half of the blast": 6, "Toughness": -2}]


@pytest.mark.parametrize(
    ("make", "made", "look", "keys", "pool"),
    [
        pytest.param(
            "forge", {"document": 3, "model": 3}, "examine", {"factors": [1]}, 10, marks=pytest.mark.rule("OD-37")
        ),
        pytest.param(
            "disguise", {"factors": [3]}, "see-through", {"known": "An intimate"}, 8, marks=pytest.mark.rule("OD-41")
        ),
    ],
)
def test_one_kept_roll_meets_every_later_look(make, made, look, keys, pool):
    table = able({"skills": {"craft/forgery": 1}})
    assert attempt(table, make, dice(3), **made)[1].sums[0].value == 6
    looks = [table.thug("task", dice(n), task=look, target="Jo", **keys) for n in (2, 3)]
    assert looks[0][0].sums[0].value == pool
    assert [entries[-1].text for entries in looks] == list(CATALOGUE[Undertaking][look].results.values())


@rule("OD-38")
def test_concentration_removes_pain_and_distraction_from_one_action_but_not_blindness():
    table = able(stun=3)
    attempt(table, "concentrate", dice(5))
    keys = {"skill": "athletics", "distraction": 1, "handicaps": ["blind"]}
    assert [table.jo("roll", **keys)[0].sums[0].value for _ in range(2)] == [8 - 5, 8 - 5 - 2 - 1]


@rule("OD-40")
def test_an_intrusion_from_covering_tracks_to_being_cut_off():
    table = able({"skills": {"computer-use": 1}})
    attempt(table, "write-program", dice(3))
    attempt(table, "cover-tracks", dice(3))
    attempt(table, "find-site", dice(1))
    assert attempt(table, "defeat-security", dice(5), extras=["My own program"])[0].sums[0].value == 9
    assert "no need for dice" in said(attempt(table, "defeat-security", level="Maximum"))
    assert table.pool("task", "Thug", task="identify", target="Jo")["Their tracks are covered"] == -1
    table.thug("task", dice(1), task="cut-off", target="Jo")
    assert "alerted" in said(attempt(table, "defeat-security", level="Maximum"))
    table.set("Thug", **{"skills.computer-use": 0})
    with table.breaks("0 ranks of Computer Use"):
        table.thug("task", task="defeat-security")


@rule("OD-43")
def test_a_detonator_keeps_its_difficulty_and_a_critical_failure_sets_it_off():
    table = able()
    assert "in your hands" in said(attempt(table, "set-detonator", [1]))
    assert summed(table.reply("GM", "blast", explosive="moderate"), "Damage pool")[0]["Blast"] == 8
    attempt(table, "set-detonator", dice(4), difficulty=4)
    assert list(table.held()) == ["A live detonator, disarmed at Difficulty 4"]
    detonator = {"detonator": "A live detonator, disarmed at Difficulty 4"}
    assert "still live" in said(attempt(table, "disarm-explosive", dice(2), **detonator))
    attempt(table, "disarm-explosive", dice(1), **detonator)
    assert (table.held(), table.asked()) == ({}, {"the GM": ["blast"]})


@rule("OD-43")
@pytest.mark.parametrize(("successes", "pool"), [(1, 8), (2, 16), (3, 16), (4, 24), (6, 24)])
def test_a_well_placed_charge_is_multiplied_for_the_structure_alone(successes, pool):
    table = able()
    table.gm("add-vehicle", model="suv")
    attempt(table, "place-explosive", dice(successes))
    assert table.held(seat="Ann") == {}
    entries = table.gm("blast", dice(3), explosive="moderate", structure="SUV", placement="Jo", victims=["Thug"])
    vehicle, bystander = summed(entries, "Damage pool")
    assert (sum(vehicle.values()), table.thing("SUV").damage, bystander["Blast"]) == (pool - 5, 3, 8)


@rule("OD-37")
def test_an_explosive_that_goes_off_in_the_making_is_half_strength_for_bystanders_too():
    entries = able().gm("blast", explosive="moderate", half=True, victims=["Thug"])
    assert summed(entries, "Damage pool")[0]["Blast"] == 4


@rule("OD-42")
@pytest.mark.parametrize(("successes", "bonus"), [(1, -1), (3, None), (4, 1)])
def test_evidence_gives_the_lab_a_die_or_takes_one(successes, bonus):
    table = able()
    attempt(table, "collect-evidence", dice(successes))
    assert table.pool("task", "Thug", task="analyze", evidence="Evidence from scene 1").get("Evidence") == bonus


@rule("OD-42")
def test_spoilt_evidence_never_reaches_the_lab():
    table = able()
    attempt(table, "collect-evidence", dice(0))
    assert table.held() == {}


@rule("OD-29", "OD-69")
def test_a_climber_who_fails_by_two_falls_unless_they_catch_hold():
    table, wall = able(), {"surface": "A tree, a fence or a bare rope", "drop": 9}
    assert "(to catch hold) at Difficulty 6" in said(attempt(table, "climb", dice(0, 8) + dice(6), **wall))
    assert table.held() == {"Climbing": "9 yards up"}
    assert summed(attempt(table, "climb", **wall), "Damage pool")[0]["Yards fallen"] == 9
    assert table.held() == {}


@rule("OD-29", "OD-69")
@pytest.mark.parametrize("points", [1, 9])
def test_a_climber_who_is_shaken_loose_or_struck_down_falls(points):
    table = able()
    attempt(table, "climb", dice(2), surface=3, drop=9)
    assert "a fall of 9 yards" in said(table.gm("hurt", dice(points), character="Jo", dice=20, track="health"))
    assert table.held() == {}


@rule("OD-29")
@pytest.mark.parametrize(
    ("task", "keys", "successes", "falls"),
    [
        ("balance", {"surface": 2}, 1, False),
        ("balance", {"surface": 2}, 0, True),
        ("long-jump", {"feet": 10}, 0, True),
        ("long-jump", {"feet": 10}, 1, True),
        ("long-jump", {"feet": 10}, 2, False),
    ],
)
def test_a_lost_balance_or_a_missed_edge_is_a_fall(task, keys, successes, falls):
    assert ("a fall of 4 yards" in said(attempt(able(), task, dice(successes), drop=4, **keys))) == falls


@rule("OD-44")
def test_an_animal_learns_three_tricks_if_wild_and_six_if_not():
    table = able()
    table.jo("keep-animal", name="Fox", wild=True, loyal=True)
    table.jo("keep-animal", name="Mare")
    assert "Difficulty 4" in said(table.jo("train-animal", dice(4), animal="Fox", lesson="guard"))
    with table.breaks("3 tricks, and this would make 4"):
        table.jo("train-animal", animal="Fox", lesson="laboring")
    table.jo("train-animal", dice(2), animal="Mare", lesson="riding")
    with table.breaks("only 1 purpose"):
        table.jo("train-animal", animal="Mare", lesson="laboring")
    assert "After 3 weeks" in said(table.jo("train-animal", dice(3), animal="Mare", lesson="combat-riding"))
    assert table.held()["Mare"] == "6 of 6 tricks: Attack, Come, Defend, Down, Guard and Heel"


@rule("OD-45")
def test_a_jury_rig_lasts_the_scene():
    table = able()
    attempt(table, "jury-rig", dice(1), job="Moderate")
    assert [each.name for each in table.her.effects] == ["A jury-rig holds"]
    table.gm("end-scene")
    assert table.her.effects == []


@rule("OD-47")
@pytest.mark.parametrize(
    "keys",
    [
        *(
            {"task": id}
            for id in ("gossip", "forge", "open-lock", "sabotage", "disguise", "place-explosive", "decipher")
        ),
        *({"task": id, "audience": "secret"} for id in ("listen", "spot", "navigate")),
        {"task": "see-through", "target": "Thug"},
        {"task": "open-lock", "retry": "rising"},
    ],
    ids=str,
)
def test_a_secret_roll_and_what_follows_look_the_same_however_the_dice_fall(keys):
    def play(faces):
        table = able()
        table.send("Ann", "set-preferences", own_dice=True)
        table.jo("task", faces, **keys)
        view = table.view("Ann")
        return table.log("GM"), (
            table.log("Ann"),
            table.her,
            table.held(seat="Ann"),
            view.all(view.game.entity_kinds["dark.attempt"]),
        )

    (gm_good, good), (gm_bad, bad) = play([10] * 4), play([1])
    assert good == bad
    assert gm_good != gm_bad


@rule("OD-28", "OD-47")
def test_the_gm_rolls_gossip_for_everyone_and_leaves_no_trace():
    table = able()
    before = table.known_to("Ann")
    entries = table.gm("secret-roll", dice(2, 6) + dice(1), characters=["Jo", "Thug"])
    assert [entry.text.partition(" rolls ")[2] for entry in entries] == [
        "Charisma + Stoicism (Hear the gossip): 2 successes.",
        "Charisma + Stoicism (Hear the gossip): 1 success.",
    ]
    assert table.known_to("Ann") == before


def test_a_closed_sheets_wounds_and_attitude_do_not_show_in_a_roll_against_it():
    def play(attitude, **thug):
        table = able({"shown": "name", **thug})
        table.thug("set-attitude", toward="Jo", attitude=attitude, secret=True)
        attempt(table, "diplomacy", dice(2), target="Thug")
        attempt(table, "intimidate", target="Thug")
        table.reply("GM", "roll", dice(2))
        return table.known_to("Ann")

    assert play("hostile") == play("friendly", stun=4, will=3)


@rule("OD-44")
def test_attacking_all_creatures_counts_as_two_tricks():
    table = able()
    table.jo("keep-animal", name="Fox", wild=True)
    for lesson in ("attack", "come", "attack-anything"):
        table.jo("train-animal", dice(3), animal="Fox", lesson=lesson)
    with table.breaks("this would make 4"):
        table.jo("train-animal", animal="Fox", lesson="stay")


@rule("OD-23", "OD-34")
@pytest.mark.parametrize("players", [[], ["Thug"]])
def test_the_chance_of_the_pot_with_exploding_dice(players):
    # One die each. It scores n ≥ 1 with chance 0.3 × 0.1^(n−1) + 0.6 × 0.1^n, and n or more with 0.4 × 0.1^(n−1).
    expected = sum(0.36 * 0.1**n * (1 - 0.4 * 0.1**n) ** (1 + len(players)) for n in range(20))
    odds = Table(on=["exploding-dice"]).odds("gamble", house=1, players=players)
    assert float(odds.chances["to take the pot"]) == pytest.approx(expected, abs=1e-9)
