"""The window after a roll, in which fate points and free tags buy bonuses and rerolls."""

from collections.abc import Iterator

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Pick, Sifted, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import PASS, Answer, Call, Next, Procedure, Question, Throw, Window, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for, price_of
from tablewright.games.spirit_of_the_century.aspects import tagging
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, FreeTag
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, chance_to_reach, mark
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.sheets import Sheet

INVOKE_BONUS = 2
FLAT_BONUS = 1
GUESS = "guess"
LATE_STUNTS = {"perfect-dice": "four pluses", "late-bonus": "+2"}
BENEFITS = [Pick("bonus", "+2"), Pick("reroll", "a reroll")]


class Roll(Model):
    """One character's effort, the aspects already `used` on it, and whether it has had its one free tag."""

    attempt: Attempt
    effort: Total
    used: list[Id] = Field(default_factory=list)
    tagged_free: bool = False


class Invocable(Procedure):
    """A procedure whose `rolls`, by character, stay open to fate points until everyone has passed.

    `helpers` may spend their own points on another character's roll.
    """

    rolls: dict[Id, Roll] = Field(default_factory=dict)
    helpers: dict[Id, Id] = Field(default_factory=dict)
    spender: Id = ""
    benefit: str = ""

    @property
    def has_secret_difficulty(self) -> bool:
        return False

    def needs(self, view: View, character: Id) -> int | None:
        """The least effort with which this character gets their way, if there is one and the seat may know it."""
        raise NotImplementedError

    def goal(self, character: Id) -> str:
        """What getting their way is called: "succeed", "hit"."""
        raise NotImplementedError

    def conclude(self, draft: Draft) -> Next:
        raise NotImplementedError

    def open_window(self) -> Next:
        return Window([*self.rolls, *self.helpers], self.what_to_invoke, self.spend, self.close_window)

    def _roll_of(self, spender: Id) -> Roll:
        return self.rolls[self.helpers.get(spender, spender)]

    @step("what-to-invoke")
    def what_to_invoke(self, view: View, character: Id) -> Question:
        sheet, roll = view.need(Sheet, character), self._roll_of(character)
        roller, effort = roll.attempt.character, roll.effort
        options = {PASS: Offer(f"Keep {signed(effort.value)}")}
        free = self._free_aspects(view, character)
        if free or sheet.fate_points:
            picks = Sifted(lambda only: self._aspects_open_to(view, sheet, free, only))
            fields = [Choice("aspect", "Aspect", picks), Choice("benefit", "For", BENEFITS)]
            cost = "free, or 1 fate point" if free else "1 fate point"
            options["invoke"] = Offer("Invoke", "{aspect} for {benefit}", fields, cost=cost)
            options["invoke"].preview = lambda values: self._preview(view, roll, values)
        if sheet.fate_points and view.switch("flat-bonus"):
            options["bonus"] = Offer("Add +1, no aspect", cost="1 fate point")
        for name, words in LATE_STUNTS.items():
            if roller == character and (stunt := Reckoning.of(view, roll.attempt).option(name)):
                options[name] = Offer(f"{stunt.name}: {words}", cost=price_of(stunt.effect))
        needed, points = self.needs(view, roller), counted(sheet.fate_points, "fate point")
        short = 0 if needed is None else needed - effort.value
        standing = f"needs {short} more" if short > 0 else "has enough"
        text = f"{view.figure(roller).name} {standing} to {self.goal(roller)}. " if needed is not None else ""
        # The GM's characters interrupt play only when one invocation would turn the roll. The pause must not tell
        # the table of a secret aspect, of the points on a closed sheet, or how near a secret difficulty is.
        could_turn = self.has_secret_difficulty or 0 < short <= INVOKE_BONUS
        worth_asking = could_turn and ("invoke" in options or sheet.shown != "sheet")
        default = None if worth_asking else {"choice": PASS}
        return Question(f"{text}{sheet.name} holds {points}.", options, default, topic="fate points after a roll")

    def _preview(self, view: View, roll: Roll, values: Values) -> Preview:
        roller = roll.attempt.character
        needed = self.needs(view, roller)
        if needed is None or values["benefit"] != "reroll" or not view.find(Sheet, roller):
            return Preview()
        return Preview(chances={f"to {self.goal(roller)} on a reroll": chance_to_reach(roll.effort.bonus, needed)})

    def _is_free(self, view: View, character: Id, aspect: Id) -> bool:
        """A roll takes one free tag. With `stacking-tags`, that holds only for those that were assessed or declared."""
        tag = tagging.free_tag_of(view, character, aspect)
        stacks = tag is not None and not tag.researched and view.switch("stacking-tags")
        return tag is not None and (stacks or not self._roll_of(character).tagged_free)

    def _free_aspects(self, view: View, character: Id) -> list[Id]:
        tagged = [view.find(Aspect, tag.aspect) for tag in view.where(FreeTag, "owner", character)]
        usable = [aspect.id for aspect in tagging.usable_aspects(view, character, filter(None, tagged))]
        return [id for id in usable if id not in self._roll_of(character).used and self._is_free(view, character, id)]

    def _aspects_open_to(self, view: View, sheet: Sheet, free_ones: list[Id], only: Id | None) -> list[Pick]:
        """Each aspect helps once a roll. Free tags come first, then their own, the scene's and other people's."""
        roll, ranked = self._roll_of(sheet.id), []
        driven = Abilities(view, sheet.id).has("invokes-consequences")
        in_play = [each.id for each in view.in_sight() if each.seat or each.side == "opposition"]
        for aspect in tagging.usable_aspects(view, sheet.id, tagging.aspects_around(view, sheet.id, only)):
            free = aspect.id in free_ones
            at_hand = aspect.owner in (None, sheet.id, roll.attempt.opponent, *self.rolls) or not aspect.permanent
            if aspect.id not in roll.used and (free or (sheet.fate_points and (at_hand or aspect.owner in in_play))):
                own = aspect.owner == sheet.id
                rank = (not free, not own, bool(aspect.severity) != driven and own, not at_hand, aspect.owner or "")
                ranked.append((rank, tagging.aspect_pick(view, aspect, sheet.id, free=free)))
        guess = Pick(GUESS, "Guess at one…", [Text("guess", "Your guess", "Guilty Conscience")], group="Unknown")
        return [pick for _, pick in sorted(ranked, key=lambda pair: pair[0])] + ([guess] if sheet.fate_points else [])

    @step("spend")
    def spend(self, draft: Draft, answer: Answer) -> Next:
        sheet, roll = draft.get(Sheet, answer.character), self._roll_of(answer.character)
        if answer.choice == "bonus":
            sheet.spend(1)
            roll.effort.add(FLAT_BONUS, "fate-point", "Fate point")
            self.log(draft, "sotc.bonus-bought", f"{sheet.name} spends a fate point for +1.", rule="flat-bonus")
            return self.open_window()
        if answer.choice in LATE_STUNTS and (stunt := Reckoning.of(draft.gm_view, roll.attempt).option(answer.choice)):
            pay_for(draft, sheet.id, stunt)
            if answer.choice == "late-bonus":
                roll.effort.add(INVOKE_BONUS, "stunt", stunt.name)
            else:
                roll.effort.set_dice(Thrown(die="dF", faces=[1] * FOUR_DICE.count), source=stunt.name, mark=mark)
            self.log(draft, "sotc.stunt-used", f"{sheet.name} uses {stunt.name}.", rule="stunt-effects")
            return self.open_window()
        self.spender, self.benefit = sheet.id, answer["benefit"]
        if answer["aspect"] == GUESS:
            return Call(tagging.Guess(guesser=sheet.id, guess=answer["guess"]), self.guessed)
        return self._invoke(draft, draft.gm_view.need(Aspect, answer["aspect"]))

    @step("guessed")
    def guessed(self, draft: Draft, guess: tagging.Guess) -> Next:
        return self._invoke(draft, draft.gm_view.need(Aspect, guess.found)) if guess.found else self.open_window()

    def _invoke(self, draft: Draft, aspect: Aspect) -> Next:
        view, roll = draft.gm_view, self._roll_of(self.spender)
        name, free = view.figure(self.spender).name, self._is_free(view, self.spender, aspect.id)
        if dupe := tagging.see_through(draft, self.spender, aspect, free=free):
            return Call(dupe, self.guessed)
        tag = tagging.free_tag_of(view, self.spender, aspect.id)
        roll.tagged_free |= free and tag is not None and (tag.researched or not view.switch("stacking-tags"))
        roll.used.append(aspect.id)
        own, hostile = aspect.owner == self.spender, self._is_against(view, roll, aspect.owner)
        extra = (aspect.studied == self.spender) + (Reckoning.of(view, roll.attempt).extra("tag") if hostile else 0)
        gain = "a reroll" if self.benefit == "reroll" else signed(INVOKE_BONUS + extra)
        named = tagging.named_for_all(view, aspect)
        text = f"{name} {'invokes' if own else 'tags'} {named} for {gain}{', free' if free else ''}."
        self.log(draft, "sotc.aspect-invoked", text, rule="free-tags" if free else "invoke" if own else "tag")
        tagging.pay_to_use(draft, self.spender, aspect, free=free, hurts_owner=hostile)
        source = aspect.name if named != "an aspect" else "An aspect"
        roll.effort.add_any(extra + (0 if self.benefit == "reroll" else INVOKE_BONUS), "aspect", source)
        if self.benefit == "reroll":
            return Throw(roll.attempt.character, FOUR_DICE, "the reroll", self.rerolled)
        return self.open_window()

    def _is_against(self, view: View, roll: Roll, owner: Id | None) -> bool:
        roller = roll.attempt.character
        if owner is None or owner in (roller, self.spender):
            return False
        return owner in self.rolls or view.figure(owner).side != view.figure(roller).side

    @step("rerolled")
    def rerolled(self, draft: Draft, thrown: Thrown) -> Next:
        """The new dice stand, and bonuses already bought stay."""
        self._roll_of(self.spender).effort.set_dice(thrown, mark=mark)
        return self.open_window()

    @step("close-window")
    def close_window(self, draft: Draft) -> Next:
        return self.conclude(draft)

    def values(self, view: View) -> Iterator[Value]:
        for character, roll in self.rolls.items():
            label = f"Effort of {view.figure(character).name}"
            yield number(f"rolls.{character}.effort", label, roll.effort.value, -20, 40)
