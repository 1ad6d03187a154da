"""A sheet's life: begun, described, handed to the GM and approved, or read from a file."""

from collections.abc import Iterator

from tablewright.engine.catalogue import Entry
from tablewright.engine.characters import Side
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH, Choice, Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed, quoted, suggestion
from tablewright.errors import Refusal
from tablewright.games.action_system.actions import action_with_stance, modifiers_in
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import SCALES, Attribute, Scale
from tablewright.games.action_system.belongings import dossier_of, dossier_to_change
from tablewright.games.action_system.building.ledger import ledger_of
from tablewright.games.action_system.building.legality import loose_ends, problems
from tablewright.games.action_system.setting import all_groups, attributes_of, derived_of, skill_list_of, traits_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import LANGUAGE, SkillType
from tablewright.games.action_system.states import WoundGrade
from tablewright.games.action_system.training import training
from tablewright.games.action_system.traits import MEMBERSHIP, permanent_shift
from tablewright.games.action_system.weapons import Weapon

AVERAGE = 3
FREE_TYPES = {"language": LANGUAGE, "home": "area-knowledge", "trade": "professional"}


def admit_sheet(view: View, sheet: Sheet) -> None:
    """Refuse a written sheet that names something which this campaign lacks, and work out its traits' effects."""
    catalogue = view.catalogue
    named: list[tuple[str, list[str], dict[str, Entry]]] = [
        ("attributes", list(sheet.attributes), dict(attributes_of(view))),
        ("derived attributes", [*sheet.raised, *sheet.adjustments], dict(derived_of(view))),
        ("skill-groups", list(sheet.groups), dict(all_groups(view))),
        ("traits", [taken.trait for taken in sheet.traits], dict(traits_of(view))),
        ("weapons", sheet.weapons, dict(catalogue[Weapon])),
        ("armor", sheet.armor, dict(catalogue[Armor])),
        ("sizes", [sheet.size], {row.id: row for row in modifiers_in(catalogue, "size")}),
        (
            "covers",
            [sheet.fray.cover] * bool(sheet.fray.cover),
            {row.id: row for row in modifiers_in(catalogue, "cover")},
        ),
        ("wound-grades", [wound.grade for wound in sheet.wounds], dict(catalogue[WoundGrade])),
    ]
    for kind, ids, known in named:
        for id in ids:
            if id not in known:
                raise Refusal("not-found", f"{quoted(id)} is not among the {kind}.{suggestion(id, known)}")
    for key in (*sheet.skills, *sheet.types, *(each.skill for each in sheet.specialties)):
        training(view, sheet, key)
    for attribute in view.game.catalogue[Attribute].values():
        if attribute.id not in sheet.attributes:
            raise Refusal("malformed", f"{sheet.name} needs a score for {attribute.name}, under “{attribute.id}”.")
    if sheet.stance and not action_with_stance(catalogue, sheet.stance):
        raise Refusal("not-found", f"{quoted(sheet.stance)} is not a stance.")
    for held in sheet.held(view):
        if held.trait.id == MEMBERSHIP and not held.taken.rank * held.taken.importance:
            raise Refusal("malformed", f"{sheet.name}'s {held.name} needs a “rank” and an “importance”.")
        if held.trait.tiers and held.taken.tier not in held.trait.tiers:
            tiers = listed(map(str, held.trait.tiers), "or")
            raise Refusal(
                "malformed", f"{sheet.name}'s {held.name} can have a “tier” of {tiers}, not {held.taken.tier}."
            )
        held.taken.shift = permanent_shift(held.trait, held.taken)


def _who(view: View, sheet: Sheet | None = None) -> list[Field]:
    fields: list[Field] = [
        Text("name", "Name", "Dana Okoro", sheet.name if sheet else "", NAME_LENGTH),
        Text("concept", "In a few words", "Bush pilot with debts", sheet.concept if sheet else "", required=False),
    ]
    if (classes := skill_list_of(view).classes) and (view.is_gm or not sheet or sheet.stage == "building"):
        picks = [Pick("", "none of them"), *(Pick(name, name) for name in classes)]
        fields.append(Choice("social_class", "Born a", picks, sheet.social_class if sheet else ""))
    return fields


