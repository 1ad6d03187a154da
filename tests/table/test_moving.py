"""A campaign moves into either kind of database, and out again unchanged."""

from contextlib import closing

import pytest

from tablewright.errors import TablewrightError
from tests.keeping.folders import export, import_, send, start
from tests.support.server import host_in


def test_a_campaign_arrives_whole_or_not_at_all(new_host, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    campaign, store = start(home, "Dr. Müller’s 風", "dark"), new_host().store
    send(home, campaign, "100% “quoted” \\u0000", {"kind": "end-scene"})
    with closing(host_in(home).store) as source:
        file = export(source, campaign)
    with pytest.raises(TablewrightError, match="cut short"):
        import_(store, file[:-9])
    arrived = import_(store, file)
    assert [(each.id, each.name) for each in store.listings()] == [(arrived, "Dr. Müller’s 風")]
    assert (export(store, arrived), store.load(arrived)[1].stored["campaign"]["scene"]) == (file, 2)
