"""Building a character, Backgrounds and XP."""

import pytest

from tests.games.opening_the_dark.tables import Table, dice, said, summed

rule = pytest.mark.rule


class Builder(Table):
    def __init__(self, spread="standard", on=()):
        super().__init__(on=on)
        self.gm("set-spread", spread=spread)
        self.send("Ann", "begin-character", name="Odile")

    def step(self, kind, **keys):
        return self.send("Ann", kind, character="Odile", **keys)

    def place(self, group, **ranks):
        for id, rank in ranks.items():
            self.step("set-rank", trait=f"{group}.{id.replace('__', '/').replace('_', '-')}", rank=rank)

    def finishing(self):
        return self.preview("Ann", "dark.finish-character", character="Odile")

    @property
    def left(self):
        return self.finishing().sums[0].value


@rule("OD-01", "OD-03", "OD-04", "OD-05", "OD-07")
@pytest.mark.parametrize(
    ("spread", "ranks", "bonus", "cap", "skill_cap"),
    [
        ("heroic", [8, 8, 5, 3, 15, 10, 7], 24, 6, 4),
        ("standard", [7, 7, 4, 3, 12, 8, 6], 18, 5, 3),
        ("gritty", [6, 5, 4, 3, 8, 6, 4], 12, 4, 2),
    ],
)
def test_a_spread_sets_every_budget_and_cap(spread, ranks, bonus, cap, skill_cap):
    table = Builder(spread)
    assert [int(line.split()[-4]) for line in table.finishing().objections[:7]] == ranks
    for trait in ("emotions.passion", "attributes.wisdom"):
        table.step("set-rank", trait=trait, rank=cap)
        with table.breaks(f"at most {cap}, not {cap + 1}"):
            table.step("set-rank", trait=trait, rank=cap + 1)
    table.place("skills", dodge=skill_cap)
    assert table.left == bonus
    table.place("skills", dodge=5)
    assert table.left == bonus - 3 * (5 - skill_cap)
    with table.breaks("at most 5, not 6"):
        table.place("skills", dodge=6)


@rule("OD-01")
def test_spreads_are_mixed_only_by_the_switch_or_the_gms_leave():
    table = Table()
    with table.breaks("Standard"):
        table.send("Ann", "begin-character", name="Odile", spread="heroic")
    table.gm("set-switch", switch="mixed-spreads", on=True)
    table.send("Ann", "begin-character", name="Odile", spread="heroic")
    assert table.sheet("Odile").spread == "heroic"


@rule("OD-06", "OD-07")
def test_a_whole_character_whose_bought_emotion_changes_neither_ethos_nor_will():
    table = Builder()
    table.step("describe", persona="Cynic", being="Saint")
    table.step("prioritize", attributes="physical mental social", skills="specialized formal informal")
    table.place("emotions", passion=3, prudence=4, stoicism=3)
    table.place("emotions", prudence=5)
    table.place("attributes", strength=4, dexterity=4, constitution=3, intelligence=3, senses=3, grace=4)
    table.place("skills", research=3, repair=3, knowledge__art=3, disguise=3, drive=3, search=3, stealth=2)
    table.place("skills", dodge=3, bluff=3)
    table.step("set-rank", trait="will", rank=5)
    assert table.left == 18 - 4 - 6 - 2 * 2
    with table.breaks("costs 6 Bonus Traits, and 4 are left"):
        table.place("attributes", wisdom=2)
    with table.breaks("4 are unspent"):
        table.step("finish-character")
    table.step("take-background", background="wealth", option="Modest earnings")
    table.step("finish-character")
    made = table.sheet("Odile")
    assert (made.ethos, made.will, made.will_points, made.madness, made.stun, made.health) == (7, 5, 5, 0, 0, 0)
    assert made.speed(table.view().catalogue) == 30
    with table.refused("not-offered"):
        table.place("skills", dodge=4)


@rule("OD-07")
def test_the_gm_can_add_bonus_traits_and_let_them_be_saved():
    table = Builder()
    table.set("Odile", making__adjustment=3)
    with table.breaks("at most 10"):
        table.step("set-rank", trait="will", rank=11)
    table.step("finish-character", anyway=True)
    table.reply("GM", "allow")
    table.step("advance", trait="skills.dodge", rank=2, saved=True)
    assert table.sheet("Odile").bonus_traits == 18 + 3 - 2 * 3


@rule("OD-08")
def test_backgrounds_cost_two_a_rank_and_have_their_caps():
    table = Builder("gritty")
    table.step("take-background", background="allies", option="Equal ally", additions=["Would risk death"], detail="Al")
    assert table.left == 12 - 2 * 4
    with table.breaks("4 ranks here, not 5"):
        table.step("take-background", background="network", option="A whole nation", detail="Dockers")
    table.step("drop-background")
    for focus in ("Kicks", "Holds", "Bites"):
        table.step("take-background", background="focus", skill="unarmed-combat", detail=focus)
    with table.breaks("3 Foci"):
        table.step("take-background", background="focus", skill="unarmed-combat", detail="Elbows")
    with table.breaks("3 languages are free, not 4"):
        table.step("describe", languages="Welsh, Latin, Greek, Urdu")
    assert table.left == 12 - 2 * 3


