"""The API's socket, against one real server."""

import socket
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from tablewright.table import live, recent
from tablewright.web import sockets
from tests.support.api import Client, new_campaign
from tests.support.server import HOST_KEY, Server
from tests.support.tables import PATIENCE_SECONDS, say


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    server.start()
    yield server
    server.stop()


@pytest.fixture
def gm(server):
    return new_campaign(server.url, HOST_KEY)


def closing_words(feed):
    with pytest.raises(ConnectionClosed) as caught:
        feed.next()
    return caught.value.rcvd.code, caught.value.rcvd.reason


def test_each_seat_is_sent_its_own_log_and_no_hint_of_a_secret(gm):
    ann = gm.add_seat("Ann")
    with ann.follow() as ann_hears, gm.follow() as gm_hears:
        assert ann_hears.next() == ann.get("log").json()["entries"]
        gm_hears.next()
        secret = gm.send({**say("Trap"), "audience": "gm"})["entries"]
        assert gm_hears.next() == secret
        public = gm.send(say("Hello"))["entries"]
        assert ann_hears.next() == gm_hears.next() == public


def test_a_socket_reads_on_from_its_cursor_in_pages_from_the_store(gm, monkeypatch):
    monkeypatch.setattr(recent, "KEPT", 2)
    monkeypatch.setattr(live, "LOG_PAGE", 3)
    entries = [gm.send(say(str(number)))["entries"][0] for number in range(8)]
    with gm.follow(after=entries[0]["id"]) as feed:
        assert [feed.next() for _ in range(3)] == [entries[1:4], entries[4:7], entries[7:]]
    with gm.follow(after=entries[-1]["id"]) as feed:
        assert feed.next() == []


def test_a_refusal_closes_the_socket_with_its_status_and_code(gm):
    with Client(gm.url, "wrong").follow() as feed:
        assert closing_words(feed) == (4401, "unauthorized")
    with gm.follow(after="made-up") as feed:
        assert closing_words(feed) == (4400, "bad-cursor")
    ann = gm.add_seat("Ann")
    with ann.follow() as feed:
        feed.next()
        gm.post(f"seats/{ann.get('view').json()['you']}/tokens", {}).raise_for_status()
        assert closing_words(feed) == (4401, "unauthorized")


@contextmanager
def never_reading(server, client):
    """A socket with the smallest buffers at both ends, as a phone's has once it is out of reach."""
    address = urlsplit(client.url)
    upgrade = (
        f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}=="
    )
    with socket.socket() as link:
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        link.connect((address.hostname, address.port))
        head = f"GET {address.path}/socket HTTP/1.1\r\nHost: {address.netloc}\r\nAuthorization: Bearer {client.token}"
        link.sendall(f"{head}\r\n{upgrade}\r\n\r\n".encode())
        assert link.recv(12) == b"HTTP/1.1 101"
        transport = server.transport_to(link)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        transport.set_write_buffer_limits(1000)
        yield transport


def talk(gm, feed, lines):
    for number in range(lines):
        assert gm.send(say(str(number), "風" * 900))["entries"] == feed.next()


def test_a_stalled_client_holds_up_nobody_and_nothing_piles_up_for_it(server, gm, monkeypatch):
    monkeypatch.setattr(sockets, "STALL_SECONDS", 3600)
    with never_reading(server, gm.add_seat("Ann")) as stalled, gm.follow() as feed:
        feed.next()
        talk(gm, feed, 15)
        assert not stalled.is_closing()
        assert 1000 < stalled.get_write_buffer_size() < 1000 + 2 * len("風".encode() * 1000)


def test_a_stalled_client_is_cut_off(server, gm, monkeypatch):
    monkeypatch.setattr(sockets, "STALL_SECONDS", 0.05)
    with never_reading(server, gm.add_seat("Ann")) as stalled, gm.follow() as feed:
        feed.next()
        talk(gm, feed, 8)
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not stalled.is_closing():
            assert time.monotonic() < give_up
            time.sleep(0.01)
