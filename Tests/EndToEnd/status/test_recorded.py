"""What status-go's own client and server said to each other."""

from collections import defaultdict
from unittest.mock import ANY

import pytest
from coincurve import PrivateKey, PublicKey

from clients import waku
from clients.dev_outbox import DevOutbox
from clients.status import Server
from support.vectors import vectors
from support.waiting import eventually


def as_sent(entry):
    """With what the dispatcher adds to every APNs push."""
    if entry["channel"] != "apns":
        return entry
    return entry | {"environment": "production", "headers": entry["headers"] | {"apns-id": ANY}}


@pytest.fixture
def keys():
    return vectors("status/keys.json")["keys"]


def test_the_recorded_exchanges_give_the_same_answers_and_pushes(stack, start, keys):
    database, exchanges, expected = stack.new_database(), vectors("status/exchanges.json"), defaultdict(list)
    server = Server(start("push-dispatcher", DATABASE_URL=database, STATUS_KEY=keys["server"]["private_key"]).http)
    assert len(exchanges) == 18
    for exchange in exchanges:
        answer, recorded = server.post(bytes.fromhex(exchange["request"])).body, bytes.fromhex(exchange["response"])
        if exchange["type"] == 18:
            answer, recorded = server.open(answer), server.open(recorded)
            for info in recorded.info:
                info.server_public_key = server.key.format()
            for message in answer, recorded:
                message.info.sort(key=lambda info: info.installation_id)
        assert answer == recorded, exchange["about"]
        for entry in exchange.get("outbox", []):
            expected[entry["to"]].append(as_sent(entry))
        [(queued,)] = stack.sql("SELECT count(*) FROM outbox.deliveries", database=database)
        assert queued == sum(map(len, expected.values())), exchange["about"]
    for token, entries in expected.items():
        assert DevOutbox(server.http).wait_for(token, len(entries)) == entries


def test_the_recorded_waku_messages_are_answered_through_a_node(stack, start, keys):
    recorded, exchanges = (
        {m["type"]: m for m in vectors("status/waku.json")["messages"]},
        vectors("status/exchanges.json"),
    )
    with waku.Node() as node:
        settings = {"DATABASE_URL": stack.new_database(), "STATUS_KEY": keys["server"]["private_key"]}
        server = Server(start("push-dispatcher", WAKU_URL=node.url, **settings).http)
        for count, kind in enumerate([16, 18, 20], 1):
            node.relay(recorded[kind]["message"])
            eventually(lambda count=count: len(node.published) == count)
    alice = PrivateKey.from_hex(keys["alice"]["private_key"])
    assert waku.opened(node.published[0], alice, server.key).hex() == recorded[17]["envelope"]
    signers = [PublicKey(bytes.fromhex(exchange["signer"])) for exchange in exchanges[:3]]
    assert [sent["contentTopic"] for sent in node.published] == [
        waku.content_topic(waku.partitioned(s)) for s in signers
    ]
    [push] = exchanges[2]["outbox"]
    assert DevOutbox(server.http).wait_for(push["to"]) == [as_sent(push)]
