"""Kill a real server while people write to it, again and again: `python -m tests.soak.kills [KILLS [SEED]]`.

A table of each game has three seats, all sending at once: chat, rolls, and whatever the rules offer them. After each
kill the server is started again on what it left, and the database is checked against what the senders were told. Then
each sender repeats its last two commands, as one that had heard nothing would. It stays on loopback and ends by itself.
"""

import json
import multiprocessing
import os
import random
import re
import sqlite3
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tablewright import cli
from tablewright.engine.game import all_games, game_ids, load_game
from tablewright.engine.state import State
from tablewright.table.backups import Backups
from tablewright.table.reports import view_report
from tablewright.web import serving  # noqa: F401 (so that no child has to import it)
from tests.support.command_line import tablewright

LONGEST_RUN_SECONDS = 0.8
KILLED_STARTING = 0.2
# The pause card is stored under no sender, so it could not be counted. A removed seat could not repeat itself.
LEFT_OUT = {
    "say",
    "roll",
    "raise-pause",
    "remove-seat",
    "remove-character",
    "add-pack",
    "import-character",
    "add-random-character",
}


class Sender:
    """One seat. It remembers every answer, and the command that it never got one to."""

    def __init__(self, campaign, token, seed):
        self.campaign, self.seat = campaign, None
        self.acknowledged, self.refused = {}, set()
        self.unanswered, self.was_stored = None, False
        self._headers = {"Authorization": f"Bearer {token}"}
        self._random, self._numbers, self._last = random.Random(seed), count(), None

    def ask(self, http, route, body=None):
        address = f"/campaigns/{self.campaign}/{route}"
        return http.request("POST" if body else "GET", address, json=body, headers=self._headers)

    def write_until_cut_off(self, http, answered):
        with suppress(httpx.TransportError):
            for command in filter(None, (self.unanswered, self._last)):
                self._send(http, command)
            while True:
                id = f"#{next(self._numbers)}"
                self._send(http, {**self._choose(http, id), "id": id})
                answered.set()

    def _choose(self, http, id):
        pick = self._random.random()
        if pick < 0.4:
            return {"kind": "say", "text": f"{self.seat} {id}"}
        if pick < 0.6:
            return {"kind": "roll", "expression": "1d1000"}
        if pick < 0.85:
            return {"kind": "correct", "entity": "campaign", "value": "scene", "to": self._random.randint(1, 9999)}
        offers = self.ask(http, "offers").raise_for_status().json()["offers"]
        open_ = [each["command"] for each in offers if not each["why_not"] and each["command"]["kind"] not in LEFT_OUT]
        return self._random.choice([each for each in open_ if each["kind"] == "answer"] or open_)

    def _send(self, http, command):
        id = command["id"]
        if id not in self.acknowledged:
            self.unanswered = command
        answer = self.ask(http, "commands", command)
        assert answer.status_code < 500, answer.text
        if answer.is_success:
            assert self.acknowledged.setdefault(id, answer.json()) == answer.json(), "A repeat got another answer"
            self._last = command
        else:
            assert id not in self.acknowledged, f"A repeat was refused: {answer.text}"
            self.refused.add(id)
        if command is self.unanswered:
            self.unanswered = None


class Witness:
    """One campaign, followed through the raw rows with none of the store's code."""

    def __init__(self, game, campaign, senders):
        self.game, self.campaign, self.senders = game, campaign, senders
        self.entities, self.position = {}, 0

    def check(self, database, http):
        self._check_commands(database)
        newer = "SELECT position, body FROM records WHERE campaign = ? AND position > ? ORDER BY position"
        for position, body in database.execute(newer, (self.campaign, self.position)).fetchall():
            assert position == self.position + 1, "A record is missing"
            self.position = position
            for change in json.loads(body)["changes"]:
                assert self.entities.get(change["id"]) == change["before"], "A record does not follow from the last"
                self.entities[change["id"]] = change["after"]
                if change["after"] is None:
                    del self.entities[change["id"]]
        gm = self.senders[0]
        whole = State(load_game(self.game), "", self.position, self.entities.values())
        assert gm.ask(http, "view").json() == view_report(whole.view(gm.seat)), "The server shows another state"

    def _check_commands(self, database):
        rows = database.execute("SELECT seat, command_id, position FROM records WHERE campaign = ?", [self.campaign])
        stored = [row for row in rows if row[1]]
        times, places = Counter(row[:2] for row in stored), {row[:2]: row[2] for row in stored}
        entries = set(database.execute("SELECT position, id FROM facts WHERE campaign = ?", [self.campaign]))
        for sender in self.senders:
            for id, receipt in sender.acknowledged.items():
                assert times.pop((sender.seat, id), 0) == 1, f"{id} was acknowledged, and is not there exactly once"
                assert {(places[sender.seat, id], entry["id"]) for entry in receipt["entries"]} <= entries
            if sender.unanswered:
                sender.was_stored = times.pop((sender.seat, sender.unanswered["id"]), 0)
        assert not times, f"These were refused or never sent, and are stored: {times}"


