"""The `tablewright` command: in this process for speed, or as a server process of its own."""

import io
import json
import os
import re
import shlex
import subprocess
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from tablewright.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    def is_refused(self, saying):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return saying in self.err


def tablewright(line, *more):
    out, err, status = io.StringIO(), io.StringIO(), 0
    with patch("sys.argv", ["tablewright", *shlex.split(line), *map(str, more)]), redirect_stdout(out):
        try:
            with redirect_stderr(err):
                main()
        except SystemExit as stop:
            status = stop.code or 0
    return Outcome(status, out.getvalue(), err.getvalue())


@contextmanager
def serving(program, folder, *options, **environment):
    """Yields the process, its address and its host key. It is killed at the end, with no chance to tidy up."""
    command = [*program, "serve", "--port", "0", "--no-browser", *options]
    env = {**os.environ, "TABLEWRIGHT_HOST_KEY": "", **environment}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder, env=env) as process:
        try:
            link = next(found for line in process.stdout if (found := re.search(r"(http://\S+)/\?key=(\S+)", line)))
            yield process, *link.groups()
        finally:
            process.kill()
