"""What the table's templates draw from: one seat's view, and nothing else."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from markupsafe import Markup

from tablewright.engine.catalogue import Rule
from tablewright.engine.characters import Character, Figure
from tablewright.engine.entities import Entity, Seat
from tablewright.engine.offers import Offer, Values
from tablewright.engine.preparation import Handout, Picture
from tablewright.engine.prompts import Exchange, exchanges
from tablewright.engine.records import Entry
from tablewright.engine.turns import Conflict, conflict_in
from tablewright.engine.views import View
from tablewright.web import problems
from tablewright.web.access import AS
from tablewright.web.desks import COMMON_DESKS
from tablewright.web.forms import build_form
from tablewright.web.invitations import Invitation
from tablewright.web.rendering import drawn

REGIONS = ("title", "pause", "order", "now", "cast", "sheet", "menu", "nudge")


class Page:
    """`wanted` is what the seat has asked to see: a character's id, a desk's, or `desk:subject`.

    `looker` is the GM's seat, while the GM looks through this one's eyes.
    """

    def __init__(
        self, view: View, invitation: Invitation | None = None, wanted: str = "", looker: str | None = None
    ) -> None:
        self.view = view
        self.game = view.game
        self.invitation = invitation
        self._wanted = wanted
        in_use = [desk for desk in view.game.about.desks if not desk.switch or view.switch(desk.switch)]
        self.desks = [desk for desk in in_use if view.is_gm or not desk.gm_only]
        desk, _, self.subject = wanted.partition(":")
        self.common_desks = {each.id: each for each in COMMON_DESKS if view.is_gm or not each.gm_only}
        self.common_desk = desk if desk in self.common_desks else ""
        self.looker = looker
        self.watching = view.seat.role == "screen"
        self.entry_kinds = [shape.kind for shape in view.game.packable]
        self.address = f"{looker}{AS}{view.seat.id}/" if looker else f"{view.seat.id}/"
        """What a link to one of this seat's own routes begins with."""
        self.desk = next((each for each in self.desks if each.id == desk), None)
        self._offers: dict[tuple[str, str], Offer | None] = {}

    def regions(self) -> dict[str, Markup]:
        return {name: self.render(f"table/{name}.html") for name in REGIONS}

    def despite_faults(self) -> dict[str, Markup]:
        """The regions. A fault in one leaves the others standing, so that the GM can still undo its cause."""
        return {name: self.despite_fault(name) for name in REGIONS}

    def despite_fault(self, name: str) -> Markup:
        try:
            return self.render(f"table/{name}.html")
        except Exception as error:
            problems.report(error)
            return Markup('<p class="problem">{}</p>').format(problems.OUR_FAULT)

    def log(self, entries: Iterable[Entry]) -> Markup:
        return self.render("table/log.html", entries=entries, rules=self.view.catalogue[Rule])

    def form(self, offer: Offer, values: Values | None = None) -> Markup:
        return self.render("table/form.html", form=build_form(self.view, offer, values or {}))

    def render(self, template: str, **context: Any) -> Markup:
        shared = {"page": self, "view": self.view, "catalogue": self.view.catalogue, "words": self.game.words}
        helpers = {helper.__name__: helper for helper in self.game.helpers}
        return Markup(drawn(template, {**shared, **helpers, **context}).strip())

    def offer(self, kind: str, subject: str = "") -> Offer | None:
        if (kind, subject) not in self._offers:
            offer = next(self.game.command_kinds[kind].offers(self.view, [subject]), None)
            forbidden = offer and offer.why_not and offer.why_not.code == "forbidden"
            self._offers[kind, subject] = None if forbidden else offer
        return self._offers[kind, subject]

    def quick_kinds(self) -> list[str]:
        return [kind for kind, command in self.game.command_kinds.items() if command.quick and command.about]

    def likeliest(self, character: str) -> str:
        """The game's first quick command or, if that is ruled out, ending the turn."""
        first = self.quick_kinds()[0]
        return first if (offer := self.offer(first, character)) and not offer.why_not else "end-turn"

    def table_kinds(self) -> list[str]:
        """The game's own commands that hang on nothing in particular."""
        return [command.kind for command in self.game.commands if command.about is None and not command.on_desk]

    def entries_of(self, kind: str) -> Any:
        return self.view.catalogue.of_kind(kind)

    def things(self, kind: str) -> list[Entity]:
        return self.view.all(self.game.entity_kinds[kind])

    def sheet_of(self, character: str) -> Character | None:
        return self.view.find(Character, character)

    def picture_of(self, subject: str) -> str:
        """Its address, which changes when the picture does, or nothing."""
        picture = self.view.find(Picture, Picture.id_for(subject))
        return f"{self.address}pictures/{subject}?v={picture.digest}" if picture else ""

    def eyes_of(self, player: str) -> str:
        return f"{self.looker or self.view.seat.id}{AS}{player}"

    @cached_property
    def handouts_in_view(self) -> list[Handout]:
        return [each for each in self.view.all(Handout) if each.shown_in == self.view.campaign.scene]

    @cached_property
    def waited_for(self) -> set[str]:
        """The characters who are being asked something."""
        return {prompt.character for exchange in self.exchanges for prompt in exchange.prompts}

    def player_of(self, figure: Figure) -> str:
        return self.view.need(Seat, figure.seat).name if figure.seat else ""

    @cached_property
    def conflict(self) -> Conflict | None:
        return conflict_in(self.view)

    @cached_property
    def players(self) -> list[Seat]:
        return self.view.players()

    @cached_property
    def figures(self) -> list[Figure]:
        return self.view.figures()

    @cached_property
    def exchanges(self) -> list[Exchange]:
        """Those that ask something of this seat come first."""
        return sorted(exchanges(self.view), key=lambda exchange: not any(p.mine for p in exchange.prompts))

    @cached_property
    def up(self) -> list[str]:
        return self.conflict.up(self.view) if self.conflict else []

    @cached_property
    def mine(self) -> list[Figure]:
        """The characters whom this seat plays; for the GM, those whom nobody else does."""
        seat = None if self.view.is_gm else self.view.seat.id
        return [figure for figure in self.figures if figure.seat == seat]

    @cached_property
    def my_turn(self) -> list[Figure]:
        return [figure for figure in self.mine if figure.id in self.up]

    @cached_property
    def questions(self) -> list[str]:
        """What this seat is being asked."""
        return [p.question.text for exchange in self.exchanges for p in exchange.prompts if p.mine and p.question]

    @cached_property
    def shown(self) -> Figure | None:
        """Whose sheet is open: the one asked for, or else the likeliest to be wanted."""
        asked_for = [figure for figure in self.figures if figure.id in (self._wanted, self.subject)]
        opponents_first = sorted(
            self.mine, key=lambda figure: (self.view.hidden(figure.id), bool(figure.out), figure.side == "party")
        )
        acting = [figure for figure in self.figures if figure.id in self.up and self.watching]
        return next(iter(asked_for + self.my_turn + opponents_first + acting + self.figures), None)
