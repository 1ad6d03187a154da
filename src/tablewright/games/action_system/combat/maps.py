"""A plain grid with a token for each character, from which range and blast are measured ("Maps and Figures")."""

import math
from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.action_system.belongings import Belonging, holds_of
from tablewright.games.action_system.setting import Grid, Measure, setting_of, setting_to_change
from tablewright.games.action_system.sheets import Sheet

Cell = tuple[int, int]
"""A column and a row, from 1. On a hex map, even rows sit half a cell to the right."""

MOST_CELLS = 20
ROW_HEIGHT = math.sqrt(3) / 2


class Token(Belonging):
    kind = "action.token"
    column: int
    row: int


def cell_of(view: View, character: Id) -> Cell | None:
    token, grid = view.find(Token, f"token-{character}"), setting_of(view).grid
    on_map = token and view.switch("map") and token.column <= grid.columns and token.row <= grid.rows
    return (token.column, token.row) if token and on_map else None


def put(draft: Draft, character: Id, cell: Cell) -> None:
    draft.add(Token(id=f"token-{character}", owner=character, column=cell[0], row=cell[1]))


def metres_apart(view: View, one: Cell, other: Cell) -> int:
    """A diagonal counts as one square. A free measure is a straight line, rounded up to the metre."""
    grid = setting_of(view).grid
    across, down = other[0] - one[0], other[1] - one[1]
    if grid.measure == "hex":
        across -= (other[1] - 1) // 2 - (one[1] - 1) // 2
        return grid.metres * max(abs(across), abs(down), abs(across + down))
    if grid.measure == "square":
        return grid.metres * max(abs(across), abs(down))
    squared = grid.metres**2 * (across**2 + down**2)
    return squared and math.isqrt(squared - 1) + 1


def range_between(view: View, one: Id, other: Id) -> int | None:
    """In metres, if both are on the map."""
    here, there = cell_of(view, one), cell_of(view, other)
    return max(1, metres_apart(view, here, there)) if here and there else None


def displaced(view: View, origin: Cell, spot: Cell, long: int, right: int) -> Cell:
    """The cell nearest to so many metres beyond a spot and to the right of it, as seen from `origin`."""
    grid = setting_of(view).grid
    height = ROW_HEIGHT if grid.measure == "hex" else 1

    def inset(row: int) -> float:
        return (1 - row % 2) / 2 if grid.measure == "hex" else 0

    start, end = (complex(column + inset(row), row * height) for column, row in (origin, spot))
    ahead = (end - start) / abs(end - start) if end != start else -1j
    point = end + ahead * complex(long, right) / grid.metres
    row = round(point.imag / height)
    return round(point.real - inset(row)), row


def cell_fields(view: View, cell: Cell | None) -> list[Number]:
    grid, (column, row) = setting_of(view).grid, cell or (1, 1)
    return [Number("column", "Column", 1, grid.columns, column), Number("row", "Row", 1, grid.rows, row)]


def tokens_by_cell(view: View) -> dict[Cell, list[Id]]:
    found: dict[Cell, list[Id]] = {}
    for token in view.all(Token):
        found.setdefault((token.column, token.row), []).append(token.owner)
    return found


class SetMap(Command):
    """Choose the map's kind, scale and size."""

    kind = "action.set-map"
    verb = "Scale and size"
    on_desk = True
    bookkeeping = True
    measure: Measure | None = None
    metres: int | None = None
    columns: int | None = None
    rows: int | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        grid = setting_of(view).grid
        measures = [Pick("square", "squares"), Pick("hex", "hexes"), Pick("free", "straight lines")]
        fields = (
            Choice("measure", "Measure by", measures, grid.measure),
            Number("metres", "Metres to a cell", 1, 1000, grid.metres),
            Number("columns", "Columns", 2, MOST_CELLS, grid.columns),
            Number("rows", "Rows", 2, MOST_CELLS, grid.rows),
        )
        return Offer("Save", "", fields, "The map") if view.switch("map") else None

    def apply(self, draft: Draft) -> None:
        setting_to_change(draft).grid = Grid.model_validate(self.model_dump())


class PlaceToken(CharacterCommand):
    """Put a token on the map. In a fight, a player may do so only as far as a dodge, dive or drag allows."""

    kind = "action.place"
    verb = "Place on the map"
    bookkeeping = True
    column: int
    row: int

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet, here = view.need(Sheet, character), cell_of(view, character)

        def breaches(values: Values) -> Iterator[Breach]:
            if here and conflict_in(view) and not view.is_gm:
                metres = metres_apart(view, here, (values["column"], values["row"]))
                if metres > sheet.fray.leeway:
                    yield Breach(
                        "map", f"That is {metres} m, and {sheet.name} may shift {sheet.fray.leeway} m without moving."
                    )

        fields = cell_fields(view, here)
        offer = Offer(cls.verb, "Go to column {column}, row {row}", fields, sheet.name, breaches=breaches)
        return offer if view.switch("map") else None

    def apply(self, draft: Draft) -> None:
        view, cell = draft.gm_view, (self.column, self.row)
        here, sheet = cell_of(view, self.character), draft.get(Sheet, self.character)
        if here and sheet.fray.leeway:
            sheet.fray.leeway = max(0, sheet.fray.leeway - metres_apart(view, here, cell))
            for hold in holds_of(view, sheet.id):
                if hold.owner == sheet.id and hold.grip != "bound":
                    put(draft, hold.held, cell)
        put(draft, sheet.id, cell)
