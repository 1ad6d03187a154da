"""A program at the table, as the API's documentation tells one to behave."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.support.tables import PATIENCE_SECONDS


class Feed:
    def __init__(self, socket):
        self.socket = socket

    def next(self):
        return json.loads(self.socket.recv(PATIENCE_SECONDS))["entries"]

    def up_to(self, text):
        entries = []
        while text not in [entry["text"] for entry in entries]:
            entries += self.next()
        return entries


class Client:
    def __init__(self, url, token):
        self.url, self.token = url, token
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, route, **query):
        return httpx.get(f"{self.url}/{route}", params=query, headers=self.headers)

    def post(self, route, body):
        return httpx.post(f"{self.url}/{route}", json=body, headers=self.headers)

    def send(self, command):
        return self.post("commands", {"id": str(uuid4()), **command}).raise_for_status().json()

    @contextmanager
    def follow(self, after=""):
        address = f"{self.url.replace('http', 'ws', 1)}/socket?after={after}"
        with connect(address, additional_headers=self.headers, proxy=None) as socket:
            yield Feed(socket)

    def offer(self, kind):
        offers = self.get("offers").json()["offers"]
        return next(offer["command"] for offer in offers if offer["command"]["kind"] == kind and not offer["why_not"])

    def add_seat(self, name):
        return Client(self.url, self.post("seats", {"name": name}).raise_for_status().json()["token"])


def new_campaign(server_url, host_key, game="sotc"):
    """The GM's client."""
    made = Client(f"{server_url}/api/v1", host_key).post("campaigns", {"game": game, "name": "Test"}).json()
    return Client(f"{server_url}/api/v1/campaigns/{made['id']}", made["token"])
