"""One player at one game: whom a page of history or practice is about."""

import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from rollwise.host.errors import NoSuchGameError
from rollwise.host.coaching.hints import PATIENCE
from rollwise.host.host import Host
from rollwise.host.play.table import DamagedGameError, record_of
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.rules.catalog import FEATURED, handle_of, is_offered, named
from rollwise.rules.errors import UnreadableError
from rollwise.rules.names import FIRST_PLAYER, name_key
from rollwise.rules.ruleset import Ruleset
from rollwise.store import games, people, practice, results

_GRADING_SECONDS = 0.25  # for each request; a long backlog is worked off over several


@dataclass(frozen=True)
class Choice:
    player: str
    players: list[str]
    game: str
    games: dict[str, str]  # names, by key


@dataclass(frozen=True)
class Subject:
    player_id: int
    rules: Ruleset
    choice: Choice
    renamed: dict[str, str]  # today's key for each row that had another in an earlier game


def subject_of(host: Host, player: str, game: str, who: Visitor = LOCAL) -> Subject:
    """What is not named, or is no longer there, is taken from the last game finished."""
    with host.database.reading() as db:
        names = people.player_names(db, who.account) or [FIRST_PLAYER]
        player_id = people.find_player(db, player, who.account) if player else None
        latest = results.latest(db, player_id, who.account)
        if player_id is None:
            player = latest.name if latest else names[0]
            player_id = people.find_player(db, player, who.account) or 0
        played = results.rules_played(db, who.account)
    offered = _offered(played)
    by_key = dict(offered.values())
    with suppress(UnreadableError):  # it may be another name for rules that are offered
        game = game if game in by_key else offered.get(named(game).fingerprint, (game,))[0]
    if game not in by_key:
        game = offered[latest.fingerprint][0] if latest else FEATURED[0]
    player = next(name for name in names if name_key(name) == name_key(player))
    titles = {
        key: rules.title + " (other rules)" * (key == rules.fingerprint[:12])
        for key, rules in by_key.items()
    }
    choice = Choice(player, names, game, titles)
    rules = by_key[game]
    renamed = {
        old: new
        for other in played
        if other.fingerprint == rules.fingerprint
        for old, new in rules.same_rows(other).items()
        if old not in rules.keys
    }
    return Subject(player_id, rules, choice, renamed)


def _offered(played: list[Ruleset]) -> dict[str, tuple[str, Ruleset]]:
    """A key and the rules, by fingerprint. Rules that mean the same have one history."""
    offered = {rules.fingerprint: (rules.key, rules) for rules in map(named, FEATURED)}
    for rules in played:
        key = handle_of(rules) if is_offered(rules) else rules.fingerprint[:12]
        offered.setdefault(rules.fingerprint, (key, rules))
    return offered


def catch_up(host: Host, subject: Subject) -> int | None:
    """Review some of the games that are not yet. Says how many remain, or None if warming up."""
    if not host.warmup.ready(subject.rules, PATIENCE):
        return None
    with host.database.reading() as db:
        waiting = practice.ungraded(db, subject.player_id, subject.rules.fingerprint)
    deadline = time.monotonic() + _GRADING_SECONDS
    for done, game_id in enumerate(waiting):
        if time.monotonic() > deadline:
            return len(waiting) - done
        with suppress(DamagedGameError, NoSuchGameError):
            _grade(host, game_id, subject.rules)
    return 0


def _grade(host: Host, game_id: str, rules: Ruleset) -> None:
    from rollwise.coach.review import review_for_points

    with host.database.reading() as db:
        table = host.tables.load(db, game_id)
        record = record_of(db, table.setup)
    reviews = review_for_points(record)
    with host.database.writing() as db:
        if games.version_and_stamp(db, game_id) != (table.version, table.setup.stamp):
            return  # it has changed meanwhile
        for seat, each in enumerate(reviews):
            losses: dict[str, float] = defaultdict(float)
            for moment in filter(lambda moment: moment.cost, each.moments):
                losses[moment.kind] += moment.cost
            # While the last score can still be taken back, a puzzle would give its answer away.
            settled = each.moments if table.position.sealed else each.moments[:-1]
            mistakes = {
                number: (moment.situation, moment.move, moment.cost)
                for number, moment in enumerate(settled)
                if moment.move and moment.grade in ("mistake", "blunder")
            }
            for_practice = not record.bots[seat] and record.rules.keys == rules.keys
            if practice.set_losses(db, game_id, seat, losses) and for_practice:
                practice.add_puzzles(db, game_id, seat, mistakes)
