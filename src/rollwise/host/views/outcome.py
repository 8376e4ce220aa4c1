"""How a finished game came out. It leads with what went well, and leaves mistakes to the review."""

from dataclasses import dataclass

from rollwise.host.tables.setup import Seat
from rollwise.host.tables.table import Table
from rollwise.host.views.match import match_result
from rollwise.host.views.standing import Standing
from rollwise.host.views.status import short_name
from rollwise.language.figures import listed, ordinal
from rollwise.language.messages import plural, say
from rollwise.rules.challenges import SameDice
from rollwise.rules.sheet import Sheet
from rollwise.store.results import Rank

_MOST_WINNERS_NAMED = 3
_NEAR_MISS = 10  # points
_PODIUM = 3
_WELL_ABOVE = 5  # points over an average
_GAMES_FOR_AN_AVERAGE = 4


@dataclass(frozen=True)
class Outcome:
    headline: str
    winners: frozenset[int] = frozenset()  # the seats that won, or did what they set out to
    badge: str | None = None
    remark: str | None = None  # for a solo player


def outcome_of(table: Table, standing: Standing) -> Outcome:
    setup, position = table.setup, table.position
    if not setup.counted:
        return Outcome(say("Another copy of this game counts instead"))
    if len(setup.seats) > 1 or (standing.best is None and not setup.challenge):
        winners = frozenset(seat for seat, place in enumerate(position.places) if place == 1)
        return Outcome(_winners([setup.seats[seat] for seat in sorted(winners)]), winners)
    won, badge = frozenset({0}), _badge(standing)
    if standing.match and (result := match_result(standing.match)):
        headline, is_first = result
        place = rank_in_words(setup.seats[0], standing.ranks[0])
        return Outcome(headline, won if is_first else frozenset(), remark=place)
    triumph, remark = _against_the_aim(table, standing)
    headline = triumph or _praise(setup.seats[0], position.sheets[0], standing.ranks[0])
    return Outcome(headline, won if triumph or badge else frozenset(), badge, remark)


def rank_in_words(seat: Seat, rank: Rank | None) -> str | None:
    """Only a place that is worth telling."""
    if rank is None or rank.place > _PODIUM or rank.played < 2 * rank.place + 1:
        return None
    slots = {"name": short_name(seat), "place": ordinal(rank.place)}
    if rank.place == 1:
        if seat.is_you:
            return say("Your highest score yet")
        return say("{name}’s highest score yet", **slots)
    if seat.is_you:
        # Translators: {place} is an ordinal, such as 3rd.
        return say("Your {place} best game", **slots)
    return say("{name}’s {place} best game", **slots)


def _badge(standing: Standing) -> str | None:
    """A first score beats nothing."""
    if standing.new_best and standing.earlier_best is not None:
        return say("New Best")
    if standing.new_daily_best and standing.earlier_daily_best is not None:
        return say("New daily Best")
    return None


def _against_the_aim(table: Table, standing: Standing) -> tuple[str | None, str | None]:
    """A headline if the player reached it, or else what is to be said of the miss."""
    total, target = table.position.sheets[0].total, table.position.target
    if target and total >= target:
        return say("You reached your target of {target}", target=target), None
    missed = say("Your target was {target}", target=target) if target else None
    if isinstance(challenge := table.setup.challenge, SameDice):
        if total > challenge.total:
            return say("You beat the {made} made with these dice", made=challenge.total), missed
        return None, missed or say("The score to beat was {made}", made=challenge.total)
    if standing.new_best and standing.earlier_best is None:
        # Translators: a player's Best is their highest score in a solo game.
        return say("Your first Best: now beat it"), missed
    if standing.new_best:
        return say("You beat your old Best of {best}", best=standing.earlier_best), missed
    if total == standing.best:
        return say("You matched your Best"), missed
    if standing.best and standing.best - total <= _NEAR_MISS and not missed:
        return None, plural(
            "Just {count} point from your Best",
            "Just {count} points from your Best",
            standing.best - total,
        )
    return None, missed


def _praise(seat: Seat, sheet: Sheet, rank: Rank | None) -> str:
    row, points = max(sheet.filled, key=lambda score: score[1])
    # Translators: heads a finished game with its best round, as in "Yacht for 50!".
    best_round = say("{row} for {points}!", row=row.title, points=points)
    if place := rank_in_words(seat, rank):
        return place
    if points and points >= max(sheet.rules.row_highs):
        return best_round
    has_average = rank and rank.played >= _GAMES_FOR_AN_AVERAGE
    if rank and has_average and (above := round(sheet.total - rank.mean)) >= _WELL_ABOVE:
        return plural(
            "{count} point above your average", "{count} points above your average", above
        )
    if sheet.bonus:
        return say("You earned the bonus")
    if all(points for _, points in sheet.filled):
        return say("Points in every row")
    return best_round if points else say("Better luck next time")


def _winners(seats: list[Seat]) -> str:
    names = [seat.shown_name for seat in seats if not seat.is_you]
    if len(seats) > _MOST_WINNERS_NAMED:
        return plural("{count} player has the win", "{count} players share the win", len(seats))
    if len(seats) == 1:
        return say("{name} wins", name=names[0]) if names else say("You win")
    if len(names) < len(seats):
        return say("You share the win with {names}", names=listed(names))
    return say("{names} share the win", names=listed(names))
