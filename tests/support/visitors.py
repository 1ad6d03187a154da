"""The application without a network, and the browsers and programs that visit it."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

from fastapi.routing import iter_route_contexts
from starlette.routing import Mount
from starlette.testclient import TestClient

from tablewright.web.app import create_app
from tests.support.server import HOST_KEY, host_in

HTML = {"Accept": "text/html"}


@contextmanager
def site_in(folder, dice=None, **addresses):
    """It keeps no cookies: each request says whose it carries."""
    folder.mkdir(exist_ok=True)
    with TestClient(create_app(host_in(folder, dice), **addresses), "http://127.0.0.1", follow_redirects=False) as site:
        site.cookies.jar.set_cookie = lambda _: None
        yield site


def routes_of(site):
    """Every method and path that the application answers, its files apart. A WebSocket's method is "SOCKET"."""
    routes = [each for each in iter_route_contexts(site.app.routes) if not isinstance(each.original_route, Mount)]
    return [(method, each.path) for each in routes for method in each.methods or ["SOCKET"] if method != "HEAD"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@dataclass
class Visitor:
    """One token, sent both as a program's and as a browser's."""

    site: TestClient
    campaign: str
    seat: str
    token: str

    @classmethod
    def as_gm(cls, site, game="sotc", name="Test"):
        made = site.post("/api/v1/campaigns", json={"game": game, "name": name}, headers=bearer(HOST_KEY)).json()
        view = site.get(f"/api/v1/campaigns/{made['id']}/view", headers=bearer(made["token"])).json()
        return cls(site, made["id"], view["you"], made["token"])

    @classmethod
    def seated_by(cls, site, response):
        """Whom a page's answer has just let in."""
        campaign, seat = response.headers["location"].split("/")[2:4]
        return cls(site, campaign, seat, re.match(r"[^=]+=([^;]+)", response.headers["set-cookie"])[1])

    @property
    def cookie(self):
        return {"Cookie": f"tablewright-seat-{self.seat}={self.token}"}

    def api(self, method, route, **options):
        return self.site.request(
            method, f"/api/v1/campaigns/{self.campaign}/{route}", headers=bearer(self.token), **options
        )

    def page(self, route="", method="GET", headers=HTML, **options):
        return self.site.request(
            method, f"/table/{self.campaign}/{self.seat}{route}", headers=self.cookie | headers, **options
        )

    def socket(self, **headers):
        return self.site.websocket_connect(f"/table/{self.campaign}/{self.seat}/socket", headers=self.cookie | headers)

    def api_socket(self):
        return self.site.websocket_connect(f"/api/v1/campaigns/{self.campaign}/socket", headers=bearer(self.token))

    def tries(self, kind, /, **keys):
        return self.api("POST", "commands", json={"id": str(uuid4()), "kind": kind, **keys})

    def send(self, kind, /, **keys):
        return self.tries(kind, **keys).raise_for_status().json()

    def view(self):
        return self.api("GET", "view").raise_for_status().json()

    def add_seat(self, name):
        made = self.api("POST", "seats", json={"name": name}).raise_for_status().json()
        return Visitor(self.site, self.campaign, made["id"], made["token"])

    def take_a_character(self, **keys):
        free = next(each["id"] for each in self.view()["characters"] if each["side"] == "party" and not each["seat"])
        self.send("take-character", character=free, **keys)
        return free
