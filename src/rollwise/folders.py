"""Where Rollwise keeps things on this computer."""

import os
from pathlib import Path


def database_path() -> Path:
    if home := _chosen_home():
        return home / "rollwise.db"
    from platformdirs import user_data_path  # late, as a browser has no such folders

    return user_data_path("rollwise", False) / "rollwise.db"


def rulesets_folder() -> Path:
    return database_path().with_name("rulesets")


def cache_folder() -> Path:
    if home := _chosen_home():
        return home / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("rollwise", False)


def _chosen_home() -> Path | None:
    home = os.environ.get("ROLLWISE_HOME")
    return Path(home).expanduser().absolute() if home else None
