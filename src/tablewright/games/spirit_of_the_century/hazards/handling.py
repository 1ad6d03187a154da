"""What can be done with a bomb in reach: throw it back, disarm it, lie on it, or run."""

from collections.abc import Callable, Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import THE_GM, Next, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_turn, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.hazards import blasts, throwing
from tablewright.games.spirit_of_the_century.hazards.bombs import Bomb, Fuse
from tablewright.games.spirit_of_the_century.hazards.explosives import ONE_DIE
from tablewright.games.spirit_of_the_century.ladder import mark
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import fixed_preview
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet

SMOTHERING = 3


def _bomb_choice(view: View, character: Id, suits: Callable[[Bomb], object] = lambda _: True) -> Choice | None:
    bombs = [bomb for bomb in view.all(Bomb) if not bomb.hidden and suits(bomb) and bomb.spot.beside(view, character)]
    return Choice("bomb", "Bomb", [Pick(bomb.id, bomb.name) for bomb in bombs]) if bombs else None


def _picking_up(abilities: Abilities, attempt: Attempt, values: Values) -> Reckoning:
    bomb = abilities.view.need(Bomb, values["bomb"])
    attempt.modify(-(not bomb.planted and bomb.holder != attempt.character), "supplemental", "Picking it up")
    return Reckoning(abilities, attempt)


