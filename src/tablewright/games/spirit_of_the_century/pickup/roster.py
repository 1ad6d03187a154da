"""Who came to the game. The heroes of those who did not are out of play, with their followers."""

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.common.conflicts import likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.sheets import Sheet

ABSENT = "absent"


def heroes(view: View) -> list[Sheet]:
    return [sheet for sheet in view.all(Sheet) if sheet.side == "party" and not sheet.follower]


def roster(view: View) -> list[Sheet]:
    """The heroes who belong to the campaign: not the spare ones, once players have taken some."""
    in_sight = [hero for hero in heroes(view) if not hero.hidden]
    played = likely(list(in_sight))
    return [hero for hero in in_sight if hero.id in played or hero.away == ABSENT]


def _mark(draft: Draft, hero: Id, *, present: bool) -> None:
    """Someone who is away for a reason of the story's stays so."""
    followers = [each for each in draft.gm_view.all(Sheet) if each.follower and each.follower.patron == hero]
    for id in (hero, *(each.id for each in followers)):
        sheet = draft.get(Sheet, id)
        if sheet.away in ("", ABSENT):
            sheet.away = "" if present else ABSENT


class CallRoll(Command):
    """Say which heroes are in this session."""

    kind = "sotc.call-roll"
    verb = "Who came?"
    on_desk = True
    bookkeeping = True
    present: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        everyone = roster(view)
        for hero in everyone:
            require_free(view, hero.id)
        picks, here = [Pick(each.id, each.name) for each in everyone], [e.id for e in everyone if e.away != ABSENT]
        return Offer("Save", "", [Several("present", "Playing today", picks, here)], cls.verb) if everyone else None

    def apply(self, draft: Draft) -> None:
        everyone, present = roster(draft.view), self.present or []
        text = f"Playing today: {listed(hero.name for hero in everyone if hero.id in present)}."
        for hero in everyone:
            _mark(draft, hero.id, present=hero.id in present)
        draft.log("sotc.roll-called", text, rule="pickup", tone="note")


class Arrive(CharacterCommand):
    """Bring an absent hero back into play."""

    kind = "sotc.arrive"
    verb = "Join the session"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        return Offer(cls.verb) if view.need(Sheet, character).away == ABSENT else None

    def apply(self, draft: Draft) -> None:
        _mark(draft, self.character, present=True)
        sheet = draft.view.need(Sheet, self.character)
        draft.log("sotc.arrived", f"{sheet.name} joins the session.", about=sheet, rule="pickup", tone="note")
