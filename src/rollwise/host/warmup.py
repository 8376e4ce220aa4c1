"""The solver service, which answers the coach's questions and gets its tables ready."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Concatenate, Literal, ParamSpec, TypeAlias, TypeVar

from rollwise.host.errors import CoachError
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import check_solvable, too_large
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.goals import Goal
    from rollwise.solver.duel import Duel
    from rollwise.solver.target import Targets

P = ParamSpec("P")
T = TypeVar("T")
Errand: TypeAlias = "Ruleset | Targets | Duel"  # a ruleset stands for its tables of points

PATIENCE = 0.7  # seconds: time enough to read cached tables, so that no warm-up is announced


@dataclass(frozen=True)
class Working:
    """The answer is not ready yet, so ask again."""

    progress: float = 0  # the share that is done, where that is known
    working: Literal[True] = True


@dataclass
class Job:
    """One long solve. Whoever does it keeps this up to date."""

    errand: Errand
    rules: Ruleset
    progress: float = 0
    done: bool = False
    failure: CoachError | None = None  # made from a phrase, as anyone may be the one to hear it


class Warmup(ABC):
    """A call starts the work if need be. A failure is told once, and the next call tries again."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._lock = threading.Lock()
        self.on_waking: list[Callable[[Ruleset], None]] = []  # told when tables are started on

    @abstractmethod
    def start(self, job: Job) -> None: ...

    @abstractmethod
    def wait(self, job: Job, seconds: float) -> None:
        """Until it is done, but no longer than that."""

    def ask(
        self, question: Callable[Concatenate["Warmup", P], T], *args: P.args, **more: P.kwargs
    ) -> T:
        """Everything that needs NumPy goes through here. A question is a plain function that
        stores nothing, so it may be answered somewhere else."""
        return question(self, *args, **more)

    def ask_with_tables(
        self,
        rules: Ruleset,
        patience: float,
        question: Callable[Concatenate["Warmup", P], T],
        *args: P.args,
        **more: P.kwargs,
    ) -> T | Working:
        return self.working_on_tables(rules, patience) or self.ask(question, *args, **more)

    def wake(self, rules: Ruleset) -> None:
        """Start on a game's tables, if it can be solved, and do not wait for them."""
        if not too_large(rules):
            self._job_for(rules)

    def has_tables(self, rules: Ruleset) -> bool:
        job = self._jobs.get(rules)
        return bool(job and job.done and not job.failure)

    def woken(self, fingerprint: str) -> Job | None:
        """The solve of a game that plays so, under whatever names. It starts none."""
        jobs = (job for key, job in list(self._jobs.items()) if isinstance(key, Ruleset))
        sound = (job for job in jobs if job.rules.fingerprint == fingerprint and not job.failure)
        return next(sound, None)

    def working_on_tables(self, rules: Ruleset, patience: float = 0) -> Working | None:
        """None once there is advice for points."""
        check_solvable(rules)
        return self._state(rules, self._job_for(rules), patience)

    def working_on_chances(
        self, situation: Situation, goal: "Goal", patience: float = 0
    ) -> Working | None:
        """None once the exact chances are at hand.

        One duel and one table of targets are solved at a time, and nothing is queued. So however
        many ask, the work is bounded, and whoever asks again gets a turn.
        """
        from rollwise.coach.goals import errand_for

        errand = errand_for(situation, goal)
        if errand is None:
            return None
        with self._lock:
            job = self._jobs.get(goal.kind)
            if job is None or (job.done and not (job.failure and job.errand == errand)):
                self.start(job := Job(errand, situation.rules))
                self._jobs[goal.kind] = job
        if job.errand != errand:
            return Working()
        return self._state(goal.kind, job, patience)

    def _job_for(self, rules: Ruleset) -> Job:
        with self._lock:
            if job := self._jobs.get(rules):
                return job
            self.start(job := Job(rules, rules))
            self._jobs[rules] = job
        for listener in self.on_waking:
            listener(rules)
        return job

    def _state(self, key: Hashable, job: Job, patience: float) -> Working | None:
        if patience and not job.done:
            self.wait(job, patience)
        if not job.done:
            return Working(job.progress)
        if job.failure:
            with self._lock:
                if self._jobs.get(key) is job:
                    del self._jobs[key]
            raise job.failure
        return None
