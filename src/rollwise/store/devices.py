"""Devices, and the links that sign one in or invite it. Only the hash of a token is stored."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from rollwise.store import OWNER
from rollwise.store.schema import accounts, devices, identity, links

Purpose = Literal["owner", "pair", "join", "welcome"]


def new_token() -> str:
    return secrets.token_urlsafe(18)  # 144 bits


def find(db: Connection, token: str) -> Row[Any, Any] | None:
    """Its id and account."""
    query = select(devices.c.id, devices.c.account_id)
    return db.execute(query.filter_by(token_hash=_hash("device", token))).first()


def database_id(db: Connection) -> str:
    return db.execute(select(identity.c.id)).scalar_one()


def moved_among(db: Connection, tokens: Iterable[str]) -> str | None:
    """The token of a device that came by an upgrade or a restore. The owner's goes first."""
    by_hash = {_hash("device", token): token for token in tokens}
    query = select(devices.c.token_hash).where(devices.c.moved, devices.c.token_hash.in_(by_hash))
    return by_hash.get(db.scalar(query.order_by(devices.c.account_id).limit(1)) or "")


def add_guest_account(db: Connection) -> int:
    # Not the next number, which may be that of a guest who was just removed.
    return db.execute(
        insert(accounts).values(id=OWNER + 1 + secrets.randbits(48), owner=False)
    ).lastrowid


def sign_in(
    db: Connection,
    account: int,
    now: float,
    device: int | None = None,
    *,
    paired: bool = False,
    token: str = "",
) -> tuple[int, str]:
    """The device and its token. One that is known keeps its seats, but not its old token."""
    token = token or new_token()
    values = {"account_id": account, "token_hash": _hash("device", token), "paired": paired}
    values["moved"] = False
    if device and db.execute(update(devices).filter_by(id=device).values(values)).rowcount:
        return device, token
    return db.execute(insert(devices).values(**values, created_at=now)).lastrowid, token


def count(db: Connection, account: int | None = None) -> int:
    query = select(func.count()).select_from(devices)
    return db.execute(query.filter_by(account_id=account) if account else query).scalar_one()


def of_account(db: Connection, account: int) -> list[int]:
    return list(
        db.scalars(select(devices.c.id).filter_by(account_id=account).order_by(devices.c.id))
    )


def sign_out_others(db: Connection, device: int | None) -> None:
    """The owner's other devices, and the links that could sign in more. A paired phone signs out
    only other such phones, and never the computer."""
    others = delete(devices).where(
        devices.c.account_id == OWNER, devices.c.id.is_distinct_from(device)
    )
    is_phone = db.scalar(select(devices.c.paired).filter_by(id=device))
    db.execute(others.where(devices.c.paired) if is_phone else others)
    db.execute(delete(links).filter_by(account_id=OWNER))


def of_guests(db: Connection) -> Sequence[Row[Any]]:
    return db.execute(select(devices).where(devices.c.account_id != OWNER)).all()


def add_link(
    db: Connection,
    purpose: Purpose,
    token: str,
    now: float,
    seconds: float,
    game_id: str | None = None,
) -> None:
    token_hash = _hash(purpose, token)
    db.execute(delete(links).where((links.c.expires_at < now) | (links.c.token_hash == token_hash)))
    leads_to = {"game_id": game_id} if game_id else {"account_id": OWNER}
    db.execute(insert(links).values(token_hash=token_hash, expires_at=now + seconds, **leads_to))


def find_link(db: Connection, purpose: Purpose, token: str, now: float) -> Row[Any] | None:
    query = select(links).filter_by(token_hash=_hash(purpose, token))
    return db.execute(query.where(links.c.expires_at > now)).first()


def remove_link(db: Connection, purpose: Purpose, token: str) -> None:
    db.execute(delete(links).filter_by(token_hash=_hash(purpose, token)))


def _hash(purpose: str, token: str) -> str:
    """With the purpose in it, no token is good for another."""
    return hashlib.sha256(f"{purpose}:{token}".encode(errors="replace")).hexdigest()
