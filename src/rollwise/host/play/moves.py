"""Operations on a game that has been started: looking, moving, sealing and discarding."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from rollwise.host.errors import ConflictError, DamagedGameError, NoSuchGameError, NotAllowedError
from rollwise.host.host import Command, Host
from rollwise.host.tables.copies import count_once
from rollwise.host.tables.seen_dice import note_removal
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.host.warmup import Working
from rollwise.language.messages import language, phrase, say
from rollwise.rules.errors import IllegalMoveError, RollwiseError
from rollwise.rules.events import Event, Sealed
from rollwise.rules.moves import Roll
from rollwise.rules.notation.moves import read_move
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import games, people, preferences

_SKIP_PATIENCE = 8  # seconds that a skip waits for an expert to warm up
_SENT_AWAY = phrase(
    "Whoever set up this table has sent you away from it. Its link lets you back in."
)


class SentMove(NamedTuple):
    who: Visitor
    id: str
    version: int
    move: str
    positions: list[int] | None
    seat: int | None
    language: str


def view_game(host: Host, who: Visitor, id: str) -> View:
    scene = host.scene(id)
    if not who.may_see(scene.table.setup):
        with host.database.reading() as db:
            was_sent_away = (
                preferences.recall(db, who.account, "sent-away") == scene.table.setup.series_id
            )
        raise NoSuchGameError(_SENT_AWAY) if was_sent_away else NoSuchGameError
    return scene.seen_by(who)


def rules_of_game(host: Host, who: Visitor, id: str) -> Ruleset:
    return host.table(who, id).setup.rules


def make_move(
    host: Host,
    who: Visitor,
    id: str,
    version: int,
    move: str,
    positions: list[int] | None = None,
    seat: int | None = None,
) -> View:
    """`seat` says who is moving. Without it, the move is made for whoever may make it."""
    command = _command(host, SentMove(who, id, version, move, positions, seat, language()))
    return host.commit(who, id, command.decide)


def make_moves(host: Host, moves: Sequence[SentMove], *, wait: bool) -> list[View | RollwiseError]:
    """With one wait for the disk. Unless it may `wait`, another writer makes it raise BusyError."""
    return host.commit_together([_command(host, move) for move in moves], wait=wait)


def _command(host: Host, sent: SentMove) -> Command:
    def decide(table: Table) -> Event:
        move = table.at(sent.version).fitting(read_move(sent.move, table.setup.rules))
        mover = table.moving_seat(move, sent.seat, sent.who)
        return table.event_for(move, mover, host.dice, sent.positions)

    return Command(sent.id, sent.who, decide, sent.language)


def select_dice(host: Host, who: Visitor, id: str, version: int, positions: list[int]) -> None:
    """Show the others which dice are held for the next roll. It is not logged."""
    table = host.table(who, id).at(version)
    table.moving_seat(Roll(), None, who)
    dice = table.position.dice if table.position.rolls_left else ()
    if not set(positions) <= set(range(len(dice))):
        raise IllegalMoveError(say("Those positions, counted from 0, cannot be held now."))
    host.games.select(table, tuple(sorted(set(positions))))
    host.show_again(id)


def skip_computers(host: Host, who: Visitor, id: str) -> View:
    """Play the computers' moves at once, up to the next person's turn."""
    who.check_player(host.table(who, id).setup)
    while (table := host.table(who, id)).computer:
        move = host.computers.choose(table, _SKIP_PATIENCE)
        if isinstance(move, Working):
            break
        with suppress(ConflictError):  # the paced move came first, which is just as good
            host.computers.play(table, move)
    return view_game(host, who, id)


def seal_game(host: Host, who: Visitor, id: str) -> View:
    """Make a finished game's last score final, which lets its seed be shown."""
    return host.commit(who, id, partial(sealing, who))


def sealing(who: Visitor, table: Table) -> Event | None:
    """None if it is sealed already. It refuses what cannot be sealed, or not by them."""
    if table.position.sealed:
        return None
    if not who.is_owner:
        who.check_player(table.setup)
    table.after(Sealed())
    return Sealed()


def discard_game(host: Host, who: Visitor, id: str, version: int | None = None) -> None:
    """An unfinished one. With a `version`, only if it has not been played since."""
    _remove(host, who, id, version, even_finished=False)


def delete_game(host: Host, who: Visitor, id: str) -> None:
    """Finished or not."""
    _remove(host, who, id, None, even_finished=True)


def _remove(host: Host, who: Visitor, id: str, version: int | None, *, even_finished: bool) -> None:
    """The owner can remove a damaged game too."""
    with host.database.writing() as db:
        stored = games.version_of(db, id)
        if stored is None:
            raise NoSuchGameError
        if not who.is_owner:
            table = host.load(db, who, id)
            who.check_creator(table.setup)
            if table.setup.sharing and games.has_results(db, id):
                raise NotAllowedError(say("Others played in that game, so it stays on the record."))
        if version is not None and version != stored:
            host.load(db, who, id).at(version)
        if games.has_results(db, id) and not even_finished:
            raise IllegalMoveError(say("That game is finished, so it stays on the record."))
        with suppress(DamagedGameError):
            table = host.games.load(db, id)
            if table.step and (table.setup.challenge or table.setup.match):
                note_removal(db, table.setup)
        first = games.first_id(db, id)
        games.remove(db, id)
        count_once(db, first)
        people.forget_unseated(db, who.account)
    host.publish(id, None)
