"""The `roll` command."""

from fractions import Fraction

import pytest

from tablewright import Table, TablewrightError


class Evening:
    def __init__(self, seed=1):
        self.table = Table("sotc", seed=seed)
        self.gm, self.ann, self.bo = self.table.gm, self.table.add_seat("Ann"), self.table.add_seat("Bo")

    def roll(self, expression, **more):
        return self.table.send(self.ann, {"kind": "roll", "expression": expression, **more})

    def preview(self, expression):
        return self.table.preview(self.ann, {"kind": "roll", "expression": expression})

    def rolls(self, seat):
        return [entry["roll"] for entry in self.table.log(seat) if entry["roll"]]


def test_a_roll_is_logged_for_all_in_its_unambiguous_form():
    evening = Evening()
    (entry,) = evening.roll("4d6k3 + 1 strength")["entries"]
    assert entry["text"] == "Ann rolls 4d6kh3+1: strength"
    (seen,) = evening.rolls(evening.bo)
    kept = [die["value"] for die in seen["dice"] if die["mark"] != "dropped"]
    assert (len(seen["dice"]), len(kept), seen["total"], seen["by_hand"]) == (4, 3, sum(kept) + 1, False)


@pytest.mark.parametrize("faces", ["−1 0 +1 +1", "-0++", [-1, 0, 1, 1]])
def test_fate_dice_can_be_typed_in(faces):
    rolled = Evening().roll("4dF", faces=faces)["entries"][0]["roll"]
    assert (rolled["total"], rolled["by_hand"]) == (1, True)


@pytest.mark.parametrize(
    ("expression", "more", "code"),
    [
        ("4dF", {"faces": "2 0 0 0"}, "bad-face"),
        ("4dF", {"faces": "0 0 0 0", "audience": "blind"}, "illegal-value"),
        ("10d10>7", {}, "ambiguous"),
    ],
)
def test_a_bad_roll_is_refused_and_leaves_nothing(expression, more, code):
    evening = Evening()
    before = evening.table.log(evening.gm)
    with pytest.raises(TablewrightError) as raised:
        evening.roll(expression, **more)
    assert (raised.value.code, evening.table.log(evening.gm)) == (code, before)


def test_a_seat_is_read_in_its_own_dialect():
    evening = Evening()
    evening.table.send(evening.ann, {"kind": "set-preferences", "dialect": "roll20"})
    assert evening.roll("3d10>7", faces="7 6 10")["entries"][0]["roll"]["total"] == 2


@pytest.mark.parametrize(("expression", "more"), [("1d20", {"audience": "gm"}), ("/gmroll 1d20", {})])
def test_a_roll_for_the_gm_is_hidden_from_other_players(expression, more):
    evening = Evening()
    evening.roll(expression, **more)
    assert [len(evening.rolls(seat)) for seat in (evening.gm, evening.ann, evening.bo)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("expression", "more"), [("4dF", {"audience": "blind"}), ("/blindroll 2d6!", {}), ("/br 1/(1d2-1)", {})]
)
def test_a_blind_roll_looks_the_same_to_the_roller_however_it_falls(expression, more):
    to_players, to_the_gm = set(), set()
    for evening in map(Evening, range(12)):
        receipt = evening.roll(expression, **more)
        table = evening.table
        to_players.add(repr([receipt, table.view(evening.ann), table.log(evening.ann), table.log(evening.bo)]))
        to_the_gm.add(repr(table.log(evening.gm)))
    assert len(to_players) == 1
    assert len(to_the_gm) > 1


def test_a_heap_of_dice_does_not_swamp_the_log():
    rolled = Evening().roll("10000d1")["entries"][0]["roll"]
    assert (rolled["total"], len(rolled["dice"])) == (10_000, 100)
    assert len(str(rolled)) < 10_000


@pytest.mark.parametrize(
    ("expression", "note"),
    [
        ("3d6-4", "3d6-4: −1 to 14, 6.5 on average."),
        ("d6!", "1d6!: 1 or more, 4.2 on average."),
        ("5000d6", "5000d6."),
    ],
)
def test_the_preview_gives_the_range_and_mean_if_that_is_quick(expression, note):
    assert Evening().preview(expression)["note"] == note


def test_the_preview_of_a_test_gives_its_chance():
    assert Fraction(Evening().preview("3d6 vs 12")["chances"][0]["exact"]) == Fraction(81, 216)


def test_the_preview_gives_the_parsers_message():
    with pytest.raises(TablewrightError, match="See character 5"):
        Evening().preview("3d6+")
