"""Backups: made by themselves, never crowded out by bad ones, and put back without losing what they replace."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

import pytest

from tablewright.engine.prompts import exchanges
from tablewright.errors import TablewrightError
from tablewright.table import backups as schedule
from tablewright.table import copies, database
from tablewright.table.backups import EVERY, Backups
from tablewright.table.premises import Premises
from tests.keeping.folders import no_file_larger_than, said, scribble_on, send, sql, start
from tests.saves.record import HERE as SAVES
from tests.support.command_line import tablewright


class Clock:
    def __init__(self):
        self.time = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def passes(self, **so_long):
        self.time += timedelta(**so_long)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(schedule, "now", lambda: clock.time)
    return clock


@pytest.fixture
def campaign(tmp_path):
    campaign = start(tmp_path)
    send(tmp_path, campaign, "One")
    return campaign


@pytest.fixture
def backups(tmp_path):
    return Backups(tmp_path / "campaigns.db")


def command(line, folder):
    return tablewright(f"campaign {line} --data", folder)


def test_one_is_made_each_hour_in_which_something_was_played(tmp_path, campaign, backups, clock):
    def count_after(**so_long):
        clock.passes(**so_long)
        backups.make_if_due(EVERY)
        return len(backups.listed())

    assert (count_after(), count_after(hours=5)) == (1, 1)
    send(tmp_path, campaign, "Two")
    assert count_after() == 2
    send(tmp_path, campaign, "Three")
    assert (count_after(minutes=59), count_after(minutes=1)) == (2, 3)
    assert said(tmp_path, backups.listed()[0].file) == ["One", "Two", "Three"]


def test_a_server_backs_up_as_it_starts_while_it_runs_and_as_it_stops(tmp_path, campaign, backups, monkeypatch):
    def wait_for(count):
        give_up = time.monotonic() + 30
        while len(backups.listed()) < count:
            assert time.monotonic() < give_up
            time.sleep(0.01)

    monkeypatch.setattr(schedule, "LOOK_EVERY_SECONDS", 0.01)
    with Premises(tmp_path).hosting():
        wait_for(1)
        send(tmp_path, campaign, "Two")
        monkeypatch.setattr(schedule, "EVERY", timedelta())
        wait_for(2)
        monkeypatch.setattr(schedule, "EVERY", timedelta.max / 10_000)
        send(tmp_path, campaign, "Three")
    assert [len(said(tmp_path, each.file)) for each in backups.listed()] == [3, 2, 1]


def test_a_backup_and_a_writer_do_not_wait_for_each_other(tmp_path, campaign, backups, monkeypatch):
    class Interrupted(sqlite3.Connection):
        def backup(self, target):
            super().backup(target, pages=5, progress=lambda *_: send(tmp_path, campaign, "Meanwhile"))

    with closing(sqlite3.connect(backups.database)) as writer:
        writer.execute("DELETE FROM facts")
        assert said(tmp_path, backups.make("manual").file) == ["One"]
    monkeypatch.setattr(copies, "opened", lambda file: closing(Interrupted(file, isolation_level=None)))
    assert said(tmp_path, backups.make("manual").file) == ["One"]
    assert "Meanwhile" in said(tmp_path)


def test_the_last_six_are_kept_with_one_for_each_of_seven_days_and_four_weeks(campaign, backups, clock):
    backups.make("manual")
    (backups.folder / "notes.db").touch()
    for hours in [24] * 30 + [1] * 7:
        clock.passes(hours=hours)
        backups.make("automatic")
    # 1 March 2027 is a Monday, so its weeks end on the 7th, 14th, 21st and 28th.
    today = [f"31 {hour}h" for hour in range(19, 13, -1)]
    earlier = [f"{day:02} 12h" for day in (30, 29, 28, 27, 26, 25, 21, 14, 1)]
    assert [f"{each.made:%d %Hh}" for each in backups.listed()] == today + earlier
    assert (backups.folder / "notes.db").exists()


def start_afresh(folder):
    (folder / "campaigns.db").unlink()
    start(folder)


@pytest.mark.parametrize(
    "harm",
    [
        lambda folder: scribble_on(folder / "campaigns.db"),
        lambda folder: sql(folder, "UPDATE records SET body = 'rubbish' WHERE position = 2"),
        lambda folder: sql(folder, "DELETE FROM facts WHERE position = 2"),
        start_afresh,
    ],
)
def test_a_bad_database_never_rotates_a_good_backup_out(harm, tmp_path, campaign, backups, clock, monkeypatch):
    good = backups.make("automatic")
    harm(tmp_path)
    monkeypatch.setattr(Backups, "_due", lambda *_: True)
    for _ in range(9):
        clock.passes(minutes=1)
        backups.make_if_due(EVERY)
    assert len(backups.listed()) == (1 if "damaged" in backups.problem else 7)
    assert said(tmp_path, good.file) == ["One"]


def test_a_backup_that_fails_is_told_once_leaves_nothing_and_is_tried_again(campaign, backups, capsys, monkeypatch):
    with no_file_larger_than(40_000):
        backups.make_if_due(EVERY)
        backups.make_if_due(EVERY)
    assert "the disk has room" in backups.problem
    assert capsys.readouterr().err == f"tablewright: {backups.problem}\n"
    assert [file.name for file in backups.folder.iterdir() if file.stat().st_size] == []
    backups.make_if_due(EVERY)
    assert (backups.problem, len(backups.listed())) == ("", 1)

    monkeypatch.setattr(copies, "SPARE_BYTES", 10**18)
    with pytest.raises(TablewrightError, match="No space left"):
        backups.make("manual")


def test_a_restore_keeps_what_it_replaces_so_it_can_be_taken_back(tmp_path, campaign):
    made = command("backup --json", tmp_path).json
    send(tmp_path, campaign, "Two")
    assert command("restore --json", tmp_path).json == [made]
    kept = command("restore latest --json", tmp_path).json["kept"]
    send(tmp_path, campaign, "Instead")
    assert said(tmp_path) == ["One", "Instead"]
    assert command("restore latest --json", tmp_path).json["restored"] == made["file"]
    assert command(f"restore {Path(kept).name}", tmp_path).status == 0
    assert said(tmp_path) == ["One", "Two"]


@pytest.mark.parametrize("harm", [scribble_on, lambda file: file.write_text("Shopping list\n" * 99), Path.unlink])
def test_a_damaged_or_missing_database_is_restored(harm, tmp_path, campaign, backups):
    backups.make("automatic")
    harm(backups.database)
    damaged = backups.database.read_bytes() if backups.database.exists() else None
    kept = command("restore latest --json", tmp_path).json["kept"]
    assert said(tmp_path) == ["One"]
    # Leaving WAL mode may touch the header, which is the first 100 bytes.
    assert (kept and Path(kept).read_bytes()[100:]) == (damaged and damaged[100:])


@pytest.mark.parametrize(
    ("harm", "saying"),
    [
        (scribble_on, "is damaged"),
        (lambda file: file.write_bytes(b""), "is not a backup"),
        (lambda file: sql(file.parent, "UPDATE alembic_version SET version_num = 'x'", file=file), "newer Tablewright"),
        (Path.unlink, "There is no backup"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(harm, saying, tmp_path, campaign, backups):
    harm(file := backups.make("manual").file)
    before = backups.database.read_bytes()
    assert command(f"restore {file.name}", tmp_path).is_refused(saying)
    assert backups.database.read_bytes() == before


def test_beside_a_server_all_but_restore_work(tmp_path, campaign, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Premises(tmp_path).hosting():
        for line in ("list", "backup", "export Test -o out", "import out"):
            assert command(line, tmp_path).status == 0
        assert command("restore latest", tmp_path).is_refused("Stop it, and then restore")
    with closing(sqlite3.connect(tmp_path / "campaigns.db")) as other_program:
        other_program.execute("SELECT * FROM campaigns").fetchall()
        assert command("restore latest", tmp_path).is_refused("Another program has it locked")
    assert said(tmp_path) == ["One", "One"]


def test_one_campaign_can_be_taken_out_of_a_backup(tmp_path, campaign, backups, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = backups.make("manual").file
    before = file.read_bytes()
    sql(tmp_path, "UPDATE records SET body = '{' WHERE position = 2")
    assert command("export Test -o out", tmp_path).is_refused("Record 2 of this campaign is damaged")
    assert command("export Test --backup latest -o out", tmp_path).status == 0
    assert command("import out --json", tmp_path).json["records"] == 2
    assert file.read_bytes() == before


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Version 0.1.0's database, and today's migrations with one more that runs the given lines."""
    with closing(sqlite3.connect(tmp_path / "campaigns.db")) as old:
        old.executescript((SAVES / "0.1.0.sql").read_text(encoding="utf-8"))
    head, folder = database.known_revisions()[0], tmp_path / "migrations"
    shutil.copytree(files("tablewright.table") / "migrations", folder)
    monkeypatch.setattr(database, "MIGRATIONS", str(folder))

    def release(*statements):
        steps = "".join(f"    op.execute({statement!r})\n" for statement in statements)
        script = f"from alembic import op\nrevision, down_revision = 'next', {head!r}\ndef upgrade():\n{steps}"
        (folder / "versions" / "next.py").write_text(script)

    return release


