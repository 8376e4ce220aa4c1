"""Gets the coach's tables ready in the background, so that no move ever waits for them."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING

from rollwise.host.errors import CoachError
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.rules.size import check_solvable

if TYPE_CHECKING:
    from rollwise.coach.goals import Goal


class _Job:
    def __init__(self, about: object, work: Callable[["_Job"], None]) -> None:
        self.about, self.progress = about, 0.0
        self.ended: Future[None] = Future()
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def advance(self, share: float) -> None:
        self.progress = share

    def _run(self, work: Callable[["_Job"], None]) -> None:
        try:
            work(self)
        except Exception as error:  # whatever it was, those who wait must hear of it
            self.ended.set_exception(error)
        else:
            self.ended.set_result(None)


class Warmup:
    """A call starts the work if need be. A failure is told once, and the next call tries again."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, _Job] = {}
        self._lock = threading.Lock()

    def ready(self, rules: Ruleset, patience: float = 0) -> bool:
        """Whether there is advice for points."""
        check_solvable(rules)

        def work(_: _Job) -> None:
            from rollwise.solver.elsewhere import solve_elsewhere

            solve_elsewhere(rules)

        with self._lock:
            job = self._jobs[rules] = self._jobs.get(rules) or _Job(rules, work)
        return self._has_ended(rules, job, rules, patience)

    def progress(self, situation: Situation, goal: "Goal", patience: float = 0) -> float | None:
        """How far the exact chances have got, or None once they are at hand.

        One duel and one table of targets are solved at a time, and nothing is queued. So however
        many ask, the work is bounded, and whoever asks again gets a turn.
        """
        from rollwise.coach.goals import errand_for
        from rollwise.solver.elsewhere import chase_elsewhere

        errand = errand_for(situation, goal)
        if errand is None:
            return None
        with self._lock:
            job = self._jobs.get(goal.kind)
            untold = job and job.about == errand and job.ended.done() and job.ended.exception()
            if job is None or (job.ended.done() and not untold):
                job = _Job(errand, lambda job: chase_elsewhere(errand, job.advance))
                self._jobs[goal.kind] = job
        if job.about != errand:
            return 0
        return None if self._has_ended(goal.kind, job, situation.rules, patience) else job.progress

    def _has_ended(self, key: Hashable, job: _Job, rules: Ruleset, patience: float) -> bool:
        if not wait([job.ended], patience).done:
            return False
        if error := job.ended.exception():
            with self._lock:
                if self._jobs.get(key) is job:
                    del self._jobs[key]
            raise CoachError(f"The coach could not solve {rules.name}: {error}")
        return True