class BeginCharacter(Command):
    """Start a character with 3 in every attribute. A player plays it."""

    kind = "action.begin-character"
    verb = "Make a character"
    sent_by = "anyone"
    on_desk = True
    bookkeeping = True
    name: str
    concept: str = ""
    social_class: str = ""
    language: str = ""
    home: str = ""
    trade: str = ""
    side: Side = "party"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        def breaches(_: Values) -> Iterator[Breach]:
            if played := [each.name for each in view.where(Sheet, "seat", view.seat.id) if each.out != "dead"]:
                yield Breach("builder", f"{view.seat.name} already plays {listed(played)}.")

        free = {
            "language": ("First language", "Portuguese"),
            "home": ("Knows the way around", "Lagos"),
            "trade": ("Trade", "Pilot"),
        }
        fields = [*_who(view), *(Text(key, *words, most=NAME_LENGTH, required=False) for key, words in free.items())]
        if view.is_gm:
            fields.append(Choice("side", "One of", [Pick("party", "the party"), Pick("opposition", "the opposition")]))
        return Offer("Begin", "", fields, "A new character", breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = Sheet(
            name=self.name,
            concept=self.concept,
            side=self.side,
            seat=None if draft.view.is_gm else draft.seat.id,
            shown="sheet" if self.side == "party" else "nothing",
            automatic=self.side != "party",
            social_class=self.social_class,
            stage="building",
            attributes=dict.fromkeys(attributes_of(draft.view), AVERAGE),
            types={
                id: SkillType(skill=id, name=name) for key, id in FREE_TYPES.items() if (name := getattr(self, key))
            },
        )
        text = f"{draft.seat.name} begins a new character: {self.name}."
        draft.log("action.character-begun", text, about=draft.add(sheet), tone="note")


class DescribeCharacter(CharacterCommand):
    """Change a character's name, background and private notes."""

    kind = "action.describe"
    verb = "Name and background"
    bookkeeping = True
    name: str | None = None
    concept: str | None = None
    social_class: str | None = None
    background: str | None = None
    notes: str | None = None
    scale: Scale | None = None
    size: str | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        sheet, private = view.need(Sheet, character), f"Notes for you and the {view.game.words.gm} alone"
        texts = {"background": ("Background", sheet.background), "notes": (private, dossier_of(view, character).notes)}
        fields = _who(view, sheet)
        fields += [
            Text(key, label, "", now, PARAGRAPH_LENGTH, required=False, paragraph=True)
            for key, (label, now) in texts.items()
        ]
        if view.switch("scale") and (view.is_gm or sheet.stage == "building"):
            fields.append(Choice("scale", "Scale", [Pick(scale, scale) for scale in SCALES], sheet.scale))
            fields.append(
                Choice("size", "Size", [Pick(r.id, r.name) for r in modifiers_in(view.catalogue, "size")], sheet.size)
            )
        return Offer("Save", "", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        if self.name != sheet.name:
            draft.log("action.renamed", f"{sheet.name} is now called {self.name}.", about=sheet, tone="note")
        for key, value in self.model_dump(exclude={"character", "notes"}, exclude_none=True).items():
            setattr(sheet, key, value)
        if self.notes != dossier_of(draft.view, sheet.id).notes:
            dossier_to_change(draft, sheet.id).notes = self.notes or ""


def first_action_points(view: View, sheet: Sheet) -> int:
    return 1 + sheet.dial(view, "action-points") if sheet.side == "party" and sheet.stage == "playing" else 0


def _approve(draft: Draft, sheet: Sheet) -> None:
    sheet.stage = "playing"
    sheet.action_points = max(sheet.action_points, first_action_points(draft.gm_view, sheet))
    draft.log(
        "action.character-approved", f"{sheet.name} is ready for action.", about=sheet, rule="builder", tone="good"
    )


def _summing_up(view: View, sheet: Sheet) -> Preview:
    return Preview([ledger_of(view, sheet).points], note=" ".join(loose_ends(view, sheet)))


class SubmitCharacter(CharacterCommand):
    """Hand a finished sheet to the GM. One that the GM finishes needs no approval."""

    kind = "action.submit"
    verb = "Finish"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)

        def breaches(_: Values) -> Iterator[Breach]:
            return (Breach(problem.rule, problem.text) for problem in problems(view, sheet))

        sentence = "Call this sheet finished." if view.is_gm else f"Hand this sheet to the {view.game.words.gm}."
        offer = Offer(
            cls.verb, sentence, heading=sheet.name, preview=lambda _: _summing_up(view, sheet), breaches=breaches
        )
        return offer if sheet.stage == "building" else None

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        if draft.view.is_gm:
            _approve(draft, sheet)
        else:
            sheet.stage = "submitted"
            draft.log(
                "action.character-submitted", f"{sheet.name}'s sheet awaits approval.", rule="builder", tone="note"
            )


class ReviewCharacter(CharacterCommand):
    """Approve a sheet, send it back, or open one that is in play to be changed with points."""

    kind = "action.review"
    verb = "Review the sheet"
    sent_by = "gm"
    verdict: str

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        picks = [Pick("approve", "Approve it")] if sheet.stage == "submitted" else []
        fields = [Choice("verdict", "Verdict", [*picks, Pick("reopen", "Open it for changes")])]
        offer = Offer("Confirm", "{verdict}", fields, sheet.name, preview=lambda _: _summing_up(view, sheet))
        return None if sheet.stage == "building" else offer

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        if self.verdict == "approve":
            _approve(draft, sheet)
        else:
            sheet.stage = "building"
            draft.log(
                "action.character-reopened", f"{sheet.name}'s sheet is open for changes.", about=sheet, tone="note"
            )
