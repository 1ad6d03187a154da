"""A real PostgreSQL in a temporary folder. It listens on a socket there, and on no network."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

PASSWORD = "the-tests-database-password"


def programs():
    """Their folder. Without them a test is skipped, unless the environment says that it must run."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debians[-1] if debians else None)
    if initdb is None or os.name == "nt":
        give_up = pytest.fail if os.environ.get("TABLEWRIGHT_REQUIRE_POSTGRESQL") else pytest.skip
        give_up("PostgreSQL's initdb is not on the PATH, or this is Windows.")
    return Path(initdb).resolve().parent


class Cluster:
    def __init__(self, folder):
        self._programs, self._folder, self._numbers = programs(), folder, count()
        # PostgreSQL refuses to run as root.
        self._how = {"cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        (folder / "password").write_text(PASSWORD)
        if self._how["user"]:
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        options = ["--username=host", "--pwfile=password", "--auth=password", "--encoding=UTF8", "--locale=C"]
        initdb = [self._programs / "initdb", "--no-sync", *options, "data"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._how)

    def url(self, database, password=PASSWORD):
        return f"postgresql://host:{password}@/{database}?host={self._folder}&port=5432"

    def new_database(self):
        """A schema, which is as empty as a database and takes hundreds fewer files."""
        name = f"test{next(self._numbers)}"
        self.run(f"CREATE SCHEMA {name}")
        return f"{self.url('postgres')}&options=-csearch_path={name}"

    def run(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def start(self):
        import psycopg

        settings = ["-k", self._folder, "-p", "5432", "--listen_addresses=", "--fsync=off"]
        with (self._folder / "log").open("a") as log:
            command = [self._programs / "postgres", "-D", "data", *settings]
            self._process = subprocess.Popen(command, stderr=log, **self._how)
        give_up = time.monotonic() + 60
        while True:
            try:
                return self.run("SELECT 1")
            except psycopg.OperationalError:
                assert self._process.poll() is None, (self._folder / "log").read_text()
                assert time.monotonic() < give_up
                time.sleep(0.02)

    def stop(self):
        """As a crash would: with no goodbyes, and with recovery to do at the next start."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


@contextmanager
def running_cluster():
    # pytest's own folders are closed to other users, and too deep for a socket's path.
    with TemporaryDirectory(prefix="postgresql-") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
