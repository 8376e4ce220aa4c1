"""Waiting for another process, which no clock of ours can hurry."""

import os
import time

PATIENCE = float(os.environ.get("ROLLWISE_TEST_PATIENCE", 60))  # seconds, for a page


def until(ask, is_ready=bool, seconds=2 * PATIENCE):
    """It asks less and less often, as asking takes the processor from what it waits for."""
    began = time.monotonic()
    while not is_ready(answer := ask()):
        waited = time.monotonic() - began
        assert waited < seconds, f"It is still {answer!r}."
        time.sleep(min(0.03 + waited / 10, 0.5))
    return answer
