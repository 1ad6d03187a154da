"""A night's recap, as Markdown."""

from markdown_it import MarkdownIt


def recap(visitor, **query):
    return visitor.page("/recap", headers={}, params=query)


def test_the_players_version_has_what_everyone_saw_and_the_gms_has_the_rest(gm, ann):
    ann.send("say", text="We go in.")
    ann.send("say", text="I pocket the key.", audience="gm")
    gm.send("add-character", ready_made="automaton", shown="nothing")
    gm.send("prepare-scene", name="The vault")
    players, secrets = recap(ann).text, recap(gm, version="gm").text
    assert players == recap(gm).text
    assert players.startswith("# Test: night 1\n")
    assert "## Scene 1\n\n> Midnight on the mooring tower." in players
    assert "- **Ann:** We go in.\n" in players
    for secret in ("- **Ann:** I pocket the key. *(secret)*", "- Brass Porter\n", "- The vault\n"):
        assert secret in secrets
    assert not any(word in players for word in ("pocket", "Brass", "vault"))
    assert recap(ann, version="gm").status_code == 403


def test_each_night_has_its_own_and_what_was_undone_is_left_out(gm):
    gm.send("say", text="First.")
    gm.send("end-night")
    gm.send("say", text="Second.")
    gm.send("end-night")
    gm.send("undo")
    gm.send("add-character", ready_made="automaton")
    gm.send("undo")
    gm.send("say", text="Still second.")
    first, second = recap(gm, night=1).text, recap(gm).text
    assert ("First." in first, "econd." in first) == (True, False)
    assert second.endswith("*\n\n- **GM:** Second.\n- **GM:** Still second.\n")
    assert recap(gm, night=3).status_code == 404


def test_users_text_stays_text(gm):
    words = "# <b>a</b> *b* _c_ `d` [e](http://f) ![g](h) &amp; ~~i~~ \\ | 1. j"
    gm.send("end-night")
    gm.send("say", text=f"{words}\n\n## k")
    gm.send("prepare-scene", name="1. List", text="- one\n===\n    code")
    gm.send("open-scene", scene=next(each["id"] for each in gm.view()["things"] if each.get("name") == "1. List"))
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse(recap(gm).text)
    runs = [[(part.type, part.content) for part in token.children] for token in tokens if token.children]
    assert next(run for run in runs if ("text", "GM:") in run)[-1] == ("text", f" {words} ## k")
    for line in ("Scene 2: 1. List", "- one", "===", "code"):
        assert [("text", line)] in runs
