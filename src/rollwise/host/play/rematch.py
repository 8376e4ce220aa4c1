"""The same game again, with every seat its own player's."""

from dataclasses import replace

from rollwise.host.errors import NotAllowedError
from rollwise.host.host import Host
from rollwise.host.play.match_games import lay_rematch
from rollwise.host.play.moves import sealing
from rollwise.host.play.new_game import begin, lay_table, new_setup
from rollwise.host.play.real_dice import with_real_dice
from rollwise.host.tables.log import write_event
from rollwise.host.tables.seating import remember_seating
from rollwise.host.tables.setup import Seat, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.scene import scene_of
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.store import games


def rematch(host: Host, who: Visitor, id: str) -> View:
    """The unfinished game that follows this one, which is started if there is none."""
    with host.database.writing() as db:
        sealing(who, table := host.load(db, who, id))
        if table.setup.match and table.setup.rivals:
            who.check_creator(table.setup)
            return lay_rematch(host, db, who, table.setup.match, table.setup).seen_by(who)
        table = host.load(db, who, games.with_rematches(db, id)[-1])
        if not table.position.finished:
            return scene_of(db, table).seen_by(who)
        who.check_player(table.setup)
        if not who.is_at(table.setup):
            raise NotAllowedError(say("You have left this table. Its link lets you back in."))
        if seal := sealing(who, table):  # with the rest, so that a refusal does not cost Undo
            write_event(db, table, seal, host.scheduler.now())
        scene = lay_table(db, who, _rematch_of(host, table))
        if not table.setup.challenge:  # or one go at Today's dice would unseat the family
            remember_seating(db, scene.table.setup)
    host.announce(host.scene(table.setup.id))
    return begin(host, who, scene)


def _rematch_of(host: Host, table: Table) -> Setup:
    last = table.setup
    known = [number for number, seat in enumerate(last.seats) if _is_here(seat, last)]
    stayed = [number for number in known if number not in table.position.left]
    had_people = not all(seat.is_plain_computer for seat in last.seats)
    if had_people and all(last.seats[number].is_plain_computer for number in stayed):
        stayed = known  # whoever asks for a rematch does not want to watch computers play it
    if not stayed or (had_people and all(last.seats[n].is_plain_computer for n in stayed)):
        raise IllegalMoveError(say("Nobody from that game is left to play again."))
    starter = next((new for new, old in enumerate(stayed) if old > last.starter), 0)
    seats = tuple(_given_back(last.seats[seat], last) for seat in stayed)
    setup = new_setup(host, Visitor(last.account), last.rules, seats, starter)
    setup = with_real_dice(setup) if table.setup.real else setup
    setup = replace(setup, sharing=last.sharing, hints=last.hints, company=last.company)
    return replace(setup, series_id=last.series_id, rematch_of=last.id)


def _is_here(seat: Seat, setup: Setup) -> bool:
    """Not deleted or removed, nor gone from a shared table."""
    if seat.home_device:
        return _device_for(seat, setup) is not None
    return bool(seat.player_id) or not seat.is_persons


def _given_back(seat: Seat, setup: Setup) -> Seat:
    """Whoever stands in does so for one game only."""
    bot = None if seat.is_persons else seat.bot
    device = _device_for(seat, setup) if seat.device or seat.is_lent else None
    return Seat(seat.name, seat.player_id, bot, device, seat.account, seat.stock)


def _device_for(seat: Seat, setup: Setup) -> int | None:
    """Its own, or else another of its player's, of those at the table."""
    own = [m for m in setup.company if m.device == seat.home_device or m.account == seat.account]
    own.sort(key=lambda member: (member.device != seat.home_device, member.name != seat.name))
    return own[0].device if own else None