class ThrowBack(blasts.Placing, composing.Attempting):
    """Pick up a live bomb and throw it."""

    kind = "sotc.throw-back"
    verb = "Throw it back"
    quick = True
    bomb: Id = ""

    @classmethod
    def _reckon(cls, abilities: Abilities, values: Values) -> Reckoning:
        return _picking_up(abilities, throwing.throw_from(abilities, values), values)

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not (bombs := _bomb_choice(view, character, lambda bomb: not bomb.planted)):
            return None
        abilities = Abilities(view, character)
        composing.require_action(abilities)
        return Offer(
            cls.verb,
            "Throw {bomb}",
            [bombs, *throwing.aiming(abilities), *composing.circumstances(abilities, moving=False)],
            abilities.sheet.name,
            preview=lambda values: fixed_preview(cls._reckon(abilities, values), fixed(0), goal="land it there"),
            breaches=lambda values: throwing.throw_breaches(cls._reckon(abilities, values), values),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        values, name = self.model_dump(), draft.view.need(Bomb, self.bomb).name
        attempt = self._reckon(Abilities(draft.view, self.character), values).attempt
        composing.take_action(draft, attempt)
        draft.start(throwing.Throwing(attempt=attempt, bomb=self.bomb, name=name, aim=blasts.spot_from(values)))


class Disarm(composing.Attempting):
    """Roll Engineering against a bomb's complexity."""

    kind = "sotc.disarm-bomb"
    verb = "Disarm it"
    quick = True
    bomb: Id = ""

    @classmethod
    def _reckon(cls, abilities: Abilities, values: Values) -> Reckoning:
        return _picking_up(abilities, composing.attempt_from(abilities, "engineering", ["defuse"], values), values)

    @classmethod
    def _complexity(cls, view: View, values: Values) -> Total:
        return fixed(view.need(Bomb, values["bomb"]).charge.complexity, "Complexity")

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not (bombs := _bomb_choice(view, character)):
            return None
        abilities = Abilities(view, character)
        composing.require_action(abilities)
        ticks = composing.tick_boxes(
            Reckoning(abilities, composing.attempt_from(abilities, "engineering", ["defuse"], {}))
        )
        return Offer(
            cls.verb,
            "Disarm {bomb} with Engineering",
            [bombs, *ticks, *composing.circumstances(abilities, moving=False)],
            abilities.sheet.name,
            preview=lambda values: fixed_preview(cls._reckon(abilities, values), cls._complexity(view, values)),
            breaches=lambda values: composing.roll_breaches(cls._reckon(abilities, values), action=True),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        view, values = draft.view, self.model_dump()
        attempt, name = self._reckon(Abilities(view, self.character), values).attempt, view.need(Bomb, self.bomb).name
        composing.take_action(draft, attempt)
        draft.start(Disarming(attempt=attempt, difficulty=self._complexity(view, values), bomb=self.bomb, name=name))


class Disarming(Trial):
    kind = "sotc.disarming-bomb"
    holds_turn = True
    bomb: Id
    name: str

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} works on {self.name}"

    def settle(self, draft: Draft) -> Next:
        if not draft.peek(self.bomb):
            return self.finish(draft)
        bomb = draft.get(Bomb, self.bomb)
        bomb.rolls -= self.won
        result = "no good" if not self.won else f"{counted(bomb.rolls, 'roll')} to go" if bomb.rolls else "it is safe"
        self.log(draft, "sotc.bomb-worked-on", f"{self.scores(draft.gm_view)}: {result}.", sums=self.sums, rule="bombs")
        if not bomb.rolls:
            bomb.discard(draft)
        return self.finish(draft) if self.won or bomb.fuse else Throw(THE_GM, ONE_DIE, "the fuse", self.tripped)

    @step("tripped")
    def tripped(self, draft: Draft, thrown: Thrown) -> Next:
        if draft.peek(self.bomb):
            die = Total(label="Fuse").set_dice(thrown, mark=mark)
            fuse = list(draft.catalogue[Fuse].values())[die.value + 1]
            draft.get(Bomb, self.bomb).light(draft.gm_view, fuse.id, self.actor)
            text = f"{self.name} starts to count down, on a {fuse.name} fuse."
            self.log(draft, "sotc.fuse-lit", text, sums=[die], rule="bombs", tone="bad")
        return self.finish(draft)


class Smother(CharacterCommand):
    """Lie on a bomb, to be taken out in place of others.

    With `fizzle`, every fate point goes to make it a dud.
    """

    kind = "sotc.smother-bomb"
    verb = "Leap on it"
    quick = True
    bomb: Id = ""
    armour: int = 0
    fizzle: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not (bombs := _bomb_choice(view, character, lambda bomb: bomb.fuse and not bomb.martyr)):
            return None
        require_turn(view, character)
        sheet = view.need(Sheet, character)

        def breaches(values: Values) -> Iterator[Breach]:
            if values["fizzle"] and not sheet.fate_points:
                yield Breach("bombs", f"{sheet.name} has no fate point to pay for a dud.")

        def preview(values: Values) -> Preview:
            warning = f"If it goes off, {sheet.name} is taken out, and very likely dead."
            note = f"Its force drops by {SMOTHERING + values['armour']}."
            return Preview() if values["fizzle"] else Preview(note=note, warning=warning)

        fields = (
            bombs,
            Number("armour", "Armour worn", 0, 10),
            Flag("fizzle", "Pay every fate point to make it a dud"),
        )
        return Offer(cls.verb, "Leap on {bomb}", fields, sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        bomb, sheet = draft.get(Bomb, self.bomb), draft.get(Sheet, self.character)
        spend_turn(draft, sheet.id)
        bomb.martyr, bomb.smothered = sheet.id, SMOTHERING + self.armour
        text = f"{sheet.name} leaps on {bomb.name}"
        if self.fizzle:
            text += f", and pays {counted(sheet.fate_points, 'fate point')} to find it a dud"
            sheet.fate_points = 0
            bomb.discard(draft)
        draft.log("sotc.bomb-smothered", f"{text}.", rule="bombs")


class RunFromBomb(CharacterCommand):
    """With no map to sprint across, spend the action on getting a zone away from a bomb."""

    kind = "sotc.run-from-bomb"
    verb = "Run from it"
    quick = True
    bomb: Id = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not (bombs := _bomb_choice(view, character, lambda bomb: not bomb.spot.zone)):
            return None
        require_turn(view, character)
        return Offer("Run", "Get a zone away from {bomb}", [bombs], view.figure(character).name)

    def apply(self, draft: Draft) -> None:
        bomb = draft.get(Bomb, self.bomb)
        bomb.spot.leave(draft.gm_view, self.character)
        spend_turn(draft, self.character)
        draft.log("sotc.ran-clear", f"{draft.view.figure(self.character).name} runs from {bomb.name}.", rule="bombs")
