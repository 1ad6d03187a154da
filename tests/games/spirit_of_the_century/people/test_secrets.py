"""Two tables that differ only in a lie, a disguise or a hidden roll look the same to whoever is being fooled."""

import pytest

from tablewright.games.spirit_of_the_century.people.routines import Tie
from tests.games.spirit_of_the_century.people.dealing import against, alone, begin, read, use
from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role


def alike(script, one, other, seats=("Ann", "Ben")):
    """The script yields at each moment that is to be compared."""
    for first, second in zip(script(one), script(other), strict=True):
        for seat in seats:
            assert first.known_to(seat) == second.known_to(seat)


def table(jet=None, shown="name", **ape):
    return duel(jet, {"shown": shown, **ape}, role("Mo", "Ben"))


@pytest.mark.rule("SC-59")
@pytest.mark.parametrize(("shown", "stunts"), [("name", []), ("sheet", []), ("sheet", ["clever-facade"])])
def test_a_false_face_looks_just_like_opening_up(shown, stunts):
    def script(choices):
        stance, choice = choices
        play = table(having(points=1), shown, **having(*stunts, deceit=2, rapport=2))
        begin(play, "Jet", "read", target="Ape")
        play.say("Ape", stance)
        yield play
        play.keep()
        yield play
        play.say("Ape", choice, name="Harmless")
        assert play.aspects("Ann") == ["Harmless"]
        yield play
        play.act("Jet", "roll", skill="fists")
        yield play

    alike(script, ("opening-up", "write"), ("false-face", "lie"))


@pytest.mark.rule("SC-59")
def test_a_read_gives_away_one_aspect_and_nothing_else_of_a_closed_sheet():
    def script(secrets):
        stance, sheet = secrets
        play = table(**sheet)
        read(play, 3, stance)
        yield play
        play.say("the GM", "reveal", aspect="Vain")
        yield play

    liar = {**having("clever-facade", points=3, deceit=3, rapport=1), "aspects": ["Vain", "Cruel"]}
    alike(script, ("as-usual", {**having(rapport=2), "aspects": ["Vain"]}), ("false-face", liar))


@pytest.mark.rule("SC-59")
def test_what_a_read_finds_is_kept_from_the_other_players():
    def script(aspect):
        play = table(aspects=["Vain", "Cruel"])
        read(play, 1)
        play.say("the GM", "reveal", aspect=aspect)
        yield play

    alike(script, "Vain", "Cruel", ["Ben"])


@pytest.mark.rule("SC-59")
def test_a_players_false_face_is_kept_from_another_player():
    def script(choices):
        play = table()
        read(play, -1, choices[0], target="Mo")
        yield play
        play.say("Mo", choices[1], name="Harmless")
        yield play

    alike(script, ("opening-up", "write"), ("false-face", "lie"), ["Ann"])


def test_nobody_learns_whom_a_closed_sheet_can_mimic():
    def script(model):
        play = table(**having("mimicry"))
        use(play, "Ape", "Study", model=model)
        yield play
        begin(play, "Ape", "quick-study", model=f"{model}'s aunt")
        yield play
        play.keep()
        yield play

    alike(script, "Jet", "the mayor")


def test_a_disguise_that_is_tested_in_private_leaves_no_trace():
    def script(tested):
        play = table(having("clever-disguise", deceit=3))
        if tested:
            against(play, "disguise", scrutiny="a-close-look", audience="gm")
        yield play

    alike(script, False, True, ["Ben"])


@pytest.mark.rule("SC-67")
def test_a_false_fortune_looks_just_like_a_true_one():
    def script(verdict):
        play = table(having(points=1, mysteries=2))
        begin(play, "Jet", "fortune", fortune="The bell will ring")
        play.say("the GM", "set", broad=verdict)
        yield play
        play.keep()
        assert play.told("The fortune is false") == bool(verdict)
        yield play

    alike(script, 0, 4)


def test_a_shadowed_memory_leaves_no_trace_even_for_its_subject():
    def script(shadowed):
        play = table(None, "sheet", **having("minds-shadow", mysteries=3))
        begin(play, "Ape", "recall", target="Jet")
        play.say("Jet", "help")
        play.keep()
        if shadowed:
            begin(play, "Ape", "shadow-memory", target="Jet", memory="Nobody called")
        yield play
        play.keep()
        yield play

    alike(script, False, True)


def test_a_hand_that_is_dealt_face_down_shows_only_whether_it_is_above_the_players_skill():
    def script(dice):
        play = table(having("know-when-to-fold-em", gambling=1), **having(gambling=2))
        begin(play, "Jet", "gamble-against", target="Ape", stunts=["know-when-to-fold-em"])
        play.say("Ape", "gambling", dice)
        yield play
        play.say("Jet", "fold")
        yield play

    alike(script, "0 0 0 0", "+ + + +")


def test_a_pause_does_not_show_that_a_closed_sheet_could_double_the_stakes():
    def script(stunts):
        play = table(**having(*stunts))
        against(play, "gamble-against", 2)
        yield play

    alike(script, [], ["double-or-nothing"])


@pytest.mark.rule("SC-70")
def test_proper_care_does_not_show_how_fast_a_closed_sheet_heals():
    def script(stunts):
        play = table(**having(*stunts))
        play.wound("Ape", "Winded")
        alone(play, "Jet", "treat")
        yield play

    alike(script, [], ["bounce-back"])


@pytest.mark.parametrize("gone", ["hidden", "removed"])
def test_dealings_with_someone_who_has_left_the_table_go_with_them(gone):
    play = table()
    read(play)
    play.gm("sotc.attitude", character="Jet", toward="Ape", attitude=1)
    begin(play, "Ape", "calming-trance", target="Jet")
    play.say("Jet", "help")
    play.keep()
    assert len(play.view("Ann").all(Tie)) == 3
    if gone == "hidden":
        play.gm("correct", entity=play.sheet("Ape").id, value="shown", to="nothing")
    else:
        play.gm("remove-character", character="Ape")
    assert play.view("Ann").all(Tie) == []
    assert "Ape" not in str(play.known_to("Ann")[4])
