"""The desks that every game has: `templates/desks/ID.html`, shown in place of a sheet."""

from tablewright.engine.game import Desk

COMMON_DESKS = (
    Desk(id="scenes", name="Scenes", gm_only=True),
    Desk(id="library", name="Opponents", gm_only=True),
    Desk(id="handouts", name="Handouts"),
    Desk(id="set-up", name="Set-up", gm_only=True),
    Desk(id="house", name="House rules and packs", gm_only=True),
    Desk(id="night", name="End of the night"),
    Desk(id="rules", name="Look up a rule"),
)
