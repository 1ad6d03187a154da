"""Fights: the order of actions, attacks and defences, grappling, gunfire and cover."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.combat import attacks, defences, exchanges, initiative, positions, readying

TOPIC = Topic(
    commands=(
        attacks.MakeAttack,
        attacks.Strafe,
        positions.Move,
        positions.Escape,
        positions.Release,
        readying.Equip,
        readying.Reload,
        readying.Aim,
        readying.Delay,
        readying.Interrupt,
    ),
    entities=(initiative.Initiative, exchanges.Attack, positions.Shelter, positions.Escaping),
    entries=(defences.Defence,),
    helpers=(readying.weapon_line, readying.armor_line, positions.clinch_of),
)
