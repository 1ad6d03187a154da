"""Vehicles and chases."""

from tablewright.games.spirit_of_the_century.chases import (
    catalogues,
    chase,
    driving,
    exchanges,
    pursuit,
    racing,
    starting,
    vehicles,
)
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(
    commands=(
        starting.StartChase,
        starting.JoinChase,
        starting.ChangeSeats,
        starting.LeaveChase,
        starting.HitVehicle,
        starting.EndChase,
        exchanges.Lead,
        pursuit.SendCars,
        pursuit.PlayTrick,
        racing.StartRace,
    ),
    entities=(
        exchanges.RunningChase,
        chase.Ride,
        chase.Pursuit,
        driving.Driving,
        exchanges.ChaseExchange,
        exchanges.RoadHazard,
        racing.Race,
    ),
    entries=(catalogues.Vehicle, catalogues.VehicleType, catalogues.Trick, catalogues.Perk),
    helpers=(chase.chase_in, vehicles.guns_on, vehicles.speed_of),
)
