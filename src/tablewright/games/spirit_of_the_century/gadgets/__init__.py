"""Gadgets and artifacts: designing, building, improving, buying and mending them."""

from tablewright.games.spirit_of_the_century.gadgets import (
    allowances,
    buying,
    catalogues,
    designing,
    devices,
    fitting,
    keeping,
    repairs,
    toys,
    workshop,
    writing,
)
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        designing.DesignGadget,
        fitting.AddImprovement,
        fitting.RemoveImprovement,
        keeping.DamageGadget,
        keeping.LoseGadget,
        keeping.RecoverGadget,
        keeping.GiveGadget,
        keeping.ScrapGadget,
    ),
    entities=(devices.Gadget, repairs.MakingDo, toys.Toy),
    entries=(catalogues.Improvement, catalogues.Weapon, catalogues.Technology, catalogues.SampleGadget),
    helpers=(
        allowances.gadget_allowances,
        buying.days_to_find,
        devices.gadgets_of,
        workshop.hours_to_build,
        workshop.hours_to_improve,
    ),
    writers={"gear": writing.write_gear},
)
