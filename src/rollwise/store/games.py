"""Games, with their rules, seats and company."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from rollwise.store.schema import (
    company,
    devices,
    events,
    games,
    links,
    players,
    results,
    rulesets,
    seats,
)

Values = dict[str, Any]

_SHARED_UNFINISHED = (
    select(games.c.id).filter_by(finished=False).where(games.c.sharing.is_not(None))
)
_STATE = games.c.version, games.c.stamp, games.c.revision
_VERSION = select(*_STATE).where(games.c.id == bindparam("game_id"))
_REMATCH = select(games.c.id).where(games.c.rematch_of == bindparam("game_id"))
# These are run for each game of an export or a restore, and cost more to build than to run.
_FIRST_ID = select(games.c.first_id).where(games.c.id == bindparam("game_id"))
_WITH_RULES = (
    select(games, rulesets.c.document).join(rulesets).where(games.c.id == bindparam("game_id"))
)
_COMPANY = (
    select(devices.c.id, devices.c.account_id, company.c.name)
    .join(company)
    .where(company.c.game_id == bindparam("game_id"))
    .order_by(devices.c.id)
)
_SEATS = (
    select(seats, func.coalesce(players.c.name, seats.c.bot_name).label("name"))
    .add_columns(players.c.account_id, players.c.stock.label("players_stock"))
    .select_from(seats.outerjoin(players))
    .where(seats.c.game_id == bindparam("game_id"))
    .order_by(seats.c.seat)
)


class State(NamedTuple):
    """It changes whenever anything about a game does."""

    version: int
    stamp: int
    revision: int


def new_stamp() -> int:
    return secrets.randbits(62)


def add(db: Connection, **values: object) -> None:
    db.execute(insert(games), {"version": 0, "finished": False, **values})


def seat(db: Connection, game_id: str, seated: list[Values], members: list[Values]) -> None:
    for table, rows in ((company, members), (seats, seated)):
        if rows:
            db.execute(insert(table), [{"game_id": game_id, **row} for row in rows])


def unseat(db: Connection, game_id: str, **changed: object) -> None:
    db.execute(update(games).filter_by(id=game_id).values(changed))
    for table in (seats, company):
        db.execute(delete(table).filter_by(game_id=game_id))


def remove(db: Connection, game_id: str) -> None:
    """The rest of its run of rematches closes up, and keeps the links that led to it."""
    earlier = db.scalar(select(games.c.rematch_of).filter_by(id=game_id))
    later = rematch_of(db, game_id)
    if heir := later or earlier:
        db.execute(update(links).filter_by(game_id=game_id).values(game_id=heir))
    db.execute(delete(games).filter_by(id=game_id))
    if earlier and later:
        db.execute(update(games).filter_by(id=later).values(rematch_of=earlier))


def version_of(db: Connection, game_id: str) -> int | None:
    return db.scalar(_VERSION, {"game_id": game_id})


def has_results(db: Connection, game_id: str) -> bool:
    return db.scalar(select(results.c.seat).filter_by(game_id=game_id).limit(1)) is not None


def reopened(db: Connection, before: float) -> list[str]:
    """Those that had ended, whose last score was taken back before then and is still missing."""
    has_ended = select(results.c.seat).filter_by(game_id=games.c.id).exists()
    query = select(games.c.id).filter_by(finished=False).where(games.c.played_at < before)
    return list(db.scalars(query.where(has_ended)))


def played_at(db: Connection, game_id: str) -> float:
    """When it finished, or else its last move."""
    finished = db.scalar(select(results.c.finished_at).filter_by(game_id=game_id).limit(1))
    return last_played(db, game_id) if finished is None else finished


def last_played(db: Connection, game_id: str) -> float:
    return db.execute(select(games.c.played_at).filter_by(id=game_id)).scalar_one()


def state_of(db: Connection, game_id: str) -> State | None:
    found = db.execute(_VERSION, {"game_id": game_id}).first()
    return State(*found) if found else None


def revise(db: Connection, which: ColumnElement[bool]) -> None:
    """After a change to those games that is no event."""
    db.execute(update(games).where(which).values(revision=games.c.revision + 1))


def revise_shared(db: Connection, account: int) -> None:
    """After a change to the account's devices."""
    revise(db, games.c.sharing.is_not(None) & of_account(account))


def first_id(db: Connection, game_id: str) -> str:
    return db.scalar(_FIRST_ID, {"game_id": game_id}) or game_id


def copies(db: Connection, first: str) -> Sequence[Row[Any, Any, Any, Any]]:
    """Every game that began under that id, with when it finished, if it has."""
    end = select(func.min(results.c.finished_at)).filter_by(game_id=games.c.id).scalar_subquery()
    query = select(games.c.id, games.c.counted, games.c.content, end.label("finished_at"))
    return db.execute(query.where((games.c.id == first) | (games.c.first_id == first))).all()


def set_counted(db: Connection, game_id: str, counted: bool, for_best: bool) -> None:
    db.execute(update(games).filter_by(id=game_id).values(counted=counted))
    db.execute(update(results).filter_by(game_id=game_id).values(for_best=for_best))
    revise(db, games.c.id == game_id)


def set_content(db: Connection, game_id: str, content: str) -> None:
    db.execute(update(games).filter_by(id=game_id).values(content=content))


def with_content(db: Connection, content: str) -> list[str]:
    """A record with no id and no date was stored with its content for an id."""
    is_such = (games.c.content == content) | (games.c.id == content)
    return list(db.scalars(select(games.c.id).where(is_such)))


