"""What the coach adds to the end screen. It names no move that could still be taken back."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.coach.rating import Evidence, evidence_in, rating_from
from rollwise.host.host import Host
from rollwise.host.study.good_words import good_words
from rollwise.host.study.rating import LOOKED_AT, Change, changes_in_words, evidence_of
from rollwise.host.study.who_decided_better import Decisions, decisions_in
from rollwise.host.tables.log import record_of
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.todays_dice import retries_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.outcome import outcome_of
from rollwise.host.views.standing import standing_at
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.matches.match import Match
from rollwise.rules.notation.record import Record
from rollwise.store import results


@dataclass(frozen=True)
class Ending:
    praise: str
    coach: str | None  # on shared dice: what best play made of them
    rating: str | None  # of the visitor's own players
    decisions: Decisions | None  # in a match


def ending(host: Host, who: Visitor, id: str) -> Ending | Working:
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, setup, standing = record_of(db, table), table.setup, standing_at(db, table)
        own = (at for at, seat in enumerate(setup.seats) if seat.account == who.account)
        retries = retries_of(db, who.account)
        earlier = {seat: _before(host, db, setup, seat, retries) for seat in own}
    if not record.finished:
        raise IllegalMoveError(say("The game is not finished yet."))
    shared_seed = setup.seed if (setup.challenge or setup.rivals) and setup.checkable else None
    asked = record, standing.earlier_best, shared_seed, standing.match
    found = host.solver.ask_with_tables(record.rules, PATIENCE, _ending, *asked)
    if isinstance(found, Working):
        return found
    words, evidence = found
    winners = outcome_of(table, standing).winners
    return replace(words, rating=_ratings(record, earlier, evidence, winners))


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
    record: Record,
    earlier: dict[int, list[Evidence] | None],
    games: list[Evidence],
    winners: frozenset[int],
) -> str | None:
    changes = []
    for seat, before in earlier.items():
        if before is None or not games[seat].share:
            continue
        if after := rating_from([*before, games[seat]]):
            old = rating_from(before)
            if old and old.score > after.score and seat in winners:
                old = None  # a fall can wait for Learn
            changes.append(Change(record.shown_name(seat), record.is_you(seat), old, after))
    if changes:
        return changes_in_words(changes)
    return (
        say("Moves with hints do not count for a rating.") if record.hinted & set(earlier) else None
    )


def _ending(
    _: Warmup, record: Record, to_beat: int | None, seed: bytes | None, match: Match | None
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
    decisions = decisions_in(match) if match and len(match.columns) > 1 else None
    praise = "" if decisions and decisions.against else good_words(record, reviews)
    return Ending(praise, coach, None, decisions), evidence
