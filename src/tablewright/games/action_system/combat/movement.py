"""Getting about in a fight ("Movement Actions")."""

from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.story_time import MINUTE, duration
from tablewright.engine.turns import Conflict, conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.action_system import derived
from tablewright.games.action_system.actions import TURN, Action, modifiers_in
from tablewright.games.action_system.belongings import holds_of
from tablewright.games.action_system.combat.maps import cell_fields, cell_of, metres_apart, put
from tablewright.games.action_system.combat.turns import require_action, take_action
from tablewright.games.action_system.setting import combat_modifier
from tablewright.games.action_system.sheets import Sheet

GAITS = ("walk", "run", "sprint", "crawl", "roll", "climb")


def speed_row(view: View, metres: int) -> str:
    return next((row.id for row in modifiers_in(view.catalogue, "speed")[::-1] if metres >= row.least), "")


def _metres(view: View, character: Id, values: Values) -> int:
    here = cell_of(view, character)
    return metres_apart(view, here, (values["column"], values["row"])) if here else int(values["metres"])


def _breaches(view: View, sheet: Sheet, action: Action, metres: int) -> Iterator[Breach]:
    most = action.distance(derived.move(view, sheet).value)
    if metres > most:
        yield Breach("movement", f"{sheet.name} can {action.id} {most} m in a turn, not {metres} m.")
    if sheet.fray.gait and derived.moved_this_turn(view, sheet):
        yield Breach("one-action", f"{sheet.name} has already moved in this turn.")
    if action.id == "sprint" and sheet.vitals.sprinted >= sheet.score("hlt"):
        turns, rest = counted(sheet.vitals.sprinted, "turn"), duration(sheet.vitals.rest)
        yield Breach("movement", f"{sheet.name} has sprinted for {turns}, and must rest for {rest} more.")
    if sheet.fray.prone and action.id not in ("crawl", "roll"):
        yield Breach("movement", f"{sheet.name} is on the ground, and must get up first.")
    for hold in holds_of(view, sheet.id):
        yield Breach("grab", f"{hold.title(view)}.")


class Move(CharacterCommand):
    """Walk, run or sprint. Move first, because an action ends the turn."""

    kind = "action.move"
    verb = "Move"
    quick = True
    gait: str = "walk"
    metres: int | None = None
    column: int | None = None
    row: int | None = None
    cover: str = ""
    back_off: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not conflict_in(view):
            return None
        sheet, here, actions = require_action(view, character), cell_of(view, character), view.catalogue[Action]
        mov = derived.move(view, sheet).value

        def pick(action: Action) -> Pick:
            most = action.distance(mov)
            metres = [] if here else [Number("metres", "Metres", 0, 9999, min(9999, most))]
            return Pick(action.id, f"{action.name}, up to {most} m", metres, action.name)

        def preview(values: Values) -> Preview:
            action, metres = actions[values["gait"]], _metres(view, character, values)
            row = speed_row(view, metres)
            notes = [f"{metres} m is {derived.pace(view, metres)}.", action.summary]
            return Preview(
                note=" ".join(
                    [*notes, f"Attacks on you are at {signed(combat_modifier(view, row)[0])}."] if row else notes
                )
            )

        def breaches(values: Values) -> Iterator[Breach]:
            return _breaches(view, sheet, actions[values["gait"]], _metres(view, character, values))

        covers = [Pick("", "in the open"), *(Pick(row.id, row.name) for row in modifiers_in(view.catalogue, "cover"))]
        fields: list[Field] = [Choice("gait", "How", [pick(actions[id]) for id in GAITS])]
        fields += [*(cell_fields(view, here) if here else ()), Choice("cover", "Ending up", covers)]
        if sheet.fray.foe:
            fields.append(Flag("back_off", "Back off to where a longer weapon has the advantage"))
        return Offer(cls.verb, "{gait}", fields, sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        view, action = draft.gm_view, draft.catalogue[Action][self.gait]
        metres = _metres(view, self.character, self.model_dump())
        sheet = take_action(draft, self.character, action.id, spend=not action.free)
        sheet.fray.gait, sheet.fray.moved, sheet.fray.cover = action.id, metres, self.cover
        sheet.fray.opened = view.need(Conflict, "conflict").round
        sheet.fray.prone &= not action.free
        if self.column and self.row:
            put(draft, sheet.id, (self.column, self.row))
        if action.id == "sprint":
            sheet.vitals.sprinted += 1
            sheet.vitals.rest = sheet.vitals.sprinted * MINUTE + TURN
        if self.back_off:
            sheet.fray.passed_by = []
        draft.log(
            "action.moved", f"{sheet.name} {action.id}s {metres} m{', backing off' * self.back_off}.", rule="movement"
        )


class GetUp(CharacterCommand):
    """Spend an action on getting off the ground. Acrobatics can do it for free."""

    kind = "action.get-up"
    verb = "Get up"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if not view.need(Sheet, character).fray.prone:
            return None
        require_action(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        sheet = take_action(draft, self.character)
        sheet.fray.prone = False
        draft.log("action.got-up", f"{sheet.name} gets up.", rule="movement")


class Mount(CharacterCommand):
    """Get onto or off a steed or a vehicle, with no REF in DEF meanwhile."""

    kind = "action.mount"
    verb = "Mount"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        return Offer("Dismount" if require_action(view, character).fray.mounted else cls.verb)

    def apply(self, draft: Draft) -> None:
        sheet = take_action(draft, self.character, "mount")
        sheet.fray.mounted = not sheet.fray.mounted
        draft.log(
            "action.mounted", f"{sheet.name} {'mounts' if sheet.fray.mounted else 'dismounts'}.", rule="fast-draw"
        )
