"""Companions, and the stunts that bring followers."""

from tablewright.games.spirit_of_the_century.followers import workspaces
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(entities=(workspaces.Workspace,), entries=(workspaces.Facility, workspaces.Element))