def dump(file):
    with closing(sqlite3.connect(file)) as opened:
        return list(opened.iterdump())


def test_a_migration_comes_after_a_backup_and_never_without_one(tmp_path, backups, next_release):
    before = dump(backups.database)
    next_release("ALTER TABLE campaigns ADD COLUMN extra TEXT")
    with no_file_larger_than(50_000):
        assert tablewright("serve --data", tmp_path).is_refused("No backup was made")
    assert dump(backups.database) == before

    assert [len(command("list --json", tmp_path).json) for _ in range(2)] == [4, 4]
    assert [(each.reason, dump(each.file)) for each in backups.listed()] == [("before-upgrade", before)]
    assert copies.revision(backups.database) == "next"
    assert copies.covers(backups.database, backups.listed()[0].file)
    with Premises(tmp_path).hosting() as host:
        assert all(exchanges(host.store.load(game)[1].view("gm")) for game in ("sotc", "action", "dark", "exploits"))


def test_a_migration_that_fails_changes_nothing(tmp_path, backups, next_release):
    before = dump(backups.database)
    next_release("DROP TABLE facts", "DROP TABLE no_such_table")
    assert tablewright("serve --data", tmp_path).is_refused("no_such_table")
    assert dump(backups.database) == before


def test_no_command_migrates_under_a_running_server(tmp_path, next_release):
    with Premises(tmp_path).hosting():
        next_release("DROP TABLE facts")
        assert command("list", tmp_path).is_refused("older version")
