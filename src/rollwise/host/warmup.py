"""Gets the coach's tables ready in the background, so that no move ever waits for them."""

import threading
from concurrent.futures import Future, wait

from rollwise.host.errors import CoachError
from rollwise.rules.ruleset import Ruleset


class Warmup:
    def __init__(self) -> None:
        self._jobs: dict[Ruleset, Future[None]] = {}
        self._lock = threading.Lock()

    def ready(self, rules: Ruleset, patience: float = 0) -> bool:
        """Starts the work if need be. A failure is told once, and the next call tries again."""
        with self._lock:
            if rules not in self._jobs:
                self._jobs[rules] = Future()
                threading.Thread(target=_warm, args=(rules, self._jobs[rules]), daemon=True).start()
            job = self._jobs[rules]
        if not wait([job], patience).done:
            return False
        if error := job.exception():
            self._jobs.pop(rules, None)
            raise CoachError(f"The coach could not solve {rules.name}: {error}")
        return True


def _warm(rules: Ruleset, job: Future[None]) -> None:
    try:
        from rollwise.solver.elsewhere import solve_elsewhere

        solve_elsewhere(rules)
    except Exception as error:  # whatever it was, those who wait must hear of it
        job.set_exception(error)
    else:
        job.set_result(None)
