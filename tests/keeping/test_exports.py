"""A campaign leaves as one file, and arrives whole or not at all."""

import json
from contextlib import closing
from hashlib import sha256

import pytest

from tablewright.engine.entities import Pack
from tablewright.engine.game import game_ids
from tablewright.engine.prompts import exchanges
from tablewright.errors import TablewrightError
from tablewright.files import campaigns
from tablewright.table import archive
from tests.keeping.folders import export, import_, move, no_file_larger_than, play, send, sql, start
from tests.saves.record import example_pack
from tests.support.command_line import tablewright
from tests.support.random_play import RandomPlayer, StoredGame
from tests.support.scenes import Scene, role
from tests.support.server import host_in


@pytest.fixture
def store(tmp_path):
    (tmp_path / "away").mkdir()
    with closing(host_in(tmp_path / "away").store) as store:
        yield store


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """A heading, four records and the checksum."""
    folder = tmp_path_factory.mktemp("sample")
    campaign = start(folder, "Dr. Müller’s 風")
    send(folder, campaign, "Hello", {"kind": "end-scene"}, {"kind": "undo"})
    with closing(host_in(folder).store) as store:
        return export(store, campaign)


@pytest.mark.parametrize("game", game_ids())
def test_export_import_and_export_give_the_same_bytes_and_the_same_table(game, tmp_path, store, monkeypatch):
    monkeypatch.setattr(archive, "RECORDS_AT_ONCE", 7)
    monkeypatch.setattr(archive, "BYTES_AT_ONCE", 10_000)
    home, player = StoredGame(game, 3, tmp_path), RandomPlayer(3)
    home.send("gm", {"kind": "add-pack", "pack": example_pack(game)})
    while home.state.position < 20 or not exchanges(home.state.view("gm")):
        seat, _, command = player.next_command(home.state)
        home.send(seat, command)
    file = export(home.store, game)
    arrived = import_(store, file)
    assert export(store, arrived) == file

    _, state = store.load(arrived)
    assert (state.stored, state.undoable) == (home.state.stored, home.state.undoable)
    assert state.view("gm").all(Pack)
    for seat in (state.view(id).seat for id in ("gm", "Ann", "Bo")):
        assert store.log(arrived, seat, 999, None) == home.store.log(game, seat, 999, None)


def test_an_open_prompt_a_pack_and_undo_all_work_on_the_other_side(tmp_path):
    scene = Scene("sotc", role("Jet", "Ann", fate_points=1))
    scene.do("GM", "add-pack", pack={"skills": [{"name": "Diving", "category": "physical", "scopes": ["physical"]}]})
    scene.do("Ann", "sotc.roll", "+ + 0 0", character="Jet", skill="Diving")
    move(scene, tmp_path)
    assert scene.answer("Ann", "pass")[0].sums[0].value == 2
    for _ in range(3):
        scene.do("GM", "undo")
    assert "diving" not in scene.view().catalogue.of_kind("skills")


def test_no_key_leaves_with_a_campaign_or_opens_its_copy(tmp_path):
    async def work(host):
        table, gm_token = await host.create("sotc", "Test")
        _, token = await table.join("Ann")
        file = export(host.store, table.id)
        copy = await host.table(import_(host.store, file))
        keys = [gm_token, token, table.invite, table.state.salt, host.key]
        assert [
            key for key in (*keys, *(sha256(key.encode()).hexdigest() for key in keys)) if key in file.decode()
        ] == []
        assert (copy.id != table.id, copy.invite != table.invite) == (True, True)
        assert [host.store.seat_with(copy.id, each) for each in (gm_token, token)] == [None, None]
        assert (export(host.store, table.id), host.store.seat_with(table.id, gm_token)) == (file, table.gm)

    play(tmp_path, work)


def test_seats_that_were_signed_out_or_removed_travel_too(tmp_path):
    async def work(host):
        table, _ = await host.create("sotc", "Test")
        (ann, _), (bo, _) = await table.join("Ann"), await table.join("Bo")
        await host.revoke(table.id, ann)
        await table.send(table.gm, {"id": "a", "kind": "remove-seat", "seat": bo})
        await table.send(table.gm, {"id": "b", "kind": "replace-invitation"})
        copy = await host.table(import_(host.store, export(host.store, table.id)))
        assert [seat.name for seat in copy.view(copy.gm).players()] == ["Ann"]
        assert copy.invite != table.invite

    play(tmp_path, work)


def test_play_during_an_export_does_not_reach_the_file(tmp_path):
    campaign = start(tmp_path)
    with closing(host_in(tmp_path).store) as store:
        before, lines = export(store, campaign), campaigns.exported(store, archive.outline(store, campaign))
        heading = next(lines)
        send(tmp_path, campaign, {"kind": "correct", "entity": "campaign", "value": "name", "to": "Renamed"})
        assert heading + b"".join(lines) == before


def test_play_goes_on_while_an_import_is_read_and_sees_none_of_it(tmp_path, sample, monkeypatch):
    monkeypatch.setattr(archive, "BYTES_AT_ONCE", 1)
    campaign = start(tmp_path)

    def slowly():
        for line in sample.splitlines()[1:-1]:
            yield json.loads(line)
            send(tmp_path, campaign, "Still here")
            assert sql(tmp_path, "SELECT DISTINCT campaign FROM records") == [(campaign,)]

    with closing(host_in(tmp_path).store) as store:
        assert export(store, archive.add(store, "sotc", slowly()).id) == sample


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", " \n\n").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: "\n".join(json.dumps(json.loads(line), ensure_ascii=False) for line in text.splitlines()).encode(),
    ],
)
def test_line_ends_spacing_and_encodings_change_nothing(resave, sample, store):
    assert export(store, import_(store, resave(sample.decode()))) == sample


