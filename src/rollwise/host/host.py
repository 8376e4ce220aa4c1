"""What operations share, and the one path of every change: check, apply, commit, then publish."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from rollwise.host.background.computers import Computers
from rollwise.host.background.grading import Grader
from rollwise.host.errors import NoSuchGameError
from rollwise.host.scheduler import Scheduler
from rollwise.host.tables.game_cache import GameCache
from rollwise.host.tables.log import write_event
from rollwise.host.tables.setup import Setup, save_seats
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import Scene, scene_of
from rollwise.host.views.view import View
from rollwise.host.warmup import Warmup
from rollwise.language.messages import language, say, speaking
from rollwise.rules.errors import RollwiseError, UnreadableError
from rollwise.rules.events import Event, Joined, Left, Reseated
from rollwise.rules.referee import Thrower
from rollwise.rules.seed import throw
from rollwise.store import people
from rollwise.store.database import Database

Decision = Callable[[Table], Event | None]  # from the game as it stands: what to log, if anything
Listener = Callable[[str, Scene | None], None]  # a game that is discarded has no scene


class Command(NamedTuple):
    game_id: str
    who: Visitor
    decide: Decision
    language: str  # of its answer, as commands that are committed together have several askers


class Host:
    """Front ends only pass it to the functions in operations.py."""

    def __init__(
        self, database: Database, scheduler: Scheduler, solver: Warmup, dice: Thrower = throw
    ) -> None:
        self.database, self.scheduler, self.solver, self.dice = database, scheduler, solver, dice
        self.games = GameCache()
        self.computers = Computers(self)
        self.grader = Grader(self)
        self.listeners: list[Listener] = []
        self.signed_in: dict[str, Visitor] = {}  # by token, so that a request need not ask the disk
        self.is_reachable: Callable[[], bool] = lambda: False  # by other devices
        self.address: Callable[[], str | None] = lambda: None  # at which they reach it
        self.last_change = self.last_sweep = 0.0

    def close(self) -> None:
        self.scheduler.stop()
        self.database.close()

    def check_reachable(self) -> None:
        if not self.is_reachable():
            raise UnreadableError(
                say("No other device can reach this Rollwise. Start it with --lan.")
            )

    def load(self, db: Connection, who: Visitor, game_id: str) -> Table:
        """To someone who may not see it, there is no such game."""
        return _seen(self.games.load(db, game_id), who)

    def table(self, who: Visitor, game_id: str) -> Table:
        with self.database.reading() as db:
            return self.load(db, who, game_id)

    def scene(self, game_id: str) -> Scene:
        with self.database.reading() as db:
            table = self.games.load(db, game_id)
            scene = scene_of(db, table)
        thought, selected = self.computers.thought(table), self.games.selection(table)
        return replace(scene, thought=thought, selected=selected)

    def commit(self, who: Visitor, game_id: str, decide: Decision) -> View:
        (result,) = self.commit_together([Command(game_id, who, decide, language())], wait=True)
        if isinstance(result, RollwiseError):
            raise result
        return result

    def commit_together(
        self, commands: Sequence[Command], *, wait: bool
    ) -> list[View | RollwiseError]:
        """In one transaction. One that is refused has written nothing, and stops no other."""
        results: list[View | RollwiseError] = []
        changed: dict[str, Scene] = {}
        with self.database.writing(wait=wait) as db:
            for game_id, who, decide, code in commands:
                with speaking(code):
                    try:
                        earlier = changed.get(game_id)
                        table = (
                            _seen(earlier.table, who) if earlier else self.load(db, who, game_id)
                        )
                        if event := decide(table):
                            table.check_room_for(event)
                            table = write_event(db, table, event, self.scheduler.now())
                    except RollwiseError as refusal:
                        results.append(refusal)
                        continue
                    scene = scene_of(db, table)
                    results.append(scene.seen_by(who))
                changed |= {game_id: scene} if event else {}
        for scene in changed.values():
            self.games.keep(scene.table)
            self.announce(scene)
        return results

    def reseat(
        self,
        who: Visitor,
        game_id: str,
        change: Callable[[Connection, Table], Setup],
        *,
        drawn: bool = False,
        leaving: int | None = None,
    ) -> View:
        """Change who is at a table. It is for `change` to see that this is allowed.

        Once play has begun, the seat that is `leaving` leaves the game too.
        """
        with self.database.writing() as db:
            table = self.games.load(db, game_id)
            setup = change(db, table)
            if setup != table.setup:
                if who.account != setup.account:  # a seat may need handing over to end the game
                    table.check_room_for(Reseated())
                is_late = not setup.sharing and len(setup.seats) > len(table.setup.seats)
                event: Event = Joined(len(table.setup.seats)) if is_late else Reseated(drawn=drawn)
                if leaving is not None and table.step:
                    event, table = Left(leaving), replace(table, setup=setup)
                save_seats(db, setup)
                write_event(db, table, event, self.scheduler.now())
                people.forget_unseated(db, who.account)
        scene = self.scene(game_id)
        self.announce(scene)
        self.computers.get_ready(scene.table)
        return scene.seen_by(who)

    def announce(self, scene: Scene) -> None:
        """A change is committed: tell the screens, and schedule what follows from it."""
        self.last_change = self.scheduler.now()
        self.computers.notice(scene.table)
        if scene.table.position.finished:
            self.grader.request(scene.table.setup.rules)
        self.publish(scene.table.setup.id, scene)

    def show_again(self, game_id: str) -> None:
        """After a change that is no event, such as a new name."""
        with suppress(NoSuchGameError):
            self.publish(game_id, self.scene(game_id))

    def publish(self, game_id: str, scene: Scene | None) -> None:
        for listener in self.listeners:
            listener(game_id, scene)


def _seen(table: Table, who: Visitor) -> Table:
    who.check_sight(table.setup)
    return table
