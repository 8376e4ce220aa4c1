"""Where Rollwise keeps things on this computer."""

import os
from pathlib import Path

import platformdirs


def database_path() -> Path:
    return (_chosen_home() or platformdirs.user_data_path("rollwise", False)) / "rollwise.db"


def rulesets_folder() -> Path:
    return database_path().with_name("rulesets")


def cache_folder() -> Path:
    home = _chosen_home()
    return home / "cache" if home else platformdirs.user_cache_path("rollwise", False)


def _chosen_home() -> Path | None:
    home = os.environ.get("ROLLWISE_HOME")
    return Path(home).expanduser().absolute() if home else None
