"""Accounts and their players."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, func, insert, select, update

from rollwise.rules.matches.match import PERSON_BYTES
from rollwise.rules.names import FIRST_PLAYER, name_key, stock_typed
from rollwise.rules.stock_names import YOU, Stock, shown_name
from rollwise.store import OWNER, matches
from rollwise.store.games import revise
from rollwise.store.schema import company, devices, events, games, players, results, seats


def find_player(db: Connection, name: str, account: int) -> int | None:
    return db.scalar(
        select(players.c.id).where(
            players.c.account_id == account, players.c.name_key == name_key(name)
        )
    )


def player_called(db: Connection, name: str, account: int, stock: Stock | None = None) -> int:
    """The player of that name, who is added if new."""
    if (found := find_player(db, name, account)) is not None:
        # The latest spelling stands, so that "ann" can be mended to "Ann".
        if name != (old := facts_of(db, found)).name and not old.stock:
            describe(db, found, name)
        return found
    return add(db, account, name, stock, ids=[secrets.token_hex(8)])


def add(db: Connection, account: int, name: str, stock: Stock | None, **more: object) -> int:
    values = {"name": name, "name_key": name_key(name), "stock": stock or stock_typed(name)}
    return db.execute(insert(players).values(account_id=account, **values, **more)).lastrowid


def facts_of(db: Connection, player: int) -> Row[Any]:
    return db.execute(select(players).filter_by(id=player)).one()


def everyone(db: Connection) -> Sequence[Row[Any]]:
    return db.execute(select(players).order_by(players.c.id)).all()


def seatings(db: Connection) -> Sequence[Any]:
    """Every seat that a player has had, with what tells its game in another copy."""
    first = func.coalesce(games.c.first_id, games.c.id).label("first_id")
    query = select(*seats.c["player_id", "game_id", "seat", "named_at"], first)
    joining = select(events.c.seat).filter_by(game_id=games.c.id, seat=seats.c.seat, kind="join")
    query = query.add_columns(*games.c["origin", "sharing"], joining.exists().label("is_late"))
    query = query.join(games)
    return db.execute(query.where(seats.c.player_id.is_not(None))).all()


def player_known_as(db: Connection, name: str, account: int, stock: Stock | None = None) -> int:
    """Like `player_called`, but a known player keeps their spelling."""
    return find_player(db, name, account) or player_called(db, name, account, stock)


def once_called(db: Connection, name: str, account: int) -> list[str]:
    """The present names of those who had that one."""
    renamed = select(players).filter_by(account_id=account).where(players.c.named_at > 0)
    return [row.name for row in db.execute(renamed) if name_key(name) in row.former_names]


def name_of(db: Connection, player: int) -> str:
    return db.execute(select(players.c.name).filter_by(id=player)).scalar_one()


def player_names(db: Connection, account: int) -> list[str]:
    """An account's players, the first player first."""
    query = select(players.c.name).where(players.c.account_id == account).order_by(players.c.id)
    return list(db.scalars(query))


def stocks(db: Connection, account: int) -> dict[str, Stock | None]:
    """By name, the first player first. An account with no player yet will have You."""
    query = select(players.c.name, players.c.stock).filter_by(account_id=account)
    found = {row.name: row.stock for row in db.execute(query.order_by(players.c.id))}
    return found or {FIRST_PLAYER: YOU}


def shown_names(db: Connection, account: int) -> dict[str, str]:
    """By name. One that Rollwise gave stays in English if it would be taken for someone else's."""
    known = stocks(db, account)
    taken = {name_key(name) for name, stock in known.items() if not stock}
    shown = {name: shown_name(name, stock) for name, stock in known.items()}
    return {name: name if name_key(text) in taken else text for name, text in shown.items()}


def first_player(db: Connection, account: int) -> str:
    return next(iter(player_names(db, account)), FIRST_PLAYER)


def last_called(db: Connection, device: int | None) -> str | None:
    """The name that it gave at its latest shared table."""
    query = select(company.c.name).filter_by(device_id=device).join(games)
    return db.scalar(query.order_by(games.c.created_at.desc()).limit(1))


def lessons_of(db: Connection, player: int) -> list[str]:
    return db.scalar(select(players.c.lessons).filter_by(id=player)) or []


def add_lessons(db: Connection, player: int, marks: Iterable[str]) -> list[str]:
    """Gives all that the player then has."""
    had = lessons_of(db, player)
    if (lessons := sorted({*had, *marks})) != had:
        db.execute(update(players).filter_by(id=player).values(lessons=lessons))
    return lessons


def person_of(db: Connection, player: int) -> str:
    """It is drawn when first wanted."""
    carry_over(db, player, secrets.token_hex(PERSON_BYTES), None)
    return facts_of(db, player).person


def carry_over(db: Connection, player: int, person: str | None, match_name: str | None) -> None:
    """What friends know someone by, unless the player has that already."""
    given = {"person": person, "match_name": match_name}
    kept = {key: func.coalesce(players.c[key], each) for key, each in given.items()}
    db.execute(update(players).filter_by(id=player).values(kept))


def match_names(db: Connection, account: int) -> dict[str, str | None]:
    """By each player's own name."""
    query = select(players.c.name, players.c.match_name).filter_by(account_id=account)
    return dict(db.execute(query.order_by(players.c.id)).all())


def set_match_name(db: Connection, player: int, name: str | None) -> None:
    db.execute(update(players).filter_by(id=player).values(match_name=name))


