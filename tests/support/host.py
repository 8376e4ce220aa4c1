"""A host as its owner uses it, with a clock that is turned by hand and dice that can be set."""

import heapq
import time
from datetime import UTC, datetime
from functools import partial
from itertools import count

from rollwise.host import operations as ops
from rollwise.host.host import Host
from rollwise.host.play.new_game import start
from rollwise.host.play.real_dice import with_real_dice
from rollwise.host.sharing.sign_in import new_owner_link
from rollwise.host.study.filter import filter_for
from rollwise.host.tables.seating import Entrant
from rollwise.host.tables.setup import stored_rules
from rollwise.host.tables.visitor import LOCAL
from rollwise.host.warmup import Warmup
from rollwise.rules.notation.dice import read_dice
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import throw
from rollwise.services.solving import ProcessSolver
from rollwise.solver.tables import PARTS, tables_of
from rollwise.store import results
from rollwise.store.database import Database

NOON = datetime(2026, 6, 1, 12, tzinfo=UTC).timestamp()  # so that no test runs over midnight
_ticks = count()  # shared, so that two hosts agree on which of two things came first


class Clock:
    """Nothing that is scheduled runs until it is turned."""

    def __init__(self):
        self._turned, self._planned, self._order = 0, [], count()

    def now(self):
        return NOON + next(_ticks) * 0.002 + self._turned

    def call_later(self, seconds, work):
        heapq.heappush(self._planned, (self._turned + seconds, next(self._order), work))

    def stop(self):
        self._planned.clear()

    def catch_up(self):
        """With the real time, for a test that has a browser's host too."""
        self._turned += time.time() - self.now()

    def turn(self, seconds):
        end = self._turned + seconds
        while self._planned and self._planned[0][0] <= end:
            self._turned, _, work = heapq.heappop(self._planned)
            work()
        self._turned = end


class Dice:
    """The next throw shows `faces` if they are set. With a `seed`, every game has the same dice."""

    faces = seed = None

    def set(self, faces):
        self.faces = read_dice(faces)

    def __call__(self, seed, *which):
        faces, self.faces = self.faces, None
        return faces or throw(self.seed or seed, *which)


class SameThreadSolver(Warmup):
    def start(self, job):
        if isinstance(job.errand, Ruleset):
            tables = tables_of(job.errand)
            for part in PARTS:
                if not tables.load(part):
                    tables.build(part)
        else:
            job.errand.keep(job.errand.solve())
        job.done = True

    def wait(self, job, seconds):
        raise AssertionError("It has nothing to wait for.")


class OwnersHost(Host):
    """Every operation is a method here, asked for by the owner."""

    def __init__(self, path, solver=None):
        self.clock = Clock()
        super().__init__(Database(path), self.clock, solver or ProcessSolver(), Dice())

    def __getattr__(self, name):
        return partial(getattr(ops, name), self, LOCAL)

    def new_owner_link(self):
        return new_owner_link(self, LOCAL)

    def start(self, rules, players, starter=0, replaces=None, *, real=False):
        seats = players and [Entrant(each) if isinstance(each, str) else each for each in players]
        adjust = with_real_dice if real else None
        return start(self, LOCAL, rules, seats, starter, replaces, adjust)

    def warm_up(self, rules):
        assert self.solver.working_on_tables(rules, 120) is None

    def graded_history(self, player="", game=""):
        chosen = filter_for(self, LOCAL, player, game).rules
        with self.database.reading() as db:
            played = list(map(stored_rules, results.rules_played(db, LOCAL.account)))
        for rules in [chosen, *(each for each in played if each.fingerprint == chosen.fingerprint)]:
            self.warm_up(rules)
        with self.database.reading() as db:
            self.grader.look(db)
        self.clock.turn(30)
        page = self.history(player, game)
        assert page.ungraded == 0
        return page

    def graded_puzzle(self, player="", game=""):
        self.graded_history(player, game)
        return self.next_puzzle(player, game)
