"""Hypothesis strategies for dice notation, and the settings that keep them seeded and quick."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def written(template, *parts):
    return st.builds(template.format, *parts)


def words(text):
    return st.sampled_from(text.split())


def run_of(pieces, most):
    return st.lists(pieces, max_size=most).map("".join)


face = st.integers(1, 3)
by_face = written("{}{}", words("= >= <="), face)
cut = written("{}{}", words("kh kl dh dl"), st.integers(0, 3))
keep = cut | cut | written("{}{}", words("k d"), by_face) | words("k(h1,l1) d(h1,1)")
modifier = st.one_of(
    keep,
    written("{}{}", words("ro rr ! !! !p xo ra &!"), by_face),
    words("! !! !p rol1 roh2 eh1 rah1 ro(1,3) min2 max2"),
)
scoring = st.just("") | words("cs>=2 cs=1 cs>=3df cs>=2f1 cf=1 even odd sf df=1 ms>3 ms<3 sd")
plain_dice = written("{}d{}", st.integers(0, 3), words("2 3 4 F"))
dice = written("{}{}{}", plain_dice | words("(1d2)d3 2d(1d2+2)"), run_of(modifier, 2), scoring)
mixed = written("{{{}{}+{}}}{}{}", plain_dice, run_of(modifier, 1), words("1d3 1d4+1"), keep, scoring)


def _combined(inner):
    return st.one_of(
        written("{} {} {}", inner, words("+ + - - * / // % vs vs< vs="), inner),
        written("{}({})", words("floor ceil round abs trunc -"), inner),
        written("{}({},{})", words("min max rem"), inner, inner),
        written("{{{},{}}}{}{}", inner, inner, run_of(keep, 2), scoring),
    )


small_rolls = st.recursive(dice | dice | mixed | words("2 3 0.5"), _combined, max_leaves=2)
"""Rolls of so few and such small dice that brute force can keep up."""

any_rolls = st.recursive(dice | mixed | words("2 3 0.5 d% 4d6kh3 2d20[a]"), _combined, max_leaves=5)

_PIECES = (
    "d d6 3d6 dF d% 1 2 0 20 999 . + - * / // % ** ( ) { } [ ] , # k kh kl p dl r ro rr ra e x xo ! !! !p & cs cf "
)
_PIECES += "df sf f ms min max mi s sd even each > < >= = != vs h l floor( max( adv /r !rr − × ３ ≥"
jumbles = run_of(words(_PIECES) | st.just(" ") | st.characters(), 10)
"""Text that is often nearly a roll."""
