"""Power Paths, Charges, Essence and spirits."""

import pytest

from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed

rule = pytest.mark.rule
GHOST = {"name": "Ghost", "passion": 4, "prudence": 2, "stoicism": 2, "domain": "Damp", "nemesis": "Sun"}


def gifted(path, rank, thug=None, **jo):
    usual = {"attributes": everything(3), "essence": 5, "essence_rank": 10, "powers": [{"path": path, "rank": rank}]}
    return Table(usual | jo, thug)


def feeding(way, thug=None, **jo):
    return gifted("supernatural-strength", 1, thug, essence_ways=[way], **jo)


def haunted(**jo):
    table = Table({"attributes": everything(3), **jo})
    table.gm("make-spirit", powers=["communication", "corporeal-form", "possession"], **GHOST)
    return table


@rule("OD-80")
def test_ranks_come_in_order_but_for_the_leaps_and_repeats_that_a_path_allows():
    table = Table()
    with table.breaks("the GM's to give"):
        table.jo("grant", trait="paths.mind-control")
    for path, rank in (
        ("mind-control", 3),
        ("natural-shapeshifting", 1),
        ("natural-shapeshifting", 1),
        ("mind-control", 1),
    ):
        table.gm("grant", character="Jo", trait=f"paths.{path}", rank=rank)
    for path, rank, why in (
        ("mind-control", 4, "after 2"),
        ("mind-control", 1, "already"),
        ("supernatural-speed", 3, "1 and 2"),
    ):
        with table.breaks(why):
            table.gm("grant", character="Jo", trait=f"paths.{path}", rank=rank)


@rule("OD-80")
def test_a_path_of_the_tables_own_has_its_action_pool_charge_and_duration():
    table = Table({"will_points": 1, "attributes": everything(3), "skills": {"stealth": 2}})
    table.gm("write-path", name="Shadow", ranks="Dim\nDark\nBlack\nVoid\nGone", skill="stealth", attribute="wisdom")
    table.gm("grant", character="Jo", trait="Shadow")
    table.fight()
    entries = table.jo("use-power", dice(1))
    assert (summed(entries, "Pool"), "Jo uses Shadow. Dim" in said(entries)) == ([{"Wisdom": 3, "Stealth": 2}], True)
    assert (table.her.will_points, table.up(), table.her.effects[0].until) == (0, ["Thug"], "scene")


@rule("OD-02", "OD-81")
def test_mind_control_is_opposed_by_will_and_a_weakness_of_being_bars_spending_it():
    table = gifted("mind-control", 5, {"will": 4, "will_points": 1})
    table.jo("use-power", target="Thug")
    assert "1 success short" in said(table.reply("GM", "will", dice(1, 3) + dice(1)))
    table.set("Thug", will_points=1)
    entries = table.jo("use-power", dice(1, 3) + dice(1), target="Thug", weakness=True)
    assert (entries[0].sums[2].value, table.her.essence) == (3, 3)
    table.wait(23, "hour")
    assert [each.name for each in table.him.effects] == ["Mind Control 5, by Jo"]
    table.wait(1, "hour")
    assert table.him.effects == []


@rule("OD-81")
def test_psychokinesis_is_rolled_against_its_rank_and_hurling_is_a_second_action():
    table = gifted("psychokinesis", 3, skills={"knowledge/arcane-lore": 3, "athletics": 3})
    table.fight()
    assert "Difficulty 3: a success" in said(table.jo("use-power", dice(3), plan="multiple", again=True))
    table.gm("end-turn", character="Thug")
    table.jo("attack", target="Thug", weapon="hurled-sharp")
    entries = table.reply("GM", "no-defence", dice(1, 2) + dice(2))
    assert (entries[0].sums[0].value, summed(entries, "Damage pool")[0]["Hurled sharp object"], table.him.health) == (
        2,
        6,
        2,
    )
    assert table.her.effects == []


@rule("OD-82")
def test_speed_three_turns_two_four_and_six_into_none_four_and_two_but_gives_no_fourth_action():
    table = gifted("supernatural-speed", 3, {"health": 10}, skills={"athletics": 4})
    table.gm("start-conflict", [5])
    table.jo("use-power")
    assert table.her.speed(table.view().catalogue) == 120
    keys = {"skill": "athletics", "plan": "multiple", "again": True}
    assert [table.jo("roll", relief=n, **keys)[0].sums[0].value - 7 for n in (2, 0, 4)] == [0, -4, -2]
    with table.refused("illegal-value"):
        table.jo("roll", **keys)


@rule("OD-82")
def test_speed_does_nothing_for_what_is_not_physical():
    table = gifted("supernatural-speed", 1)
    table.fight()
    table.jo("use-power")
    assert sum(table.pool("roll", skill="bluff", plan="multiple", relief=2).values()) == 1


