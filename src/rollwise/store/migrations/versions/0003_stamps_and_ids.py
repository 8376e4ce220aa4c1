"""A stamp that tells a game's log from any earlier one, ids in place of English, and habits."""

import hashlib
import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_LOSSES = {
    "rolling on instead of scoring": "rolled-on",
    "scoring with a roll still to use": "scored-early",
    "holding the wrong dice": "wrong-hold",
    "choosing where to take a zero": "wrong-zero",
    "scoring in the wrong row": "wrong-row",
}
_SWITCHES = {
    "Thirteen without a pair": "thirteen-without-pair",
    "An extra roll": "extra-roll",
    "Five alike is a Full house": "five-alike-full-house",
    "Free joker": "free-joker",
    "Several players": "several-players",
}
_BUILT_IN = "crag", "yacht-dice", "yacht-classic", "yatzy", "american"


def upgrade() -> None:
    op.add_column("games", sa.Column("stamp", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("results", sa.Column("habits", sa.Text()))  # so every game is graded again
    op.add_column("puzzles", sa.Column("habit", sa.String(32)))
    op.create_index("ix_results_habits", "results", ["habits"])
    op.add_column("devices", sa.Column("paired", sa.Boolean(), nullable=False, server_default="0"))
    # The owner's first device is the one that opened the network, and so the computer.
    first = "SELECT min(id) FROM devices WHERE account_id = 1"
    op.execute(f"UPDATE devices SET paired = 1 WHERE account_id = 1 AND id > ({first})")
    op.create_index("ix_games_challenge", "games", ["challenge"])
    for words, kind in _LOSSES.items():
        op.execute(f"UPDATE results SET losses = replace(losses, '{words}', '{kind}')")
    op.execute("UPDATE seats SET bot_name = NULL WHERE bot_name GLOB 'Former player [0-9]*'")
    op.execute("UPDATE company SET name = '' WHERE name = 'The host'")
    _name_switches(op.get_bind())


def _name_switches(db: sa.Connection) -> None:
    for old_id, key, text in db.exec_driver_sql("SELECT id, key, document FROM rulesets").all():
        try:
            document = json.loads(text)
            switches = [_SWITCHES[name] for name in document["house_rules"]]
        except (ValueError, TypeError, KeyError):
            continue  # it has none, they are a user's own phrases, or it is damaged
        if key in _BUILT_IN:
            text = json.dumps({**document, "switches": switches}, sort_keys=True)
            new_id = hashlib.sha256(text.encode()).hexdigest()
            db.exec_driver_sql("INSERT INTO rulesets VALUES (?, ?, ?)", (new_id, key, text))
            db.exec_driver_sql(
                "UPDATE games SET ruleset_id = ? WHERE ruleset_id = ?", (new_id, old_id)
            )
            db.exec_driver_sql("DELETE FROM rulesets WHERE id = ?", (old_id,))
