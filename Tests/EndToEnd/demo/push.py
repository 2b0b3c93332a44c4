"""A back end that was written for gorush sends its pushes through push-dispatcher."""

import os

from clients.gorush import TOPIC, Gorush, android, device_token, ios
from demo.narration import chapter, push, step


def rehearsing(status):
    """A token for which the development outbox plays the provider's answer with that status."""
    return f"{'0' * 13}{status}{os.urandom(24).hex()}"


def check(holds):
    if not holds:
        raise SystemExit("That is not what should have happened.")


def pushes(stack):
    chapter("Pushes that are not lost (gorush's API)")
    api, outbox = Gorush(stack.service("push-dispatcher").http, stack["API_KEY"]), stack.dev_outbox
    ada, ben, key = device_token(), f"fcm:{device_token()}", device_token()
    text = {"title": "Paid", "message": "You received 12 XLM"}
    body = {"notifications": [ios(ada, "not-a-token", topic=TOPIC, **text), android(ben, **text)]}
    step("Stranger", "calls /api/push without the API key", api.http.post("/api/push", body), expect=401)
    answer = step("Back end", "sends to an iPhone, an Android phone and a typo", api.post(body, key=key)).json
    step("Back end", f"learns that {answer['counts']} are committed, and the third is a {answer['logs'][0]['reason']}")
    push("Ada", outbox.wait_for(ada)[0])
    push("Ben", outbox.wait_for(ben)[0])
    again = step("Back end", "repeats the call with its Idempotency-Key", api.post(body, "?sync=true", key=key))
    check(again.json == answer and len(outbox.entries(ada)) == 1)

    [entry] = api.push(ios(rehearsing(410)), sync=True)["logs"]
    step("Back end", f"waits for a push to a deleted app, and hears: {entry['reason']}")
    state, attempts, reason = api.fate(ios(rehearsing(503)))
    step("APNs", f"answers the next push with {reason}, and it is {state} at attempt {attempts}")
    check(state == "sent")

    api.push(ios(cara := rehearsing(400), notif_id=cara))
    dead = api.settled(cara)
    step("Operator", f"finds a push in /api/deliveries that is {dead['state']}: {dead['reason']}")
    step("Operator", "mends the cause, and replays it", api.replay(dead["id"]))
    push("Cara", outbox.wait_for(cara)[0])
    counts = api.get("/stat/app").json
    step("Operator", f"reads /api/stat/app: {counts['success_tasks']} sent, {counts['failure_tasks']} failed")


CHAPTERS = [pushes]
