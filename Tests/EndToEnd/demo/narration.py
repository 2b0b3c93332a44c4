import json


def chapter(title):
    print(f"\n{title}\n{'=' * len(title)}")


def step(who, what, answer=None, expect=200):
    """Prints a step, and ends the demo if its answer is not the expected one."""
    print(f"  {who:<9} {what}" + (f" -> {answer.status}" if answer else ""))
    if answer and answer.status != expect:
        raise SystemExit(f"Expected {expect}, and got: {answer.text}")
    return answer


def push(who, entry):
    step(who, f"is woken by {entry['channel'].upper()}: {json.dumps(entry['body'], separators=(',', ':'))}")
