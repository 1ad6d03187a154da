"""Jet flees, with the Ape or a pursuit behind. Dice are blank, so a modifier sets each result."""

from tablewright.games.spirit_of_the_century.chases.chase import Pursuit, Ride, chase_in
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tests.games.spirit_of_the_century.playing import Play
from tests.support.scenes import role


class Road(Play):
    def __init__(self, jet=None, ape=None, *others, **switches):
        super().__init__(role("Jet", "Ann", **jet or {}), role("Ape", **ape or {}), *others, **switches)

    def flee(self, vehicle="truck", **keys):
        keys = keys if "pursuit" in keys else {"pursuer": "Ape", **keys}
        self.gm("sotc.start-chase", leader="Jet", vehicle=vehicle, **keys)
        return self

    def pursue(self, points, vehicle="truck", **cars):
        self.flee(vehicle, pursuit=points, villain="Ape")
        self.gm("sotc.send-cars", **cars)
        return self

    def trick(self, trick, **keys):
        self.gm("sotc.chase-trick", trick=trick, **keys)

    def lead(self, difficulty, thrown="", **keys):
        self.act("Jet", "lead", thrown, difficulty=difficulty, **keys)
        self.keep()
        self.keep()

    def follow(self, name="Ape", choice="press", thrown="", **keys):
        self.say(name, choice, thrown, **keys)
        self.keep()

    def hit(self, ride, stress):
        self.gm("sotc.hit-vehicle", ride=self.ride(ride).id, stress=stress)

    def ride(self, driver):
        return next(each for each in self.view().all(Ride) if each.owner == self.sheet(driver).id)

    def marked(self, driver):
        return sorted(self.ride(driver).vehicle(self.view()).stress)

    def cars(self, name="Pursuers"):
        return self.sheet(name).follower.count

    @property
    def purse(self):
        return self.view().need(Pursuit, "pursuit")

    @property
    def over(self):
        return chase_in(self.view()) is None

    def gadget(self, name):
        return next(each for each in self.view().all(Gadget) if each.name == name)
