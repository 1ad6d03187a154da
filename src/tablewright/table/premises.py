"""Where campaigns are kept, and opening that place safely: one server at a time, and a backup before any migration."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from tablewright.table import copies
from tablewright.table.backups import Backups, failing_as
from tablewright.table.database import file_url, known_revisions, open_database, sqlite_file
from tablewright.table.host import Host, open_host
from tablewright.table.locks import sole_use
from tablewright.table.store import Store


class Premises:
    """`file` and `backups` are None for PostgreSQL, which servers share and which has backups of its own."""

    def __init__(self, folder: Path | None, database: str | None = None) -> None:
        self.folder = folder or user_data_path("tablewright", appauthor=False)
        self._address = database or file_url(self.folder / "campaigns.db")
        self._database = database
        self.file = sqlite_file(self._address)
        self.backups = Backups(self.file) if self.file else None

    @property
    def has_database(self) -> bool:
        with failing_as(f"The data folder {self.folder} cannot be used"):
            return self.file is None or self.file.exists()

    def make_folder(self) -> None:
        with failing_as(f"The data folder {self.folder} cannot be used"):
            if not self._database:
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def open_store(self) -> Store:
        """For a command that works beside any server. It leaves the schema alone while one is running."""
        self.make_folder()
        with ExitStack() as held:
            if self.file and self._outdated():
                held.enter_context(sole_use(self.file, "It is an older version: stop it, and try again."))
                self._back_up_if_outdated()
            return Store(open_database(self._address))

    @contextmanager
    def hosting(self) -> Iterator[Host]:
        self.make_folder()
        with ExitStack() as held:
            if self.file:
                held.enter_context(sole_use(self.file, "Use that one, or stop it, or give another --data folder."))
                self._back_up_if_outdated()
            host = open_host(self.folder, self._database)
            host.backups = self.backups
            held.callback(host.store.close)
            if self.backups:
                held.enter_context(self.backups.on_schedule())
            yield host

    def _outdated(self) -> bool:
        if self.file is None or not self.has_database:
            return False
        with failing_as("The campaign database cannot be used"):
            return copies.revision(self.file) in known_revisions()[1:]

    def _back_up_if_outdated(self) -> None:
        if self.backups and self._outdated():
            self.backups.make("before-upgrade")
