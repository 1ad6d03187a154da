"""Sheets and cards, read back from the PDF."""

import re
from functools import cache
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

import httpx
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tablewright.engine.game import Game
from tablewright.errors import Refusal
from tablewright.files.printing import cards_pdf, sheet_pdf
from tests.files import print_casts as casts
from tests.files.print_casts import HERO, hero_of
from tests.support.scenes import Scene, role
from tests.support.server import HOST_KEY

GAMES = ["sotc", "action", "dark", "exploits"]
MARKUP = ['#panic("x")', "*a* _b_ $c$ @d <e> //f", "= `g` \\u{68} -- 'i' ~ [j"]


@cache
def table(game):
    return casts.CASTS[game]()


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def squeezed(words):
    """Where lines break and how wide a gap is are the layout's business."""
    return re.sub(r"\s", "", words)


class Run(NamedTuple):
    """Text on one line. Its width is a lower bound, good for wide letters."""

    text: str
    left: float
    baseline: float
    size: float

    @property
    def right(self):
        return self.left + 0.8 * self.size * len(self.text)

    def overlaps(self, other):
        level = abs(self.baseline - other.baseline) < 0.8 * self.size
        return level and self.left < other.right and other.left < self.right


class Printed:
    def __init__(self, pdf):
        self.pages, self.runs, self.text = pages(pdf), [], ""
        for page in self.pages:
            self.runs.append([])
            self.text += squeezed(page.extract_text(visitor_text=self._note))

    def _note(self, text, outer, inner, font, size):
        self.runs[-1].append(Run(text.strip(), inner[4] * outer[0] + outer[4], inner[5] * outer[3] + outer[5], size))

    def lacks(self, *phrases):
        return [phrase for phrase in phrases if squeezed(phrase) not in self.text]


def sheet(scene, seat="Ann", name=HERO):
    return Printed(sheet_pdf(scene.view(seat), scene.sheet(name).id, "a4"))


def card(scene, seat="Ann", name=HERO):
    return Printed(cards_pdf(scene.view(seat), [scene.sheet(name).id], "a4"))


def test_a_pulp_heros_sheet():
    # Fair Endurance adds one box and Good Resolve two. Refresh is a point for each of eleven aspects.
    assert not sheet(table("sotc")).lacks(
        "HEALTH 1 2 3 4 5 6 COMPOSURE 1 2 3 4 5 6 7 CONSEQUENCES",
        "11 REFRESH",
        "Superb (+5) Pilot Great (+4) Guns Alertness Good (+3)",
        "Barnstormer Any gap",
        "Owl Goggles Fair (+2) Upgrade (Alertness +2, at night); Rugged",
        "Pip Average (+1)",
        "The Eyrie",
    )


def test_a_card_of_minions():
    # Four to six minions have +2.
    assert not card(table("sotc"), "GM", "Deckhands").lacks("6 × Fair (+2)", "+2 for numbers")


@pytest.mark.parametrize("state", [{}, {"stunned": 1, "fray": {"prone": True}}], ids=["standing", "floored"])
def test_an_action_heros_sheet_has_the_numbers_of_someone_at_rest(state):
    # STR 4, REF 8, HLT 6, INT 6, WIL 6: DEF 10 + 8, INI 14 / 2, TGH 10 / 2, LIF 18 + 12, MOV 8 + 10 / 2.
    # Driving is 3 bought, 2 free and 3 from its group. Half of LIF is 15, and STR 4 punches for 2d6.
    assert not sheet(casts.action(**state)).lacks(
        *("DEF 18", "INI 7", "TGH 5", "LIF 30", "MOV 13", "a blow of 16 or more"),
        *("Driving REF 8 +16", ".32 revolver +12 2d6", "Punch +13 2d6", "Leather stops 6"),
        *("Ally (Uncle Rui) Convenience Someone will help", "Tool roll 2.5 kg", "Rolled her first car"),
    )


def test_an_occultists_sheet():
    # Dexterity 3 with Wisdom 4, with Dodge 2 and with Melee Weapons 3; Thaumaturgy 4 with Fire 4.
    assert not sheet(table("dark")).lacks(
        *("INITIATIVE d10+7", "DODGE 5", "Sword cane 6", "casts with 8 dice; Nemesis: Water"),
        *("DICE 0 −1 −2 −3 −4 −5 −6 −7", "Ember hung", "Mind Control 1 One order", "Phobia: deep water"),
        *("Allies: The night porter 2", "Knowledge (arcane lore) 4", "designed by Malcolm Sheppard"),
    )


