"""Small things that are remembered from last time."""

import json
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from rollwise.store.people import OWNER
from rollwise.store.schema import preferences


def remember(db: Connection, key: str, value: object) -> None:
    db.execute(delete(preferences).filter_by(account_id=OWNER, key=key))
    db.execute(insert(preferences).values(account_id=OWNER, key=key, value=json.dumps(value)))


def recall(db: Connection, key: str) -> Any:
    value = db.scalar(select(preferences.c.value).filter_by(account_id=OWNER, key=key))
    return None if value is None else json.loads(value)
