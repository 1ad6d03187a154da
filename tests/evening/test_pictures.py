"""Portraits and handouts' pictures."""

from io import BytesIO
from random import Random
from uuid import uuid4

import pytest
from PIL import Image

from tests.support.visitors import Visitor, site_in

GPS, ORIENTATION = 0x8825, 0x0112


def saved(picture, format="PNG", **options):
    picture.save(file := BytesIO(), format, **options)
    return file.getvalue()


RED = saved(Image.new("RGB", (900, 600), "red"))


def put(visitor, subject, data):
    return visitor.page(f"/pictures/{subject}", "POST", {}, params={"id": str(uuid4())}, content=data)


def fetch(visitor, subject):
    return visitor.page(f"/pictures/{subject}", headers={})


def opened(visitor, subject):
    return Image.open(BytesIO(fetch(visitor, subject).raise_for_status().content))


def note(gm):
    gm.send("write-handout", name="Map")
    return next(thing["id"] for thing in gm.view()["things"] if thing.get("name") == "Map")


@pytest.mark.parametrize(
    ("mode", "format"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("P", "GIF"), ("RGBA", "PNG"), ("RGB", "WEBP")]
)
def test_a_portrait_comes_back_as_a_small_square_of_the_same_colour(gm, ann, mode, format):
    hero = ann.take_a_character()
    put(ann, hero, saved(Image.new("RGB", (900, 600), "red").convert(mode), format)).raise_for_status()
    portrait = opened(gm, hero)
    assert (portrait.format, portrait.size) == ("WEBP", (320, 320))
    assert portrait.convert("RGB").getpixel((160, 160)) == pytest.approx((255, 0, 0), abs=8)


def test_a_sixteen_bit_scan_keeps_its_greys(gm):
    put(gm, map := note(gm), saved(Image.new("I;16", (40, 40), 0x8000))).raise_for_status()
    assert opened(gm, map).convert("L").getpixel((5, 5)) == pytest.approx(128, abs=4)


def test_a_photo_is_turned_upright_and_loses_all_but_its_pixels(gm):
    exif = Image.Exif()
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (51.0, 30.0, 0.0)}
    put(gm, map := note(gm), saved(Image.new("RGB", (400, 200)), "JPEG", exif=exif) + b"<script>").raise_for_status()
    assert (opened(gm, map).size, dict(opened(gm, map).getexif())) == ((200, 400), {})
    assert b"<script>" not in fetch(gm, map).content


def test_a_handout_is_shrunk_until_it_fits(gm):
    noise = Image.frombytes("RGB", (900, 900), Random(0).randbytes(900 * 900 * 3))
    put(gm, map := note(gm), saved(noise, "JPEG")).raise_for_status()
    assert 50_000 < len(fetch(gm, map).content) <= 300 * 1024


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG, PNG, WebP or GIF"),
        (b"", "not a JPEG, PNG, WebP or GIF"),
        (RED[:200], "damaged, or was cut short"),
        (saved(Image.new("1", (9000, 9000))), "at most 60 million pixels"),
        (bytes(13 * 1024 * 1024), "at most 12,288 KB"),
    ],
    ids=["svg", "empty", "cut", "pixels", "bytes"],
)
def test_what_is_no_picture_is_refused_and_the_old_one_stays(gm, data, words):
    put(gm, map := note(gm), RED).raise_for_status()
    assert words in put(gm, map, data).json()["message"]
    assert opened(gm, map).size == (900, 600)


def test_a_picture_is_as_secret_as_what_it_shows(gm, ann):
    put(gm, map := note(gm), RED).raise_for_status()
    assert fetch(ann, map).json() == fetch(ann, "nothing").json()
    assert put(ann, map, RED).json() == put(ann, "nothing", RED).json()
    gm.send("show-handout", handout=map)
    assert fetch(ann, map).content == fetch(gm, map).content
    assert put(ann, map, RED).status_code == 403
    assert put(ann, ann.view()["characters"][0]["id"], RED).status_code == 403
    assert gm.tries("set-picture", of=map, data="AAAA").json()["code"] == "unknown-command"


def test_a_picture_survives_a_restart_and_its_removal_can_be_undone(tmp_path):
    with site_in(tmp_path) as site:
        gm = Visitor.as_gm(site)
        put(gm, map := note(gm), RED).raise_for_status()
        gm.send("remove-picture", of=map)
        assert fetch(gm, map).status_code == 404
    with site_in(tmp_path) as gm.site:
        gm.send("undo")
        assert opened(gm, map).size == (900, 600)
