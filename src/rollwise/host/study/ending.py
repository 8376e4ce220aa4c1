"""What the coach adds to the end screen. It names no move, so the game need not be sealed."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.coach.rating import Evidence, evidence_in, rating_from
from rollwise.host.host import Host
from rollwise.host.study.luck_and_skill import against_the_yardstick, yardstick
from rollwise.host.study.rating import LOOKED_AT, Change, changes_in_words, evidence_of
from rollwise.host.tables.best import bests
from rollwise.host.tables.log import record_of
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.todays_dice import attempts_of, retries_among
from rollwise.host.tables.visitor import Visitor
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.notation.record import Record
from rollwise.store import results


@dataclass(frozen=True)
class Ending:
    yardstick: str | None  # said once, before any of the next
    luck: list[str]  # by seat
    coach: str | None  # on shared dice: what best play made of them
    rating: str | None  # of the visitor's own players


def ending(host: Host, who: Visitor, id: str) -> Ending | Working:
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, setup, (_, to_beat) = record_of(db, table), table.setup, bests(db, table)
        own = (at for at, seat in enumerate(setup.seats) if seat.account == who.account)
        retries = retries_among(attempts_of(db, who.account))
        earlier = {seat: _before(host, db, setup, seat, retries) for seat in own}
    if not record.finished:
        raise IllegalMoveError(say("The game is not finished yet."))
    shared_seed = setup.seed if setup.challenge and setup.checkable else None
    asked = record, to_beat, shared_seed
    found = host.solver.ask_with_tables(record.rules, PATIENCE, _ending, *asked)
    if isinstance(found, Working):
        return found
    words, evidence = found
    return replace(words, rating=_ratings(record, earlier, evidence))


def _before(
    host: Host, db: Connection, setup: Setup, seat: int, retries: set[str]
) -> list[Evidence] | None:
    """None if this game is no measure of its player, or the ones before it are not graded yet."""
    player = setup.seats[seat].player_id or 0
    games = results.recent(db, player, setup.rules.fingerprint, LOOKED_AT, until=setup.id)
    earlier = [row for row in games if row.game_id != setup.id]
    is_known = all(row.unaided or row.game_id in host.grader.damaged for row in earlier)
    is_rated = len(earlier) < len(games) and setup.id not in retries
    return evidence_of(earlier, retries) if is_known and is_rated else None


def _ratings(
    record: Record, earlier: dict[int, list[Evidence] | None], games: list[Evidence]
) -> str | None:
    changes = [
        Change(record.shown_name(seat), record.is_you(seat), rating_from(before), after)
        for seat, before in earlier.items()
        if before is not None
        and games[seat].share
        and (after := rating_from([*before, games[seat]]))
    ]
    if changes:
        return changes_in_words(changes)
    return (
        say("Moves with hints do not count for a rating.") if record.hinted & set(earlier) else None
    )


def _ending(
    _: Warmup, record: Record, to_beat: int | None, seed: bytes | None
) -> tuple[Ending, list[Evidence]]:
    from rollwise.coach.best_play import best_play
    from rollwise.coach.review import review_for_points, with_gambles

    # Gambles for a win are slow to find, so only a hinted player's are looked for.
    seats = record.hinted if len(record.players) > 1 else {0}
    reviews = [
        with_gambles(each, record, to_beat, hurried=True) if each.seat in seats else each
        for each in review_for_points(record)
    ]
    coach = None
    if seed is not None and len(record.players) == 1:
        total = list(best_play(record.rules, seed))[-1].sheets[0].total
        coach = say("The coach scored {total} with these dice.", total=total)
    evidence = [evidence_in(each, len(record.rules.keys)) for each in reviews]
    luck = [against_the_yardstick(record, each) for each in reviews]
    return Ending(yardstick(reviews), luck, coach, rating=None), evidence
