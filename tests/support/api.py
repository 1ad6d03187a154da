"""A program at the table, as the API's documentation tells one to behave."""

from uuid import uuid4

import httpx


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

    def offer(self, kind):
        offers = self.get("offers").json()["offers"]
        return next(offer["command"] for offer in offers if offer["command"]["kind"] == kind and not offer["why_not"])

    def add_seat(self, name):
        return Client(self.url, self.post("seats", {"name": name}).raise_for_status().json()["token"])


def new_campaign(server_url, host_key, game="sotc"):
    """The GM's client."""
    made = Client(f"{server_url}/api/v1", host_key).post("campaigns", {"game": game, "name": "Test"}).json()
    return Client(f"{server_url}/api/v1/campaigns/{made['id']}", made["token"])
