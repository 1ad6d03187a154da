"""Vehicles and chases."""

from tablewright.games.spirit_of_the_century.chases import catalogues
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(entries=(catalogues.Vehicle, catalogues.VehicleType, catalogues.Trick, catalogues.Perk))
