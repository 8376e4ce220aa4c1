"""What an operation may refuse with, besides the errors in rules/errors.py."""

from rollwise.language.messages import phrase, say
from rollwise.rules.errors import RollwiseError
from rollwise.store.errors import BusyError as BusyError
from rollwise.store.errors import ConflictError as ConflictError
from rollwise.store.errors import DiskFullError as DiskFullError
from rollwise.store.errors import StorageError as StorageError


class DamagedGameError(StorageError):
    def __init__(self, game_id: str) -> None:
        super().__init__(
            phrase(
                "Game {id} is damaged, or was played with a newer Rollwise. It was left as it is.",
                id=game_id,
            )
        )


class NoSuchGameError(RollwiseError):
    def __init__(self, why: object = None) -> None:
        super().__init__(
            why
            or say(
                "There is no such game. It may have been discarded. To get back to a shared "
                "table, open its link again."
            )
        )


class WrongSeatError(RollwiseError):
    """A move made for a seat that is not the one to make it."""


class CoachError(RollwiseError):
    """The solver could not be run."""


class NoTablesError(CoachError):
    """They cannot be solved on this device, and could not be downloaded."""


class NotAllowedError(RollwiseError):
    """Something that is not this visitor's to do."""


class NoSuchLinkError(RollwiseError):
    pass


class LimitError(RollwiseError):
    """More than a stated limit allows."""


# Every front end that answers with a number gives the first of these that fits.
_STATUSES: dict[type[RollwiseError], int] = {
    WrongSeatError: 403,
    NotAllowedError: 403,
    NoSuchGameError: 404,
    NoSuchLinkError: 404,
    LimitError: 429,
    ConflictError: 409,
    DiskFullError: 507,
    StorageError: 503,
    CoachError: 503,
    RollwiseError: 422,
}


def status_of(error: RollwiseError) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
