"""The coach's own worker. It has NumPy but no Numba, so its tables are downloaded, not solved."""

import asyncio
import inspect
import io
import pickle
import traceback
from typing import TYPE_CHECKING, Any, Protocol

from rollwise.host.errors import NoTablesError
from rollwise.host.warmup import Job, Warmup, Working
from rollwise.language.messages import plural, say, speaking
from rollwise.rules.errors import RollwiseError, TooLargeError
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.goals import Goal


class Site(Protocol):
    def has(self, name: str) -> bool:
        """Whether a table of that name was published."""

    async def fetch(self, name: str) -> bool:
        """Put it in the solver's cache, if it is stored or can be downloaded."""


class Coach(Warmup):
    def __init__(self, site: Site, language: str) -> None:
        super().__init__()
        self.site, self._language = site, language
        self._fetching: asyncio.Future[None] | None = None

    async def answer(self, asked: bytes) -> bytes:
        question, args, more = pickle.loads(asked)
        try:
            with speaking(self._language):
                answer = question(self, *args, **more)
                answer = await answer if inspect.isawaitable(answer) else answer
        except RollwiseError as error:
            answer = error
        except Exception:  # as text, since the other worker may lack its class
            answer = RuntimeError(traceback.format_exc())
        _PlainPickler(content := io.BytesIO()).dump(answer)
        return content.getvalue()

    def working_on_chances(
        self, situation: Situation, goal: "Goal", patience: float = 0
    ) -> Working | None:
        from rollwise.coach.goals import errand_for
        from rollwise.solver.chase import LATE
        from rollwise.solver.target import Targets

        errand = errand_for(situation, goal)
        if not isinstance(errand, Targets):
            return None  # an early duel is left to the estimate
        if not self.site.has(errand.name_of(0)):
            raise TooLargeError(
                plural(
                    "On this device, the chance of a target is known only in the last {count} "
                    "round.",
                    "On this device, the chance of a target is known only in the last {count} "
                    "rounds.",
                    LATE,
                )
            )
        return super().working_on_chances(situation, goal, patience)

    def start(self, job: Job) -> None:
        from rollwise.solver.target import targets_of

        async def fetch() -> None:
            names = map(targets_of(job.rules).name_of, range(len(job.rules.keys)))
            if not all(await asyncio.gather(*map(self.site.fetch, names))):
                job.failure = _offline(job.rules)
            job.done = True

        self._fetching = asyncio.ensure_future(fetch())

    def wait(self, job: Job, seconds: float) -> None:
        """Whoever asked will ask again."""


async def load_tables(coach: Coach, rules: Ruleset) -> None:
    from rollwise.solver.tables import PARTS, tables_of

    tables = tables_of(rules)
    for part in (part for part in PARTS if part not in tables.parts):
        if not coach.site.has(tables.name_of(part)):
            raise NoTablesError(
                say(
                    "On this device the coach knows only the built-in games. For {game}, it "
                    "needs Rollwise on a computer.",
                    game=rules.title,
                )
            )
        if not (await coach.site.fetch(tables.name_of(part)) and tables.load(part)):
            raise _offline(rules)


def _offline(rules: Ruleset) -> NoTablesError:
    return NoTablesError(
        say(
            "The coach has not downloaded {game} yet. Go online once, and ask again.",
            game=rules.title,
        )
    )


class _PlainPickler(pickle.Pickler):
    """The table's worker has no NumPy to read its numbers with."""

    def reducer_override(self, value: Any) -> Any:
        if type(value).__module__ == "numpy" and not isinstance(value, type):
            plain = value.tolist()
            return type(plain), (plain,)
        return NotImplemented
