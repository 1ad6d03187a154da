"""Ethos, Disturbance, Madness and disorders."""

import pytest

from tests.games.opening_the_dark.tables import Table, dice, said, summed

rule = pytest.mark.rule


def troubled(on=(), **jo):
    return Table({"emotions": {"prudence": 3}, "ethos": 6, "will": 5, **jo}, on=on)


@rule("OD-10")
@pytest.mark.parametrize(
    ("ethos", "offence", "faces", "after"),
    [
        (6, 7, [], (6, 0)),
        (6, 6, [7], (6, 0)),
        (6, 3, [2], (5, 0)),
        (6, 3, [1], (5, 1)),
        (1, 1, [2], (1, 1)),
        (1, 1, [1], (1, 2)),
    ],
)
def test_an_offence_at_or_below_ethos_calls_for_prudence(ethos, offence, faces, after):
    table = troubled(ethos=ethos)
    pools = summed(table.jo("offend", faces, offence=offence), "Pool")
    assert [sum(each.values()) for each in pools] == [min(3, ethos)] * len(faces)
    assert (table.her.ethos, table.her.madness) == after


@rule("OD-10")
def test_the_gm_can_rewrite_a_code_or_write_one():
    table = troubled()
    with table.breaks("10 steps, and this has 2"):
        table.gm("write-code", name="Omerta", steps="Informing\nRudeness")
    for keys in ({"code": "humane-compassion"}, {"name": "Omerta"}):
        table.gm("write-code", steps="\n".join(f"Sin {n} of {len(keys.get('name', ''))}" for n in range(1, 11)), **keys)
    assert "(Sin 4 of 0)" in said(table.jo("offend", [7], offence=4))
    table.set("Jo", code="Omerta")
    assert "(Sin 4 of 6)" in said(table.jo("offend", [7], offence=4))


@rule("OD-11")
def test_a_code_changes_by_degradation_or_transcendence():
    table = troubled(ethos=1)
    with table.refused("not-offered"):
        table.jo("study-ethos", code="dark-enlightenment")
    table.gm("set-switch", switch="changing-ethos", on=True)
    table.jo("study-ethos", code="dark-enlightenment")
    table.jo("offend")
    assert (table.her.code, table.her.ethos, table.her.madness) == ("dark-enlightenment", 1, 1)
    with table.breaks("Ethos 10, and Jo has 1"):
        table.jo("study-ethos", code="humane-compassion", transcend=True)
    table.set("Jo", ethos=10)
    table.jo("study-ethos", code="humane-compassion", transcend=True)
    assert (table.her.code, table.her.ethos, table.her.madness) == ("humane-compassion", 1, 1)


@rule("OD-11")
def test_ethos_passes_ten_only_with_the_switch():
    table = troubled(ethos=10, xp=22)
    with table.breaks("no higher than 10"):
        table.gm("advance", character="Jo", trait="ethos")
    table.gm("set-switch", switch="ethos-above-ten", on=True)
    table.gm("advance", character="Jo", trait="ethos")
    assert table.her.ethos == 11


@rule("OD-78")
def test_a_disturbance_is_will_against_its_rating_less_madness_and_the_sixth_rank_is_the_end():
    table = troubled(madness=4)
    assert "past being shaken" in said(table.gm("disturb", rating=4))
    assert "Difficulty 2: a success" in said(table.gm("disturb", dice(2), rating=6))
    assert "Madness: 5, Psychotic" in said(table.gm("disturb", dice(1), rating=6))
    table.gm("disturb", rating=6)
    with table.refused("out-of-action", "lost to madness"):
        table.jo("roll", skill="dodge")


@rule("OD-78", "OD-79")
def test_each_rank_brings_a_disorder_and_a_rank_of_will_or_ethos_takes_one_away():
    table = troubled(madness=2, xp=26)
    for disorder in ("phobia", "amok"):
        table.jo("take-disorder", disorder=disorder)
    with table.breaks("GM agrees"):
        table.jo("take-disorder", disorder="depression")
    table.jo("advance", trait="will")
    assert (table.her.madness, [each.disorder for each in table.her.disorders]) == (1, ["phobia"])
    table.gm("advance", character="Jo", trait="ethos")
    assert (table.her.madness, table.her.disorders) == (0, [])


@rule("OD-79")
def test_active_disorders_add_up_but_anxiety_has_one_symptom_at_a_time():
    table = troubled(madness=4, attributes={"dexterity": 5, "grace": 5})
    for disorder in ("motor-tension", "expectations-of-doom", "depression", "somatization"):
        table.jo("take-disorder", disorder=disorder)

    def sizes():
        return [sum(table.pool("roll", skill=skill).values()) for skill in ("dodge", "bluff")]

    assert sizes() == [4, 4]
    table.jo("stir-disorder", which="Motor Tension")
    assert sizes() == [3, 4]
    table.jo("stir-disorder", which="Expectations of Doom")
    table.jo("stir-disorder", which="Depression")
    assert (sizes(), sum(table.pool("resist").values())) == ([2, 1], 2)
    table.gm("stir-disorder", character="Jo", which="Depression")
    assert sizes() == [4, 3]


@rule("OD-79")
@pytest.mark.parametrize(
    ("disorder", "change", "faces", "result"),
    [
        ("phobia", "check", [7], "Will (to face it) at Difficulty 1"),
        ("agoraphobia", "check", [7], "Will (to go out)"),
        ("dissociative-amnesia", "check", [7], "Will (to remember)"),
        ("narcolepsy", "check", [7], "Wisdom + Concentration (to stay awake) at Difficulty 3"),
        ("compulsions", "rouse", [8], "for 8 turns"),
    ],
)
def test_some_disorders_call_for_dice(disorder, change, faces, result):
    table = troubled(madness=1, disorders=[{"disorder": disorder, "active": False}])
    assert result in said(table.jo("stir-disorder", faces, change=change))
