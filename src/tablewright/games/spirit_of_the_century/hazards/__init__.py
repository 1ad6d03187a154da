"""Falls, fire, poison and explosions."""

from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic()
