"""One player at one game: what a page of history or practice is filtered to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from rollwise.host.host import Host
from rollwise.host.tables.setup import stored_rules
from rollwise.host.tables.visitor import Visitor
from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError, UnreadableError
from rollwise.rules.names import name_key
from rollwise.rules.rulesets.built_in import FEATURED
from rollwise.rules.rulesets.catalog import handle_of, is_offered, named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import people, results


@dataclass(frozen=True)
class Choice:
    player: str
    players: dict[str, str]  # what is shown for each
    game: str
    games: dict[str, str]  # names, by key


@dataclass(frozen=True)
class Filter:
    player_id: int
    rules: Ruleset
    choice: Choice
    renamed: dict[str, str]  # today's key for each row that had another in an earlier game


def filter_for(host: Host, who: Visitor, player: str, game: str) -> Filter:
    """What is not named, or is no longer there, is taken from the last game finished."""
    with host.database.reading() as db:
        names = people.shown_names(db, who.account)
        player_id = people.find_player(db, player, who.account) if player else None
        latest = results.latest(db, player_id, who.account)
        if player_id is None:
            player = latest.name if latest else next(iter(names))
            player_id = people.find_player(db, player, who.account) or 0
        played = list(_readable(results.rules_played(db, who.account)))
    offered = _offered(played)
    by_key = dict(offered.values())
    with suppress(UnreadableError):  # it may be another name for rules that are offered
        game = game if game in by_key else offered.get(named(game).fingerprint, (game,))[0]
    if game not in by_key:
        last = offered.get(latest.fingerprint) if latest else None
        game = last[0] if last else FEATURED[0]
    player = next(name for name in names if name_key(name) == name_key(player))
    titles = {key: _title(key, rules) for key, rules in by_key.items()}
    choice = Choice(player, names, game, titles)
    rules = by_key[game]
    renamed = {
        old: new
        for other in played
        if other.fingerprint == rules.fingerprint
        for old, new in rules.same_rows(other).items()
        if old not in rules.keys
    }
    return Filter(player_id, rules, choice, renamed)


def _readable(documents: list[str]) -> Iterator[Ruleset]:
    """One damaged game must not lock anyone out of the rest."""
    for document in documents:
        with suppress(RollwiseError, ValueError):
            yield stored_rules(document)


def _title(key: str, rules: Ruleset) -> str:
    if key != rules.fingerprint[:12]:
        return rules.title
    # Translators: a game that was played under rules that are not offered any more.
    return say("{game} (other rules)", game=rules.title)


def _offered(played: list[Ruleset]) -> dict[str, tuple[str, Ruleset]]:
    """A key and the rules, by fingerprint. Rules that mean the same have one history."""
    offered = {rules.fingerprint: (rules.key, rules) for rules in map(named, FEATURED)}
    for rules in sorted(played, key=is_offered, reverse=True):
        key = handle_of(rules) if is_offered(rules) else rules.fingerprint[:12]
        offered.setdefault(rules.fingerprint, (key, rules))
    return offered