def serve(folder, output):
    sys.argv, sys.stdout = ["tablewright", "serve", "--port", "0", "--no-browser", "--data", str(folder)], output
    cli.main()


@contextmanager
def server_in(folder):
    """Yields a `tablewright serve` process and what it prints. A fork spares it the seconds of loading the games."""
    all_games()
    reading, writing = os.pipe()
    with os.fdopen(reading) as printed:
        with os.fdopen(writing, "w") as output:
            process = multiprocessing.get_context("fork").Process(target=serve, args=[folder, output])
            process.start()
        try:
            yield process, printed
        finally:
            process.kill()
            process.join()


def link_in(printed):
    """The address and the host key."""
    return next(found for line in printed if (found := re.search(r"(http://\S+)/\?key=(\S+)", line))).groups()


def client(url):
    return httpx.Client(base_url=f"{url}/api/v1", timeout=60, trust_env=False)


def sit_down(http, key, game, seed):
    keyed = {"Authorization": f"Bearer {key}"}
    made = http.post("/campaigns", json={"game": game, "name": game}, headers=keyed).raise_for_status().json()
    senders = [Sender(made["id"], made["token"], f"{seed} {game}")]
    for name in ("Ann", "Bo"):
        token = senders[0].ask(http, "seats", {"name": name}).json()["token"]
        senders.append(Sender(made["id"], token, f"{seed} {game} {name}"))
    for sender in senders:
        sender.seat = sender.ask(http, "view").json()["you"]
    return Witness(game, made["id"], senders)


def check(folder, http, witnesses):
    with closing(sqlite3.connect(folder / "campaigns.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for witness in witnesses:
            witness.check(database, http)


def write_and_kill(process, http, senders, seconds):
    answered = threading.Event()
    with ThreadPoolExecutor(len(senders)) as threads:
        writing = [threads.submit(sender.write_until_cut_off, http, answered) for sender in senders]
        try:
            answered.wait(60)
            time.sleep(seconds)
        finally:
            process.kill()
        for each in writing:
            each.result()


def soak(folder, kills, seed=0, games=None, progress=lambda figures: None):
    """Raises at the first broken promise, and otherwise returns the figures."""
    chance, figures, witnesses, senders = random.Random(seed), Counter(), [], []
    while True:
        if witnesses and chance.random() < KILLED_STARTING:
            with server_in(folder):
                # This is when it recovers the log and makes a backup.
                time.sleep(chance.uniform(0, 0.3))
            figures["further kills while starting"] += 1
        with server_in(folder) as (process, printed):
            url, key = link_in(printed)
            with client(url) as http:
                witnesses = witnesses or [sit_down(http, key, game, seed) for game in games or game_ids()]
                senders = [sender for witness in witnesses for sender in witness.senders]
                check(folder, http, witnesses)
                for sender in filter(lambda sender: sender.unanswered, senders):
                    figures["cut off, and found stored" if sender.was_stored else "cut off, and not stored"] += 1
                if figures["kills"] == kills:
                    break
                write_and_kill(process, http, senders, chance.uniform(0, LONGEST_RUN_SECONDS))
        figures["kills"] += 1
        progress(figures)
    figures["acknowledged"] = sum(len(sender.acknowledged) for sender in senders)
    figures["refused"] = sum(len(sender.refused) for sender in senders)
    check_what_is_left(folder, witnesses)
    return dict(figures)


def check_what_is_left(folder, witnesses):
    """Every backup is sound, and every campaign passes the checks of an import."""
    for backup in Backups(folder / "campaigns.db").listed():
        with closing(sqlite3.connect(backup.file)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    for witness in witnesses:
        file = folder / f"{witness.game}.jsonl"
        assert tablewright(f"campaign export {witness.campaign} --data", folder, "-o", file).status == 0
        assert tablewright("campaign import --json --data", folder / "away", file).json["records"] == witness.position


def main(kills=200, seed=0):
    with TemporaryDirectory() as folder:
        figures = soak(Path(folder), kills, seed, progress=lambda so_far: print(dict(so_far), file=sys.stderr))
    print("Nothing lost, nothing doubled.", *(f"{name}: {number:,}" for name, number in figures.items()), sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
