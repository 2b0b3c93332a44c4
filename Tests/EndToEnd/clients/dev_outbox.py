"""Reads what the development outbox was given."""

from urllib.parse import quote

from support.waiting import eventually


class DevOutbox:
    def __init__(self, http):
        self.http = http

    def entries(self, to):
        answer = self.http.get(f"/dev/outbox?to={quote(to, safe='')}", {"Accept": "application/json"})
        assert answer.status == 200, answer.body
        return answer.json

    def wait_for(self, to, count=1):
        """All of a recipient's entries, oldest first, once there are at least `count`."""
        return eventually(lambda: len(entries := self.entries(to)) >= count and entries)
