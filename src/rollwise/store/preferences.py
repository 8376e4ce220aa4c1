"""Small things that are remembered from last time."""

import json
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from rollwise.store.schema import preferences


def remember(db: Connection, account: int, key: str, value: object) -> None:
    db.execute(delete(preferences).filter_by(account_id=account, key=key))
    db.execute(insert(preferences).values(account_id=account, key=key, value=json.dumps(value)))


def recall(db: Connection, account: int, key: str) -> Any:
    value = db.scalar(select(preferences.c.value).filter_by(account_id=account, key=key))
    return None if value is None else json.loads(value)


def recall_all(db: Connection, account: int, prefix: str) -> dict[str, Any]:
    query = select(preferences.c.key, preferences.c.value).filter_by(account_id=account)
    rows = db.execute(query.where(preferences.c.key.startswith(prefix)))
    return {key: json.loads(value) for key, value in rows}
