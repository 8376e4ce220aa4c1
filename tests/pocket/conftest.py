import builtins
import sqlite3
from contextlib import closing

import pytest

from rollwise.language.catalogues import catalogue_of
from rollwise.pocket.carrier import Carrier
from rollwise.pocket.coach import Coach
from tests.support.host import NOON
from tests.support.samples import rows_in


class Site:
    """It has the tables of points, which the tests keep in memory, and none of targets."""

    def has(self, name):
        return name.startswith(("points", "spread"))

    async def fetch(self, name):
        return True


class Schedule:
    """Time stands still, and what is planned waits to be run by hand."""

    def __init__(self, run=None):
        self._run, self.planned = run, []

    def now(self):
        return NOON + 3600

    def call_later(self, seconds, work):
        self.planned.append((seconds, work))

    def stop(self):
        self.planned.clear()

    async def run_planned(self):
        planned, self.planned = self.planned, []
        for _, work in planned:
            await self._run(work)


class Browser:
    """Stands in for page/pocket/table-worker.js, with the coach's worker behind it."""

    def __init__(self, path, language="en"):
        self.path, self.coach = path, Coach(Site(), language)
        self.trouble, self.is_online, self.has_the_rest = "", True, False
        self.is_coaching = self.is_closed = False
        self.saves, self.told, self.warnings = 0, [], []
        self._file = sqlite3.connect(":memory:")
        self._keep()

    def _keep(self):
        with closing(sqlite3.connect(self.path)) as db:
            db.backup(self._file)
        self.stored = rows_in(self.path)

    def close(self):
        self.is_closed = True
        self._file.close()
        if host := self.carrier._host:
            host.close()

    def load(self):
        for file in self.path.parent.glob(f"{self.path.name}*"):
            file.unlink()
        with closing(sqlite3.connect(self.path)) as db:
            self._file.backup(db)

    async def save(self):
        self.saves += 1
        if rows_in(self.path) == self.stored:
            return ""
        if not self.trouble:
            self._keep()
        return self.trouble

    async def load_the_rest(self):
        self.has_the_rest = self.is_online
        return self.has_the_rest

    async def ask_coach(self, question):
        self.is_coaching = True
        try:
            return await self.coach.answer(question) if self.is_online else None
        finally:
            self.is_coaching = False

    def tell(self, game_id, news):
        assert rows_in(self.path) == self.stored, "It showed what storage does not have."
        self.told.append((game_id, news))

    def warn(self, sentence):
        self.warnings.append(sentence)


@pytest.fixture
def open_site(home, samples, monkeypatch):
    """A browser with the samples' games, and its `carrier` and `schedule`.

    Any library that Rollwise imports late is missing until the rest has been loaded, and NumPy is
    always missing outside the coach's worker.
    """
    opened, real_import = [], builtins.__import__

    def schedule(run):
        opened[-1].schedule = Schedule(run)
        return opened[-1].schedule

    def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
        is_late = locals is None and (globals or {}).get("__name__", "").startswith("rollwise")
        # A phone takes no lock on its files.
        if is_late and name != "filelock" and not (opened[-1].is_coaching or opened[-1].is_closed):
            assert name != "numpy"
            if not (name.startswith("rollwise") or opened[-1].has_the_rest):
                raise ModuleNotFoundError(name)
        return real_import(name, globals, locals, fromlist, level)

    def open_one(language="en"):
        catalogue_of(language)  # as the worker installs it first, and has no Babel
        opened.append(browser := Browser(home / "rollwise.db", language))
        browser.carrier = Carrier(browser, language)
        monkeypatch.setattr("rollwise.pocket.carrier.LoopScheduler", schedule)
        monkeypatch.setattr(builtins, "__import__", guarded_import)
        return browser

    yield open_one
    for browser in opened:
        browser.close()
