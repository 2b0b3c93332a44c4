"""A caller of gorush's API."""

import os
from urllib.parse import urlencode

from support.waiting import eventually

TOPIC = "com.example.wallet"


def device_token():
    return os.urandom(32).hex()


def ios(*tokens, **fields):
    return {"platform": 1, "tokens": list(tokens), "message": "Hello"} | fields


def android(*tokens, **fields):
    return {"platform": 2, "tokens": list(tokens), "message": "Hello"} | fields


class Gorush:
    def __init__(self, http, key):
        self.http, self.headers = http, {"Authorization": f"Bearer {key}"}

    def post(self, body, query="", key=None):
        return self.http.post(f"/api/push{query}", body, self.headers | {"Idempotency-Key": key})

    def push(self, *notifications, sync=False):
        answer = self.post({"notifications": list(notifications)}, "?sync=true" if sync else "")
        assert answer.status == 200, answer.body
        return answer.json

    def get(self, path, **query):
        return self.http.get(f"/api{path}?{urlencode(query)}", self.headers)

    def deliveries(self, **query):
        return self.get("/deliveries", **query).json["deliveries"]

    def replay(self, id):
        return self.http.post(f"/api/deliveries/{id}/replay", None, self.headers)

    def settled(self, notif_id):
        """The newest delivery of that name, once it is sent or dead."""
        return eventually(lambda: (row := self.deliveries(notif_id=notif_id)[0])["state"] != "pending" and row)

    def fate(self, notification):
        """Pushes to one recipient, and returns the delivery's state, attempts and reason once it has settled."""
        name = os.urandom(8).hex()
        assert self.push(notification | {"notif_id": name})["counts"] == 1
        row = self.settled(name)
        return row["state"], row["attempts"], row["reason"]
