"""Games in and out, backups, and the players that they belong to."""
