"""What a separate package needs to add a rule set. docs/new-game.md lists what is promised of each name."""

from tablewright.engine.catalogue import Entry
from tablewright.engine.characters import Character
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.game import Game
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.throws import Handful
from tablewright.engine.totals import Total
from tablewright.engine.turns import Conflict, require_turn, set_order, spend_turn, target_choice
from tablewright.engine.views import View

__all__ = [
    "Character",
    "CharacterCommand",
    "Choice",
    "Conflict",
    "Draft",
    "Entry",
    "Game",
    "Handful",
    "Offer",
    "Pick",
    "Preview",
    "Total",
    "View",
    "require_turn",
    "set_order",
    "spend_turn",
    "target_choice",
]