def refusal(store, content):
    with pytest.raises(TablewrightError) as caught:
        import_(store, content)
    assert store.run(lambda c: c.exec_driver_sql("SELECT 1 FROM campaigns UNION SELECT 1 FROM records").all()) == []
    return caught.value.message


def test_a_file_that_is_cut_short_anywhere_is_called_so(sample, store):
    ends = [place for place, byte in enumerate(sample) if byte == ord("\n")]
    for length in {end + step for end in ends[:-1] for step in (0, 1, 30)} | {len(sample) - 2}:
        assert "is cut short" in refusal(store, sample[:length])


@pytest.mark.parametrize(
    ("change", "saying"),
    [
        (lambda file: file.replace(b"Hello", b"Jello"), "edited or damaged. Its checksum does not match"),
        (lambda file: file.replace(b'"Hello"', b'"Hello', 1), "edited or damaged. Line 3: It is not a line of JSON"),
        (lambda file: file[:-2] + b",}", "edited or damaged. Line 6: It is not a line of JSON"),
        (lambda file: file + file, "Line 7 comes after its end"),
        (lambda file: file.replace(b'"format":1', b'"format":2,"new":1', 1), "exported by a newer Tablewright"),
        (
            lambda file: file.replace(b'"format":1,"position":3', b'"format":2'),
            "line 4: This record was saved by a newer",
        ),
        (lambda file: file.replace(b'"sotc"', b'"chess"', 1), "“chess”, which is not installed"),
        (lambda file: file.replace(b'"records":4', b'"records":0'), "Its first line: “records”"),
        (lambda _: b"", "is empty"),
        (lambda _: b"game: sotc\nname: Jet\n", "does not begin as an exported campaign does"),
        (lambda _: b"[" * 100_000, "does not begin as an exported campaign does"),
        (lambda _: b"SQLite format 3\0", "campaign restore"),
    ],
)
def test_any_other_file_is_refused_by_its_cause(change, saying, sample, store):
    assert saying in refusal(store, change(sample))


def test_a_line_has_a_limit(sample, store, monkeypatch):
    monkeypatch.setattr(campaigns, "MOST_LINE_BYTES", 500)
    assert "line 2, is longer than 500 bytes" in refusal(store, sample)


def founded(records, kind):
    return next(change["after"] for change in records[0]["changes"] if change["after"]["kind"] == kind)


@pytest.mark.parametrize(
    ("edit", "saying"),
    [
        (lambda records: records[1].update(position=9), "Record 2 should come here"),
        (lambda records: records[1].update(at="yesterday"), "time is missing or malformed"),
        (lambda records: records[1].update(seat="nobody"), "not at the table"),
        (lambda records: records[1].update(command_id=""), "used before"),
        (lambda records: records[1].update(facts=records[0]["facts"]), "used before"),
        (lambda records: records[1].update(summary="\ud800"), "not a line of JSON"),
        (lambda records: records[1].update(undoes=1), "not there to undo"),
        (lambda records: records[1].pop("dice"), "“dice” is missing"),
        (lambda records: founded(records, "campaign").update(scene=7), "does not follow"),
        (lambda records: founded(records, "seat").update(role="king"), "Its seat: “role”"),
        (lambda records: founded(records, "seat").update(kind="throne"), "knows no “throne”"),
        (lambda records: founded(records, "seat").update(role="player"), "no seat for the GM"),
    ],
)
def test_a_right_checksum_does_not_pass_a_history_that_is_wrong(edit, saying, sample, store):
    heading, *records, _ = map(json.loads, sample.splitlines())
    edit(records)
    content = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in (heading, *records)).encode()
    assert saying in refusal(store, content + json.dumps({"sha256": sha256(content).hexdigest()}).encode())


def test_the_command_line_moves_a_campaign_and_replaces_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (tablewright("campaign list --json --data away").json, list(tmp_path.iterdir())) == ([], [])
    campaign = start(tmp_path, "../The Deep")
    assert tablewright("campaign export 'the dep' --data .").is_refused("Did you mean “../The Deep”?")
    file = tablewright("campaign export '../the deep' --json --data .").json["file"]
    assert file == "The-Deep.campaign.jsonl"
    send(tmp_path, campaign, "Later")
    assert tablewright(f"campaign export {campaign} --data .").is_refused("--force")

    ids = {tablewright(f"campaign import {file} --json --data away").json["id"] for _ in range(2)}
    listed = tablewright("campaign list --json --database sqlite:///away/campaigns.db").json
    assert sorted((each["id"], each["name"], each["records"]) for each in listed) == [
        (id, "../The Deep", 1) for id in sorted(ids)
    ]
    assert "../The Deep" in tablewright("campaign list --data away").out
    assert tablewright("campaign export '../The Deep' --data away").is_refused("2 campaigns are called")
    assert tablewright("campaign import missing --data away").is_refused("No such file")


def test_a_full_disk_leaves_no_half_of_an_export_or_an_import(tmp_path, store):
    campaign, file = start(tmp_path), tmp_path / "out.jsonl"
    send(tmp_path, campaign, *["word " * 790] * 10)
    file.write_text("The last export")
    with no_file_larger_than(60_000):
        assert tablewright(f"campaign export {campaign} --force -o", file, "--data", tmp_path).is_refused("too large")
    assert (file.read_text(), list(tmp_path.glob(".*"))) == ("The last export", [])

    tablewright(f"campaign export {campaign} --force -o", file, "--data", tmp_path)
    with no_file_larger_than(60_000):
        assert "the disk has room" in refusal(store, file.read_bytes())
    assert export(store, import_(store, file.read_bytes())) == file.read_bytes()
