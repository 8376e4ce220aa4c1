"""What counts for Best."""

from sqlalchemy import Connection

from rollwise.host.tables.kinds import Origin
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.table import Table
from rollwise.store import results


def counts_for_best(setup: Setup) -> bool:
    """One person alone, on dice that nobody could know ahead. Each origin has a Best of its own."""
    is_alone = len(setup.seats) == 1 and not (setup.seats[0].bot or setup.sharing)
    return is_alone and setup.counted and not setup.challenge


def bests(db: Connection, table: Table) -> tuple[int | None, int | None]:
    """The player's Best now, and what it was before this game finished."""
    setup = table.setup
    if not counts_for_best(setup):
        return None, None
    whose = setup.seats[0].player_id, setup.rules.fingerprint, setup.origin
    best = results.best(db, *whose)
    return best, results.best(db, *whose, before=setup.id) if table.position.finished else best


def usual_best(db: Connection, setup: Setup) -> int | None:
    """The first player's, on dice of their own."""
    return results.best(db, setup.seats[0].player_id, setup.rules.fingerprint, Origin.ROLLED)
