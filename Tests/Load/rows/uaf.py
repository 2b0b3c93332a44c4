"""The gateway's CPU for a whole login: the request, the response and the token."""

import contextlib
import json
import time
from http.client import HTTPResponse

from clients.uaf import MEDIA_TYPE, Gateway, Model, message_in, new_username
from rows.row import SECONDS, Row
from rows.status import verification_microseconds
from rows.tools import CLIENTS


def post_together(sockets, path, bodies):
    """wrk will not do, since each response signs its own challenge. All are sent before any answer is read."""
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {MEDIA_TYPE}\r\nContent-Length: "
    requests = [f"{head}{len(text)}\r\n\r\n{text}".encode() for text in map(json.dumps, bodies)]
    for socket, request in zip(sockets, requests, strict=True):
        socket.sendall(request)
    answers = []
    for socket in sockets:
        with HTTPResponse(socket) as response:
            response.begin()
            answers.append(json.load(response))
    assert {answer["statusCode"] for answer in answers} == {1200}, answers
    return answers


def login(stack):
    with stack.replica("uaf-gateway", DATABASE_URL=stack.new_database()) as replica, contextlib.ExitStack() as opened:
        gateway = Gateway(replica.http, stack["API_KEY"])
        model = gateway.trust(Model())
        devices = [gateway.enrol(model, new_username()) for _ in range(CLIENTS)]
        sockets = [opened.enter_context(replica.http.socket()) for _ in devices]

        def log_all_in():
            asked = post_together(sockets, "/uaf/request", [{"op": "Auth"}] * CLIENTS)
            messages = [d.answer(message_in(a["uafRequest"])) for d, a in zip(devices, asked, strict=True)]
            post_together(sockets, "/uaf/response", [{"uafResponse": json.dumps([m])} for m in messages])

        def microseconds():
            logins, before, end = 0, replica.cpu_seconds(), time.monotonic() + SECONDS
            while time.monotonic() < end:
                log_all_in()
                logins += CLIENTS
            return (replica.cpu_seconds() - before) / logins * 1e6

        log_all_in()
        yield microseconds, verification_microseconds


ROWS = [Row("uaf-login-cpu", login, "µs", at_most=4)]