def any_lessons(db: Connection, account: int) -> bool:
    return db.scalar(_first_learner(account)) is not None


def games_played(db: Connection, player: int) -> int:
    """Finished or not."""
    return db.execute(select(func.count()).where(seats.c.player_id == player)).scalar_one()


def has_shared_a_table(db: Connection, player: int) -> bool:
    shared = games.c.id.in_(_games_of(player)) & games.c.sharing.is_not(None)
    return db.scalar(select(games.c.id).where(shared).limit(1)) is not None


def tablemates(db: Connection, player: int) -> Sequence[Row[Any, int]]:
    """The name, if it has one, and the number of every other seat in the player's games."""
    query = select(func.coalesce(players.c.name, seats.c.bot_name), seats.c.seat)
    query = query.select_from(seats.outerjoin(players)).where(
        seats.c.game_id.in_(_games_of(player)), seats.c.player_id.is_distinct_from(player)
    )
    return db.execute(query.distinct()).all()


def rename_devices(db: Connection, player: int, name: str) -> None:
    """Those that go by the player's name at shared tables."""
    old = facts_of(db, player)
    own = company.c.device_id.in_(select(devices.c.id).filter_by(account_id=old.account_id))
    for called in db.scalars(select(company.c.name).where(own).distinct()).all():
        if name_key(called) == old.name_key:
            db.execute(update(company).where(own).filter_by(name=called).values(name=name))
            revise(db, games.c.id.in_(select(company.c.game_id).where(own)))


def describe(db: Connection, player: int, name: str, **more: object) -> None:
    """A new name is the player's own, unless a `stock` is given with it."""
    is_same = facts_of(db, player).name == name
    values: dict[str, object] = {} if is_same else {"stock": stock_typed(name)}
    values |= {"name": name, "name_key": name_key(name), **more}
    db.execute(update(players).filter_by(id=player).values(values))
    revise(db, games.c.id.in_(_games_of(player)))


def rename(db: Connection, player: int, name: str, now: float) -> None:
    """The same person, here and in every copy."""
    old = facts_of(db, player)
    former = sorted({*old.former_names, old.name_key})
    describe(db, player, name, former_names=former, named_at=later_than(old.named_at, now))
    if name_key(old.match_name or "") == old.name_key != name_key(name):
        set_match_name(db, player, None)  # so that the next link asks, and offers the new one


def later_than(then: float, now: float) -> float:
    """`then` may have come from a device whose clock is ahead."""
    return max(now, then + 0.001)


def start_anew(db: Connection, player: int, name: str) -> None:
    """Someone else, who only takes the player's place in the list."""
    describe(db, player, name, ids=[secrets.token_hex(8)], former_names=[], named_at=0)
    db.execute(update(players).filter_by(id=player).values(person=None, match_name=None))


def merge(db: Connection, player: int, into: int) -> None:
    """They are one person, here and in every copy."""
    if player == into:
        return
    one, other = facts_of(db, player), facts_of(db, into)
    former = sorted({*one.former_names, one.name_key, *other.former_names})
    describe(db, into, other.name, ids=sorted({*one.ids, *other.ids}), former_names=former)
    dissolve(db, player, into)


def dissolve(db: Connection, player: int, heir: int | None) -> None:
    """The player goes, and their seats and lessons pass to someone else, or to nobody."""
    if player == heir:
        return
    revise(db, games.c.id.in_(_games_of(player)))
    if heir:
        old = facts_of(db, player)
        add_lessons(db, heir, old.lessons)
        carry_over(db, heir, old.person, old.match_name)
    for table in (seats, results):
        db.execute(update(table).filter_by(player_id=player).values(player_id=heir))
    db.execute(delete(players).filter_by(id=player))


def adopt(db: Connection, account: int) -> None:
    """A guest turns out to be the owner, so what was theirs is the owner's."""
    matches.copy(db, account, db, OWNER)
    revise(db, games.c.account_id == account)
    db.execute(update(games).filter_by(account_id=account).values(account_id=OWNER))
    for each in db.execute(select(players).filter_by(account_id=account)).all():
        merge(db, each.id, player_known_as(db, each.name, OWNER, each.stock))


def remove(db: Connection, player: int) -> None:
    shared = select(seats.c.game_id).where(seats.c.player_id != player)
    db.execute(
        delete(games).where(
            games.c.id.in_(_games_of(player)), games.c.id.not_in(shared), games.c.sharing.is_(None)
        )
    )
    dissolve(db, player, None)


def forget_unseated(db: Connection, account: int) -> None:
    """A guest's names go with their last game, or they could pile up without limit. The first who
    has taken a lesson stays, and so does the first whom friends know from a match."""
    if account != OWNER:
        is_seated = select(seats.c.seat).where(seats.c.player_id == players.c.id).exists()
        others = players.c.id.is_distinct_from(db.scalar(_first_learner(account)))
        known = select(func.min(players.c.id)).filter_by(account_id=account)
        others &= players.c.id.is_distinct_from(db.scalar(known.where(players.c.person > "")))
        db.execute(delete(players).where(players.c.account_id == account, ~is_seated, others))


def _first_learner(account: int) -> Select[int]:
    query = select(func.min(players.c.id)).filter_by(account_id=account)
    return query.where(func.json_array_length(players.c.lessons) > 0)


def _games_of(player: int) -> Select[str]:
    own = seats.alias()
    return select(own.c.game_id).where(own.c.player_id == player)
