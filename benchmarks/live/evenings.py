"""Evenings of real play, recorded once and then sent to many tables. The same seed gives a table the same dice."""

from dataclasses import dataclass

from tablewright.dice.sources import SeededDice
from tablewright.engine import admission, execution, founding
from tablewright.engine.game import load_game
from tablewright.engine.records import Record
from tablewright.engine.state import State
from tablewright.errors import Refusal
from tablewright.table.rows import Write
from tablewright.table.store import Listing, Store
from tests.support.random_play import RandomPlayer

SEATS = ("gm", "ann", "bo", "cy", "di", "ed")
SALT = "salt"


@dataclass
class Move:
    """`heard` has, for each seat that may read any of the command's entries, the id of the last."""

    seat: str
    body: dict
    heard: dict[str, str]


@dataclass
class Evening:
    """`earlier` is stored before the clock starts, so play is in full swing and there is plenty to undo."""

    game: str
    earlier: list[Record]
    moves: list[Move]


def record_evening(game: str, seed: int, earlier: int, moves: int) -> Evening:
    """Each command is picked at random from all that the seats are offered, with the weights of the random tests."""
    state, player, evening = State(load_game(game), SALT), RandomPlayer(seed), Evening(game, [], [])

    def play(dice: SeededDice) -> tuple[dict, Record]:
        seat, _, command = player.next_command(state)
        body = {"id": f"command-{state.position:06}", **command}
        record = execution.execute(state, state.view(seat).seat, body, dice)
        state.apply(record)
        return body, record

    for seat in SEATS:
        arrive = founding.found if seat == "gm" else founding.join
        evening.earlier.append(arrive(state, seat, seat.title()))
        state.apply(evening.earlier[-1])
    dice = SeededDice(seed)
    evening.earlier += [play(dice)[1] for _ in range(earlier)]
    dice = table_dice()
    for _ in range(moves):
        body, record = play(dice)
        heard = {seat: entries[-1].id for seat in SEATS if (entries := record.entries_for(state.view(seat).seat))}
        evening.moves.append(Move(record.seat, body, heard))
    return evening


def record_moves(states: list[State], moves: int) -> list[Move]:
    """Commands picked at random at the first of these tables, and legal at all of them."""
    player, dice, recorded = RandomPlayer(0), [table_dice() for _ in states], []
    while len(recorded) < moves:
        seat, _, command = player.next_command(states[0])
        body = {"id": f"move-{len(recorded)}", **command}
        try:
            for state in states:
                admission.admit(state.view(seat), body)
        except Refusal:
            continue
        for state, its_dice in zip(states, dice, strict=True):
            state.apply(execution.execute(state, state.view(seat).seat, body, its_dice))
        recorded.append(Move(seat, body, {}))
    return recorded


def table_dice() -> SeededDice:
    return SeededDice(0)


def token(campaign: str, seat: str) -> str:
    return f"{campaign}-{seat}"


def set_tables(store: Store, tables: dict[str, Evening]) -> None:
    for id, evening in tables.items():
        store.create(Listing(id, evening.game, SALT, "invite", id), evening.earlier[0], token(id, "gm"))
    for row in zip(*(evening.earlier[1:] for evening in tables.values()), strict=True):
        joining = row[0].command["kind"] == "join"
        writes = [Write(id, r, token(id, r.seat) if joining else None) for id, r in zip(tables, row, strict=True)]
        assert not any(store.append_all(writes))