@rule("OD-02", "OD-08")
def test_foci_never_stack_and_fame_and_persona_go_to_social_rolls():
    foci = [{"background": "focus", "options": ["focus"], "skill": "bluff", "detail": each} for each in "AB"]
    fame = {"background": "famous", "options": ["broad-regional-fame"], "detail": "Singer"}
    table = Table({"persona": "Bully", "backgrounds": [*foci, fame]})
    ticked = ["Focus: A", "Focus: B", "Famous: Singer", "Acting the Bully"]
    assert sum(table.pool("roll", skill="bluff", extras=ticked).values()) == 1 + 1 + 3 + 1
    assert sum(table.pool("roll", skill="dodge", extras=ticked).values()) == 1
    assert table.pool("roll", skill="bluff", extras=["out-of-character"])["Neither Persona nor Being"] == -1


@rule("OD-02", "OD-12")
def test_a_weakness_of_being_costs_a_die_and_bars_will_and_a_strength_restores_it():
    table = Table({"will": 3, "will_points": 2})
    assert table.pool("resist", weakness=True) == {"Will rank": 3, "Weakness of Being": -1}
    with table.breaks("Will cannot be spent"):
        table.jo("resist", weakness=True, will="success")
    with table.breaks("Weakness of Being"):
        table.jo("spend-will", weakness=True)
    table.jo("spend-will")
    assert table.her.will_points == 1
    table.gm("regain-will", character="Jo")
    assert table.her.will_points == 2


@rule("OD-09", "OD-89")
@pytest.mark.parametrize(
    ("keys", "costs"),
    [
        ({"trait": "skills.unarmed-combat", "rank": 3}, [3, 6, 9]),
        ({"trait": "skills.dodge", "discount": True}, [6]),
        ({"trait": "attributes.grace"}, [12]),
        ({"trait": "emotions.passion"}, [8]),
        ({"trait": "will"}, [4]),
        ({"trait": "ethos"}, [6]),
        ({"trait": "ethos", "multiplier": 5}, [15]),
        ({"trait": "paths.psychokinesis"}, [7]),
        ({"trait": "arts.faith"}, [22]),
        ({"trait": "praxes.faith/wrath"}, [9]),
        ({"trait": "essence"}, [5]),
    ],
)
def test_each_rank_costs_its_number_times_the_multiplier(keys, costs):
    table = Table({"xp": 30, "skills": {"dodge": 2}, "arts": {"faith": 1}, "essence_rank": 10})
    (paid,) = summed(table.gm("advance", character="Jo", **keys), "XP")
    assert (list(paid.values()), table.her.xp) == (costs, 30 - sum(costs))


@rule("OD-09")
def test_xp_has_caps_and_a_discount_is_the_gms_to_give():
    table = Table({"xp": 20, "skills": {"dodge": 5}})
    with table.breaks("no higher than 5"):
        table.jo("advance", trait="skills.dodge")
    with table.breaks("Only the GM"):
        table.jo("advance", trait="skills.bluff", discount=True)
    with table.breaks("costs 30 XP, and Jo has 20"):
        table.jo("advance", trait="attributes.grace", rank=3)
    table.jo("take-background", background="wealth", option="Spending money")
    table.jo("take-background", background="wealth", option="Comfortable")
    assert (table.her.xp, len(table.her.backgrounds)) == (20 - 2 - 4 - 6, 1)
    table.set("Jo", spread="heroic", xp=18)
    table.jo("advance", trait="skills.dodge")
    table.gm("undo")
    assert (table.her.xp, table.her.skill("dodge")) == (18, 5)


@rule("OD-09", "OD-20")
def test_awards_are_itemised_and_can_be_agreed_equal_or_held_for_the_chapter():
    table = Table()
    assert summed(table.gm("award-xp", basic=2, portrayal=1), "XP") == [{"For playing": 2, "Fine portrayal": 1}]
    with table.refused("forbidden"):
        table.send("Ann", "award-xp")
    for switch in ("xp-by-consensus", "xp-by-chapter", "equal-xp"):
        table.gm("set-switch", switch=switch, on=True)
    with table.refused("illegal-value"):
        table.gm("award-xp", characters=["Jo"])
    table.send("Ann", "award-xp", event=2)
    table.gm("next-session")
    assert table.her.xp == 3
    assert "Chapter 2, session 3" in said(table.gm("next-session", new_chapter=True))
    assert table.her.xp == 6


@rule("OD-04", "OD-48")
def test_having_none_of_an_attribute_is_not_having_zero():
    table = Table({"lacks": ["strength", "dexterity"], "attributes": {"senses": 4}}, {"lacks": ["constitution"]})
    assert (table.her.out, table.him.out) == (None, None)
    assert "beyond hope" in said(table.jo("roll", skill="athletics", modifier=9))
    with table.refused("immune"):
        table.thug("poison", poison="arsenic")
    table.set("Jo", instinct=5)
    assert summed(table.jo("roll", dice(1, 5), skill="athletics"), "Pool") == [{"Instinct": 5}]
    assert summed(table.gm("start-conflict", [3, 1]), "Jo") == [{"1d10": 3, "Senses": 4, "Wisdom": 1}]


@rule("OD-05")
def test_a_profession_that_the_book_lacks_is_a_skill_of_its_own():
    table = Builder()
    table.send("Ann", "name-profession", name="undertaker")
    table.step("set-rank", trait="Profession (undertaker)", rank=2)
    rolled = table.step("dark.roll", skill="Profession (undertaker)")
    assert summed(rolled, "Pool") == [{"Intelligence": 1, "Profession (undertaker)": 2}]
