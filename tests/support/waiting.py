"""Waiting for another process, which no clock of ours can hurry."""

import time


def until(ask, is_ready=bool, seconds=120):
    deadline = time.monotonic() + seconds
    while not is_ready(answer := ask()):
        assert time.monotonic() < deadline, f"It is still {answer!r}."
        time.sleep(0.03)
    return answer
