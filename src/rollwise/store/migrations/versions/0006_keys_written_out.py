"""Every key written out in the stored rules, where it was made from the name on each reading."""

import hashlib
import json

from alembic import op

from rollwise.rules.rulesets.old_keys import with_old_keys

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    db = op.get_bind()
    for old_id, key, text in db.exec_driver_sql("SELECT id, key, document FROM rulesets").all():
        try:
            document = json.loads(text)
        except (ValueError, TypeError):
            continue  # it is damaged, and is left as it is
        if not isinstance(document, dict) or (keyed := with_old_keys(document)) == document:
            continue
        text = json.dumps(keyed, sort_keys=True)
        new_id = hashlib.sha256(text.encode()).hexdigest()
        db.exec_driver_sql("INSERT OR IGNORE INTO rulesets VALUES (?, ?, ?)", (new_id, key, text))
        db.exec_driver_sql("UPDATE games SET ruleset_id = ? WHERE ruleset_id = ?", (new_id, old_id))
        db.exec_driver_sql("DELETE FROM rulesets WHERE id = ?", (old_id,))
