"""Dealing with people: reading them, impressing them, fooling them."""

from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic()
