"""Opens the host on this computer's games."""

from rollwise.folders import database_path
from rollwise.host.host import Host
from rollwise.services.schedulers import NoScheduler, ThreadScheduler
from rollwise.services.solving import ProcessSolver
from rollwise.store.database import Database, open_to_read


def open_host(*, keeps_time: bool = False, only_to_read: bool = False) -> Host:
    """Computers move by themselves, and games are graded, only if it `keeps_time`."""
    database = (open_to_read if only_to_read else Database)(database_path())
    return Host(database, ThreadScheduler() if keeps_time else NoScheduler(), ProcessSolver())
