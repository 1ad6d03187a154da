"""The marks that harm leaves: boxes filled, minions felled, and characters taken out."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Belonging, impose
from tablewright.games.spirit_of_the_century.conflict.gazes import break_gaze
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.effects import Bonus, Lasting
from tablewright.games.spirit_of_the_century.sheets import Sheet, followers_of


def take_out(draft: Draft, character: Id) -> Sheet:
    """Whoever was attached to them fights on alone."""
    for follower in followers_of(draft.gm_view, character):
        if loose := draft.get(Sheet, follower.id).follower:
            loose.attached_to = None
    break_gaze(draft, character)
    sheet = draft.get(Sheet, character)
    sheet.taken_out = True
    return sheet


def fell(draft: Draft, group: Id, stress: int) -> tuple[int, int]:
    """Stress fills every box of one minion, then the next. Returns how many fall, and the stress left over."""
    minions = draft.get(Sheet, group).follower
    assert minions is not None
    fallen, minions.stress = divmod(minions.stress + stress, max(1, minions.quality))
    spare = (fallen - minions.count) * max(1, minions.quality) + minions.stress
    fallen = min(fallen, minions.count)
    minions.count, minions.lost = minions.count - fallen, minions.lost + fallen
    if minions.count:
        return fallen, 0
    minions.stress = 0
    take_out(draft, group)
    return fallen, spare


def mark_boxes(draft: Draft, victim: Id, harm: Harm, boxes: list[int]) -> str:
    """Put a hit on the track. Returns the words for the log."""
    sheet = draft.get(Sheet, victim)
    sheet.marked(harm.track)[:] = sorted([*sheet.marked(harm.track), *boxes])
    _bear_a_grudge(draft, victim, harm)
    rolled = f", rolling {'up' if boxes[0] > harm.stress else 'down'} from box {harm.stress}"
    where = f"boxes {listed(map(str, boxes))}" if boxes[1:] else f"box {boxes[0]}{rolled * (boxes[0] != harm.stress)}"
    return f"{sheet.name} marks {harm.track.capitalize()} {where}."


def jolt_belongings(draft: Draft, victim: Id, harm: Harm) -> None:
    for belonging in draft.gm_view.where(Belonging, "owner", victim):
        if harm.track == "health":
            belonging.on_wound(draft)


def _bear_a_grudge(draft: Draft, victim: Id, harm: Harm) -> None:
    abilities, id = Abilities(draft.gm_view, victim), f"mad-{victim}"
    if harm.track == "health" and harm.by and abilities.has("grudge") and not abilities.times_used(id):
        when = f"Against {draft.gm_view.figure(harm.by).name}"
        payback = Bonus(bonus=harm.stress, not_during=["defence"], when=when, cost=1, limit="scene")
        impose(draft, victim, Lasting(name="Mad", until="exchange", lingers=1, effects=[payback]), id).private = True
