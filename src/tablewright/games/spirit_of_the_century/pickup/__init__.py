"""A campaign before and between games: its setting, the GM's preparation, and how the heroes change."""

from tablewright.games.spirit_of_the_century import setting
from tablewright.games.spirit_of_the_century.pickup import dials
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(dials.ChooseSetting,),
    entities=(setting.Setting,),
    entries=(setting.Weirdness, setting.History),
    helpers=(setting.setting_of, dials.misfits),
)
