"""The SQLite database: schema, migrations and queries."""

OWNER = 1  # the first account. While only this machine can connect, it is everyone
