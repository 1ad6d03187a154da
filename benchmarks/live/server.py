"""One server on loopback, which prints its port. It ends when whoever started it closes its input, or dies."""

import os
import sys
import threading
from pathlib import Path


def tablewright(folder: Path) -> None:
    from tablewright.dice.sources import SeededDice
    from tablewright.table.database import file_url, open_database
    from tablewright.table.host import Host
    from tablewright.table.store import Store
    from tablewright.web import serving
    from tablewright.web.app import create_app

    class Replaying(Host):
        def dice_for(self, campaign: str) -> SeededDice:
            return SeededDice(0)

    app = create_app(Replaying(Store(open_database(file_url(folder / "campaigns.db"))), "unused"))
    listener = serving.listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    serving.run(app, listener)


def floor(folder: Path) -> None:
    """It imports nothing of Tablewright's, which would count towards its memory."""
    import socket

    import uvicorn

    from benchmarks.live.floor import floor_app

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(floor_app(folder), access_log=False, log_level="warning")).run([listener])


if __name__ == "__main__":
    threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
    {"floor": floor, "tablewright": tablewright}[sys.argv[1]](Path(sys.argv[2]))
