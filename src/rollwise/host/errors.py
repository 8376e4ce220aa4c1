from rollwise.rules.errors import RollwiseError


class NoSuchGameError(RollwiseError):
    def __init__(self) -> None:
        super().__init__(
            "There is no such game. It may have been discarded. To get back to a shared table, "
            "open its link again."
        )


class WrongSeatError(RollwiseError):
    """A move made for a seat that is not the one to make it."""


class CoachError(RollwiseError):
    """The solver could not be run."""


class NotAllowedError(RollwiseError):
    """Something that is not this visitor's to do."""


class NoSuchLinkError(RollwiseError):
    pass


class LimitError(RollwiseError):
    """More than a stated limit allows."""
