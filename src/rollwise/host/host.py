"""The one path for every command: check seat and version, apply, commit, then publish."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.play.moves import Command, Decision, moving
from rollwise.host.play.computers import Computers
from rollwise.host.errors import NoSuchGameError, NotAllowedError
from rollwise.host.views.help import Help, help_for
from rollwise.host.views.home import Home, home_page
from rollwise.host.play.new_game import lay_table, new_setup, rematch_of
from rollwise.host.play.seating import Entrant, first_seat, last_seating, remember_seating, seat_all
from rollwise.host.play.table import DamagedGameError, Table, Tables
from rollwise.host.views.view import Scene, View, view_of
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.host.coaching.warmup import Warmup
from rollwise.host.play.log import write_event
from rollwise.rules.challenge import Challenge
from rollwise.rules.errors import IllegalMoveError, RollwiseError
from rollwise.rules.events import Event, Reseated, Sealed
from rollwise.rules.levels import SOLVED_LEVELS
from rollwise.rules.moves import Move, Roll
from rollwise.rules.referee import event_for, mover
from rollwise.rules.ruleset import Ruleset
from rollwise.store import games, people
from rollwise.store.database import Database
from rollwise.store.errors import ConflictError
from rollwise.store.games import Setup

_SKIP_PATIENCE = 8  # seconds that a skip waits for an expert to warm up


class Host:
    def __init__(self, database: Database) -> None:
        self.database = database
        # Each is told of every change. A game that is discarded has no scene.
        self.listeners: list[Callable[[str, Scene | None], None]] = []
        self.warmup = Warmup()
        self.tables = Tables()
        self._computers = Computers(self.warmup, self._play_for_computer, self._show_again)

    def leave_computers_to_skip(self) -> None:
        """They no longer move by themselves."""
        self._computers.stop()

    def close(self) -> None:
        self._computers.stop()
        self.database.close()

    def home(self, who: Visitor = LOCAL, *, more: bool = True) -> Home:
        with self.database.reading() as db:
            return home_page(db, self.tables, who, more)

    def load(self, db: Connection, game_id: str, who: Visitor) -> Table:
        """To someone who may not see it, there is no such game."""
        return _seen(self.tables.load(db, game_id), who)

    def table(self, game_id: str, who: Visitor = LOCAL) -> Table:
        with self.database.reading() as db:
            return self.load(db, game_id, who)

    def scene(self, game_id: str, who: Visitor = LOCAL) -> Scene:
        with self.database.reading() as db:
            table = self.load(db, game_id, who)
            view = view_of(db, table)
        thought = self._computers.notice(table)
        return Scene(table, replace(view, thought=thought, selected=self.tables.selection(table)))

    def view(self, game_id: str, who: Visitor = LOCAL) -> View:
        return self.scene(game_id, who).seen_by(who)

    def help(self, game_id: str, who: Visitor = LOCAL) -> Help:
        return help_for(self.table(game_id, who).setup.rules)

    def start(
        self,
        rules: Ruleset,
        players: Sequence[str | Entrant] | None,
        starter: int | str = 0,
        replaces: str | None = None,
        *,
        who: Visitor = LOCAL,
        adjust: Callable[[Setup], Setup] = lambda setup: setup,
    ) -> View:
        """With no `players`, the account's first player plays alone. `starter` is a seat or "draw".

        A game that `replaces` one not yet rolled in takes over its tally of wins.
        """
        with self.database.writing() as db:
            known = people.player_names(db, who.account)
            players = [people.first_player(db, who.account)] if players is None else players
            seats = seat_all(db, rules, players, who.account)
            setup = adjust(new_setup(rules, seats, first_seat(starter, len(seats)), who))
            if replaces and games.version_of(db, replaces) == 0:
                old = self.load(db, replaces, who).setup
                who.check_creator(old)
                games.remove(db, replaces)
                if old.rules == rules and not old.sharing:
                    setup = replace(setup, series_id=old.series_id, rematch_of=old.rematch_of)
            scene = lay_table(db, setup, who)
            remember_seating(db, setup)
        if any(seat.name not in known for seat in seats if not seat.bot):
            self.tables.forget(who.account)  # a known player may have a new spelling
        self._wake_computers(scene.table)
        return scene.seen_by(who)

    def take_on(self, challenge: Challenge, who: Visitor = LOCAL) -> View:
        """A solo game on shared dice, for whoever last played that game."""
        with self.database.writing() as db:
            last = [seat for seat in last_seating(db, challenge.rules, who.account) if not seat.bot]
            players = last[:1] or [Entrant(people.first_player(db, who.account))]
            setup = new_setup(
                challenge.rules, seat_all(db, challenge.rules, players, who.account), 0, who
            )
            setup = replace(setup, seed=challenge.seed, challenge=challenge.label)
            return lay_table(db, setup, who).seen_by(who)

    def move(
        self,
        game_id: str,
        version: int,
        text: str,
        *,
        positions: Sequence[int] | None = None,
        seat: int | None = None,
        who: Visitor = LOCAL,
    ) -> View:
        return self.commit(game_id, moving(version, text, positions, seat, who), who)

    def select(self, game_id: str, version: int, positions: Sequence[int], who: Visitor) -> None:
        """Show the others which dice are held for the next roll. It is not logged."""
        table = self.table(game_id, who).at(version)
        table.moving_seat(Roll(), None, who)
        dice = table.position.dice if table.position.rolls_left else ()
        if not set(positions) <= set(range(len(dice))):
            raise IllegalMoveError("Those positions, counted from 0, cannot be held now.")
        self.tables.select(table, tuple(sorted(set(positions))))
        self._show_again(game_id)

    def skip(self, game_id: str, who: Visitor = LOCAL) -> View:
        """Play the computers' moves at once, up to the next person's turn."""
        who.check_player(self.table(game_id, who).setup)
        while (table := self.table(game_id)).computer:
            move = self._computers.choose(table, _SKIP_PATIENCE)
            if move is None:
                break
            with suppress(ConflictError):  # the paced move came first, which is just as good
                self._play_for_computer(table, move)
        return self.view(game_id, who)

    def seal(self, game_id: str, who: Visitor = LOCAL) -> View:
        """Make a finished game's last score final, which lets its seed be shown."""

        def decide(table: Table) -> Event | None:
            if table.position.sealed:
                return None
            if not who.is_owner:
                who.check_player(table.setup)
            return Sealed()

        return self.commit(game_id, decide, who)

    def rematch(self, game_id: str, who: Visitor = LOCAL) -> View:
        """The unfinished game that follows this one, which is started if there is none."""
        self.seal(game_id, who)
        with self.database.writing() as db:
            table = self.load(db, games.with_rematches(db, game_id)[-1], who)
            if not table.position.finished:
                return Scene(table, view_of(db, table)).seen_by(who)
            who.check_player(table.setup)
            if not table.position.sealed:
                write_event(db, table, Sealed())
            scene = lay_table(db, rematch_of(table), who)
            remember_seating(db, scene.table.setup)
        self._show_again(table.setup.id)
        self._wake_computers(scene.table)
        return scene.seen_by(who)

    def discard(
        self,
        game_id: str,
        version: int | None = None,
        even_finished: bool = False,
        who: Visitor = LOCAL,
    ) -> None:
        """The owner's game is not replayed, so that a damaged one can go too."""
        with self.database.writing() as db:
            stored = games.version_of(db, game_id)
            if stored is None:
                raise NoSuchGameError
            if not who.is_owner:
                table = self.load(db, game_id, who)
                who.check_creator(table.setup)
                if table.setup.sharing and table.position.finished:
                    raise NotAllowedError("Others played in that game, so it stays on the record.")
            if version is not None and version != stored:
                self.load(db, game_id, who).at(version)
            if games.is_finished(db, game_id) and not even_finished:
                raise IllegalMoveError("That game is finished, so it stays on the record.")
            games.remove(db, game_id)
        self._publish(game_id, None)

    def commit(self, game_id: str, decide: Decision, who: Visitor = LOCAL) -> View:
        (result,) = self.commit_together([Command(game_id, decide, who)])
        if isinstance(result, Exception):
            raise result
        return result

    def commit_together(
        self, commands: Sequence[Command], *, wait: bool = True
    ) -> list[View | Exception]:
        """In one transaction. One that is refused has written nothing, and stops no other."""
        results: list[View | Exception] = []
        changed: dict[str, Scene] = {}
        with self.database.writing(wait=wait) as db:
            for game_id, decide, who in commands:
                try:
                    earlier = changed.get(game_id)
                    table = _seen(earlier.table if earlier else self.tables.load(db, game_id), who)
                    if event := decide(table):
                        table.check_room_for(event)
                        table = write_event(db, table, event)
                except RollwiseError as refusal:
                    results.append(refusal)
                    continue
                scene = Scene(table, view_of(db, table))
                results.append(scene.seen_by(who))
                changed |= {game_id: scene} if event else {}
        for game_id, scene in changed.items():
            self.tables.keep(scene.table)
            self._computers.notice(scene.table)
            self._publish(game_id, scene)
        return results

    def reseat(
        self, game_id: str, change: Callable[[Connection, Table], Setup], who: Visitor
    ) -> View:
        """Change who is at a table. It is for `change` to see that this is allowed."""
        with self.database.writing() as db:
            table = self.tables.load(db, game_id)
            if (setup := change(db, table)) != table.setup:
                if who.account != setup.account:  # a seat may need handing over to end the game
                    table.check_room_for(Reseated())
                games.reseat(db, setup)
                write_event(db, table, Reseated())
        scene = self.scene(game_id)
        self._publish(game_id, scene)
        self._wake_computers(scene.table)
        return scene.seen_by(who)

    def show_new_names(self, account: int) -> None:
        """After its players have changed, which is no event of any game."""
        self.tables.forget(account)
        with self.database.reading() as db:
            shared = games.shared_unfinished(db, account)
        for game_id in shared:
            with suppress(DamagedGameError):
                self._show_again(game_id)

    def _wake_computers(self, table: Table) -> None:
        self._computers.notice(table)
        if any(seat.bot in SOLVED_LEVELS for seat in table.setup.seats):
            with suppress(RollwiseError):  # it is told when the computer comes to move
                self.warmup.ready(table.setup.rules)

    def _play_for_computer(self, seen: Table, move: Move) -> None:
        def decide(table: Table) -> Event:
            if not table.at(seen.version).computer:  # its seat was handed back
                raise ConflictError
            return event_for(table.position, move, mover(table.position, move), table.setup.seed)

        self.commit(seen.setup.id, decide)

    def _show_again(self, game_id: str) -> None:
        with suppress(NoSuchGameError):
            self._publish(game_id, self.scene(game_id))

    def _publish(self, game_id: str, scene: Scene | None) -> None:
        for listener in self.listeners:
            listener(game_id, scene)


def _seen(table: Table, who: Visitor) -> Table:
    if not who.may_see(table.setup):
        raise NoSuchGameError
    return table
