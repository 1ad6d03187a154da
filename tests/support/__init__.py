"""What the tests share: a table driven by names, random play, a real server, and a browser's view of it."""

import pytest

pytest.register_assert_rewrite("tests.support.browsing", "tests.support.command_line", "tests.support.scenes")
