"""Falls, fire, poison and explosions."""

from tablewright.games.spirit_of_the_century.hazards import (
    blasts,
    bombs,
    falls,
    fire,
    handling,
    poison,
    standing,
    throwing,
)
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        falls.Fall,
        fire.StartFire,
        poison.GivePoison,
        poison.DetectPoison,
        blasts.SetOffBlast,
        bombs.PlantBomb,
        bombs.Detonate,
        bombs.CarryHairTrigger,
        throwing.ThrowBomb,
        handling.ThrowBack,
        handling.Disarm,
        handling.Smother,
        standing.PressHazard,
        standing.EndHazard,
    ),
    entities=(
        falls.Falling,
        fire.Fire,
        poison.Poison,
        poison.Poisoning,
        poison.Detecting,
        blasts.TakingCover,
        bombs.Bomb,
        bombs.FuseCheck,
        bombs.HairTrigger,
        throwing.Throwing,
        throwing.Diving,
        handling.Disarming,
    ),
    entries=(falls.Height, fire.Intensity, poison.PoisonKind, blasts.Explosive, bombs.Fuse),
    helpers=(standing.hazards_in,),
)
