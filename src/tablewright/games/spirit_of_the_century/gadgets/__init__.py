"""Gadgets and artifacts, workspaces, and buying things."""

from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic()