def of_account(account: int) -> ColumnElement[bool]:
    """The games that it laid, or was invited to."""
    invited = select(company.c.game_id).join(devices).where(devices.c.account_id == account)
    seated = select(seats.c.game_id).join(players).where(players.c.account_id == account)
    shared = games.c.sharing.is_not(None) & games.c.id.in_(invited.union(seated))
    return (games.c.account_id == account) | shared


def all_ids(db: Connection, account: int) -> list[str]:
    query = select(games.c.id).where(of_account(account))
    return list(db.scalars(query.order_by(games.c.created_at)))


def states_of(db: Connection, ids: list[str]) -> dict[str, State]:
    return _states(db, games.c.id.in_(ids))


def unfinished_with_computers(db: Connection) -> dict[str, State]:
    computers = select(seats.c.bot).filter_by(game_id=games.c.id).where(seats.c.bot.is_not(None))
    return _states(db, games.c.finished.is_(False) & computers.exists())


def _states(db: Connection, wanted: ColumnElement[bool]) -> dict[str, State]:
    query = select(games.c.id, *_STATE).where(wanted)
    return {game_id: State(*state) for game_id, *state in db.execute(query)}


def rematch_of(db: Connection, game_id: str) -> str | None:
    return db.scalar(_REMATCH, {"game_id": game_id})


def with_rematches(db: Connection, game_id: str) -> list[str]:
    """The game, and then each that followed it."""
    ids = [game_id]
    while later := rematch_of(db, ids[-1]):
        ids.append(later)
    return ids


def with_rules(db: Connection, game_id: str) -> Row[Any]:
    if (game := db.execute(_WITH_RULES, {"game_id": game_id}).first()) is None:
        raise LookupError(game_id)
    return game


def company_of(db: Connection, game_id: str) -> Sequence[Row[int, int, str]]:
    """Each device, its account and its name at this table."""
    return db.execute(_COMPANY, {"game_id": game_id}).all()


def seats_of(db: Connection, game_id: str) -> Sequence[Row[Any]]:
    """With each one's name and its player's account, either of which may be None."""
    return db.execute(_SEATS, {"game_id": game_id}).all()


def rename_seat(db: Connection, game_id: str, seat: int, values: Values) -> None:
    db.execute(update(seats).filter_by(game_id=game_id, seat=seat).values(values))
    whose = {"player_id": values["player_id"]}
    db.execute(update(results).filter_by(game_id=game_id, seat=seat).values(whose))
    revise(db, games.c.id == game_id)


def unfinished(db: Connection, account: int) -> list[tuple[str, float]]:
    """Each unfinished game's id and when it was last played, the latest first."""
    query = select(games.c.id, games.c.played_at).where(
        games.c.finished.is_(False), of_account(account)
    )
    return [(id, at) for id, at in db.execute(query.order_by(games.c.played_at.desc()))]


def shared_unfinished(db: Connection, account: int) -> list[str]:
    return list(db.scalars(_SHARED_UNFINISHED.where(of_account(account))))


def has_rolled(db: Connection, player_id: int | None, seed: str) -> bool:
    """A record that was imported may be a friend's."""
    query = select(games.c.id).join(seats).where(seats.c.player_id == player_id)
    query = query.where(games.c.seed == seed, games.c.origin != "imported")
    has_a_roll = select(1).where(events.c.game_id == games.c.id, events.c.kind == "roll").exists()
    return db.scalar(query.where(has_a_roll).limit(1)) is not None


def unfinished_on_seed(db: Connection, player_id: int | None, seed: str) -> list[str]:
    query = select(games.c.id).filter_by(seed=seed, finished=False, origin="rolled", counted=True)
    query = query.join(seats).where(seats.c.player_id == player_id)
    return list(db.scalars(query.order_by(games.c.created_at)))


def unmatched_on_seed(db: Connection, account: int, seed: str) -> list[str]:
    """The games on those dice that fill no column of a match, the earliest first."""
    query = select(games.c.id).filter_by(account_id=account, seed=seed, match_id=None)
    query = query.filter_by(origin="rolled", sharing=None).join(seats)
    return list(db.scalars(query.where(seats.c.player_id > 0).order_by(games.c.created_at)))


def retries(db: Connection, account: int) -> set[str]:
    return set(db.scalars(select(games.c.id).filter_by(retry=True, account_id=account)))


def keep_rules(db: Connection, key: str, document: str) -> str:
    ruleset_id = hashlib.sha256(document.encode()).hexdigest()
    if db.scalar(select(rulesets.c.id).where(rulesets.c.id == ruleset_id)) is None:
        db.execute(insert(rulesets).values(id=ruleset_id, key=key, document=document))
    return ruleset_id


def challenges(db: Connection, account: int, kind: str) -> Sequence[Any]:
    """Each game on such dice, the earliest first, with its player's name, its key and its total."""
    own = ("id", "challenge", "created_at", "origin", "retry", "first_id", "counted")
    query = select(*games.c[own], players.c.name, rulesets.c.key, results.c.total)
    source = games.join(rulesets).join(seats).join(players)
    query = query.select_from(source.outerjoin(results, results.c.game_id == games.c.id))
    is_such = games.c.challenge.between(kind, f"{kind}~")  # which the index serves
    query = query.where(is_such, games.c.account_id == account, seats.c.seat == 0)
    return db.execute(query.order_by(games.c.created_at)).all()
