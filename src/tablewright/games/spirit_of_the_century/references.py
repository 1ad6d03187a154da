"""How the keys of files and packs name the book's entries, and the limits on what they hold."""

from typing import Annotated

from pydantic import Field

from tablewright.engine.documents.shapes import Named, Names
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH, PARAGRAPH_LENGTH
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.ladder import Rung

LONGEST_LIST = 100


def _rungs(view: View) -> Names:
    return {rung.value: rung.name for rung in view.catalogue[Rung].values()}


Rated = Annotated[int, Named(_rungs, noun="rungs of the ladder", or_else=True), Field(ge=-10, le=40)]
Rolled = Annotated[int, Named(_rungs, noun="rungs of the ladder", or_else=True), Field(ge=-999, le=999)]
"""An effort, which modifiers can take far off the ladder."""
Count = Annotated[int, Field(ge=0, le=99)]
Amount = Annotated[int, Field(ge=-20, le=20)]
Name = Annotated[str, Field(max_length=NAME_LENGTH)]
Line = Annotated[str, Field(max_length=LINE_LENGTH)]
Paragraph = Annotated[str, Field(max_length=PARAGRAPH_LENGTH)]
Sentence = Annotated[str, Field(max_length=3 * LINE_LENGTH)]
SkillOrNone = Annotated[str, Named("skills")]
StuntOrNone = Annotated[str, Named("stunts")]
TimeOrNone = Annotated[str, Named("times")]
SkillId = Annotated[SkillOrNone, Field(min_length=1)]
StuntId = Annotated[StuntOrNone, Field(min_length=1)]
Tags = Annotated[list[Name], Field(max_length=LONGEST_LIST)]
Skills = Annotated[list[SkillId], Field(max_length=LONGEST_LIST)]
Stunts = Annotated[list[StuntId], Field(max_length=LONGEST_LIST)]
