"""Starting and ending conflicts, turns and scenes."""

from tablewright.engine import runner, understudy
from tablewright.engine.characters import IN_SIGHT, Character
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import require_free, waiting
from tablewright.engine.turns import Conflict, conflict_in, end_conflict, open_round, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal


def in_play(view: View) -> list[Character]:
    """Who could take part in something: everyone who is in sight and on their feet."""
    return [character for character in view.where(Character, "shown", *IN_SIGHT) if not character.out]


def likely(characters: list[Character]) -> list[Id]:
    """The same, less the party's spare characters once players have taken some."""
    anyone_taken = any(character.seat for character in characters)
    return [c.id for c in characters if c.seat or c.side == "opposition" or not anyone_taken]


class StartConflict(Command):
    """Put characters into a turn order."""

    kind = "start-conflict"
    verb = "Start"
    combatants: list[Id] | None = None
    nature: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if conflict_in(view):
            return None
        able = in_play(view)
        if not able:
            raise Refusal("nobody-able", "Nobody in the scene is able to act.")
        word, natures = view.game.words.conflict, view.game.about.natures
        fields: list[Field] = [Several("combatants", "Who is in it", [Pick(c.id, c.name) for c in able], likely(able))]
        if natures:
            fields.append(Choice("nature", "Kind", [Pick(nature, nature) for nature in natures]))
        return Offer(f"Start a {word}", f"This is a {{nature}} {word}" if natures else "", fields)

    def apply(self, draft: Draft) -> None:
        conflict = draft.add(Conflict(nature=self.nature or "", combatants=self.combatants or []))
        name = f"{conflict.nature} {draft.game.words.conflict}".strip()
        draft.log("conflict-began", f"A {name} begins.")
        open_round(draft, conflict)


class JoinConflict(CharacterCommand):
    """Give a latecomer a place from the next round on."""

    kind = "join-conflict"
    verb = "Join in"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or character in conflict.combatants or view.hidden(character) or view.figure(character).out:
            return None
        return Offer(f"Join the {view.game.words.conflict}")

    def apply(self, draft: Draft) -> None:
        draft.get(Conflict, "conflict").combatants.append(self.character)
        name = draft.view.figure(self.character).name
        draft.log("conflict-joined", f"{name} joins in from the next {draft.game.words.round}.")


class EndTurn(CharacterCommand):
    """Let a character's turn go by. An attack ends it without this."""

    kind = "end-turn"
    verb = "End turn"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or character not in conflict.up(view):
            return None
        require_free(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        spend_turn(draft, self.character)
        draft.log("turn-ended", f"{draft.view.figure(self.character).name}'s turn ends.", tone="note")


class PlayOpposition(Command):
    """Have the table take the turns of the GM's automatic opponents for the rest of this round, or stop it."""

    kind = "play-opposition"
    verb = "Play the opposition"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or not view.game.tactics:
            return None
        left = {place.character for place in conflict.still_to_act(view)}
        count = sum(understudy.plays(view.need(Character, id)) for id in left)
        if conflict.handed_over == conflict.round:
            return Offer("Take the opposition back") if count else None
        return Offer(f"Play {counted(count, 'opponent')} for me") if count else None

    def apply(self, draft: Draft) -> None:
        conflict = draft.get(Conflict, "conflict")
        conflict.handed_over = None if conflict.handed_over == conflict.round else conflict.round


class EndConflict(Command):
    """Drop the turn order."""

    kind = "end-conflict"
    verb = "End"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return Offer(f"End the {view.game.words.conflict}") if conflict_in(view) else None

    def apply(self, draft: Draft) -> None:
        for procedure, _ in list(waiting(draft.gm_view)):
            outermost = procedure
            while outermost.caller:
                outermost = draft.gm_view.need(Procedure, outermost.caller)
            if outermost.decides_order:
                runner.cancel(draft, procedure)
        end_conflict(draft)


def require_lull(view: View) -> None:
    if conflict_in(view):
        raise Refusal("busy", f"End the {view.game.words.conflict} first.")
    if view.all(Procedure):
        raise Refusal("busy", "Finish or call off the open exchange first.")


class EndScene(Command):
    """Close the scene, with whatever the game clears or refills then."""

    kind = "end-scene"
    verb = "Next scene"
    name: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        require_lull(view)
        name = Text("name", "Its name, if you like", most=NAME_LENGTH, required=False)
        return Offer(cls.verb, "End this scene and begin the next.", [name])

    def apply(self, draft: Draft) -> None:
        campaign = draft.get(Campaign, "campaign")
        campaign.scene += 1
        draft.log("scene-began", f"Scene {campaign.scene}{f': {self.name}' if self.name else ''}", tone="heading")
        draft.game.close_scene(draft)