@rule("OD-82")
@pytest.mark.parametrize(("rank", "bonus"), [(1, 2), (5, 6)])
def test_supernatural_strength_lasts_one_turn(rank, bonus):
    table = gifted("supernatural-strength", rank)
    table.jo("use-power")
    table.jo("attack", target="Thug")
    assert summed(table.reply("GM", "no-defence", dice(1)), "Damage pool")[0]["Strength"] == 3 + bonus
    assert table.her.attribute("strength") == 3


@rule("OD-82")
def test_the_half_beast_adds_emotional_traits_and_five_points_that_go_first():
    table = gifted("natural-shapeshifting", 5, emotions={"passion": 4, "prudence": 2, "stoicism": 3})
    table.fight()
    table.jo("use-power")
    assert [table.her.attribute(id) for id in ("strength", "dexterity", "constitution")] == [7, 5, 6]
    table.gm("hurt", dice(6), character="Jo", dice=9, track="health")
    table.gm("end-turn", character="Thug")
    assert (table.her.health, table.her.attribute("strength")) == (1, 3)


@rule("OD-82")
def test_talons_do_health_and_mist_neither_hurts_nor_is_hurt():
    table = gifted("natural-shapeshifting", 2)
    table.jo("use-power")
    table.jo("attack", target="Thug")
    assert summed(table.reply("GM", "no-defence", dice(1, 3) + dice(1)), "Damage pool")[0]["Talons"] == 2
    assert table.him.health == 1
    table = gifted("natural-shapeshifting", 4)
    table.jo("use-power")
    assert "no damage" in said(table.do("GM", "dark.hurt", "", character="Jo", dice=20))
    with table.breaks("cannot touch"):
        table.jo("attack", target="Thug")


@rule("OD-89")
@pytest.mark.parametrize(
    ("price", "after"),
    [("stun", (2, 0, 5, 2)), ("health", (0, 1, 5, 2)), ("essence", (0, 0, 4, 2)), ("will", (0, 0, 5, 1))],
)
def test_the_first_charge_fixes_the_kind(price, after):
    table = gifted("supernatural-strength", 1, will=2, will_points=2)
    table.jo("use-power", price=price)
    assert (table.her.stun, table.her.health, table.her.essence, table.her.will_points) == after
    with table.refused("illegal-value"):
        table.jo("use-power", price="sacrifice")


@rule("OD-12", "OD-89")
def test_will_as_a_charge_is_the_turns_one_spend():
    table = gifted("supernatural-strength", 1, will=3, will_points=3)
    table.fight()
    table.jo("use-power", price="will")
    with table.breaks("Only 1 Will point"):
        table.jo("use-power")
    with table.refused("illegal-value"):
        table.jo("attack", target="Thug", will="success")


@rule("OD-89")
@pytest.mark.parametrize(
    ("keys", "after"),
    [
        ({"sacrifice": "will"}, (1, 3, 0)),
        ({"sacrifice": "attribute", "drained": "grace"}, (2, 2, 0)),
        ({"sacrifice": "madness"}, (2, 3, 1)),
        ({"sacrifice": "death"}, (2, 3, 0)),
    ],
)
def test_a_sacrifice_is_five_charges(keys, after):
    table = gifted("supernatural-strength", 1, will=2)
    table.jo("sacrifice", **keys)
    assert (table.her.will, table.her.attribute("grace"), table.her.madness) == after
    for _ in range(5):
        table.jo("use-power")
    with table.breaks("0 Charges stored"):
        table.jo("use-power")


@rule("OD-89")
def test_the_four_ways_to_regain_essence():
    table = feeding("drain-life")
    with table.breaks("willing, held or helpless"):
        table.jo("feed", points=3)
    table.gm("feed", character="Jo", points=3)
    table.set("Thug", lacks=["intelligence"])
    table.gm("feed", character="Jo", points=3)
    assert (table.her.essence, table.him.health) == (5 + 3 + 1, 6)

    table = feeding("drain-essence", {"essence": 9, "essence_rank": 9, "will": 3})
    table.gm("feed", dice(1), character="Jo", points=4, unwilling=True)
    assert (table.her.essence, table.him.essence) == (8, 6)

    table = feeding("drain-will", {"will": 5, "will_points": 5})
    assert "Charisma + Passion" in said(table.jo("feed", dice(2)))
    assert (table.her.essence, table.him.will_points) == (7, 3)
    with table.breaks("1 time a day"):
        table.jo("feed")

    table = feeding("place-of-power")
    assert "More than half" not in said(table.jo("feed", dice(2), points=4))
    assert "More than half" in said(table.jo("feed", dice(4), points=4))
    assert table.her.essence == 9
    with table.breaks("all 4 ways"):
        table.gm(
            "grant",
            character="Jo",
            trait="essence",
            ways=["drain-life", "drain-essence", "drain-will", "place-of-power"],
        )


