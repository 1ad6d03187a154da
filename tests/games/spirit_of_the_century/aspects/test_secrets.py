"""Two tables that differ only in a secret look the same to a player."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-20")


def alike(script, one, other):
    """The script yields at each moment that is to be compared."""
    for first, second in zip(script(one), script(other), strict=True):
        assert first.known_to("Ann") == second.known_to("Ann")


@pytest.mark.parametrize("automatic", [False, True])
def test_a_closed_sheet_leaves_no_trace_in_a_fight(automatic):
    def script(secrets):
        play = duel(None, {"shown": "name", "automatic": automatic, **secrets}).draw(1).fight()
        yield play
        play.act("Jet", "attack", target="Ape", skill="fists", modifier=2)
        yield play
        if not automatic:
            play.say("Ape", "fists")
            yield play
        play.keep()
        yield play
        if not automatic:
            play.say("Ape", "stress")
        yield play
        play.attack("Ape", "Jet", 1)
        yield play

    rich = having("now-youve-made-me-mad", "thick-skinned", points=4, endurance=5, guns=4)
    alike(script, {"aspects": ["Vain"]}, {**rich, "aspects": ["Cruel", "Lonely"], "grit": 1})


def test_a_consequence_on_a_closed_sheet_is_public_but_not_how_fast_it_heals():
    def script(secrets):
        play = duel(None, {"shown": "name", **secrets})
        play.wound("Ape", "Winded")
        assert play.aspects("Ann") == ["Winded"]
        yield play

    alike(script, {}, having("bounce-back"))


@pytest.mark.parametrize("owner", ["scene", "Ape", "Mo"])
def test_a_secret_aspect_leaves_no_trace(owner):
    def script(names):
        play = duel(having(points=2), {"fate_points": 1, "automatic": True}, role("Mo", "Ben"))
        for name in names:
            play.gm("sotc.add-aspect", name=name, owner=owner, secret=True, free_tag="Mo")
        yield play
        play.act("Jet", "attack", target="Ape", skill="fists", modifier=1)
        yield play

    alike(script, [], ["Trapdoor"])


def test_a_secret_aspect_that_is_used_is_not_named():
    def script(name):
        play = duel(None, having(points=2))
        play.gm("sotc.add-aspect", name=name, secret=True)
        play.act("Ape", "roll", skill="might")
        play.say("Ape", "invoke", aspect=name)
        yield play
        play.keep()
        play.act("Ape", "declare", claim="It is rigged", aspect=name, skill="might", instead_of="weapons")
        yield play
        play.say("the GM", "scene")
        yield play

    alike(script, "Trapdoor", "Loose Beam")


@pytest.mark.parametrize("shown", ["sheet", "name"])
def test_a_false_aspect_looks_like_a_true_one(shown):
    def script(lie):
        play = duel(having(points=1), {"shown": shown})
        play.gm("sotc.add-aspect", name="Gentle", owner="Ape", secret=True, free_tag="Jet", lie=lie)
        assert play.aspects("Ann") == ["Gentle"]
        yield play
        play.act("Jet", "roll", skill="rapport")
        yield play

    alike(script, False, True)


def test_a_secret_difficulty_leaves_no_trace():
    def script(difficulty):
        play = duel({"fate_points": 2, "aspects": ["Bold"]})
        play.act("Jet", "roll", skill="art", difficulty="ask", time="an-hour")
        play.say("the GM", "set", difficulty=difficulty, secret=True)
        yield play
        assert not play.preview("Ann", "answer", choice="invoke", aspect="Bold", benefit="reroll").chances
        play.say("Jet", "invoke", aspect="Bold")
        play.keep()
        yield play

    alike(script, 0, 5)


def test_an_organisation_does_not_give_away_its_heads_leadership():
    def script(leadership):
        play = duel(None, {"shown": "name", **having(leadership=leadership)})
        play.act("Jet", "task", task="subvert-organisation", skill="resources", head="Ape")
        yield play

    alike(script, 0, 4)
