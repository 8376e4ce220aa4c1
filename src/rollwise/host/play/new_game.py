"""Operations that start a game: a new one, or one on shared dice."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.errors import LimitError
from rollwise.host.host import Host
from rollwise.host.play.real_dice import with_real_dice
from rollwise.host.tables.columns import entry_for
from rollwise.host.tables.seating import (
    Entrant,
    as_lobby,
    first_seat,
    last_seating,
    remember_seating,
    seat_all,
)
from rollwise.host.tables.seen_dice import has_seen
from rollwise.host.tables.setup import Seat, Setup, new_id, save_new
from rollwise.host.tables.table import Table
from rollwise.host.tables.todays_dice import attempts_of, day_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import Scene, scene_of
from rollwise.host.views.view import View
from rollwise.language.messages import phrase, say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.matches.match import match_id
from rollwise.rules.names import played_solo
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.seed import new_seed
from rollwise.rules.shared_dice import read_code, todays_dice
from rollwise.store import games, matches, people

MAX_UNFINISHED = 50  # games that one guest has laid
FOR_ONE_PERSON = phrase("These dice are for one person. Start a new game for several.")


def start_game(
    host: Host,
    who: Visitor,
    game: str,
    players: list[Entrant] | None = None,
    starter: int | str = 0,
    replaces: str | None = None,
    real: bool = False,
    shared: bool = False,
) -> View:
    """With no `players`, the account's first player plays alone. `starter` is a seat or "draw".

    A game that `replaces` one not yet rolled in takes over its tally of wins.
    """
    rules = named(game)
    if replaces is not None and not re.fullmatch("[0-9a-f]+", replaces):
        raise UnreadableError(say("Check replaces in the request: it is not a game's id."))
    if shared and real:
        raise UnreadableError(say("Real dice are scored on one device, so choose real or shared."))
    if shared:
        host.check_reachable()
        if rules.max_players == 1:
            why = say(
                "{game} is played solo, so there is nobody to invite.", game=rules.short_title
            )
            raise played_solo(rules, why)
        return start(host, who, rules, players, 0, replaces, lambda setup: as_lobby(setup, who))
    return start(host, who, rules, players, starter, replaces, with_real_dice if real else None)


def start(
    host: Host,
    who: Visitor,
    rules: Ruleset,
    players: Sequence[Entrant] | None,
    starter: int | str = 0,
    replaces: str | None = None,
    adjust: Callable[[Setup], Setup] | None = None,
) -> View:
    with host.database.writing() as db:
        players = [Entrant(people.first_player(db, who.account))] if players is None else players
        seats = seat_all(db, rules, players, who.account)
        setup = new_setup(host, who, rules, seats, first_seat(starter, len(seats)))
        setup = adjust(setup) if adjust else setup
        setup = _in_place_of(host, db, who, replaces, setup) if replaces else setup
        scene = lay_table(db, who, setup)
        remember_seating(db, setup)
        people.forget_unseated(db, who.account)
    return begin(host, who, scene)


def _in_place_of(host: Host, db: Connection, who: Visitor, old_id: str, new: Setup) -> Setup:
    """The old game goes, if no person has rolled in it. Its tally and shared dice carry over."""
    if games.version_of(db, old_id) is None:
        return new
    table = host.load(db, who, old_id)
    old = table.setup
    who.check_creator(old)
    if not table.is_untouched or (old.sharing and table.version):
        return new
    if old.challenge and old.rules == new.rules:
        if len(new.seats) > 1 or new.seats[0].bot or new.sharing or new.origin != old.origin:
            raise UnreadableError(FOR_ONE_PERSON)
        new = replace(new, seed=old.seed, challenge=old.challenge)
    games.remove(db, old_id)
    new = on_known_dice(db, new) if new.challenge else new
    if old.rules == new.rules and not old.sharing:
        earlier = {seat.who: seat.earlier_seat for seat in old.seats}
        seats = tuple(replace(seat, earlier_seat=earlier.get(seat.who)) for seat in new.seats)
        return replace(new, seats=seats, series_id=old.series_id, rematch_of=old.rematch_of)
    return new


def start_shared_dice(
    host: Host,
    who: Visitor,
    game: str = "",
    code: str = "",
    player: str = "",
    day: str = "",
    again: bool = False,
) -> View:
    """A solo game on the `day`'s dice for a `game`, or on a `code`'s. With no `player`, it is for
    whoever last played that game.

    The day's game is resumed if it was begun. Once it is finished it is shown, unless it is to be
    played `again`.
    """
    today = day_of(day, host.scheduler.now()) if game else None
    # With no house rules, so that everyone's scores compare.
    dice = todays_dice(named(named(game).key), today) if today else read_code(code)
    with host.database.writing() as db:
        last = [seat.name for seat in last_seating(db, dice.rules, who.account) if not seat.bot]
        name = player or next(iter(last), None) or people.first_player(db, who.account)
        seats = seat_all(db, dice.rules, [Entrant(name)], who.account)
        wanted = seats[0].name, dice.rules.key, today
        attempts = (one for one in attempts_of(db, who.account) if one.counts)
        own = [one for one in attempts if (one.player, one.game, one.day) == wanted]
        begun = games.unfinished_on_seed(db, seats[0].player_id, dice.seed.hex())
        for game_id in begun or [one.id for one in own[: not again]]:
            table = host.load(db, who, game_id)
            return scene_of(db, table).seen_by(who)
        setup = new_setup(host, who, dice.rules, seats, 0)
        setup = replace(setup, seed=dice.seed, challenge=dice.challenge)
        return lay_table(db, who, on_known_dice(db, setup)).seen_by(who)


def on_known_dice(db: Connection, setup: Setup) -> Setup:
    """Marked if its player has seen them, and in the match that is played on them, if any."""
    match = matches.find(db, setup.account, match_id(setup.rules, setup.seed))
    is_retry = has_seen(db, setup, match.day if match else None)
    if match:
        first = match.column(entry_for(db, setup, match, is_retry=False))
        is_retry |= first is not None and first.rounds > 0  # on another device
        entry = entry_for(db, setup, match, is_retry=is_retry)
        setup = replace(setup, match=match, entry=entry, hints=match.hints)
    return replace(setup, retry=is_retry or None)


def new_setup(
    host: Host, who: Visitor, rules: Ruleset, seats: tuple[Seat, ...], starter: int
) -> Setup:
    id, now = new_id(), host.scheduler.now()
    return Setup(id, rules, seats, starter, new_seed(), id, None, now, account=who.account)


def lay_table(db: Connection, who: Visitor, setup: Setup) -> Scene:
    if not who.is_owner and len(games.unfinished(db, who.account)) >= MAX_UNFINISHED:
        raise LimitError(
            say(
                "A guest may have {limit} unfinished games. Discard one first.",
                limit=MAX_UNFINISHED,
            )
        )
    save_new(db, setup)
    table = Table.opening(setup)
    return scene_of(db, table)


def begin(host: Host, who: Visitor, scene: Scene) -> View:
    host.computers.notice(scene.table)
    host.computers.get_ready(scene.table)
    return scene.seen_by(who)