@rule("OD-89")
def test_essence_boosts_one_category_and_heals():
    table = feeding("boost")
    table.jo("burn-essence", points=3, what="strength")
    assert table.her.attribute("strength") == 6
    table.wait(5, "second")
    assert table.her.attribute("strength") == 5
    with table.refused("illegal-value"):
        table.jo("burn-essence", what="grace")
    table = feeding("heal", stun=3, health=2, injuries={"grace": 2})
    for what, points in (("stun", 1), ("health", 1), ("grace", 2)):
        table.jo("burn-essence", what=what, points=points)
    assert (table.her.stun, table.her.health, table.her.attribute("grace"), table.her.essence) == (1, 1, 2, 1)


@rule("OD-90")
def test_a_spirit_is_built_within_its_tier_and_rolls_pairs_of_traits():
    table = haunted()
    for keys, why in (({"tier": "guardian"}, "10 to 12 ranks, not 8"), ({"passion": 6, "prudence": 1}, "at most 5")):
        with table.breaks(why):
            table.gm("make-spirit", **GHOST | keys)
    ghost = table.sheet("Ghost")
    assert (ghost.essence, ghost.domain) == (8, 2)
    assert table.pool("roll", "Ghost", skill="stealth") == {"Passion": 4, "Stoicism": 2}
    assert table.pool("roll", "Ghost", skill="search") == {"Passion": 4, "Prudence": 2}
    assert table.pool("resist", "Ghost") == {"Prudence": 2, "Stoicism": 2}
    assert summed(table.gm("cast", character="Ghost", praxis="domain"), "Pool") == [{"Domain": 2}]
    table.gm("haunt", character="Ghost", power="communication", own_medium=True)
    table.gm("haunt", character="Ghost", power="contrary")
    assert table.sheet("Ghost").essence == 6
    with table.refused("not-offered"):
        table.gm("begin-ritual", character="Ghost")
    table.gm("make-spirit", **GHOST | {"name": "God", "tier": "divine"})
    with table.refused("beyond-dice"):
        table.gm("dark.roll", character="God", skill="dodge")


@rule("OD-90")
def test_a_manifest_spirit_deals_health_ignores_stun_and_re_forms_a_point_a_day():
    table = haunted()
    with table.breaks("no corporeal form"):
        table.gm("attack", character="Ghost", target="Jo")
    table.gm("haunt", character="Ghost", power="corporeal-form")
    table.gm("attack", character="Ghost", target="Jo")
    table.reply("Ann", "no-defence", dice(3, 6) + dice(2))
    entries = table.jo("attack", dice(2, 2) + dice(0, 4) + dice(5), target="Ghost")
    assert summed(entries, "Dodge pool") == [{"Prudence": 2, "Stoicism": 2}]
    assert (table.her.health, table.sheet("Ghost").essence) == (2, 7)
    table.gm("hurt", dice(7), character="Ghost", dice=7, track="health")
    table.wait(7, "day")
    assert (table.sheet("Ghost").essence, table.sheet("Ghost").out) == (7, "banished")
    table.wait(1, "day")
    assert table.sheet("Ghost").out is None


@rule("OD-90")
def test_possession_and_the_struggle_against_it():
    table = haunted(will=4, will_points=2)
    assert "Difficulty 4: a success" in said(table.gm("possess", dice(4), character="Ghost", target="Jo"))
    with table.breaks("can only struggle"):
        table.jo("roll", skill="athletics")
    with table.breaks("only the body's talents"):
        table.gm("dark.roll", character="Jo", skill="bluff")
    assert table.gm("dark.roll", character="Jo", skill="athletics")[0].sums[0].value == 3
    assert "holds on" in said(table.jo("struggle", dice(3)))
    assert (table.her.will_points, table.sheet("Ghost").essence) == (1, 7)
    assert "Jo is free" in said(table.jo("struggle", dice(4)))
    table.set("Thug", madness=6)
    assert "no need for dice" in said(table.gm("possess", character="Ghost", target="Thug"))
    table.gm("end-scene")
    assert (table.him.effects, list(table.held("Ghost"))) == ([], ["Riding along in Thug"])


@rule("OD-80", "OD-82")
def test_a_cougar_and_a_wolf_are_rank_three_twice():
    table = Table()
    for form in ("Cougar", "Wolf"):
        table.gm("grant", character="Jo", trait="paths.natural-shapeshifting", rank=3, form=form)
    assert "animal's shape" in said(table.jo("use-power", power="Natural Shapeshifting 3 Wolf", price="stun"))
    assert [each.name for each in table.her.effects] == ["Natural Shapeshifting 3 (Wolf)"]


def test_a_struggle_does_not_give_away_a_closed_spirits_passion():
    def play(passion):
        table = Table({"will": 3, "will_points": 1})
        table.gm("make-spirit", powers=["possession"], shown="name", **GHOST | {"passion": passion})
        table.gm("possess", dice(3), character="Ghost", target="Jo")
        table.jo("struggle", dice(2))
        return table.known_to("Ann")

    assert play(3) == play(5)
