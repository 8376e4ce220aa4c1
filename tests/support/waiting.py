"""Waiting for another process, which no clock of ours can hurry."""

import os
import time

PATIENCE = float(os.environ.get("ROLLWISE_TEST_PATIENCE", 60))  # seconds, for a page


def until(ask, is_ready=bool, seconds=2 * PATIENCE):
    deadline = time.monotonic() + seconds
    while not is_ready(answer := ask()):
        assert time.monotonic() < deadline, f"It is still {answer!r}."
        time.sleep(0.03)
    return answer
