"""Taps, as the page itself counts them."""

from contextlib import contextmanager

from tests.support.server import HOST_KEY

# Choosing from a list or typing is work too. Session storage outlasts a change of page.
COUNTER = """
const count = () => sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
addEventListener("pointerdown", count, true);
addEventListener("input", ({ target }) => target.matches("[type=checkbox], [type=radio]") || count(), true);
"""


def at_the_home_page(room):
    """The host, alone on a phone whose taps are counted."""
    solo = room.arrive("solo")
    solo.context.add_init_script(COUNTER)
    solo.page.goto(f"{room.server.url}/?key={HOST_KEY}")
    return solo


def taps_by(person):
    """Since this was last asked."""
    return person.page.evaluate("() => { const taps = sessionStorage.taps; sessionStorage.taps = 0; return +taps }")


@contextmanager
def taps(person, count):
    taps_by(person)
    yield
    assert taps_by(person) == count
