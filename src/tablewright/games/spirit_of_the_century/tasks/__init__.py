"""Skill tasks: their data, the code that runs them, and the routines of those that need one."""

from tablewright.games.spirit_of_the_century.tasks import catalogue, rolling
from tablewright.games.spirit_of_the_century.topics import Topic

TOPIC = Topic(commands=(rolling.TryTask,), entities=(rolling.TaskRoll,), entries=(catalogue.Task,))
