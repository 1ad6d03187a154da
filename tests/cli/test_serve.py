import signal
import socket
import sys
import threading
from contextlib import suppress
from itertools import count

import httpx
import pytest

from tablewright.web import serving as server_module
from tests.support.api import Client, new_campaign
from tests.support.command_line import serving, tablewright

PROGRAM = [sys.executable, "-m", "tablewright"]


def test_a_killed_server_has_every_acknowledged_command_and_the_open_prompt(tmp_path):
    acknowledged, enough = [], threading.Event()

    def chatter(gm):
        with suppress(httpx.TransportError):
            for number in count():
                gm.send({"kind": "say", "text": str(number)})
                acknowledged.append(str(number))
                if number == 5:
                    enough.set()

    with serving(PROGRAM, tmp_path, "--data", "data") as (_, url, key):
        gm = new_campaign(url, key)
        gm.send({**gm.offer("sotc.roll"), "skill": "pilot"})
        ann = gm.add_seat("Ann")
        ann.send(ann.offer("take-character"))
        gm.send(gm.offer("sotc.compel"))
        exchanges = gm.get("view").json()["exchanges"]
        talker = threading.Thread(target=chatter, args=[gm])
        talker.start()
        assert enough.wait(60)
    talker.join()

    with serving(PROGRAM, tmp_path, "--data", "data") as (_, new_url, same_key):
        gm = Client(gm.url.replace(url, new_url), gm.token)
        said = [entry["text"] for entry in gm.get("log").json()["entries"] if entry["kind"] == "said"]
        assert said[: len(acknowledged)] == acknowledged
        assert gm.get("view").json()["exchanges"] == exchanges != []
        assert same_key == key


@pytest.mark.skipif(sys.platform != "linux", reason="The user's data folder is found differently elsewhere")
def test_by_default_it_is_on_loopback_and_keeps_its_data_in_the_users_folder(tmp_path):
    with serving(PROGRAM, tmp_path, XDG_DATA_HOME=str(tmp_path)) as (process, url, _):
        assert url.startswith("http://127.0.0.1:")
        assert httpx.get(f"{url}/healthz").status_code == 200
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    assert (tmp_path / "tablewright" / "campaigns.db").exists()


@pytest.mark.parametrize(("options", "address"), [("", "127.0.0.1"), ("--lan", "0.0.0.0"), ("--host ::1", "::1")])
def test_only_lan_or_host_widens_the_address(tmp_path, monkeypatch, options, address):
    asked = []
    monkeypatch.setattr(server_module, "serve", lambda _, address, *__, **___: asked.append(address))
    tablewright(f"serve {options} --data", tmp_path)
    assert asked == [address]


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert tablewright(f"serve --port {taken.getsockname()[1]} --data", tmp_path).is_refused("another --port")


def test_a_data_folder_or_database_that_cannot_be_used_is_explained(tmp_path):
    (tmp_path / "file").touch()
    assert tablewright("serve --data", tmp_path / "file").is_refused("cannot be used")
    assert tablewright("serve --database nonsense --data", tmp_path).is_refused("sqlite:///campaigns.db")
