"""A shared game's last score may be taken back, but not so as to leave the game without an end."""

from contextlib import suppress
from functools import partial

from rollwise.host.host import Host
from rollwise.host.play.moves import seal_game
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules.errors import RollwiseError
from rollwise.rules.events import Event, Scored
from rollwise.rules.play import current_turn
from rollwise.store import games, log

TIME_TO_SCORE_AGAIN = 120  # seconds


def put_last_scores_back(host: Host) -> None:
    with host.database.reading() as db:
        late = games.reopened(db, host.scheduler.now() - TIME_TO_SCORE_AGAIN)
    for game_id in late:
        with suppress(RollwiseError):  # it was scored just now, or it is damaged
            seen = host.table(LOCAL, game_id)
            with host.database.reading() as db:
                scores = [event for event in log.read(db, game_id) if isinstance(event, Scored)]
            host.commit(LOCAL, game_id, partial(_score_again, seen.version, scores[-1].category))
            seal_game(host, LOCAL, game_id)


def _score_again(version: int, row: str, table: Table) -> Event:
    """The dice may have been rolled on since, into a joker that cannot go in that row."""
    position = table.at(version).position
    turn, offered = current_turn(position), position.previews
    return Scored(turn.seat, row if row in offered else max(offered, key=offered.__getitem__))
