"""The tables as they are today. A change here needs a migration and a new entry in REVISIONS."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Dialect,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    text,
)

from rollwise.rules.stock_names import Stock

# The oldest first.
REVISIONS = ["0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008", "0009"]

# Named constraints let a migration alter them.
metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


class StockName(TypeDecorator[Stock]):
    impl = JSON(none_as_null=True)
    cache_ok = True

    def process_result_value(self, value: list[Any] | None, dialect: Dialect) -> Stock | None:
        return Stock(*value) if value else None


accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("owner", Boolean, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
    Column("paired", Boolean, nullable=False, server_default="0"),  # as the owner's phone
    # It came by an upgrade or a restore, so its cookie may be named after another place.
    Column("moved", Boolean, nullable=False, server_default="0"),
)

# One row, whose id tells this database from any other. Devices' cookies are named after it.
identity = Table("identity", metadata, Column("id", String(8), primary_key=True))

# What an account likes to find as it left it, as JSON.
preferences = Table(
    "preferences",
    metadata,
    Column("account_id", ForeignKey("accounts.id"), primary_key=True),
    Column("key", String(80), primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    # These three tell who is who when a backup from another device is restored.
    Column("ids", JSON, nullable=False, server_default="[]"),  # one, and more for each merger
    Column("former_names", JSON, nullable=False, server_default="[]"),  # their keys
    Column("named_at", Double, nullable=False, server_default="0"),  # when last renamed
    Column("stock", StockName),  # set if Rollwise gave the name
    Column("lessons", JSON, nullable=False, server_default="[]"),  # see host/study/progress.py
    # What friends know them by in matches: a random id, and the name that they gave.
    Column("person", String(10)),
    Column("match_name", Text),
    UniqueConstraint("account_id", "name_key"),
)

rulesets = Table(
    "rulesets",
    metadata,
    Column("id", String(64), primary_key=True),  # SHA-256 of the document
    Column("key", Text, nullable=False),
    Column("document", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
    Column("ruleset_id", ForeignKey("rulesets.id"), nullable=False),
    Column("origin", String(16), nullable=False),  # rolled, real or imported
    Column("seed", String(64)),
    Column("dice_format", Integer),  # null where not every die came from the seed
    Column("challenge", String(40), index=True),  # set where the dice could be known ahead
    Column("content", String(32), index=True),  # tells a finished game's record when it has no id
    Column("starter", Integer, nullable=False),
    Column("series_id", String(32), nullable=False, index=True),  # a game and its rematches
    Column("rematch_of", ForeignKey("games.id", ondelete="SET NULL"), unique=True),
    Column("created_at", Double, nullable=False, index=True),
    # These three follow from the events.
    Column("version", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("sharing", String(16)),  # lobby or playing; null for a game on one account's devices
    Column("hints", Boolean, nullable=False, server_default="1"),
    # Drawn anew whenever the log is replaced, so that no process goes on from the old one.
    Column("stamp", Integer, nullable=False, server_default="0"),
    Column("real", Boolean, nullable=False, server_default="0"),  # thrown by hand, even if imported
    # Whether its dice had been seen. If null, a day's tries are compared to find out.
    Column("retry", Boolean, index=True),
    Column("first_id", String(32), index=True),  # of a second copy: the id of the game it came from
    Column("counted", Boolean, nullable=False, server_default="1"),  # unless a copy finished first
    # Raised by a change that is no event, such as a new name, so that every process sees it.
    Column("revision", Integer, nullable=False, server_default="0"),
    # These three say which column of which of its account's matches it fills.
    Column("match_id", String(16), index=True),
    Column("person", String(10)),
    Column("attempt", Integer),
    Index(None, "finished", "played_at"),
)

matches = Table(
    "matches",
    metadata,
    Column("account_id", ForeignKey("accounts.id"), primary_key=True),
    Column("id", String(16), primary_key=True),  # a hash of the next two
    Column("game", Text, nullable=False),  # its key, with any house rules
    Column("seed", String(64), nullable=False),
    Column("day", Date),
    Column("hints", Boolean, nullable=False),
    Column("is_rematch", Boolean, nullable=False),
    Column("played", JSON, nullable=False),  # the columns that links have brought, or taken away
    Column("state", String(16), nullable=False),  # invited, joined or put_away
    Column("changed_at", Double, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id"), index=True),
    Column("device_id", ForeignKey("devices.id", ondelete="SET NULL")),
    Column("bot", String(16)),
    Column("bot_name", Text),  # for a seat with no player; null if its player was deleted
    # See `Seat` in host/tables/setup.py for the rest.
    Column("named_at", Double, nullable=False, server_default="0"),
    Column("earlier_seat", Integer),
    Column("own_device_id", ForeignKey("devices.id", ondelete="SET NULL")),
    Column("lent_at", Integer),
    Column("lent_turns", Integer, nullable=False, server_default="0"),
    Column("stood_in", Boolean, nullable=False, server_default="0"),
    Column("stock", StockName),  # goes with bot_name
)

# The devices at a shared table, seated or watching, and what each one's holder is called.
company = Table(
    "company",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("device_id", ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("name", Text, nullable=False),
)

# A link signs a device in to an account, or invites it to a game.
links = Table(
    "links",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("account_id", ForeignKey("accounts.id")),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), index=True),
    Column("expires_at", Double),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True),  # from 1; the last is the game's version
    Column("kind", String(16), nullable=False),
    Column("seat", Integer),
    Column("detail", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

# An index of finished games, written in the same transaction as the event that it follows from.
results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id")),
    Column("fingerprint", String(64), nullable=False),
    Column("origin", String(16), nullable=False),
    Column("for_best", Boolean, nullable=False),
    Column("total", Integer, nullable=False),
    Column("place", Integer),  # null for who left
    Column("seats", Integer, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("sheet", Text, nullable=False),  # JSON: points by category
    Column("faces", Text),  # JSON: how many of each were thrown, if by Rollwise for this game alone
    Column("lost", Double),  # null until the game is graded, and so are the next two
    Column("losses", Text),  # JSON: points by the id of each kind of decision
    Column("habits", Text),  # JSON: the same by habit
    Column("unaided", Text, index=True),  # JSON: see coach/rating.py. Null asks for grading
    Column("win", Double, nullable=False),  # 1/k for a k-way tie for first
    Column("finished_at", Double, nullable=False, index=True),
    Index("ix_results_recent", "player_id", "fingerprint", "finished_at"),
    Index(None, "player_id", "fingerprint", "origin", "for_best", "total"),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("game_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),  # its place in that seat's review
    Column("position", Text, nullable=False),
    Column("played", Text, nullable=False),
    Column("cost", Double, nullable=False),
    Column("habit", String(32)),
    Column("streak", Integer, nullable=False),
    Column("due_at", Double),  # null until it is first tried
    Index("ix_puzzles_tried", "due_at", sqlite_where=text("due_at IS NOT NULL")),
    ForeignKeyConstraint(
        ["game_id", "seat"], ["results.game_id", "results.seat"], ondelete="CASCADE"
    ),
)
