"""The host's solver service on a computer: for each long solve, a thread waits for a process."""

import threading
from dataclasses import dataclass

from rollwise.host.errors import CoachError
from rollwise.host.warmup import Job, Warmup
from rollwise.language.messages import phrase
from rollwise.rules.rulesets.ruleset import Ruleset


@dataclass(frozen=True)
class _Title:
    """In the language of whoever comes to read it."""

    rules: Ruleset

    def __str__(self) -> str:
        return self.rules.short_title


class ProcessSolver(Warmup):
    def __init__(self) -> None:
        super().__init__()
        self._ended = threading.Condition()

    def start(self, job: Job) -> None:
        threading.Thread(target=self._run, args=[job], daemon=True).start()

    def wait(self, job: Job, seconds: float) -> None:
        with self._ended:
            self._ended.wait_for(lambda: job.done, seconds)

    def _run(self, job: Job) -> None:
        def advance(share: float) -> None:
            job.progress = share

        try:
            from rollwise.solver.worker_process import fetch_chances, fetch_tables

            if isinstance(job.errand, Ruleset):
                fetch_tables(job.errand)
            else:
                fetch_chances(job.errand, advance)
        except Exception as error:  # whatever it was, those who wait must hear of it
            job.failure = CoachError(
                # Translators: {cause} is a technical message in English.
                phrase(
                    "The coach could not solve {game}: {cause}",
                    game=_Title(job.rules),
                    cause=str(error) or repr(error),
                )
            )
        with self._ended:
            job.done = True
            self._ended.notify_all()