def test_a_diceless_heros_sheet():
    # An expert has three points of free effort, and Agility +1 lifts Fitness +2 to +3.
    assert not sheet(table("exploits")).lacks(
        *("+2 Fitness", "Firearms fitness expert +3 3", "Agility +1 Fitness at +3", "9mm or .45 Firearms 3 injury"),
        *("bruised sprained −1 wounded −2 maimed −3 incapacitated", "Never leaves a partner", "a cancelled warrant"),
        "Politically Incorrect Games is not responsible",
    )


def test_a_live_card_has_fields_and_injury_but_no_aspects_or_fatigue():
    printed = card(table("live"))
    assert not printed.lacks("Law Enforcement", "EXPERIENCE 3", "wounded −2", "Bare hands 1 injury", "doubles it")
    assert printed.lacks("Luck", "dazed") == ["Luck", "dazed"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_rich_sheet_or_a_blank_takes_two_pages_at_most_and_four_opponents_one(game, paper, points):
    view = table(game).view()
    opponents = [each for each in view.figures() if each.side == "opposition"][:4]
    cards = cards_pdf(view, [each.id for each in opponents], paper)
    assert not Printed(cards).lacks(*(each.name for each in opponents))
    for pdf, most in ((sheet_pdf(view, hero_of(table(game)), paper), 2), (sheet_pdf(view, None, paper), 2), (cards, 1)):
        sizes = [(round(page.mediabox.width), round(page.mediabox.height)) for page in pages(pdf)]
        assert set(sizes) == {points}
        assert len(sizes) <= most


@pytest.mark.parametrize(
    ("game", "listed"),
    [("sotc", "Sleight of Hand"), ("action", "Lip Reading"), ("dark", "Sense Motive"), ("exploits", "Parapsychology")],
)
def test_a_blank_sheet_lists_the_skills_and_nobodys_name(game, listed):
    assert Printed(sheet_pdf(table(game).view("Ann"), None, "a4")).lacks("NAME", listed, HERO) == [HERO]


def test_a_blank_sheet_follows_the_campaigns_options():
    def lacking(game):
        return Printed(sheet_pdf(table(game).view(), None, "a4")).lacks("Dementia", "Combat Pilot")

    assert (lacking("exploits"), lacking("live")) == (["Combat Pilot"], ["Dementia"])


@pytest.mark.parametrize("game", GAMES)
def test_what_people_type_prints_as_typed(game):
    name, concept, journal = MARKUP[0], f"Inês Müller, Łódź, Ελένη, Жанна {MARKUP[1]}", MARKUP[2]
    scene = casts.CASTS[game](name=name, concept=concept, journal=journal)
    for printed in (sheet(scene, name=name), card(scene, name=name)):
        assert not printed.lacks(name, concept, journal)


LONG_PLACES = {
    "sotc": lambda word, text: {
        "aspects": [word],
        "stunts": [{"stunt": "personal-gadget", "detail": text}, "animal-companion"],
    },
    "action": lambda word, text: {"gear": [{"name": word[:60]}] * 2, "background": text, "social_class": word[:80]},
    "dark": lambda word, text: {
        "persona": word,
        "backgrounds": [{"background": "allies", "options": [], "detail": text}],
    },
    "exploits": lambda word, text: {"principles": [{"type": "code", "name": word}], "notes": {"gear": text}},
}


def overlong(game):
    word, text = "Ж" * 200, " ".join(f"w{number:03}" for number in range(400))
    journal = "\n".join(f"Note {line}." for line in range(90))
    return casts.CASTS[game](name="Щ" * 60, concept=word, journal=journal, **LONG_PLACES[game](word, text))


@pytest.mark.parametrize("game", GAMES)
def test_long_text_flows_on_and_a_long_word_is_broken(game):
    scene = overlong(game)
    printed = sheet(scene, name="Щ" * 60)
    assert not printed.lacks(*(f"w{number:03}" for number in range(400)), *(f"Note {line}." for line in range(90)))
    for each in (printed, card(scene, name="Щ" * 60)):
        assert each.text.count("Ж") >= 320
        for runs in ([run for run in page if set(run.text) == {"Ж"}] for page in each.runs):
            assert all(run.left > 30 and run.right < 565 and 55 < run.baseline < 812 for run in runs)
            assert not any(one.overlaps(other) for one, other in combinations(runs, 2))
    assert any(set(run.text) == {"Ж"} for run in printed.runs[0])


def test_a_secret_aspect_and_a_hidden_follower_are_not_in_another_players_print():
    scene = casts.sotc()
    assert sheet(scene, "Bo").lacks("Łódź", "Pip") == ["Łódź"]
    assert not sheet(scene, "Ann").lacks("Łódź")
    scene.do("GM", "manage-character", character="Pip", seat="the GM", shown="nothing")
    assert sheet(scene, "Bo").lacks("Pip") == card(scene, "Bo").lacks("Pip") == ["Pip"]
    assert not sheet(scene, "GM", "Pip").lacks("Pip")
    # The GM prints a player's sheet in order to hand it over.
    assert sheet(scene, "GM").lacks("Łódź", "Pip") == ["Pip"]


def test_bad_requests_say_what_is_wrong():
    scene = Scene("sotc", role("Jet", "Ann"), role("Ape", shown="name"), role("Lurker", shown="nothing"))
    view = scene.view("Ann")
    with pytest.raises(Refusal, match="keeps the sheet of Ape closed"):
        sheet(scene, name="Ape")
    with pytest.raises(Refusal, match="no such character"):
        card(scene, name="Lurker")
    with pytest.raises(Refusal, match="Choose a4 or letter"):
        sheet_pdf(view, None, "foolscap")
    with pytest.raises(Refusal, match="nobody"):
        cards_pdf(view, [], "a4")


def test_a_game_with_no_layout_gets_a_plain_sheet_of_its_values(monkeypatch, tmp_path):
    scene = Scene("sotc", role("Jet", "Ann", fate_points=7, skills={"guns": 3}, grit=2, health=[2]))
    game = type(scene.view().game)
    monkeypatch.setattr(game, "printout", Game.printout)
    monkeypatch.setattr(game, "folder", tmp_path)
    for printed in (sheet(scene, name="Jet"), card(scene, name="Jet")):
        assert printed.lacks("Jet", "Fate points 7", "Guns 3", "Health marked box 2", "Grit") == ["Grit"]
    assert Printed(sheet_pdf(scene.view(), None, "a4")).lacks("Guns", "Guns 0") == ["Guns 0"]


def test_the_routes_keep_to_the_seat_and_name_the_file_safely(server):
    with httpx.Client(base_url=server.url, follow_redirects=True) as gm, httpx.Client(follow_redirects=True) as ann:
        gm.get("/", params={"key": HOST_KEY})
        page = gm.post("/table", data={"game": "sotc"})
        hero = re.search(r"print/sheet/(\w+)", page.text)[1]
        invitation = re.search(r'id="invitation-link" href="([^"]+)"', page.text)[1]
        seat = ann.post(invitation, data={"name": "Ann"}).url

        def send(id, **command):
            gm.post(f"{page.url}/commands", json={"id": id, **command}).raise_for_status()

        send("0", kind="correct", entity=hero, value="side", to="party")
        send("1", kind="correct", entity=hero, value="name", to='../"Inês"; Łódź')
        assert ann.get(f"{seat}/print/sheet/{hero}").headers["content-disposition"] == (
            "attachment; filename=\"Ines-odz-sheet.pdf\"; filename*=UTF-8''In%C3%AAs-%C5%81%C3%B3d%C5%BA-sheet.pdf"
        )
        send("2", kind="manage-character", character=hero, shown="name")
        for path in (f"sheet/{hero}", f"card/{hero}"):
            refused = ann.get(f"{seat}/print/{path}")
            assert (refused.status_code, refused.json()["code"]) == (403, "forbidden")
        assert Printed(ann.get(f"{seat}/print/cards/party").content).lacks("Łódź") == ["Łódź"]
        send("3", kind="manage-character", character=hero, shown="nothing")
        assert not Printed(gm.get(f"{page.url}/print/cards/party").content).lacks("Łódź")
        assert ann.get(f"{page.url}/print/blank").status_code == 401
        assert ann.get(f"{seat}/print/blank?paper=a5").status_code == 400


def test_a_player_and_the_gm_print_from_the_page(room):
    def download(person, label):
        with person.page.expect_download() as started:
            person.page.get_by_role("link", name=label).click()
        return Printed(started.value.path().read_bytes())

    gm = room.open_table("Spirit of the Century")
    ann = room.join("Ann", "Odile Marchetti")
    ann.open_sheet("Odile Marchetti")
    ann.sheet.locator("footer").get_by_text("Print", exact=True).click()
    printed = download(ann, "Sheet, Letter")
    assert (printed.lacks("The Mail Goes Through"), printed.pages[0].mediabox.width) == ([], 612)
    ann.tap("Menu", ann.page)
    expect(ann.page.get_by_role("link", name="Blank sheet, A4")).to_be_visible()
    expect(ann.page.get_by_role("link", name="Opposition cards, A4")).to_have_count(0)
    ann.looks_right("print")
    gm.tap("Menu", gm.page)
    assert not download(gm, "Opposition cards, A4").lacks("Baroness Quill", "Stoker Grell")
