"""A real server on loopback, in a thread, with dice that a test can load."""

import os
import threading
import time
from collections import deque
from pathlib import Path

from tablewright.dice.sources import SeededDice, read_faces
from tablewright.table.backups import Backups
from tablewright.table.database import file_url, open_database
from tablewright.table.host import Host
from tablewright.table.store import Store
from tablewright.web.app import create_app
from tablewright.web.serving import listen, server_for

HOST_KEY = "the-tests-host-key"


class LoadedDice:
    """Shows the faces that were loaded, in order, and seeded ones when there are none."""

    def __init__(self):
        self._loaded = deque()
        self._fair = SeededDice(0)

    def load(self, faces):
        assert not self._loaded, f"These faces were never thrown: {list(self._loaded)}"
        self._loaded.extend(read_faces(faces))

    def throw(self, die, count):
        return [self._loaded.popleft() if self._loaded else self._fair.throw(die, 1)[0] for _ in range(count)]


def host_on(database, dice=None):
    return Host(Store(open_database(database)), HOST_KEY, dice)


def host_in(folder, dice=None):
    host = host_on(file_url(folder / "campaigns.db"), dice)
    host.backups = Backups(folder / "campaigns.db")
    return host


class Server:
    """Each start shares nothing with the last but the data folder and the port."""

    def __init__(self, folder):
        self.dice = LoadedDice()
        self._folder = folder
        self._port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}"

    def start(self):
        listener = listen("127.0.0.1", self._port)
        self._port = listener.getsockname()[1]
        app = create_app(host_in(self._folder, self.dice))
        self._server = server_for(app)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive()
            time.sleep(0.01)

    def transport_to(self, client):
        """The server's end of a client's socket."""
        transports = [connection.transport for connection in list(self._server.server_state.connections)]
        return next(each for each in transports if each.get_extra_info("peername") == client.getsockname())

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start()


def spin_until_told(path):
    """Stands in for slow odds: it keeps a core busy until the file appears, and answers with its process's id."""
    Path(path).with_suffix(".busy").touch()
    while not Path(path).exists():
        pass
    return str(os.getpid())
