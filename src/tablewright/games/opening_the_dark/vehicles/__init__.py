"""Vehicles: speed, maneuvers and stunts, collisions and pursuit."""

from tablewright.engine.topics import Topic
from tablewright.games.opening_the_dark.rides import Band, Vehicle, VehicleModel
from tablewright.games.opening_the_dark.vehicles import collisions, driving, garage, gunnery, pursuit, stunts

TOPIC = Topic(
    commands=(
        driving.Drive,
        pursuit.Evade,
        garage.AddVehicle,
        garage.RemoveVehicle,
        garage.Board,
        collisions.Collide,
        collisions.DamageVehicle,
        gunnery.AttackVehicle,
    ),
    entities=(
        Vehicle,
        collisions.Collision,
        collisions.Control,
        stunts.Stunt,
        driving.Steadying,
        pursuit.Evading,
        gunnery.Shelling,
    ),
    entries=(Band, VehicleModel, collisions.Size, collisions.Direction, stunts.DrivingManeuver),
    helpers=(garage.riders,),
)
