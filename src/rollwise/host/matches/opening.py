"""Opening a link, and taking up its challenge."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchLinkError
from rollwise.host.host import Host
from rollwise.host.matches.players import own_game, seat_of, usual_player
from rollwise.host.play.match_games import lay_in_match
from rollwise.host.tables.columns import entry_for, may_challenge, turns_of
from rollwise.host.tables.todays_dice import day_of, retries_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.placings import Placing, names_in, no_room_for, placings_in
from rollwise.host.views.rules import showpiece
from rollwise.host.views.view import View
from rollwise.language.figures import listed, sentences
from rollwise.language.messages import say
from rollwise.rules.matches.link import read_link, write_link
from rollwise.rules.matches.match import MAX_COLUMNS, Column, Entry, Match, Merged, merge
from rollwise.rules.rulesets.catalog import handle_of
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.store import games, matches


@dataclass(frozen=True)
class MatchGame:
    handle: str
    title: str
    showpiece: list[int]


@dataclass(frozen=True)
class Opened:
    match: str
    path: str  # of the link, without any words or tracking round it
    id: str | None  # of the visitor's game in it, if they have one
    game: MatchGame
    sender: str
    total: int | None  # the sender's, if they have finished
    day: str | None
    is_rematch: bool
    placings: list[Placing]
    is_full: bool
    news: str
    kept_out: str | None


def match_game(rules: Ruleset) -> MatchGame:
    return MatchGame(handle_of(rules), rules.title, showpiece(rules))


def open_link(host: Host, who: Visitor, text: str) -> Opened:
    """Merges the match in it with what is known here. A link that is refused stores nothing."""
    theirs, account = read_link(text), who.account
    with host.database.writing() as db:
        known = matches.find(db, account, theirs.id)
        here = known or replace(theirs, columns=())
        _enter_games_on_its_dice(host, db, account, here)
        merged = _merged(host, db, account, here, theirs)
        match = merged.match
        own = own_game(db, account, match)
        if match != known or not own:
            state = matches.State.JOINED if own else matches.State.INVITED
            matches.keep(db, account, match, state, host.scheduler.now())
        matches.forget_unplayed(db, account)
        shown = [game.id for game in matches.games_in(db, account, match.id)]
    for game_id in shown:
        host.show_again(game_id)
    sender = match.column(theirs.columns[0].entry) or theirs.columns[0]
    return Opened(
        match=match.id,
        path=write_link(theirs),
        id=own,
        game=match_game(match.rules),
        sender=sender.name,
        total=sender.total if match.is_finished(sender) else None,
        day=str(match.day) if match.day else None,
        is_rematch=match.is_rematch,
        placings=placings_in(match),
        is_full=len(match.columns) >= MAX_COLUMNS,
        news=_news(here, match),
        kept_out=_kept_out(merged),
    )


def play_match(
    host: Host, who: Visitor, match: str, player: str = "", day: str = "", again: bool = False
) -> View:
    """The visitor's game in a match that is known here, or a new one if they have none or want to
    play it `again`. `day` is the player's own date."""
    with host.database.writing() as db:
        if not (found := matches.find(db, who.account, match)):
            raise NoSuchLinkError(say("That match is not here. Open its link again."))
        if not (own := None if again else own_game(db, who.account, found)):
            name = player or usual_player(db, found.rules, who.account)
            seat = seat_of(db, found.rules, name, who.account)
            today = day_of(day, host.scheduler.now()) if found.day else None
            return lay_in_match(host, db, who, found, seat, today).seen_by(who)
    return host.scene(own).seen_by(who)


def _merged(host: Host, db: Connection, account: int, here: Match, theirs: Match) -> Merged:
    """A game that is played here keeps its place and its own moves, even if it was never sent."""
    own = matches.games_in(db, account, here.id)
    turns = {Entry(g.person, g.attempt): turns_of(db, g.id, here.rules) for g in own}
    wrong = [c for c in theirs.columns if not c.agrees_with(turns.get(c.entry, b""))]
    wrong = [column for column in wrong if column != here.column(column.entry)]
    rest = tuple(column for column in theirs.columns if column not in wrong)
    unsent = turns.keys() - {column.entry for column in (*here.columns, *rest)}
    merged = merge(here, replace(theirs, columns=rest), room=MAX_COLUMNS - len(unsent))
    return merged._replace(contradicting=wrong + merged.contradicting)


def _enter_games_on_its_dice(host: Host, db: Connection, account: int, match: Match) -> None:
    """Such as Today's dice, played before the link came."""
    for game_id in games.unmatched_on_seed(db, account, match.seed.hex()):
        table = host.games.load(db, game_id)
        if (setup := table.setup).rules == match.rules and may_challenge(table):
            entry = entry_for(db, setup, match, is_retry=game_id in retries_of(db, account))
            matches.enter(db, game_id, match.id, entry)


def _news(before: Match, match: Match) -> str:
    def is_ahead(column: Column) -> bool:
        old = before.column(column.entry)
        return old is None or old.rounds < column.rounds

    names = dict(zip(match.columns, names_in(match.columns), strict=True))
    fresh = list(filter(is_ahead, match.columns))
    if not fresh:
        return say("That link has no new moves.")
    if len(fresh) > 1:
        return say("That link has news of {names}.", names=listed([names[each] for each in fresh]))
    name, round = names[fresh[0]], fresh[0].rounds
    if match.is_finished(fresh[0]):
        return say("{name} has finished.", name=name)
    if round:
        return say("{name} has played round {round}.", name=name, round=round)
    return say("{name} has joined the match.", name=name)


def _kept_out(merged: Merged) -> str | None:
    differing = merged.contradicting and say(
        "That link has different moves for {names}. The ones that were here first are kept.",
        names=listed([each.name for each in merged.contradicting]),
    )
    return sentences(differing, no_room_for(merged.too_many)) or None
